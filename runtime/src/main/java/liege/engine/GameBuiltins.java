package liege.engine;

import static liege.text.ProblemWords.say;

import java.util.Arrays;
import java.util.stream.IntStream;
import liege.model.Track;
import liege.rules.run.ListOps;
import liege.rules.run.MachineOps;
import liege.rules.run.TextTemplates;
import liege.rules.type.Builtin;
import liege.rules.type.RuleFault;

/** The builtins for seats, chance, decks, tracks and the end of the game. */
final class GameBuiltins {
    private static final int ROLL_COST = 8;

    private GameBuiltins() {}

    @Builtin("next(seat) -> seat")
    static int next(int seat, State state) {
        return seat + 1 == state.catalog.hands.length ? 0 : seat + 1;
    }

    @Builtin("others(seat) -> [seat]")
    static int[] others(int seat, State state) {
        int[] rest = new int[state.catalog.hands.length - 1];
        Arrays.setAll(rest, after -> (seat + 1 + after) % (rest.length + 1));
        return rest;
    }

    @Builtin(value = "win(seat, text)", changes = true, ends = true)
    static void win(int seat, int[] reason, State state) {
        throw state.end(1 << seat, reason);
    }

    @Builtin(value = "win([seat], text)", changes = true, ends = true)
    static void winTogether(int[] seats, int[] reason, State state) {
        throw state.end(
                IntStream.of(seats).map(seat -> 1 << MachineOps.some(seat)).reduce(0, (a, b) -> a | b), reason);
    }

    @Builtin(value = "tie(text)", changes = true, ends = true)
    static void tie(int[] reason, State state) {
        throw state.end(0, reason);
    }

    /** Changes nothing, but has no place where options are listed. */
    @Builtin(value = "fought(space)", changes = true)
    static void fought(int place, State state) {
        if (state.tracer != null && place < state.catalog.spaces.size()) {
            state.tracer.fought(place);
        }
    }

    @Builtin(value = "roll(int) -> int", changes = true)
    static int roll(int sides, State state) {
        if (sides < 1) {
            throw new RuleFault(say("a die cannot have {0} sides", sides));
        }
        state.spend(ROLL_COST);
        return state.fixed != null
                ? state.fixed.roll(sides, state)
                : 1 + state.rolling().nextInt(sides);
    }

    @Builtin(value = "pick([T]) -> T", changes = true)
    static int pick(int[] list, State state) {
        return ListOps.item(list, list.length == 0 ? 0 : roll(list.length, state) - 1);
    }

    @Builtin(value = "shuffled([T]) -> [T]", changes = true)
    static int[] shuffled(int[] list, State state) {
        state.spend(ROLL_COST * list.length);
        return state.rolling().shuffled(list);
    }

    @Builtin(value = "shuffle(space)", changes = true)
    static void shuffle(int place, State state) {
        state.lookInto(place, Onlooker.Extent.COUNT);
        for (int piece : shuffled(state.stacks.at(place), state)) {
            state.stacks.moveToTop(piece, place);
            state.lose(piece);
        }
    }

    /** Deals the top card, first shuffling the discards into a pile that has run out. */
    @Builtin(value = "deal(deck, space) -> piece", changes = true)
    static int deal(int deck, int place, State state) {
        int pile = state.catalog.piles[deck];
        if (state.stacks.size(pile) == 0) {
            IntStream.of(state.stacks.at(pile + 1)).forEach(card -> state.stacks.moveToTop(card, pile));
            shuffle(pile, state);
        }
        int card = state.fixed != null ? state.fixed.deal(deck, place, state) : PieceBuiltins.top(pile, state);
        if (card >= 0) {
            PieceBuiltins.move(card, place, state);
        }
        return card;
    }

    @Builtin("marker(track) -> int")
    static int marker(int track, State state) {
        return state.markers[markerOf(track, -1, state)];
    }

    @Builtin("marker(track, seat) -> int")
    static int seatMarker(int track, int seat, State state) {
        return state.markers[markerOf(track, seat, state)];
    }

    @Builtin(value = "set_marker(track, int)", changes = true)
    static void setMarker(int track, int step, State state) {
        setSeatMarker(track, -1, step, state);
    }

    /** A marker stops at the ends of its track. */
    @Builtin(value = "set_marker(track, seat, int)", changes = true)
    static void setSeatMarker(int track, int seat, int step, State state) {
        Track limits = state.catalog.tracks.get(track);
        state.markers[markerOf(track, seat, state)] = Math.max(limits.min(), Math.min(limits.max(), step));
    }

    /** The name of the step where a track's marker stands. */
    @Builtin("label(track) -> text")
    static int[] label(int track, State state) {
        Track declared = state.catalog.tracks.get(track);
        int step = marker(track, state);
        state.spend(50);
        return TextTemplates.of(
                step - declared.min() < declared.labels().size()
                        ? declared.labels().get(step - declared.min())
                        : "" + step);
    }

    private static int markerOf(int track, int seat, State state) {
        Track declared = state.catalog.tracks.get(track);
        if (declared.perSeat() != seat >= 0) {
            throw new RuleFault(
                    declared.perSeat()
                            ? say("the track {0} has a marker for each seat, so say whose", declared.id())
                            : say("the track {0} has one marker for all seats", declared.id()));
        }
        return state.catalog.firstMarker[track] + Math.max(0, seat);
    }
}
