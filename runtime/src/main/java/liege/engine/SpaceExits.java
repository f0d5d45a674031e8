package liege.engine;

import java.util.Arrays;
import java.util.stream.IntStream;
import liege.rules.run.MachineOps;

/**
 * The links by which a seat's pieces could leave their spaces: those that do not end under another of its own. Asking
 * about each neighbour of each piece is most of the cost of listing moves on a crowded board. So once a state has been
 * asked, it keeps the answer up to date as bit sets.
 */
final class SpaceExits {
    /** Links are written down so many at a time, wanted or not, which spares the processor most of its guesses. */
    private static final int BATCH = 4;

    /** Likewise every place is said to touch at least so many longs. */
    private static final int LEAST_TOUCHED = 3;

    /** A move is not worth following if its place touches more. */
    private static final int MOST_TOUCHED = 16;

    /** The links from and to the places of two lists. Rules mostly ask with the same lists as last time. */
    private record Barred(int[] from, int[] to, long[] bits) {}

    /** What a state remembers. Whatever changes a place takes it out of this first, and puts it in again afterwards. */
    final class Memory {
        /** For nobody and then each seat, in pairs of longs: the links that start under its top pieces, and those that end so. */
        private final long[] known;

        /** The kinds that have no exits where they stand alone; and by kind, no bit for those and all bits for the rest. */
        private final int[] rooted;

        private final long[] moving;
        private Barred barred;

        private Memory(long[] known, int[] rooted, long[] moving, Barred barred) {
            this.known = known;
            this.rooted = rooted;
            this.moving = moving;
            this.barred = barred;
        }

        Memory copy() {
            return new Memory(known.clone(), rooted, moving, barred);
        }

        /** Whether following changes to a place is quick. */
        boolean follows(int place) {
            return touching[place].length <= 3 * MOST_TOUCHED;
        }

        /** Takes a place out, or puts it in. */
        void turn(int place, PieceArrays stacks) {
            int top = stacks.top(place);
            if (top >= 0) {
                long starts = stacks.size(place) == 1 ? moving[stacks.get(top, PieceArrays.KIND)] : -1;
                turn(place, stacks.get(top, PieceArrays.OWNER), starts, -1);
            }
        }

        private void turn(int place, int owner, long starts, long ends) {
            int row = 2 * words * (owner + 1);
            long[] threes = touching[place];
            turn(threes, 0, row, starts, ends);
            turn(threes, 3, row, starts, ends);
            turn(threes, 6, row, starts, ends);
            for (int i = 3 * LEAST_TOUCHED; i != threes.length; i += 3) {
                turn(threes, i, row, starts, ends);
            }
        }

        private void turn(long[] threes, int at, int row, long starts, long ends) {
            int pair = row + (int) threes[at];
            known[pair] ^= threes[at + 1] & starts;
            known[pair + 1] ^= threes[at + 2] & ends;
        }

        /** Puts in the starts where a seat has pieces only under another's, or takes them out. */
        private void turnBuried(int seat, PieceArrays stacks) {
            for (int word = 0; word != stacks.words; word++) {
                for (long bits = stacks.buried(seat, word); bits != 0; bits &= bits - 1) {
                    turn(word * Long.SIZE + Long.numberOfTrailingZeros(bits), seat, -1, 0);
                }
            }
        }
    }

    /** The links in the order of their starts, and some padding. A link's bit is its position here. */
    private final int[] links;

    /** By place, in threes: where a pair of longs is in a seat's row, its links that start there, and those that end there. */
    private final long[][] touching;

    private final int words;

    SpaceExits(int[][] byStart, int[] ends) {
        int[] all = Arrays.stream(byStart).flatMapToInt(IntStream::of).toArray();
        words = all.length / Long.SIZE + 1;
        links = Arrays.copyOf(all, words * Long.SIZE + 1);
        touching = new long[byStart.length][0];
        for (int bit = 0; bit < all.length; bit++) {
            touch(ends[links[bit] ^ 1], bit, 1);
            touch(ends[links[bit]], bit, 2);
        }
        Arrays.setAll(touching, at -> Arrays.copyOf(touching[at], Math.max(touching[at].length, 3 * LEAST_TOUCHED)));
    }

    private void touch(int place, int bit, int field) {
        int last = touching[place].length - 3;
        int pair = 2 * (bit / Long.SIZE);
        if (last < 0 || touching[place][last] != pair) {
            last += 3;
            touching[place] = Arrays.copyOf(touching[place], last + 3);
            touching[place][last] = pair;
        }
        touching[place][last + field] |= 1L << bit;
    }

    int[] of(int seat, int[] notFrom, int[] notTo, int[] rooted, State state) {
        PieceArrays stacks = state.stacks;
        Memory memory = stacks.exits;
        if (memory == null || !Arrays.equals(memory.rooted, rooted)) {
            memory = remember(rooted, state);
        }
        if (!Arrays.equals(memory.barred.from, notFrom) || !Arrays.equals(memory.barred.to, notTo)) {
            memory.barred = bar(notFrom, notTo, state);
        }
        boolean buried = stacks.mayHaveBuried(seat);
        if (buried) {
            memory.turnBuried(seat, stacks);
        }
        int[] found = state.buffer(links.length + BATCH);
        int count = list(memory.known, 2 * words * (seat + 1), memory.barred.bits, found);
        if (buried) {
            memory.turnBuried(seat, stacks);
        }
        state.spend((2 * words + (stacks.count() >> 3) + stacks.words + notFrom.length + notTo.length) >> 2);
        state.allocate(count);
        return Arrays.copyOf(found, count);
    }

    private Memory remember(int[] rooted, State state) {
        long[] moving = new long[state.catalog.kinds.size()];
        Arrays.fill(moving, -1);
        for (int kind : rooted) {
            moving[MachineOps.some(kind)] = 0;
        }
        long[] known = new long[2 * words * (state.catalog.hands.length + 1)];
        Memory memory = new Memory(known, rooted, moving, new Barred(new int[0], new int[0], new long[words]));
        for (int place = 0; place < touching.length; place++) {
            memory.turn(place, state.stacks);
        }
        state.spend((moving.length + known.length + touching.length + links.length) / 8);
        state.stacks.exits = memory;
        return memory;
    }

    private Barred bar(int[] from, int[] to, State state) {
        long[] bits = new long[words];
        for (int field = 1; field <= 2; field++) {
            for (int place : field == 1 ? from : to) {
                long[] threes = touching[MachineOps.some(place)];
                state.spend(threes.length / (3 * MOST_TOUCHED));
                for (int at = 0; at < threes.length; at += 3) {
                    bits[(int) threes[at] / 2] |= threes[at + field];
                }
            }
        }
        return new Barred(from, to, bits);
    }

    /** Gives their count. */
    private int list(long[] known, int row, long[] barred, int[] found) {
        int[] all = links;
        int count = 0;
        for (int word = 0; word != barred.length; word++) {
            long bits = known[row + 2 * word] & ~(known[row + 2 * word + 1] | barred[word]);
            int first = word * Long.SIZE;
            int at = count;
            count += Long.bitCount(bits);
            do {
                for (int i = 0; i < BATCH; i++) {
                    found[at + i] = all[first + Long.numberOfTrailingZeros(bits)];
                    bits &= bits - 1;
                }
                at += BATCH;
            } while (at < count);
        }
        return count;
    }
}
