package liege.rules.check;

import static liege.text.ProblemWords.say;

import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import liege.model.Problem;
import liege.model.Source;
import liege.rules.run.Vocabulary;
import liege.rules.syntax.Declaration;
import liege.rules.syntax.Declaration.Role;
import liege.rules.syntax.Expr;
import liege.rules.syntax.Stmt;
import liege.rules.type.RuleMistake;
import liege.rules.type.Token;
import liege.rules.type.Type;
import liege.rules.type.TypeName;
import liege.text.Spelling;
import org.jspecify.annotations.Nullable;

/** Checks each function once for every list of argument types that it is called with, which is how types are inferred. */
final class RoutineInstances {
    private static final int MOST = 4_000;
    private static final int DEEPEST = 60;

    /** A function and the unit that it is in. */
    record Found(RulesUnit unit, Declaration.Function function) {}

    final HookJoiner hooks;
    private final Checker checker;
    private final Map<Declaration.Function, Map<List<Type>, Routine>> instances = new IdentityHashMap<>();
    private final Map<Declaration.Function, Optional<Routine>> guards = new IdentityHashMap<>();

    /** For a function, the override that takes its place; and for an override, the function that it replaces. */
    private final Map<Declaration.Function, Found> replacements = new IdentityHashMap<>();

    private final Map<Declaration.Function, Found> originals = new IdentityHashMap<>();
    private final Map<String, Found> effects = new LinkedHashMap<>();
    private int count;
    private int depth;

    RoutineInstances(Checker checker) {
        this.checker = checker;
        hooks = new HookJoiner(checker);
    }

    /** The functions that any unit may use: all but constants and those whose names start with an underscore. */
    Stream<Found> published() {
        return checker.units.stream()
                .flatMap(unit -> unit.functions.values().stream().map(function -> new Found(unit, function)))
                .filter(found -> found.function().role() != Role.CONSTANT
                        && !found.function().name().startsWith("_"));
    }

    RulesUnit general() {
        return checker.units.stream().filter(RulesUnit::isGeneral).findFirst().orElseThrow();
    }

    /** The effects by the names that YAML calls them. Of two with one name, the later unit's stands. */
    Map<String, Found> effects() {
        if (effects.isEmpty()) {
            published()
                    .filter(found -> found.function().role() == Role.EFFECT)
                    .forEach(
                            found -> effects.put(EffectCalls.id(found.function().name()), found));
        }
        return effects;
    }

    /** What an effect says after "unless", as a function of its parameters; or null. */
    @Nullable
    Routine guard(Found effect, List<Type> types) {
        Declaration.Function function = effect.function();
        Expr unless = function.unless();
        if (!guards.containsKey(function)) {
            guards.put(
                    function,
                    Optional.ofNullable(unless)
                            .map(test -> instance(
                                    effect.unit(),
                                    new Declaration.Function(
                                            Role.FORMULA,
                                            function.name(),
                                            function.parameters(),
                                            null,
                                            null,
                                            List.of(new Stmt.Return(test, test.at())),
                                            false,
                                            test.at()),
                                    types,
                                    null,
                                    test.at())));
        }
        return Objects.requireNonNull(guards.get(function)).orElse(null);
    }

    /** Has an override take the place of an earlier unit's function, for all its callers. */
    void override(RulesUnit unit, Declaration.Function override) {
        Map<String, Found> known = new LinkedHashMap<>();
        for (RulesUnit pack : checker.units) {
            pack.functions.values().stream()
                    .filter(function -> pack != unit
                            && !pack.name.isEmpty()
                            && (function.role() == Role.DEF || function.role() == Role.EFFECT))
                    .forEach(function -> {
                        known.put(Vocabulary.name(pack.name) + "." + function.name(), new Found(pack, function));
                        if (!function.name().startsWith("_")) {
                            known.merge(
                                    function.name(),
                                    new Found(pack, function),
                                    (first, later) -> first.unit().isGeneral() ? later : first);
                        }
                    });
        }
        Found target = known.get(override.name());
        if (target == null) {
            throw new RuleMistake(
                    override.at(),
                    say("none of the packs in use has a function \"{0}\" to override", override.name())
                            + hooks.hint(override.name()).replace("\"def\"", "\"override\"")
                            + Spelling.suggest(override.name(), known.keySet()));
        } else if (target.function().parameters().size()
                != override.parameters().size()) {
            throw new RuleMistake(
                    override.at(),
                    say("this must take what the original takes: {0}", CallChecker.signature(target.function())));
        }
        originals.put(override, replacements.getOrDefault(target.function(), target));
        replacements.put(target.function(), new Found(unit, override));
    }

