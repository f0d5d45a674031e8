package liege.model;

import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The rules that a module writes in YAML, in its folder {@code rules}. */
public record RuleData(
        List<ResultTable> tables, List<Event> events, List<GameVariable> variables, List<BotWeight> botWeights) {
    /** How much the bot makes of something that the rules measure for it. */
    public record BotWeight(String measure, int percent, Source source) {}

    public Map<String, Integer> weightsByMeasure() {
        return botWeights.stream()
                .collect(Collectors.toMap(BotWeight::measure, BotWeight::percent, (first, later) -> first));
    }

    /**
     * What happens, or what is answered, each time that the rules reach a hook.
     *
     * @param name what the log calls it; empty for one that goes unannounced
     * @param seats whom it happens for, where that is not the hook's own seat
     * @param optional whether it is offered as an action, at a hook that lists them
     */
    public record Event(
            String id,
            String name,
            Value.Scalar on,
            @Nullable Value seats,
            @Nullable Value when,
            boolean once,
            boolean optional,
            Value.Items effects,
            @Nullable Value gives,
            Source source) {}

    /**
     * Something that a game keeps track of.
     *
     * @param of the sort of thing that has one each, or null for one in the whole game
     */
    public record GameVariable(
            String id,
            String name,
            Value.@Nullable Scalar of,
            Value type,
            @Nullable Value fallback,
            Audience seenBy,
            Source source) {}
}
