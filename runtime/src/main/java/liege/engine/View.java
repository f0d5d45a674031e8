package liege.engine;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import liege.model.Pose;
import org.jspecify.annotations.Nullable;

/**
 * All that one seat may know of a game, and nothing else. It is built from what the seat can see, never by blanking
 * out a state.
 *
 * @param seat whose view it is; null for a spectator, who sees public facts only
 * @param at how many decisions this seat has made
 * @param prompt what this seat is being asked, if it may act
 * @param actions what it may do, conveniences and open patterns included
 * @param places the places that hold something or stand behind a screen, in the module's order
 * @param tracks where the markers stand, by track id, or by {@code track.seat} for one seat's marker
 * @param variables the rules' variables that it sees: {@code name} for the game's and {@code id.name} for a seat's; and
 *     likewise those of spaces, pieces and the rest, where they are not at their starting value
 * @param table set while the free table is open. Its actions are not among those above
 */
public record View(
        @Nullable String seat,
        String scenario,
        Map<String, Object> options,
        int at,
        List<String> toAct,
        @Nullable String prompt,
        List<Action> actions,
        List<Place> places,
        Map<String, Integer> tracks,
        Map<String, Object> variables,
        List<Line> log,
        @Nullable Result result,
        Display display,
        @Nullable Tabletop table) {
    /** The same, showing only these places. */
    public View withPlaces(List<Place> some) {
        return new View(
                seat, scenario, options, at, toAct, prompt, actions, some, tracks, variables, log, result, display,
                table);
    }

    /**
     * A space, a box, or one of the places that every game has off the map.
     *
     * @param id a space's or box's own; else {@code red.supply}, {@code red.out}, {@code red.hand}, {@code
     *     table.supply}, {@code table.out}, {@code battle.deck}, {@code battle.discards} or {@code main.map}
     * @param screened whether another seat's screen hides it, so that not even the number of its pieces is known
     * @param pieces those that can be told apart, from the bottom up
     * @param unseen how many more it holds, as in a deck or another seat's hand
     * @param backs how many of those come from each roster or deck
     */
    public record Place(
            String id,
            Role role,
            String name,
            @Nullable String owner,
            boolean screened,
            List<Piece> pieces,
            int unseen,
            Map<String, Integer> backs) {}

    /** What a place is for. */
    public enum Role {
        SPACE,
        BOX,
        /** Pieces that have not entered play. */
        SUPPLY,
        /** Pieces that have left play. */
        OUT,
        HAND,
        DECK,
        DISCARDS,
        /** The part of a map that is in no space, whose pieces each have a position. */
        MAP
    }

    /**
     * A piece or a card.
     *
     * @param handle follows it while it stays in this seat's sight, says nothing of what it is, and changes at a shuffle
     * @param id what actions call it: its kind where that is known and there is only one, otherwise its handle
     * @param set the roster or deck that it comes from, which decides its back
     * @param kind null while its face is hidden from this seat
     * @param face null likewise
     * @param revealed whether it is one of a hidden set that a rule has shown to everybody
     * @param pose how it lies; its label and states are left out while its face is hidden
     */
    public record Piece(
            String handle,
            String id,
            @Nullable String owner,
            String set,
            @Nullable String kind,
            @Nullable String face,
            boolean revealed,
            Pose pose) {
        /** Saves from before the free table hold pieces without a pose. */
        public Piece {
            pose = Objects.requireNonNullElse(pose, Pose.PLAIN);
        }
    }

    /**
     * A line of the log.
     *
     * @param step the same for all lines that one decision wrote; it counts the decisions that wrote in this log
     * @param spaces the spaces and boxes that it names, in order
     * @param shown the pieces that a rule showed with it, as in a fight
     */
    public record Line(int step, String text, List<String> spaces, List<Piece> shown, LineDetail detail) {
        /** A host of an earlier release sends no detail. */
        public Line {
            detail = Objects.requireNonNullElse(detail, LineDetail.NONE);
        }
    }
}
