package liege.rules.run;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import liege.model.Source;
import liege.rules.type.Variable;
import liege.rules.type.Verb;

/** Rules that have been checked and compiled for one scenario and choice of options. It never changes. */
public final class Program {
    /** The version of the language, which saves record. */
    public static final int LANGUAGE = 1;

    final CompiledCode code;
    final List<Source> sources;
    final List<WaitPoint> waits;
    final Verb[] verbs;

    /** By verb: how many of its arguments are listed, and not supplied by the player. */
    final int[] listedSlots;

    final VariableStorage storage;
    final Map<String, Integer> entries;
    private final TextTemplates texts;
    private final boolean hasGame;
    private final RuleUsage usage;

    public Program(
            CompiledCode code,
            List<Source> sources,
            List<WaitPoint> waits,
            List<Verb> verbs,
            Map<String, Integer> entries,
            VariableStorage storage,
            TextTemplates texts,
            boolean hasGame,
            RuleUsage usage) {
        this.usage = usage;
        this.hasGame = hasGame;
        this.code = code;
        this.sources = List.copyOf(sources);
        this.waits = List.copyOf(waits);
        this.verbs = verbs.toArray(Verb[]::new);
        listedSlots = verbs.stream()
                .mapToInt(verb ->
                        (int) verb.slots().stream().filter(slot -> !slot.open()).count())
                .toArray();
        this.entries = Map.copyOf(entries);
        this.storage = storage;
        this.texts = texts;
    }

    public List<Variable> variables() {
        return Collections.unmodifiableList(storage.variables);
    }

    /** Whether any of the scripts defines {@code game()}. */
    public boolean hasGame() {
        return hasGame;
    }

    /** The number by which {@link Machine#answer} asks one of the engine's hooks, or -1 if nothing fills it. */
    public int question(String hook) {
        return entries.getOrDefault(hook, -1);
    }

    public RuleUsage usage() {
        return usage;
    }

    public List<Verb> verbs() {
        return List.of(verbs);
    }

    public TextTemplates texts() {
        return texts;
    }
}
