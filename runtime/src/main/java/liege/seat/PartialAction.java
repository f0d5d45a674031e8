package liege.seat;

import java.util.HashMap;
import java.util.Map;
import java.util.StringJoiner;
import java.util.stream.IntStream;
import liege.engine.Action;
import liege.engine.Action.Argument;

/**
 * An action on its way to being chosen.
 *
 * @param given the values so far, by the position of their argument
 */
public record PartialAction(Action action, Map<Integer, String> given) {
    public PartialAction with(int position, String value) {
        Map<Integer, String> more = new HashMap<>(given);
        more.put(position, value);
        return new PartialAction(action, Map.copyOf(more));
    }

    public Argument argument(int position) {
        return action.arguments().get(position);
    }

    /** The positions that have no value yet. */
    public IntStream missing() {
        return IntStream.range(0, action.arguments().size()).filter(position -> !given.containsKey(position));
    }

    /** What to tell the game. */
    String text() {
        StringJoiner text = new StringJoiner(" ").add(action.verb());
        for (int i = 0; i < action.arguments().size(); i++) {
            text.add(given.getOrDefault(i, argument(i).id()));
        }
        return text.toString();
    }
}
