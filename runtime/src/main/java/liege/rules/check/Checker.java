package liege.rules.check;

import static liege.text.ProblemWords.say;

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
import liege.model.TableFormula;
import liege.model.Value;
import liege.rules.run.RuleUsage;
import liege.rules.run.TextTemplates;
import liege.rules.run.ValueCoding;
import liege.rules.run.VariableStorage;
import liege.rules.run.Vocabulary;
import liege.rules.syntax.Declaration;
import liege.rules.syntax.Declaration.Role;
import liege.rules.syntax.Expr;
import liege.rules.syntax.Parser;
import liege.rules.syntax.Stmt;
import liege.rules.type.RuleMistake;
import liege.rules.type.Script;
import liege.rules.type.Type;

/** Checks all of a module's rules together, and holds what its parts share. */
public final class Checker {

    /** The unit whose hooks the engine itself calls. */
    private static final String ENGINE = "engine";

    private static final int MOST_EXPRESSIONS = 1_000_000;

    /** The units that are of use without a game. */
    private static final List<String> IDLE = List.of(ENGINE, RulesUnit.GENERAL, "table-effects", "free-table");

    private static final int MOST_MISTAKES = 100;

    private final int earlierProblems;
    private int checked;
    public boolean hasGame;
    final Vocabulary vocabulary;
    final List<Problem> problems;
    final List<RulesUnit> units = new ArrayList<>();
    final List<RuleUsage.DesignEntry> designChecks = new ArrayList<>();
    public final VariableStorage storage = new VariableStorage();
    public final TextTemplates texts = new TextTemplates();
    final RoutineInstances routines = new RoutineInstances(this);
    public final HeldFormulas held = new HeldFormulas(this);
    final ValueCoding values;
    public Coverage coverage = new Coverage(false);
    private final Map<Vocabulary.Column, Object> tables = new IdentityHashMap<>();

    public Checker(Vocabulary vocabulary, List<Problem> problems) {
        this.vocabulary = vocabulary;
        this.problems = problems;
        earlierProblems = problems.size();
        values = new ValueCoding(vocabulary, held::later);
    }

