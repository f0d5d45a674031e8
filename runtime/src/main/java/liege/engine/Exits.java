package liege.engine;

import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * The links by which a seat's pieces could leave their spaces: those that do not end under another of its own. Asking
 * about each neighbour of each piece is most of the cost of listing moves on a crowded board. So a state remembers the
 * answer as bit sets, and only the spaces that have changed since are looked at.
 */
final class Exits {
    /** The links in the order of their starts. A link's bit is its position here. */
    private final int[] links;

    /** By place, the bits of the links that start there, and of those that end there. */
    private final int[][] leaving;

    private final int[][] entering;
    private final int words;

    Exits(int[][] byStart, int[] ends) {
        links = Arrays.stream(byStart).flatMapToInt(IntStream::of).toArray();
        words = (links.length + Long.SIZE - 1) / Long.SIZE;
        leaving = new int[byStart.length][];
        entering = new int[byStart.length][];
        int[] counts = new int[byStart.length];
        IntStream.of(links).forEach(link -> counts[ends[link]]++);
        for (int place = 0, bit = 0; place < byStart.length; bit += byStart[place++].length) {
            leaving[place] = IntStream.range(bit, bit + byStart[place].length).toArray();
            entering[place] = new int[counts[place]];
        }
        for (int bit = 0; bit < links.length; bit++) {
            entering[ends[links[bit]]][--counts[ends[links[bit]]]] = bit;
        }
    }

    /** For each seat the memory holds two sets of places, and after each the links that it stands for. */
    int[] of(int seat, State state) {
        Stacks stacks = state.stacks;
        int half = stacks.words + words;
        if (state.exits.length < 2 * half * (seat + 1)) {
            state.exits = Arrays.copyOf(state.exits, 2 * half * (seat + 1));
        }
        long[] memory = state.exits;
        int from = 2 * half * seat + stacks.words;
        int into = from + half;
        for (int word = 0; word < stacks.words; word++) {
            update(memory, from - stacks.words, word, stacks.held(seat, word), from, leaving);
            update(memory, into - stacks.words, word, stacks.topped(seat, word), into, entering);
        }
        int count = 0;
        for (int word = 0; word < words; word++) {
            count += Long.bitCount(memory[from + word] & ~memory[into + word]);
        }
        state.spend(half + stacks.count() / 16);
        state.allocate(count);
        int[] found = new int[count];
        for (int word = 0, next = 0; word < words; word++) {
            for (long bits = memory[from + word] & ~memory[into + word]; bits != 0; bits &= bits - 1) {
                found[next++] = links[word * Long.SIZE + Long.numberOfTrailingZeros(bits)];
            }
        }
        return found;
    }

    private static void update(long[] memory, int places, int word, long now, int linkBits, int[][] byPlace) {
        for (long changed = memory[places + word] ^ now; changed != 0; changed &= changed - 1) {
            for (int bit : byPlace[word * Long.SIZE + Long.numberOfTrailingZeros(changed)]) {
                memory[linkBits + (bit >> 6)] ^= 1L << bit;
            }
        }
        memory[places + word] = now;
    }
}
