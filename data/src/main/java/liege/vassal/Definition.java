package liege.vassal;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Reads pieces' definitions into their traits. What is written many times is kept once. */
final class Definition {
    /** Each level copies the rest, so this bounds the work on a definition that is both long and deep. */
    private static final long MOST_CHARACTERS = 200_000_000;

    private static final int MOST_TRAITS = 3_000_000;

    private final Map<String, Use> types = new HashMap<>();
    private final Map<String, String> states = new HashMap<>();
    private int traits;

    /** How many traits have been read. */
    int count() {
        return traits;
    }

    /** The traits of an add-piece command, outermost first; none if it is not one. */
    List<Use> read(String command, String origin, String where) {
        Sequence parts = Sequence.of(command.stripLeading(), '/');
        return parts.text(0).equals("+") && !parts.text(2).isBlank()
                ? read(parts.text(2), parts.text(3), origin, where)
                : List.of();
    }

    List<Use> read(String allTypes, String allStates, String origin, String where) {
        List<Use> uses = new ArrayList<>();
        String type = allTypes;
        String state = allStates;
        for (long work = 0; work < MOST_CHARACTERS; work += type.length() + state.length()) {
            Sequence outer = Sequence.of(type, '\t');
            if (outer.size() == 1) {
                uses.add(use(type, state, origin, where));
                return uses;
            }
            Sequence own = Sequence.of(state, '\t');
            uses.add(use(outer.text(0), own.text(0), origin, where));
            type = outer.text(1);
            state = own.text(1);
        }
        throw new Excess("the piece " + where + " is too long and deep");
    }

    private Use use(String type, String state, String origin, String where) {
        if (++traits > MOST_TRAITS) {
            throw new Excess("its pieces have more than " + MOST_TRAITS + " traits");
        }
        Use model = types.computeIfAbsent(type, unused -> Use.of(type, "", "", ""));
        return new Use(
                model.fields(),
                model.type(),
                states.computeIfAbsent(state, same -> same),
                origin,
                new Use.Site(model.site().id, where));
    }
}
