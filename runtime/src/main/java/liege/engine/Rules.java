package liege.engine;

import static liege.text.ProblemWords.noun;
import static liege.text.ProblemWords.say;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Stream;
import liege.model.GameOption;
import liege.model.Module;
import liege.model.PackUse;
import liege.model.Problem;
import liege.model.Scenario;
import liege.model.Source;
import liege.rules.RulesCompiler;
import liege.rules.check.Coverage;
import liege.rules.run.Program;
import liege.rules.run.Vocabulary;
import liege.rules.type.RuleFault;
import liege.rules.type.Script;
import liege.text.Spelling;
import liege.yaml.ModuleFiles;
import org.jspecify.annotations.Nullable;

/** A module's rules, checked and ready to start games. Threads may share it. */
public final class Rules {
    private static final int MOST_VARIANTS = 16;

    /** Checking one scenario's settings costs as much as so many spaces, besides the module's spaces and kinds. */
    private static final int SCENARIO_WORK = 4_000;

    private static final int MOST_SCENARIO_WORK = 4_000_000;

    private final Module module;
    private final ModuleFiles files;
    private final Map<String, String> packSources = new TreeMap<>();
    private final Map<List<Object>, CompiledVariant> variants = new HashMap<>();
    private volatile SavedModule.@Nullable Stowed stowed;
    private volatile KeptArt keptArt = new KeptArt(null);

    private Rules(Module module, ModuleFiles files, Map<String, String> pinned) {
        this.module = module;
        this.files = files;
        Function<String, Optional<String>> source =
                id -> Optional.ofNullable(pinned.get(id)).or(() -> Packs.source(id));
        Stream.concat(
                        Stream.of(Packs.ENGINE),
                        Packs.withIncluded(module, source).stream().map(PackUse::id))
                .forEach(id -> source.apply(id).ifPresent(text -> packSources.put(id, text)));
    }

    /** The ids of the shared packs. */
    public static List<String> packs() {
        return Packs.IDS;
    }

    /**
     * Checks and compiles a module's rules, adding to its problems. There are none if it has an error of any kind.
     *
     * @param pinned sources to use in place of the shared packs of the same ids, as a save holds them
     */
    public static Optional<Rules> compile(
            Module module, ModuleFiles files, Map<String, String> pinned, List<Problem> problems) {
        Rules rules = new Rules(module, files, pinned);
        if (module.seats().size() > Sight.MOST_SEATS || ScenarioLayout.pieceCount(module) > PieceArrays.MOST_PIECES) {
            problems.add(Problem.error(
                    Source.of(ModuleFiles.MANIFEST),
                    say(
                            "a game has at most {0} seats and {1} pieces and cards",
                            Sight.MOST_SEATS, PieceArrays.MOST_PIECES)));
            return Optional.empty();
        }
        long settled = module.scenarios().stream().filter(Rules::setsRules).count();
        if (settled * (SCENARIO_WORK + module.spaces().size() + module.kinds().size()) > MOST_SCENARIO_WORK) {
            problems.add(Problem.error(
                    Source.of(ModuleFiles.MANIFEST),
                    say(
                            "{0} scenarios change settings or variables, which is over the limit for a module of this size",
                            settled)));
            return Optional.empty();
        }
        ModuleVocabulary.checkSharedNames(module, problems);
        BotWeights.check(module, rules.packSources.values(), problems);
        Scenario main = module.scenarios().get(0);
        Vocabulary words = rules.variant(main, rules.defaults(main), problems)
                .map(CompiledVariant::vocabulary)
                .orElseGet(() -> ModuleVocabulary.of(new ModuleIndex(module), Map.of()));
        ModuleVocabulary.checkHiddenProperties(module, words, problems);

        for (Scenario scenario :
                module.scenarios().subList(1, module.scenarios().size())) {
            if (setsRules(scenario)) {
                ModuleIndex catalog = new ModuleIndex(module.under(scenario));
                RulesCompiler.checkSettings(
                        rules.scripts(catalog, problems),
                        ModuleVocabulary.of(catalog, rules.defaults(scenario)),
                        scenario.variables(),
                        problems);
            }
        }
        Packs.blameCopies(module, problems);
        return problems.stream().anyMatch(Problem::isError) ? Optional.empty() : Optional.of(rules);
    }

    /** Only settings and variables can make one scenario's rules differ from another's. */
    private static boolean setsRules(Scenario scenario) {
        return !scenario.packs().isEmpty() || !scenario.variables().entries().isEmpty();
    }

    public Module module() {
        return module;
    }

    /** The names of what the rules measure for the bot, each of which has a weight. */
    public List<String> measures() {
        return BotWeights.measures(module, packSources.values());
    }

    ModuleFiles files() {
        return files;
    }

    /** Has the saves of its games copy the art that they have no room for to a folder, where {@link SaveFile} finds it. */
    public void keepArtIn(Path folder) {
        keptArt = new KeptArt(folder);
    }

    /** Read only once, since a game that saves itself must not hash all its art after each decision. */
    SavedModule.Stowed stowed() {
        SavedModule.Stowed known = stowed;
        if (known == null) {
            known = SavedModule.stow(files, keptArt);
            stowed = known;
        }
        return known;
    }

