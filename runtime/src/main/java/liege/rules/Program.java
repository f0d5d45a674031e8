package liege.rules;

import java.lang.invoke.MethodHandles;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import liege.model.Problem;
import liege.model.RulesFile;
import liege.model.Source;
import liege.model.Value;

/** Rules that have been checked and compiled for one scenario and choice of options. It never changes. */
public final class Program {
    /** The version of the language, which saves record. */
    public static final int LANGUAGE = 1;

    static final String TOO_LARGE = "the rules are too large, or nested too deeply, to be checked";

    final Compiled code;
    final List<Source> sources;
    final List<Wait> waits;
    final Verb[] verbs;
    final Storage storage;
    final Map<String, Integer> entries;
    private final Texts texts;
    private final boolean hasGame;

    Program(Assembler assembler, Compiled code, Storage storage, Texts texts, boolean hasGame) {
        this.hasGame = hasGame;
        this.code = code;
        this.sources = List.copyOf(assembler.sources);
        this.waits = List.copyOf(assembler.waits);
        this.verbs = assembler.verbs.toArray(Verb[]::new);
        this.entries = Map.copyOf(assembler.entries);
        this.storage = storage;
        this.texts = texts;
    }

    /**
     * Checks the scripts and, if they have no errors, compiles them.
     *
     * @param variables the scenario's starting values
     * @param machine a lookup in the class that extends {@link Machine}; the generated class joins its package
     */
    public static Optional<Program> compile(
            List<Script> scripts,
            Vocabulary vocabulary,
            Value.Entries variables,
            MethodHandles.Lookup machine,
            Coverage coverage,
            List<Problem> problems) {
        List<Problem> found = new ArrayList<>();
        try {
            Checker checker = new Checker(vocabulary, found);
            checker.coverage = coverage;
            Map<String, Routine> entries = checker.check(scripts, variables);
            if (found.stream().noneMatch(Problem::isError)) {
                coverage.survey(entries);
                List<Routine> routines = Analysis.of(entries.values(), found);
                if (found.stream().noneMatch(Problem::isError)) {
                    Assembler assembler = new Assembler(machine);
                    return Optional.of(new Program(
                            assembler,
                            assembler.assemble(routines, entries),
                            checker.storage,
                            checker.texts,
                            checker.hasGame));
                }
            }
        } catch (Mistake mistake) {
            found.add(mistake.problem());
        } catch (StackOverflowError | Checker.Exhausted e) {
            found.add(givenUp(e).problem());
        } finally {
            found.stream().distinct().forEach(problems::add);
        }
        return Optional.empty();
    }

    /** Checks only what the YAML gives the rules, which is much quicker than compiling them. */
    public static void checkSettings(
            List<Script> scripts, Vocabulary vocabulary, Value.Entries variables, List<Problem> problems) {
        Checker checker = new Checker(vocabulary, problems);
        checker.attempt(() -> {
            if (checker.declare(scripts, variables) && checker.effects.anyPending()) {
                compileEffects(checker);
            }
        });
    }

    private static void compileEffects(Checker checker) {
        try {
            checker.effects.finish();
        } catch (StackOverflowError | Checker.Exhausted e) {
            throw givenUp(e);
        }
    }

    private static Mistake givenUp(Throwable cause) {
        return new Mistake(Source.of("module.yaml"), Objects.requireNonNullElse(cause.getMessage(), TOO_LARGE));
    }

    /** Finds only what can be found without knowing the module. */
    public static void checkSyntax(RulesFile file, List<Problem> problems) {
        Parser.parse(file, problems);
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

    public List<Verb> verbs() {
        return List.of(verbs);
    }

    public Texts texts() {
        return texts;
    }
}
