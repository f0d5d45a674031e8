package liege.rules.check;

import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import liege.model.Problem;
import liege.model.RulesFile;
import liege.model.Source;
import liege.model.Value;
import liege.rules.run.TextTemplates;
import liege.rules.run.ValueCoding;
import liege.rules.run.VariableStorage;
import liege.rules.run.Vocabulary;
import liege.rules.syntax.Declaration;
import liege.rules.syntax.Declaration.Role;
import liege.rules.syntax.Parser;
import liege.rules.type.RuleMistake;
import liege.rules.type.Script;
import liege.rules.type.Type;

/** Checks all of a module's rules together, and holds what its parts share. */
public final class Checker {
    public static final String TOO_LARGE = "the rules are too large, or nested too deeply, to be checked";

    /** The unit whose hooks the engine itself calls. */
    private static final String ENGINE = "engine";

    private static final int MOST_EXPRESSIONS = 1_000_000;

    /** The units that are of use without a game. */
    private static final List<String> IDLE = List.of(ENGINE, "free-table");

    private static final int MOST_MISTAKES = 100;

    private final int earlierProblems;
    private int checked;
    public boolean hasGame;
    final Vocabulary vocabulary;
    final List<Problem> problems;
    final List<RulesUnit> units = new ArrayList<>();
    public final VariableStorage storage = new VariableStorage();
    public final TextTemplates texts = new TextTemplates();
    final RoutineInstances routines = new RoutineInstances(this);
    public final EffectListCompiler effects = new EffectListCompiler(this);
    final ValueCoding values;
    public Coverage coverage = new Coverage(false);
    private final Map<Vocabulary.Column, Object> tables = new IdentityHashMap<>();

    public Checker(Vocabulary vocabulary, List<Problem> problems) {
        this.vocabulary = vocabulary;
        this.problems = problems;
        earlierProblems = problems.size();
        values = new ValueCoding(vocabulary, effects::later);
    }

    /** Gives the routines that the machine can start, by name. */
    public Map<String, Routine> check(List<Script> scripts, Value.Entries variables) {
        if (!declare(scripts, variables)) {
            return Map.of();
        }
        effects.declareEvents();
        Map<String, Routine> entries = new LinkedHashMap<>();
        attempt(() -> entries.put("game", game()));
        for (RulesUnit unit : units) {
            for (Declaration.Function function : unit.declared(Declaration.Function.class)) {
                attempt(() -> {
                    if (function.role() == Role.HOOK && unit.name.equals(ENGINE)) {
                        Routine entry = routines.hooks.entry(unit, function);
                        if (entry.result == Type.Basic.VOID
                                || !CodeWalk.find(entry.body, Code.Call.class).isEmpty()) {
                            entries.put(function.name(), entry);
                        }
                    } else if (function.role() == Role.HOOK) {
                        routines.hooks.routine(unit, function);
                    } else if (function.role() == Role.ON && !unit.script.shared()) {
                        routines.hooks.requireDeclared(function);
                    }
                });
            }
        }
        effects.finish();
        routines.checkUnused();
        return entries;
    }

    /** Reads the declarations and what the YAML gives them. Says whether enough could be read to go on. */
    public boolean declare(List<Script> scripts, Value.Entries variables) {
        boolean whole = parse(scripts);
        if (whole) {
            units.forEach(this::index);
            new FieldDeclarations(this).declare(variables);
        }
        return whole;
    }

    private boolean parse(List<Script> scripts) {
        boolean whole = true;
        for (Script script : scripts) {
            RulesUnit unit = new RulesUnit(script);
            units.add(unit);
            for (RulesFile file : script.files()) {
                Parser.Parsed parsed = Parser.parse(file, problems);
                unit.declarations.addAll(parsed.declarations());
                whole &= parsed.whole();
            }
        }
        return whole;
    }

    private void index(RulesUnit unit) {
        for (Declaration.Function function : unit.declared(Declaration.Function.class)) {
            Declaration.Function earlier =
                    function.role() == Role.ON ? null : unit.functions.putIfAbsent(function.name(), function);
            if (earlier != null) {
                problems.add(Problem.error(
                        function.at(), "\"" + function.name() + "\" is already defined at " + earlier.at()));
            }
        }
        for (Declaration.Needs needs : unit.declared(Declaration.Needs.class)) {
            if (units.stream().noneMatch(other -> other.name.equals(needs.name()))) {
                problems.add(Problem.error(
                        unit.blame(needs.at()),
                        unit.title() + " needs the pack " + needs.name() + "; add it under packs"));
            }
        }
    }

    private Routine game() {
        List<RulesUnit> owners = units.stream()
                .filter(unit -> unit.functions.containsKey("game"))
                .toList();
        if (owners.isEmpty()) {
            Source at = Source.of("module.yaml");
            if (units.stream().anyMatch(unit -> !unit.declarations.isEmpty() && !IDLE.contains(unit.name))) {
                problems.add(
                        Problem.warning(
                                at,
                                "there is nothing to play yet but the free table, since no rule runs the game: switch on a pack that does, such as turns, or write \"def game():\" in a rules file"));
            }
            return new Routine("game", at);
        }
        hasGame = true;
        RulesUnit owner = owners.get(owners.size() - 1);
        Declaration.Function game = Objects.requireNonNull(owner.functions.get("game"));
        if (owners.size() > 1) {
            throw new RuleMistake(
                    owner.script.shared() ? owner.blame(game.at()) : game.at(),
                    "both " + owners.get(0).title() + " and " + owner.title() + " define game(), and only one may");
        } else if (!game.parameters().isEmpty() || game.role() != Role.DEF) {
            throw new RuleMistake(game.at(), "write \"def game():\", with nothing in the brackets");
        }
        return routines.instance(owner, game, List.of(), game.at());
    }

    /** Stops the whole check, where a mistake stops only its statement. */
    public static final class Exhausted extends RuntimeException {
        private static final long serialVersionUID = 1L;

        Exhausted(String reason) {
            super(reason);
        }
    }

    /** Counts an expression. A function is checked once for each use of it, so short rules can take very long. */
    void count() {
        if (++checked > MOST_EXPRESSIONS) {
            throw new Exhausted(TOO_LARGE);
        }
    }

    /** Ends the check once there are more mistakes than anybody reads, since each may cost a search for what was meant. */
    void endIfHopeless(List<Problem> unreported) {
        if (problems.size() - earlierProblems + unreported.size() > MOST_MISTAKES) {
            problems.addAll(unreported);
            throw new Exhausted("the check of the rules stopped after " + MOST_MISTAKES + " mistakes");
        }
    }

    /** Runs a check, and reports its mistake if it makes one. */
    public void attempt(Runnable check) {
        try {
            check.run();
        } catch (RuleMistake mistake) {
            problems.add(mistake.problem());
        }
    }

    /** A column as the array that compiled rules index. */
    Object table(Vocabulary.Column column) {
        return tables.computeIfAbsent(column, key -> {
            Stream<Object> filled = column.values()
                    .get()
                    .map(value -> value == null ? column.type().blank() : value);
            return column.type().isArray()
                    ? filled.toArray(int[][]::new)
                    : filled.mapToInt(Integer.class::cast).toArray();
        });
    }
}
