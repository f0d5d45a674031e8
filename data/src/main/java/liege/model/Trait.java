package liege.model;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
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
        Automation automation,
        Source source) {
    /** The behaviour of a kind that no trait lists. */
    public static final Trait NONE = new Trait(
            "", "", List.of(), false, true, 0, false, false, List.of(), List.of(), Automation.NONE, Source.of(""));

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
    public record Command(
            String id, String name, String key, List<Handling> steps, CommandScript script, Source source) {
        /** Whether the player has to supply a text for it. */
        public boolean asks() {
            return !script.asks().isEmpty()
                    || steps.stream()
                            .anyMatch(step -> step.verb() == Handling.Verb.LABEL
                                    && step.words().isEmpty());
        }
    }

    public Optional<State> state(String stateId) {
        return states.stream().filter(state -> state.id().equals(stateId)).findFirst();
    }

    public Optional<Command> command(String commandId) {
        return commands.stream()
                .filter(command -> command.id().equals(commandId))
                .findFirst();
    }

    /** What several traits come to, in order. Of two states, commands or values with one id, the later or else the earlier stands. */
    static Trait of(List<Trait> all, boolean laterWins) {
        return all.size() == 1
                ? all.get(0)
                : new Trait(
                        "",
                        "",
                        List.of(),
                        all.stream().anyMatch(Trait::fixed),
                        all.stream().allMatch(Trait::stacks),
                        all.stream()
                                .mapToInt(Trait::layer)
                                .filter(layer -> layer != 0)
                                .reduce((a, b) -> laterWins ? b : a)
                                .orElse(0),
                        all.stream().anyMatch(Trait::marksMoves),
                        all.stream().anyMatch(Trait::trail),
                        distinct(
                                all.stream()
                                        .flatMap(trait -> trait.states.stream())
                                        .toList(),
                                State::id,
                                laterWins),
                        distinct(
                                all.stream()
                                        .flatMap(trait -> trait.commands.stream())
                                        .toList(),
                                Command::id,
                                laterWins),
                        Automation.of(all.stream().map(Trait::automation).toList(), laterWins),
                        all.get(laterWins ? all.size() - 1 : 0).source);
    }

    static <T> List<T> distinct(List<T> things, Function<T, String> id, boolean laterWins) {
        Map<String, T> all = new LinkedHashMap<>();
        things.forEach(each -> all.merge(id.apply(each), each, (earlier, later) -> laterWins ? later : earlier));
        return List.copyOf(all.values());
    }
}
