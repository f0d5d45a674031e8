package liege.engine;

import java.util.List;
import java.util.stream.IntStream;

/** Which seats of the free table are taken. A seat is left by its own word, and taken by acting for it. */
record TableSeats(TableAccess hand) {
    private static boolean isEmpty(State state, int seat) {
        boolean changed = state.felt != null && (state.felt.changedSeats >> seat & 1) != 0;
        return changed != state.catalog.module.table().isOptional(state.catalog.seats.get(seat));
    }

    static List<String> empty(State state) {
        return IntStream.range(0, state.catalog.seats.size())
                .filter(seat -> isEmpty(state, seat))
                .mapToObj(state.catalog.seats::get)
                .toList();
    }

    /** The seats that are not referees', unless all are. */
    static int[] sides(State state) {
        int seats = state.catalog.seats.size();
        return IntStream.range(0, seats)
                .filter(seat -> !Sight.oversees(state, seat) || Integer.bitCount(state.catalog.overseers) == seats)
                .toArray();
    }

    /** The sides that are taken, or all if none is, round the table from a seat. */
    static int[] playing(State state, int first) {
        int[] sides = sides(state);
        int[] taken = IntStream.of(sides).filter(seat -> !isEmpty(state, seat)).toArray();
        int seats = state.catalog.seats.size();
        return IntStream.of(taken.length == 0 ? sides : taken)
                .map(seat -> Math.floorMod(seat - first, seats))
                .sorted()
                .map(after -> (first + after) % seats)
                .toArray();
    }

    /** The line that tells of this says nothing of what the seat goes on to do. */
    void arrive() {
        if (isEmpty(hand.state, hand.seat)) {
            hand.state.felt().changedSeats ^= 1 << hand.seat;
            new TableLog(hand).tell("{0} joins the table");
            hand.toldAll = false;
        }
    }

    void leave() {
        FreeTableState felt = hand.state.felt();
        felt.changedSeats ^= 1 << hand.seat;
        while (TableBookkeeping.isForNobody(hand.state)) {
            felt.turn++;
        }
        new TableLog(hand).tell("The seat of {0} is empty");
    }
}
