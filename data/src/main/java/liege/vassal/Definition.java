package liege.vassal;

import java.util.ArrayList;
import java.util.List;

/** Reads a piece's definition into its traits. */
final class Definition {
    /** Each level copies the rest, so this bounds the work on a definition that is both long and deep. */
    private static final long MOST_CHARACTERS = 200_000_000;

    private Definition() {}

    /** The traits of an add-piece command, outermost first; none if it is not one. */
    static List<Use> read(String command, String origin, String where) {
        Sequence parts = Sequence.of(command.stripLeading(), '/');
        return parts.text(0).equals("+") && !parts.text(2).isBlank()
                ? read(parts.text(2), parts.text(3), origin, where)
                : List.of();
    }

    static List<Use> read(String types, String states, String origin, String where) {
        List<Use> uses = new ArrayList<>();
        String type = types;
        String state = states;
        for (long work = 0; work < MOST_CHARACTERS; work += type.length() + state.length()) {
            Sequence outer = Sequence.of(type, '\t');
            Sequence own = Sequence.of(state, '\t');
            if (outer.size() == 1) {
                uses.add(Use.of(type, state, origin, where));
                return uses;
            }
            uses.add(Use.of(outer.text(0), own.text(0), origin, where));
            type = outer.text(1);
            state = own.text(1);
        }
        throw new Excess("the piece " + where + " is too long and deep");
    }
}
