package liege.engine;

import java.util.Arrays;
import java.util.stream.IntStream;
import liege.rules.run.MachineOps;

/**
 * The links by which a seat's pieces could leave their spaces: those that do not end under another of its own. Asking
 * about each neighbour of each piece is most of the cost of listing moves on a crowded board. So a state remembers the
 * answer as bit sets, and only the spaces that have changed since are looked at.
 */
final class SpaceExits {
    /** Links are written down so many at a time, wanted or not, which spares the processor most of its guesses. */
    private static final int BATCH = 4;

    /** Likewise every place is said to touch at least so many longs. */
    private static final int LEAST_TOUCHED = 3;

    /** A list of places with its bit set. Rules mostly ask with the same lists as last time. */
    private static final class Places {
        final int[] list;
        final long[] bits;

        Places(int[] list, long[] bits) {
            this.list = list;
            this.bits = bits;
        }

        Places holding(int[] other) {
            if (Arrays.equals(list, other)) {
                return this;
            }
            long[] marked = new long[bits.length];
            for (int place : other) {
                marked[MachineOps.some(place) >> 6] |= 1L << place;
            }
            return new Places(other, marked);
        }
    }

    /** What a state remembers for one seat. */
    static final class Memory {
        /** In pairs of longs: the links that start well and that end badly, then likewise the places. */
        private final long[] known;

        private Places notFrom;
        private Places notTo;

        private Memory(long[] known, Places notFrom, Places notTo) {
            this.known = known;
            this.notFrom = notFrom;
            this.notTo = notTo;
        }

        static Memory[] copies(Memory[] seats) {
            Memory[] copies = seats.length == 0 ? seats : new Memory[seats.length];
            for (int seat = 0; seat < seats.length; seat++) {
                copies[seat] = new Memory(seats[seat].known.clone(), seats[seat].notFrom, seats[seat].notTo);
            }
            return copies;
        }
    }

    /** The links in the order of their starts, and some padding. A link's bit is its position here. */
    private final int[] links;

    /** By place, in threes: where a pair of longs is in a memory, its links that start there, and those that end there. */
    private final long[][] touching;

    private final int words;

    SpaceExits(int[][] byStart, int[] ends) {
        int[] all = Arrays.stream(byStart).flatMapToInt(IntStream::of).toArray();
        words = (all.length + Long.SIZE - 1) / Long.SIZE;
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

    int[] of(int seat, int[] notFrom, int[] notTo, State state) {
        PieceArrays stacks = state.stacks;
        if (state.exits.length == 0) {
            state.exits = blank(state.catalog.hands.length, stacks.words);
        }
        Memory memory = state.exits[seat];
        memory.notFrom = memory.notFrom.holding(notFrom);
        memory.notTo = memory.notTo.holding(notTo);
        long[] known = memory.known;
        for (int word = 0; word != stacks.words; word++) {
            long from = stacks.held(seat, word) & ~memory.notFrom.bits[word];
            update(known, word, from, stacks.topped(seat, word) | memory.notTo.bits[word]);
        }
        int[] found = state.buffer(links.length + BATCH);
        int count = list(known, found);
        state.spend((known.length + stacks.count() / 8 + stacks.words * (notFrom.length + notTo.length)) / 4);
        state.allocate(count);
        return Arrays.copyOf(found, count);
    }

    private Memory[] blank(int seats, int placeWords) {
        Places none = new Places(new int[0], new long[placeWords]);
        Memory[] blank = new Memory[seats];
        Arrays.setAll(blank, seat -> new Memory(new long[2 * (words + placeWords)], none, none));
        return blank;
    }

    private void update(long[] known, int word, long from, long into) {
        int at = 2 * (words + word);
        long starts = known[at] ^ from;
        long stops = known[at + 1] ^ into;
        known[at] = from;
        known[at + 1] = into;
        for (long changed = starts | stops; changed != 0; changed &= changed - 1) {
            int bit = Long.numberOfTrailingZeros(changed);
            long started = -(starts >>> bit & 1);
            long stopped = -(stops >>> bit & 1);
            long[] threes = touching[word * Long.SIZE + bit];
            turn(known, threes, 0, started, stopped);
            turn(known, threes, 3, started, stopped);
            turn(known, threes, 6, started, stopped);
            for (int i = 3 * LEAST_TOUCHED; i != threes.length; i += 3) {
                turn(known, threes, i, started, stopped);
            }
        }
    }

    private static void turn(long[] known, long[] threes, int at, long started, long stopped) {
        int pair = (int) threes[at];
        known[pair] ^= threes[at + 1] & started;
        known[pair + 1] ^= threes[at + 2] & stopped;
    }

    /** Gives their count. */
    private int list(long[] known, int[] found) {
        int[] all = links;
        int count = 0;
        for (int word = 0; word != words; word++) {
            long bits = known[2 * word] & ~known[2 * word + 1];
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