    Map<String, String> packSources() {
        return packSources;
    }

    /**
     * Starts a game.
     *
     * @param scenario null for the main one
     * @param options those that are not to have their default, as they would be typed
     */
    public Game start(@Nullable String scenario, Map<String, String> options, Seed seed) throws Refusal {
        try {
            return new Game(this, seed, List.of(), Moment.opening(variant(scenario, options), seed));
        } catch (RuleFault fault) {
            throw new Refusal(fault);
        }
    }

    /** Starts the same game as {@link #start} does, stripped for speed. */
    public Playout playout(@Nullable String scenario, Map<String, String> options, Seed seed) throws Refusal {
        try {
            State state = variant(scenario, options).deal(seed, false);
            state.begin();
            return new Playout(state);
        } catch (RuleFault fault) {
            throw new Refusal(fault);
        }
    }

    /** Refuses a scenario or an option that the module does not have, without starting anything. */
    public void require(@Nullable String scenario, Map<String, String> options) throws Refusal {
        variant(scenario, options);
    }

    CompiledVariant variant(@Nullable String id, Map<String, String> typed) throws Refusal {
        Scenario scenario = id == null
                ? module.scenarios().get(0)
                : module.scenario(id)
                        .orElseThrow(() -> unknown(
                                "scenario",
                                id,
                                module.scenarios().stream().map(Scenario::id).toList()));
        return variantOf(scenario, typed);
    }

    /** The same rules with nothing compiled yet, for a position that is not one of the module's scenarios. */
    Rules afresh() {
        return new Rules(module, files, packSources);
    }

    CompiledVariant variantOf(Scenario scenario, Map<String, String> typed) throws Refusal {
        Map<String, Object> options = defaults(scenario);
        for (Map.Entry<String, String> entry : typed.entrySet()) {
            GameOption option = module.options().stream()
                    .filter(each -> each.id().equals(entry.getKey()))
                    .findFirst()
                    .orElseThrow(() -> unknown("option", entry.getKey(), List.copyOf(options.keySet())));
            options.put(option.id(), OptionValues.read(option, entry.getValue(), module));
        }
        List<Problem> problems = new ArrayList<>();
        return variant(scenario, options, problems).orElseThrow(() -> firstError(problems));
    }

    /** The same game, compiled anew for a {@link TracedPlayout}. */
    CompiledVariant traced(CompiledVariant plain, Coverage coverage) throws Refusal {
        List<Problem> problems = new ArrayList<>();
        ModuleIndex catalog = plain.catalog();
        Vocabulary vocabulary = ModuleVocabulary.of(catalog, plain.options());
        Program program = RulesCompiler.compile(
                        scripts(catalog, problems),
                        vocabulary,
                        plain.scenario().variables(),
                        State.LOOKUP,
                        coverage,
                        problems)
                .orElseThrow(() -> firstError(problems));
        return new CompiledVariant(plain.scenario(), plain.options(), catalog, vocabulary, program, plain.opening());
    }

    private static Refusal firstError(List<Problem> problems) {
        return new Refusal(problems.stream()
                .filter(Problem::isError)
                .findFirst()
                .orElseThrow()
                .toString());
    }

    private static Refusal unknown(String what, String id, List<String> known) {
        String hint = Spelling.suggest(id, known);
        return new Refusal(say(
                "no {0} \"{1}\"{2}",
                noun(what),
                id,
                !hint.isEmpty() || known.isEmpty()
                        ? hint
                        : say("; the {0}s are {1}", noun(what), String.join(", ", known))));
    }

    private Map<String, Object> defaults(Scenario scenario) {
        Map<String, Object> options = new LinkedHashMap<>();
        module.options()
                .forEach(option ->
                        options.put(option.id(), scenario.options().getOrDefault(option.id(), option.fallback())));
        return options;
    }

    private List<Script> scripts(ModuleIndex catalog, List<Problem> problems) {
        return Packs.scripts(catalog.module, pack -> Optional.ofNullable(packSources.get(pack)), problems);
    }

    /** Options and settings are compiled in as constants, so a rule that is switched off costs nothing. */
    private synchronized Optional<CompiledVariant> variant(
            Scenario scenario, Map<String, Object> options, List<Problem> problems) {
        List<Object> key = List.of(scenario.id(), options);
        if (!variants.containsKey(key)) {
            ModuleIndex catalog = new ModuleIndex(module.under(scenario));
            Vocabulary vocabulary = ModuleVocabulary.of(catalog, options);
            Optional<Program> program = RulesCompiler.compile(
                    scripts(catalog, problems),
                    vocabulary,
                    scenario.variables(),
                    State.LOOKUP,
                    new Coverage(false),
                    problems);
            if (program.isEmpty() || problems.stream().anyMatch(Problem::isError)) {
                return Optional.empty();
            } else if (variants.size() == MOST_VARIANTS) {
                variants.clear();
            }
            variants.put(
                    key,
                    new CompiledVariant(
                            scenario,
                            Collections.unmodifiableMap(options),
                            catalog,
                            vocabulary,
                            program.get(),
                            new ScenarioLayout(catalog, scenario)));
        }
        return Optional.ofNullable(variants.get(key));
    }
}
