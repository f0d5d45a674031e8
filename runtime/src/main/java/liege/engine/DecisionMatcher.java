package liege.engine;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/**
 * Says a decision again for another version of its module. One more piece in the set-up shifts the handles, so each piece
 * that it names is found anew by its place, kind and owner.
 */
final class DecisionMatcher {
    /** The free table's verbs whose arguments, after the first or from the first, are somebody's own words. */
    private static final Set<String> LABELLING = Set.of("label", "command");

    private static final Set<String> WRITING = Set.of("notes", "own-notes");

    /** @param below how many like it lie under it */
    private record Whereabouts(String place, String kind, String owner, int below) {}

    private DecisionMatcher() {}

    static Decision of(Decision decision, Moment was, Moment is) throws Refusal {
        int oldSeat = was.state.catalog.seats.indexOf(decision.seat());
        int newSeat = is.state.catalog.seats.indexOf(decision.seat());
        if (newSeat < 0) {
            return decision;
        }
        ViewerNames oldNames = was.names(oldSeat, "");
        Map<String, Whereabouts> named = new HashMap<>();
        inSight(was, oldSeat).forEach((where, piece) -> named.put(oldNames.handle(piece), where));
        Map<Whereabouts, Integer> found = inSight(is, newSeat);
        ViewerNames newNames = is.names(newSeat, "");
        boolean byHand = FreeTableActions.takes(was.state, decision.action());
        String[] words = decision.action().split(" ", -1);
        int verb = byHand && decision.action().startsWith(FreeTableActions.PREFIX) ? 1 : 0;
        int end = !byHand
                ? words.length
                : WRITING.contains(words[verb]) ? 0 : LABELLING.contains(words[verb]) ? verb + 2 : words.length;
        for (int at = verb + 1; at < end; at++) {
            List<String> parts = new ArrayList<>();
            for (String part : words[at].split(",", -1)) {
                Whereabouts where = named.get(part);
                Integer piece = found.get(where);
                if (where != null && piece == null) {
                    throw new Refusal("there is no such " + where.kind() + " in " + where.place());
                }
                parts.add(piece == null ? part : byHand ? newNames.handle(piece) : newNames.id(piece));
            }
            words[at] = String.join(",", parts);
        }
        return new Decision(decision.seat(), String.join(" ", words));
    }

    private static Map<Whereabouts, Integer> inSight(Moment moment, int seat) {
        ModuleIndex catalog = moment.state.catalog;
        PieceArrays stacks = moment.state.stacks;
        Map<Whereabouts, Integer> pieces = new HashMap<>();
        Map<Whereabouts, Integer> alike = new HashMap<>();
        stacks.inOrder().filter(piece -> moment.memory(seat).handle(piece) != 0).forEach(piece -> {
            String place = catalog.places.get(stacks.place(piece)).id();
            String kind = catalog.kinds.get(stacks.get(piece, PieceArrays.KIND)).id();
            String owner = Objects.toString(catalog.seatId(stacks.get(piece, PieceArrays.OWNER)), "");
            int below = alike.merge(new Whereabouts(place, kind, owner, 0), 1, Integer::sum) - 1;
            pieces.put(new Whereabouts(place, kind, owner, below), piece);
        });
        return pieces;
    }
}
