package liege.engine;

import java.util.Arrays;
import java.util.Comparator;
import java.util.stream.IntStream;

/** Trades faces at random among hidden pieces that have the same back, heeding what the rules say they cannot be. */
final class FaceDeal {
    /** Asking about every piece and kind of a larger group would take too long. */
    private static final int MOST_HEEDED = 500;

    private final State state;
    private final PieceArrays stacks;
    private final RandomSource dice;

    FaceDeal(State state, RandomSource dice) {
        this.state = state;
        this.dice = dice;
        stacks = state.stacks;
    }

    /** Pieces of one roster or deck and one owner have the same back. */
    static int back(State state, int piece) {
        return state.catalog.collectionOf[state.stacks.get(piece, PieceArrays.KIND)] * (Sight.MOST_SEATS + 1)
                + state.stacks.get(piece, PieceArrays.OWNER)
                + 1;
    }

    /** The pieces come in an order that tells nothing of what they are. */
    void deal(int[] hidden) {
        long[] byBack = new long[hidden.length];
        Arrays.setAll(byBack, i -> (long) back(state, hidden[i]) << 32 | i);
        Arrays.sort(byBack);
        int[][] groups = new int[hidden.length][];
        int count = 0;
        for (int from = 0, to = 1; to <= hidden.length; to++) {
            if (to == hidden.length || byBack[to] >> 32 != byBack[from] >> 32) {
                int[] group = new int[to - from];
                for (int i = 0; from < to; i++) {
                    group[i] = hidden[(int) byBack[from++]];
                }
                shuffle(group);
                groups[count++] = group;
            }
        }
        // The rules are asked only now, so that they cannot look at the truth.
        int question = state.variant.program().question("bot_rules_out");
        for (int i = 0; i < count && question >= 0; i++) {
            if (groups[i].length <= MOST_HEEDED) {
                heed(groups[i], question);
            }
        }
    }

    private long[] looks(int[] group) {
        long[] looks = new long[group.length];
        Arrays.setAll(
                looks,
                i -> (long) stacks.get(group[i], PieceArrays.KIND) << 32 | stacks.get(group[i], PieceArrays.FACE));
        Arrays.sort(looks);
        return looks;
    }

    private void wear(int piece, long look) {
        stacks.set(piece, PieceArrays.KIND, (int) (look >> 32));
        stacks.set(piece, PieceArrays.FACE, (int) look);
    }

    private void shuffle(int[] group) {
        long[] looks = looks(group);
        int[] mixed = dice.shuffled(group);
        for (int i = 0; i < looks.length; i++) {
            wear(mixed[i], looks[i]);
        }
    }

    /** The pieces with the fewest possible faces draw first, which is exactly fair where those sets are nested. */
    private void heed(int[] group, int question) {
        long[] looks = looks(group);
        boolean[][] barred = new boolean[group.length][looks.length];
        int[] bars = new int[group.length];
        for (int piece = 0; piece < group.length; piece++) {
            for (int look = 0; look < looks.length; look++) {
                barred[piece][look] = look > 0 && looks[look] >> 32 == looks[look - 1] >> 32
                        ? barred[piece][look - 1]
                        : state.answer(question, group[piece], (int) (looks[look] >> 32)) != 0;
                bars[piece] += barred[piece][look] ? 1 : 0;
            }
        }
        if (IntStream.of(bars).allMatch(count -> count == 0)) {
            return;
        }
        int[] wearers = new int[looks.length];
        Arrays.fill(wearers, -1);
        int[] unplaced = IntStream.range(0, group.length)
                .boxed()
                .sorted(Comparator.comparingInt(piece -> -bars[piece]))
                .mapToInt(piece -> piece)
                .filter(piece -> !draw(piece, barred[piece], wearers)
                        && !displace(piece, barred, wearers, new boolean[looks.length]))
                .toArray();
        // Where the rules ask for the impossible, some pieces go against them.
        IntStream.of(unplaced).forEach(piece -> draw(piece, new boolean[looks.length], wearers));
        for (int look = 0; look < looks.length; look++) {
            wear(group[wearers[look]], looks[look]);
        }
    }

    private boolean draw(int piece, boolean[] barred, int[] wearers) {
        int[] free = state.buffer(wearers.length);
        int count = 0;
        for (int look = 0; look < wearers.length; look++) {
            if (wearers[look] < 0 && !barred[look]) {
                free[count++] = look;
            }
        }
        if (count > 0) {
            wearers[free[dice.nextInt(count)]] = piece;
        }
        return count > 0;
    }

    /** Takes a face from a piece that can be given another. */
    private boolean displace(int piece, boolean[][] barred, int[] wearers, boolean[] tried) {
        for (int look = 0; look < wearers.length; look++) {
            int other = wearers[look];
            if (other >= 0 && !barred[piece][look] && !tried[look]) {
                tried[look] = true;
                if (draw(other, barred[other], wearers) || displace(other, barred, wearers, tried)) {
                    wearers[look] = piece;
                    return true;
                }
            }
        }
        return false;
    }
}
