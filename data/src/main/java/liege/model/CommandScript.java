package liege.model;

import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What a command or a button has besides its name, its key and plain steps.
 *
 * @param when whether it can be chosen; {@code reason} says why not
 * @param hidden whether it is out of the menu, and cannot be chosen
 * @param listed whether the menu has it at all; its key and its button work either way
 * @param menu for a submenu, the ids of its entries
 * @param gap whether a line is drawn above it
 * @param button the part of the piece, measured from its centre, where a click gives it
 * @param place for one of the table's buttons, the id of the map or deck that it belongs to, or empty
 */
public record CommandScript(
        @Nullable TableFormula when,
        String reason,
        @Nullable TableFormula hidden,
        @Nullable TableFormula effects,
        @Nullable TableFormula log,
        List<Question> asks,
        boolean listed,
        List<String> menu,
        boolean gap,
        @Nullable Area button,
        String tip,
        String place) {

    public static final CommandScript NONE =
            new CommandScript(null, "", null, null, null, List.of(), true, List.of(), false, null, "", "");

    /** What stands between the answers in an action. */
    public static final String BETWEEN = " | ";

    /**
     * Something that the player is asked first.
     *
     * @param choices none for any text
     * @param value the name of the piece's value that the answer starts as, or empty
     */
    public record Question(String prompt, List<String> choices, String value) {}

    /** The answers as an action has them. */
    public static String joined(List<String> answers) {
        return String.join(
                        BETWEEN,
                        answers.stream()
                                .map(answer -> answer.replace("\\", "\\\\").replace("|", "\\!"))
                                .toList())
                .strip();
    }

    /** The reverse of {@link #joined}. */
    public static List<String> answers(String joined) {
        return Stream.of(joined.split("\\|", -1))
                .map(answer -> String.join(
                        "\\",
                        Stream.of(answer.strip().split("\\\\\\\\", -1))
                                .map(part -> part.replace("\\!", "|"))
                                .toList()))
                .toList();
    }

    Stream<@Nullable TableFormula> formulas() {
        return Stream.of(when, hidden, effects, log);
    }
}