    /** The function as its pack declares it, which says what an override of it takes and gives. */
    Declaration.Function declaration(Declaration.Function function) {
        Found original = originals.get(function);
        return original == null ? function : declaration(original.function());
    }

    /** What {@code original(...)} calls inside an override; elsewhere null. */
    @Nullable
    Found original(Declaration.Function override) {
        return originals.get(override);
    }

    Routine instance(RulesUnit unit, Declaration.Function function, List<Type> types, Source call) {
        return exactly(replacements.getOrDefault(function, new Found(unit, function)), types, call);
    }

    /** The function itself, even if it is overridden. */
    Routine exactly(Found found, List<Type> types, Source call) {
        if (found.function().role() == Role.HOOK) {
            return hooks.routine(found.unit(), found.function());
        }
        TypeName result = declaration(found.function()).result();
        return instance(
                found.unit(), found.function(), types, result == null ? null : checker.vocabulary.type(result), call);
    }

    Routine instance(
            RulesUnit unit, Declaration.Function function, List<Type> types, @Nullable Type result, Source call) {
        Map<List<Type>, Routine> known = instances.computeIfAbsent(function, key -> new HashMap<>());
        Routine routine = known.get(types);
        if (routine != null) {
            return routine;
        } else if (++count > MOST || depth >= DEEPEST) {
            throw new RuleMistake(call, say("there are too many functions here, or they call each other too deeply"));
        }
        routine = new Routine(function.name(), function.at());
        known.put(types, routine);
        for (int i = 0; i < types.size(); i++) {
            Token name = function.parameters().get(i).name();
            if (routine.parameters.stream().anyMatch(other -> other.name.equals(name.text()))) {
                checker.problems.add(
                        Problem.error(name.at(), say("there are two parameters called \"{0}\"", name.text())));
            }
            routine.parameters.add(routine.local(name.text(), name.text(), types.get(i), name.at()));
        }
        if (function.broken()) {
            routine.result = Type.Basic.ERROR;
            return routine;
        }
        int earlier = checker.problems.size();
        depth++;
        try {
            new FunctionScope(checker, unit, routine, result, function).check();
        } finally {
            depth--;
        }
        // A shared pack is sound, so its caller has given it the wrong sort of thing.
        if (unit.script.shared()
                && function.role() == Role.DEF
                && !checker.isShared(call)
                && checker.problems
                        .subList(earlier, checker.problems.size())
                        .removeIf(problem -> problem.isError() && checker.isShared(problem.source()))) {
            routine.result = Type.Basic.ERROR;
            checker.problems.add(Problem.error(
                    call,
                    say(
                            "{0} cannot be given {1}",
                            CallChecker.signature(function),
                            types.stream().map(Type::describe).collect(Collectors.joining(" " + say("and") + " ")))));
        }
        return routine;
    }

    /** The declared types of a function's parameters, taking any that has none as a mistake or as unknown. */
    List<Type> declaredTypes(Declaration.Function function, boolean required) {
        return function.parameters().stream()
                .map(parameter -> declaredType(parameter, required))
                .toList();
    }

    Type declaredType(Declaration.Parameter parameter, boolean required) {
        TypeName type = parameter.type();
        if (type == null && required) {
            throw new RuleMistake(
                    parameter.name().at(),
                    say(
                            "say what this parameter holds, as in \"{0}: seat\"",
                            parameter.name().text()));
        }
        return type == null ? Type.Basic.ERROR : checker.vocabulary.type(type);
    }

    /** The module's own functions are checked as far as can be even if nothing calls them. */
    void checkUnused() {
        boolean sound = checker.problems.stream().noneMatch(Problem::isError);
        for (RulesUnit unit :
                checker.units.stream().filter(each -> !each.script.shared()).toList()) {
            for (Declaration.Function function : unit.declared(Declaration.Function.class)) {
                if (originals.containsKey(function) && !instances.containsKey(function)) {
                    checker.attempt(
                            () -> instance(unit, function, declaredTypes(declaration(function), false), function.at()));
                }
            }
            for (Declaration.Function function : unit.functions.values()) {
                if (function.role() != Role.HOOK && !instances.containsKey(function)) {
                    if (sound && function.role() == Role.DEF && unit.name.isEmpty()) {
                        checker.problems.add(Problem.warning(
                                function.at(),
                                say("nothing calls {0}()", function.name()) + hooks.hint(function.name())));
                    }
                    checker.attempt(() -> instance(
                            unit, function, declaredTypes(function, function.role() == Role.EFFECT), function.at()));
                }
            }
        }
    }
}
