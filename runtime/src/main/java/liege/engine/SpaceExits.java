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
    /** The links in the order of their starts. A link's bit is its position here. */
    private final int[] links;

    /** By place, in threes: the number of a long of bits, its links that start there, and those that end there. */
    private final long[][] touching;

    private final int words;

    SpaceExits(int[][] byStart, int[] ends) {
        links = Arrays.stream(byStart).flatMapToInt(IntStream::of).toArray();
        words = (links.length + Long.SIZE - 1) / Long.SIZE;
        touching = new long[byStart.length][0];
        for (int bit = 0; bit < links.length; bit++) {
            touch(ends[links[bit] ^ 1], bit, 1);
            touch(ends[links[bit]], bit, 2);
        }
    }

    private void touch(int place, int bit, int field) {
        int last = touching[place].length - 3;
        if (last < 0 || touching[place][last] != bit >> 6) {
            last += 3;
            touching[place] = Arrays.copyOf(touching[place], last + 3);
            touching[place][last] = bit >> 6;
        }
        touching[place][last + field] |= 1L << bit;
    }

    /** A seat's memory is in pairs of longs: the links that start well and that end badly, then likewise the places. */
    int[] of(int seat, int[] notFrom, int[] notTo, State state) {
        PieceArrays stacks = state.stacks;
        int size = 2 * (words + stacks.words);
        if (state.exits.length < size * (seat + 1)) {
            state.exits = Arrays.copyOf(state.exits, size * (seat + 1));
        }
        long[] memory = state.exits;
        int base = size * seat;
        for (int word = 0; word < stacks.words; word++) {
            long from = stacks.held(seat, word) & ~bits(notFrom, word);
            update(memory, base, word, from, stacks.topped(seat, word) | bits(notTo, word));
        }
        int[] found = state.buffer(links.length);
        int count = 0;
        for (int word = 0; word != words; word++) {
            for (long bits = memory[base + 2 * word] & ~memory[base + 2 * word + 1]; bits != 0; bits &= bits - 1) {
                found[count++] = links[word * Long.SIZE + Long.numberOfTrailingZeros(bits)];
            }
        }
        state.spend((size + stacks.count() / 8 + stacks.words * (notFrom.length + notTo.length)) / 4);
        state.allocate(count);
        return Arrays.copyOf(found, count);
    }

    /** One long of a set of places. */
    private static long bits(int[] places, int word) {
        long bits = 0;
        for (int i = 0; i != places.length; i++) {
            bits |= MachineOps.some(places[i]) >> 6 == word ? 1L << places[i] : 0;
        }
        return bits;
    }

    private void update(long[] memory, int base, int word, long from, long into) {
        int at = base + 2 * (words + word);
        long starts = memory[at] ^ from;
        long stops = memory[at + 1] ^ into;
        memory[at] = from;
        memory[at + 1] = into;
        for (long changed = starts | stops; changed != 0; changed &= changed - 1) {
            int bit = Long.numberOfTrailingZeros(changed);
            long[] threes = touching[word * Long.SIZE + bit];
            for (int i = 0; i != threes.length; i += 3) {
                memory[base + 2 * (int) threes[i]] ^= threes[i + 1] & -(starts >>> bit & 1);
                memory[base + 2 * (int) threes[i] + 1] ^= threes[i + 2] & -(stops >>> bit & 1);
            }
        }
    }
}
