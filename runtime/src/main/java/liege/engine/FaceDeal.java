package liege.engine;

import java.util.Arrays;
import java.util.Comparator;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;

/** Trades faces at random among hidden pieces that have the same back, each as likely as a seat holds it to be. */
final class FaceDeal {
    /** Asking about every piece and kind of a larger group would take too long. */
    private static final int MOST_HEEDED = 500;

    /** So many trades for each piece are proposed, where some faces are likelier than others. */
    private static final int TRADES = 8;

    private final State state;
    private final PieceArrays stacks;
    private final RandomSource dice;
    private final FaceOdds beliefs;

    FaceDeal(State state, RandomSource dice, FaceOdds beliefs) {
        this.beliefs = beliefs;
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

    /** A piece's kind and face in one number. */
    static long look(State state, int piece) {
        return (long) state.stacks.get(piece, PieceArrays.KIND) << 32 | state.stacks.get(piece, PieceArrays.FACE);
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
        for (int i = 0; i < count; i++) {
            if (groups[i].length <= MOST_HEEDED && !beliefs.areEven(state, groups[i])) {
                heed(groups[i]);
            }
        }
    }

    private long[] looks(int[] group) {
        long[] looks = new long[group.length];
        Arrays.setAll(looks, i -> look(state, group[i]));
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
    private void heed(int[] group) {
        long[] looks = looks(group);
        int[][] odds = new int[group.length][];
        int[] bars = new int[group.length];
        boolean uneven = false;
        for (int piece = 0; piece < group.length; piece++) {
            odds[piece] = beliefs.of(state, group[piece], looks);
            for (int odd : odds[piece]) {
                bars[piece] += odd == 0 ? 1 : 0;
                uneven |= odd != 0 && odd != FaceOdds.USUAL;
            }
        }
        if (!uneven && IntStream.of(bars).allMatch(count -> count == 0)) {
            return;
        }
        int[] wearers = new int[looks.length];
        Arrays.fill(wearers, -1);
        int[] unplaced = IntStream.range(0, group.length)
                .boxed()
                .sorted(Comparator.comparingInt(piece -> -bars[piece]))
                .mapToInt(piece -> piece)
                .filter(piece -> !draw(piece, odds[piece], wearers)
                        && !displace(piece, odds, wearers, new boolean[looks.length]))
                .toArray();
        // Where the rules ask for the impossible, some pieces go against them.
        for (int piece : unplaced) {
            Arrays.fill(odds[piece], FaceOdds.USUAL);
            draw(piece, odds[piece], wearers);
        }
        if (uneven) {
            trade(odds, wearers);
        }
        for (int look = 0; look < looks.length; look++) {
            wear(group[wearers[look]], looks[look]);
        }
    }

    /** The Metropolis method: two pieces trade faces if that makes the deal likelier, and sometimes if not. */
    private void trade(int[][] odds, int[] wearers) {
        RandomGenerator quick = new SplittableRandom(dice.nextLong());
        for (int tried = 0; tried < TRADES * wearers.length; tried++) {
            int look = tried % wearers.length;
            int other = quick.nextInt(wearers.length);
            int first = wearers[look];
            int second = wearers[other];
            if (quick.nextDouble() * odds[first][look] * odds[second][other]
                    < (double) odds[first][other] * odds[second][look]) {
                wearers[look] = second;
                wearers[other] = first;
            }
        }
    }

    private boolean draw(int piece, int[] odds, int[] wearers) {
        int[] free = state.buffer(wearers.length);
        int count = 0;
        for (int look = 0; look < wearers.length; look++) {
            if (wearers[look] < 0 && odds[look] > 0) {
                free[count++] = look;
            }
        }
        if (count > 0) {
            wearers[free[dice.nextInt(count)]] = piece;
        }
        return count > 0;
    }

    /** Takes a face from a piece that can be given another. */
    private boolean displace(int piece, int[][] odds, int[] wearers, boolean[] tried) {
        for (int look = 0; look < wearers.length; look++) {
            int other = wearers[look];
            if (other >= 0 && odds[piece][look] > 0 && !tried[look]) {
                tried[look] = true;
                if (draw(other, odds[other], wearers) || displace(other, odds, wearers, tried)) {
                    wearers[look] = piece;
                    return true;
                }
            }
        }
        return false;
    }
}
