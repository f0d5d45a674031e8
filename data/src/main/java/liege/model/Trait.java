package liege.model;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * How some pieces and cards behave on the free table.
 *
 * @param kinds all that have it, those of the rosters and decks that it lists included
 * @param fixed whether they cannot be dragged
 * @param layer higher layers are drawn over lower ones
 */
public record Trait(
        String id,
        String name,
        List<String> kinds,
        boolean fixed,
        boolean stacks,
        int layer,
        boolean marksMoves,
        boolean trail,
        List<State> states,
        List<Command> commands,
        Source source) {
    /** The behaviour of a kind that no trait lists. */
    public static final Trait NONE =
            new Trait("", "", List.of(), false, true, 0, false, false, List.of(), List.of(), Source.of(""));

    /**
     * A whole number that each piece keeps for itself.
     *
     * @param wrap whether a step past one end comes round to the other
     * @param shown whether a badge shows it while it is off its start and its level has no art
     * @param levels from {@code min} up; there may be fewer than values
     */
    public record State(
            String id, String name, int min, int max, int start, boolean wrap, boolean shown, List<Level> levels) {
        public Optional<Level> level(int value) {
            return value >= min && value - min < levels.size()
                    ? Optional.of(levels.get(value - min))
                    : Optional.empty();
        }

        /** The nearest value that it can take, or the one that it wraps round to. */
        public int within(long value) {
            return (int)
                    (wrap ? min + Math.floorMod(value - min, max - min + 1L) : Math.max(min, Math.min(max, value)));
        }
    }

    /**
     * One value of a state, or one face of a die.
     *
     * @param size that of the art; null for the size of the piece
     * @param offset of the art's centre from the piece's
     */
    public record Level(
            String name, @Nullable String art, @Nullable Point size, Point offset) {}

    /**
     * An entry of a piece's menu.
     *
     * @param key as {@link Keys} spells it, or empty
     */
    public record Command(String id, String name, String key, List<Handling> steps, Source source) {
        /** Whether the player has to supply a text for it. */
        public boolean asks() {
            return steps.stream()
                    .anyMatch(step ->
                            step.verb() == Handling.Verb.LABEL && step.words().isEmpty());
        }
    }

    public Optional<State> state(String stateId) {
        return states.stream().filter(state -> state.id().equals(stateId)).findFirst();
    }

    /** What a kind gets from this trait and a later one, whose states and commands replace those of the same id. */
    Trait with(Trait later) {
        return new Trait(
                "",
                "",
                List.of(),
                fixed || later.fixed,
                stacks && later.stacks,
                later.layer == 0 ? layer : later.layer,
                marksMoves || later.marksMoves,
                trail || later.trail,
                both(states, later.states, State::id),
                both(commands, later.commands, Command::id),
                later.source);
    }

    private static <T> List<T> both(List<T> earlier, List<T> later, Function<T, String> id) {
        Map<String, T> all = new LinkedHashMap<>();
        Stream.concat(earlier.stream(), later.stream()).forEach(each -> all.put(id.apply(each), each));
        return List.copyOf(all.values());
    }
}
