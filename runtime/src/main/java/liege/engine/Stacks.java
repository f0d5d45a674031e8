package liege.engine;

import java.util.Arrays;
import java.util.stream.IntStream;
import liege.model.Audience;

/** Where every piece is and what it is, in two flat arrays. Each place's pieces are a linked list from the bottom up. */
final class Stacks {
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

    Stacks(int placeCount) {
        pieces = new int[0];
        places = new int[placeCount * PLACE_WIDTH];
        Arrays.setAll(places, at -> at % PLACE_WIDTH == SIZE ? 0 : -1);
    }

    Stacks(Stacks other) {
        pieces = Arrays.copyOf(other.pieces, other.count * PIECE_WIDTH);
        places = other.places.clone();
        count = other.count;
    }

    int count() {
        return count;
    }

    int get(int piece, int field) {
        return pieces[piece * PIECE_WIDTH + field];
    }

    void set(int piece, int field, int value) {
        pieces[piece * PIECE_WIDTH + field] = value;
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
        return IntStream.range(0, places.length / PLACE_WIDTH)
                .filter(place -> size(place) > 0)
                .flatMap(place -> IntStream.of(at(place)));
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
        set(piece, PLACE, place);
        join(place, below, piece);
        join(place, piece, above);
        places[place * PLACE_WIDTH + SIZE]++;
    }

    private void unlink(int piece) {
        join(place(piece), get(piece, BELOW), above(piece));
        places[place(piece) * PLACE_WIDTH + SIZE]--;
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