    /** Gives the routines that the machine can start, by name. */
    public Map<String, Routine> check(List<Script> scripts, Value.Entries variables) {
        if (!declare(scripts, variables)) {
            return Map.of();
        }
        held.declareEvents();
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
                        if (function.name().equals(UsageSurvey.DESIGN)) {
                            enterDesignChecks(entry, entries);
                        }
                    } else if (function.role() == Role.HOOK) {
                        routines.hooks.routine(unit, function);
                    } else if (function.role() == Role.ON && !unit.script.shared()) {
                        routines.hooks.requireDeclared(function);
                    }
                });
            }
        }
        vocabulary.tableFormulas.forEach(formula -> attempt(() -> entries.put(formula.key(), entry(formula))));
        checkWritten();
        routines.checkUnused();
        held.finish();
        return entries;
    }

    private Routine entry(TableFormula formula) {
        Type gives = switch (formula.sort()) {
            case CONDITION -> Type.Basic.BOOL;
            case NUMBER -> Type.INT;
            case TEXT -> Type.Basic.TEXT;
            case EFFECTS -> Type.Basic.VOID;
        };
        return FunctionScope.formula(
                this,
                ownUnit(),
                List.of(new Type.Name("piece", Type.PIECE)),
                gives,
                new Expr.Written(formula.written()),
                Stmt.Effects.Purpose.RUN,
                gives);
    }

    /** Checks the formulas and effects that the YAML gives, whether or not the rules use them. */
    public void checkWritten() {
        units.forEach(unit -> unit.settings.values().forEach(setting -> attempt(setting::check)));
        held.finish();
    }

    /** Each filling of the hook is an entry of its own, so that a fault in one stops no other. */
    private void enterDesignChecks(Routine hook, Map<String, Routine> entries) {
        for (Code.Call call : CodeWalk.find(hook.body, Code.Call.class)) {
            RulesUnit unit = units.stream()
                    .filter(each -> each.script.files().stream()
                            .anyMatch(file -> file.path().equals(call.at().file())))
                    .findFirst()
                    .orElse(ownUnit());
            String entry = UsageSurvey.DESIGN + designChecks.size();
            entries.put(entry, call.routine());
            designChecks.add(new RuleUsage.DesignEntry(entry, unit.name, unit.script.shared(), call.at()));
        }
    }

    /** The module's own rules, whose names the formulas in its YAML may use. */
    RulesUnit ownUnit() {
        return units.get(units.size() - 1);
    }

    boolean isShared(Source at) {
        return units.stream()
                .anyMatch(unit -> unit.script.shared()
                        && unit.script.files().get(0).path().equals(at.file()));
    }

    /** Whether some pack has a setting of this name for each thing of a type, that is asked with brackets. */
    boolean asksOfThings(String name) {
        return units.stream()
                .flatMap(unit -> unit.settings.entrySet().stream())
                .anyMatch(each -> each.getKey().endsWith("." + name)
                        && (!each.getValue().names.isEmpty() || each.getValue().type instanceof Type.Formula));
    }

    /** Reads the declarations and what the YAML gives them. Says whether enough could be read to go on. */
    public boolean declare(List<Script> scripts, Value.Entries variables) {
        boolean whole = parse(scripts);
        if (whole) {
            units.forEach(this::index);
            units.forEach(unit -> unit.declared(Declaration.Function.class).stream()
                    .filter(function -> function.role() == Role.OVERRIDE)
                    .forEach(function -> attempt(() -> routines.override(unit, function))));
            new YamlDeclarations(this).declare();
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
                Parser.Parsed parsed =
                        script.shipped() ? Parser.parseShipped(file, problems) : Parser.parse(file, problems);
                unit.declarations.addAll(parsed.declarations());
                whole &= parsed.whole();
            }
        }
        return whole;
    }

    private void index(RulesUnit unit) {
        for (Declaration.Function function : unit.declared(Declaration.Function.class)) {
            Declaration.Function earlier = function.role() == Role.ON || function.role() == Role.OVERRIDE
                    ? null
                    : unit.functions.putIfAbsent(function.name(), function);
            if (earlier != null) {
                problems.add(Problem.error(
                        function.at(), say("\"{0}\" is already defined at {1}", function.name(), earlier.at())));
            }
        }
        for (Declaration.OtherPack other : unit.declared(Declaration.OtherPack.class)) {
            boolean used = units.stream().anyMatch(each -> each.name.equals(other.name()));
            String reason = other.reason().isEmpty() ? "" : ": " + other.reason();
            if (used == (other.link() == Declaration.Link.EXCLUDES)) {
                problems.add(Problem.error(
                        unit.blame(other.at()),
                        used
                                ? say("{0} cannot work together with the pack {1}", unit.title(), other.name()) + reason
                                : say("{0} needs the pack {1}; add it under packs", unit.title(), other.name())));
            }
        }
    }

    private Routine game() {
        List<RulesUnit> owners = units.stream()
                .filter(unit -> unit.functions.containsKey("game"))
                .toList();
        if (owners.isEmpty()) {
            Source at = Source.of("module.yaml");
            if (units.stream()
                    .anyMatch(unit -> !unit.declarations.isEmpty()
                            && !IDLE.contains(unit.name)
                            && (vocabulary.tableFormulas.isEmpty() || unit.script.shared()))) {
                problems.add(
                        Problem.warning(
                                at,
                                say(
                                        "there is nothing to play yet but the free table, since no rule runs the game: switch on a pack that does, such as turns, or write \"def game():\" in a rules file")));
            }
            return new Routine("game", at);
        }
        hasGame = true;
        RulesUnit owner = owners.get(owners.size() - 1);
        Declaration.Function game = Objects.requireNonNull(owner.functions.get("game"));
        if (owners.size() > 1) {
            throw new RuleMistake(
                    owner.script.shared() ? owner.blame(game.at()) : game.at(),
                    say(
                            "both {0} and {1} define game(), and only one may",
                            owners.get(0).title(), owner.title()));
        } else if (!game.parameters().isEmpty() || game.role() != Role.DEF) {
            throw new RuleMistake(game.at(), say("write \"def game():\", with nothing in the brackets"));
        }
        return routines.instance(owner, game, List.of(), game.at());
    }

    public static String tooLarge() {
        return say("the rules are too large, or nested too deeply, to be checked");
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
            throw new Exhausted(tooLarge());
        }
    }

    /** Ends the check once there are more mistakes than anybody reads, since each may cost a search for what was meant. */
    void endIfHopeless(List<Problem> unreported) {
        if (problems.size() - earlierProblems + unreported.size() > MOST_MISTAKES) {
            problems.addAll(unreported);
            throw new Exhausted(say("the check of the rules stopped after {0} mistakes", MOST_MISTAKES));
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
