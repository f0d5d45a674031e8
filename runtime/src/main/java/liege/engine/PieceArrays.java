package liege.engine;

import java.util.Arrays;
import java.util.BitSet;
import java.util.stream.IntStream;
import liege.model.Audience;
import org.jspecify.annotations.Nullable;

/** Where every piece is and what it is, in flat arrays. Each place's pieces are a linked list from the bottom up. */
final class PieceArrays {
    static final int MOST_PIECES = 100_000;

    static final int KIND = 0;
    static final int FACE = 1;
    static final int OWNER = 2;

    /** The {@link Audience} of its face, wherever it can be seen at all. */
    static final int SEEN_BY = 3;

    /** One bit for each seat that it has been revealed to; all bits, spectators' included, if to everybody. */
    static final int SHOWN_TO = 4;

    private static final int PLACE = 5;
    private static final int ABOVE = 6;
    private static final int BELOW = 7;
    private static final int PIECE_WIDTH = 8;

    private static final int BOTTOM = 0;
    private static final int TOP = 1;
    private static final int SIZE = 2;
    private static final int SCREEN = 3;
    private static final int PLACE_WIDTH = 4;

    private int[] pieces;
    private final int[] places;
    private int count;

    /** How often a screen has been put up or taken down. */
    private int screensMoved;

    /** For nobody and then each seat, a bit for each place where it has the top piece. */
    private final long[] tops;

    /** Likewise where it may have any piece. Lookups skip the rest. */
    private final long[] haunts;

    /** The pieces of shuffled piles whose places nobody knows. Null where nobody is watching, who could save the game. */
    private @Nullable BitSet unordered;

    /** How many longs hold a bit for each place. */
    final int words;

    PieceArrays(int placeCount, int seats) {
        pieces = new int[0];
        words = (placeCount + Long.SIZE - 1) / Long.SIZE;
        haunts = new long[(seats + 1) * words];
        tops = new long[haunts.length];
        places = new int[placeCount * PLACE_WIDTH];
        Arrays.setAll(places, at -> at % PLACE_WIDTH == SIZE ? 0 : -1);
    }

    PieceArrays(PieceArrays other) {
        pieces = Arrays.copyOf(other.pieces, other.count * PIECE_WIDTH);
        places = other.places.clone();
        count = other.count;
        screensMoved = other.screensMoved;
        tops = other.tops.clone();
        haunts = other.haunts.clone();
        words = other.words;
        unordered = other.unordered == null ? null : (BitSet) other.unordered.clone();
    }

    int count() {
        return count;
    }

    /** Starts or stops keeping track of which pieces have no order. */
    void trackOrder(boolean on) {
        unordered = on ? new BitSet() : null;
    }

    /** A copy of the set. */
    BitSet unordered() {
        return unordered == null ? new BitSet() : (BitSet) unordered.clone();
    }

    boolean isUnordered(int piece) {
        return unordered != null && unordered.get(piece);
    }

    /** A piece has its place again as soon as it is moved. */
    void unordered(int piece, boolean without) {
        if (unordered != null) {
            unordered.set(piece, without);
        }
    }

    /** About how many numbers a copy takes. */
    int numbers() {
        return count * PIECE_WIDTH + places.length;
    }

    int get(int piece, int field) {
        return pieces[piece * PIECE_WIDTH + field];
    }

    /** Whether everything is as in another state, but for what some pieces are. */
    boolean liesAs(PieceArrays other) {
        return count == other.count
                && Arrays.equals(places, other.places)
                && IntStream.range(0, count).allMatch(piece -> {
                    int from = piece * PIECE_WIDTH + (get(piece, KIND) == other.get(piece, KIND) ? FACE : OWNER);
                    int to = (piece + 1) * PIECE_WIDTH;
                    return Arrays.equals(pieces, from, to, other.pieces, from, to);
                });
    }

    /** For an owner, use {@link #give}. */
    void set(int piece, int field, int value) {
        pieces[piece * PIECE_WIDTH + field] = value;
    }

    void give(int piece, int owner) {
        turnTop(place(piece));
        set(piece, OWNER, owner);
        haunts[word(piece)] |= 1L << place(piece);
        turnTop(place(piece));
    }

    /** The places where an owner has the top piece: one long of a bit set. */
    long topped(int owner, int word) {
        return tops[(owner + 1) * words + word];
    }

    /** Likewise where it has any piece. */
    long held(int owner, int word) {
        long held = topped(owner, word);
        for (long bits = haunts[(owner + 1) * words + word] & ~held; bits != 0; bits &= bits - 1) {
            int piece = bottom(word * Long.SIZE + Long.numberOfTrailingZeros(bits));
            while (piece >= 0 && get(piece, OWNER) != owner) {
                piece = above(piece);
            }
            held |= piece < 0 ? 0 : Long.lowestOneBit(bits);
        }
        return held;
    }

