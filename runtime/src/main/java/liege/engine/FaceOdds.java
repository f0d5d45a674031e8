package liege.engine;

import java.util.HashMap;
import java.util.Map;
import java.util.stream.IntStream;

/** How likely one seat holds a hidden piece to have each face, against 100 for a face of which it knows nothing. */
final class FaceOdds {
    static final int USUAL = 100;

    /** A piece's face can change in secret, so the one that was seen is not quite certain. */
    private static final int REMEMBERED = 100 * USUAL;

    private final int seat;
    private final boolean guessing;
    private final int rulesOut;
    private final int suspects;

    /** By piece and then by kind: the rules' answer plus 1, or 0 until they are asked. They are asked once for all deals. */
    private final Map<Integer, int[]> answers = new HashMap<>();

    /** @param guessing whether to go by memory and suspicion too, and not only by what the rules rule out */
    FaceOdds(State state, int seat, boolean guessing) {
        this.seat = seat;
        this.guessing = guessing;
        rulesOut = state.variant.program().question("bot_rules_out");
        suspects = guessing ? state.variant.program().question("bot_suspects") : -1;
    }

    /** Whether no face of any of some pieces can be likelier than another. */
    boolean areEven(State state, int[] pieces) {
        boolean hasHunches = suspects >= 0 || (guessing && state.seen.length > 0);
        return rulesOut < 0 && !(hasHunches && IntStream.of(pieces).anyMatch(state::isOnMap));
    }

    /** For each of some {@link FaceDeal#look}s. With 0 the piece cannot have it. */
    int[] of(State state, int piece, long[] looks) {
        long seen = guessing ? SeenFaces.recall(state, seat, piece) : -1;
        int[] odds = new int[looks.length];
        int[] byKind = answers.computeIfAbsent(piece, key -> new int[state.catalog.kinds.size()]);
        for (int look = 0; look < looks.length; look++) {
            int kind = (int) (looks[look] >> 32);
            if (seen >= 0) {
                odds[look] = looks[look] == seen ? REMEMBERED : kind == seen >> 32 ? USUAL : 0;
                continue;
            }
            if (byKind[kind] == 0) {
                byKind[kind] = 1 + ask(state, piece, kind);
            }
            odds[look] = byKind[kind] - 1;
        }
        return odds;
    }

    private int ask(State state, int piece, int kind) {
        if (rulesOut >= 0 && state.answer(rulesOut, piece, kind) != 0) {
            return 0;
        }
        long more = suspects < 0 || !state.isOnMap(piece) ? 0 : state.answer(suspects, piece, kind);
        return (int) Math.max(1, Math.min(REMEMBERED, USUAL + more));
    }
}
