package liege.engine;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a view shows of the free table, besides its pieces and counters.
 *
 * @param assisted whether rules are running beside it, in which case its actions start with the word {@code table}
 * @param turn where the turn marker stands, in words
 * @param turnSeat whose turn the marker says it is, if it goes by seat
 * @param notes what anybody has written for all
 * @param ownNotes what this seat has written for itself
 * @param roll the latest
 */
public record Tabletop(
        boolean assisted,
        String turn,
        @Nullable String turnSeat,
        String notes,
        String ownNotes,
        @Nullable Roll roll) {
    /**
     * A roll of the dice.
     *
     * @param number counts the rolls, so that two alike can be told apart
     * @param dice an id of the module's dice, or a formula such as {@code 2d6}
     * @param faces each from 1
     */
    public record Roll(int number, String seat, String dice, List<Integer> faces, int total) {}
}