    /** An owner's pieces in the places numbered below a limit, in order, written into a buffer. Gives their count. */
    int gather(int owner, int limit, int[] found) {
        int size = 0;
        for (int word = 0; word * Long.SIZE < limit; word++) {
            long bits = haunts[(owner + 1) * words + word];
            for (bits &= limit / Long.SIZE > word ? -1 : (1L << limit) - 1; bits != 0; bits &= bits - 1) {
                int piece = bottom(word * Long.SIZE + Long.numberOfTrailingZeros(bits));
                for (; piece >= 0; piece = above(piece)) {
                    if (get(piece, OWNER) == owner) {
                        found[size++] = piece;
                    }
                }
            }
        }
        return size;
    }

    int place(int piece) {
        return get(piece, PLACE);
    }

    /** Each of these gives -1 where there is no such piece. */
    int above(int piece) {
        return get(piece, ABOVE);
    }

    int bottom(int place) {
        return places[place * PLACE_WIDTH + BOTTOM];
    }

    int top(int place) {
        return places[place * PLACE_WIDTH + TOP];
    }

    int size(int place) {
        return places[place * PLACE_WIDTH + SIZE];
    }

    /** The seat whose screen stands round a place, or -1. */
    int screen(int place) {
        return places[place * PLACE_WIDTH + SCREEN];
    }

    void screen(int place, int seat) {
        screensMoved++;
        places[place * PLACE_WIDTH + SCREEN] = seat;
    }

    int[] at(int place) {
        int[] stack = new int[size(place)];
        int piece = bottom(place);
        for (int i = 0; i < stack.length; i++, piece = above(piece)) {
            stack[i] = piece;
        }
        return stack;
    }

    /** All pieces by place and then from the bottom up: an order that tells nothing of what they are. */
    IntStream inOrder() {
        int[] all = new int[count];
        int next = 0;
        for (int place = 0; place < places.length / PLACE_WIDTH; place++) {
            for (int piece = bottom(place); piece >= 0; piece = above(piece)) {
                all[next++] = piece;
            }
        }
        return IntStream.of(all);
    }

    boolean hasMovedScreens(PieceArrays earlier) {
        return screensMoved != earlier.screensMoved;
    }

    /** Some pieces in that order. */
    int[] inOrder(BitSet some) {
        return some.stream()
                .map(this::place)
                .distinct()
                .sorted()
                .flatMap(place -> IntStream.of(at(place)))
                .filter(some::get)
                .toArray();
    }

    /** The pieces that are new since an earlier state, or differ from it in any way; all of them if a screen does. */
    BitSet changedSince(PieceArrays earlier) {
        BitSet changed = new BitSet();
        changed.set(earlier.count, count);
        int end = earlier.count * PIECE_WIDTH;
        for (int from = 0; from < end; from = (from / PIECE_WIDTH + 1) * PIECE_WIDTH) {
            int same = Arrays.mismatch(pieces, from, end, earlier.pieces, from, end);
            if (same < 0) {
                break;
            }
            from += same;
            changed.set(from / PIECE_WIDTH);
        }
        if (hasMovedScreens(earlier)) {
            changed.set(0, count);
        }
        return changed;
    }

    int add(int kind, int owner, Audience seenBy, int place) {
        if (count * PIECE_WIDTH == pieces.length) {
            pieces = Arrays.copyOf(pieces, 2 * pieces.length + PIECE_WIDTH);
        }
        int piece = count++;
        set(piece, KIND, kind);
        set(piece, OWNER, owner);
        set(piece, SEEN_BY, seenBy.ordinal());
        link(piece, place, top(place), -1);
        return piece;
    }

    void moveToTop(int piece, int place) {
        unlink(piece);
        link(piece, place, top(place), -1);
    }

    void moveToBottom(int piece, int place) {
        unlink(piece);
        link(piece, place, -1, bottom(place));
    }

    private void link(int piece, int place, int below, int above) {
        turnTop(place);
        set(piece, PLACE, place);
        join(place, below, piece);
        join(place, piece, above);
        places[place * PLACE_WIDTH + SIZE]++;
        haunts[word(piece)] |= 1L << place;
        turnTop(place);
    }

    private void unlink(int piece) {
        unordered(piece, false);
        int place = place(piece);
        turnTop(place);
        join(place, get(piece, BELOW), above(piece));
        int left = --places[place * PLACE_WIDTH + SIZE];
        turnTop(place);
        if (left == 0 || (left == 1 && get(top(place), OWNER) != get(piece, OWNER))) {
            haunts[word(piece)] &= ~(1L << place);
        }
    }

    /** Where the bit sets have the bit for a piece's owner and place. */
    private int word(int piece) {
        return (get(piece, OWNER) + 1) * words + (place(piece) >> 6);
    }

    /** Takes a place out of {@link #tops} before a change, and puts it back afterwards. */
    private void turnTop(int place) {
        if (top(place) >= 0) {
            tops[word(top(place))] ^= 1L << place;
        }
    }

    private void join(int place, int lower, int upper) {
        if (lower < 0) {
            places[place * PLACE_WIDTH + BOTTOM] = upper;
        } else {
            set(lower, ABOVE, upper);
        }
        if (upper < 0) {
            places[place * PLACE_WIDTH + TOP] = lower;
        } else {
            set(upper, BELOW, lower);
        }
    }
}
