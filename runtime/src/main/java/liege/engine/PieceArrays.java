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

    /** How many numbers are kept for each place. */
    private static final int PLACE_WIDTH = 4;

    private static final int[] NO_PIECES = {};

    private static final long ONE_MORE = 1L << Integer.SIZE;
    private static final long LOWER_HALF = ONE_MORE - 1;

    private int[] pieces;
    private int count;

    /** By place. */
    private final int[] bottomPieces;

    /** The top piece in the lower half, and the size in the upper, since rules mostly ask for both. */
    private final long[] heads;

    private final int[] screens;

    /** How often a screen has been put up or taken down. */
    private int screensMoved;

    /** For nobody and then each seat, a bit for each place where it has the top piece. */
    private final long[] tops;

    /** Likewise where it may have any piece. Lookups skip the rest. */
    private final long[] haunts;

    /** The pieces of shuffled piles whose places nobody knows. Null where nobody is watching, who could save the game. */
    private @Nullable BitSet unordered;

    /** Null until it is asked for, and after a change that it cannot follow. */
    SpaceExits.@Nullable Memory exits;

    /** How many longs hold a bit for each place. */
    final int words;

    PieceArrays(int placeCount, int seats) {
        pieces = new int[0];
        words = (placeCount + Long.SIZE - 1) / Long.SIZE;
        haunts = new long[(seats + 1) * words];
        tops = new long[haunts.length];
        heads = new long[placeCount];
        Arrays.fill(heads, LOWER_HALF);
        screens = new int[placeCount];
        Arrays.fill(screens, -1);
        bottomPieces = screens.clone();
    }

    PieceArrays(PieceArrays other) {
        pieces = Arrays.copyOf(other.pieces, other.count * PIECE_WIDTH);
        bottomPieces = other.bottomPieces.clone();
        heads = other.heads.clone();
        screens = other.screens.clone();
        count = other.count;
        screensMoved = other.screensMoved;
        tops = other.tops.clone();
        haunts = other.haunts.clone();
        words = other.words;
        exits = other.exits == null ? null : other.exits.copy();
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
        return count * PIECE_WIDTH + heads.length * PLACE_WIDTH;
    }

    int get(int piece, int field) {
        return pieces[piece * PIECE_WIDTH + field];
    }

    /** Whether everything is as in another state, but for what some pieces are. */
    boolean liesAs(PieceArrays other) {
        return count == other.count
                && Arrays.equals(screens, other.screens)
                && IntStream.range(0, count).allMatch(piece -> {
                    int from = piece * PIECE_WIDTH + (get(piece, KIND) == other.get(piece, KIND) ? FACE : OWNER);
                    int to = (piece + 1) * PIECE_WIDTH;
                    return Arrays.equals(pieces, from, to, other.pieces, from, to);
                });
    }

    /** For an owner, use {@link #give}. */
    void set(int piece, int field, int value) {
        pieces[piece * PIECE_WIDTH + field] = value;
        if (field == KIND || field == OWNER) {
            exits = null;
        }
    }

    void give(int piece, int owner) {
        int place = place(piece);
        if (above(piece) < 0) {
            tops[word(get(piece, OWNER), place)] ^= 1L << place;
            tops[word(owner, place)] ^= 1L << place;
        }
        set(piece, OWNER, owner);
        haunts[word(owner, place)] |= 1L << place;
    }

    boolean mayHaveBuried(int owner) {
        long covered = 0;
        for (int at = (owner + 1) * words; at != (owner + 2) * words; at++) {
            covered |= haunts[at] & ~tops[at];
        }
        return covered != 0;
    }

    /** The places where an owner has a piece, but not the top one: one long of a bit set. */
    long buried(int owner, int word) {
        int at = (owner + 1) * words + word;
        long buried = 0;
        for (long bits = haunts[at] & ~tops[at]; bits != 0; bits &= bits - 1) {
            int piece = bottom(word * Long.SIZE + Long.numberOfTrailingZeros(bits));
            while (piece >= 0 && get(piece, OWNER) != owner) {
                piece = above(piece);
            }
            buried |= piece < 0 ? 0 : Long.lowestOneBit(bits);
        }
        return buried;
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
        return bottomPieces[place];
    }

    int top(int place) {
        return (int) heads[place];
    }

    int size(int place) {
        return (int) (heads[place] >> Integer.SIZE);
    }

    /** The seat whose screen stands round a place, or -1. */
    int screen(int place) {
        return screens[place];
    }

    void screen(int place, int seat) {
        screensMoved++;
        screens[place] = seat;
    }

    int[] at(int place) {
        if (size(place) == 0) {
            return NO_PIECES;
        }
        int[] stack = new int[size(place)];
        // From both ends, since each step must wait for the one before.
        int lower = bottom(place);
        int upper = top(place);
        for (int low = 0, high = stack.length - 1; low <= high; low++, high--) {
            stack[low] = lower;
            stack[high] = upper;
            lower = above(lower);
            upper = get(upper, BELOW);
        }
        return stack;
    }

    /** All pieces by place and then from the bottom up: an order that tells nothing of what they are. */
    IntStream inOrder() {
        int[] all = new int[count];
        int next = 0;
        for (int place = 0; place < heads.length; place++) {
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
        int word = word(get(piece, OWNER), place);
        turnExits(place);
        set(piece, PLACE, place);
        join(place, below, piece);
        join(place, piece, above);
        heads[place] += ONE_MORE;
        haunts[word] |= 1L << place;
        if (above < 0) {
            turnTop(place, word, below);
        }
        turnExits(place);
    }

    private void unlink(int piece) {
        unordered(piece, false);
        int place = place(piece);
        int below = get(piece, BELOW);
        int above = above(piece);
        int word = word(get(piece, OWNER), place);
        turnExits(place);
        join(place, below, above);
        heads[place] -= ONE_MORE;
        int left = size(place);
        if (above < 0) {
            turnTop(place, word, below);
        }
        if (left == 0 || (left == 1 && get(top(place), OWNER) != get(piece, OWNER))) {
            haunts[word] &= ~(1L << place);
        }
        turnExits(place);
    }

    private void turnExits(int place) {
        if (exits == null || top(place) < 0) {
            return;
        } else if (exits.follows(place)) {
            exits.turn(place, this);
        } else {
            exits = null;
        }
    }

    /** Where the bit sets have the bit for an owner and a place. */
    private int word(int owner, int place) {
        return (owner + 1) * words + (place >> 6);
    }

    /** Updates {@link #tops} when a piece, whose bit is in this word, comes to lie on another or leaves it. */
    private void turnTop(int place, int word, int below) {
        tops[word] ^= 1L << place;
        if (below >= 0) {
            tops[word(get(below, OWNER), place)] ^= 1L << place;
        }
    }

    private void join(int place, int lower, int upper) {
        if (lower < 0) {
            bottomPieces[place] = upper;
        } else {
            set(lower, ABOVE, upper);
        }
        if (upper < 0) {
            heads[place] = (heads[place] & ~LOWER_HALF) | (lower & LOWER_HALF);
        } else {
            set(upper, BELOW, lower);
        }
    }
}
