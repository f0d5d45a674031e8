package liege.rules.check;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import liege.model.Problem;
import liege.model.Source;
import liege.rules.syntax.Declaration;
import liege.rules.syntax.Declaration.Role;
import liege.rules.type.RuleMistake;
import liege.rules.type.Token;
import liege.rules.type.Type;
import liege.rules.type.TypeName;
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

    Routine instance(RulesUnit unit, Declaration.Function function, List<Type> types, Source call) {
        if (function.role() == Role.HOOK) {
            return hooks.routine(unit, function);
        }
        TypeName result = function.result();
        return instance(unit, function, types, result == null ? null : checker.vocabulary.type(result), call);
    }

    Routine instance(
            RulesUnit unit, Declaration.Function function, List<Type> types, @Nullable Type result, Source call) {
        Map<List<Type>, Routine> known = instances.computeIfAbsent(function, key -> new HashMap<>());
        Routine routine = known.get(types);
        if (routine != null) {
            return routine;
        } else if (++count > MOST || depth >= DEEPEST) {
            throw new RuleMistake(call, "there are too many functions here, or they call each other too deeply");
        }
        routine = new Routine(function.name(), function.at());
        known.put(types, routine);
        for (int i = 0; i < types.size(); i++) {
            Token name = function.parameters().get(i).name();
            if (routine.parameters.stream().anyMatch(earlier -> earlier.name.equals(name.text()))) {
                checker.problems.add(
                        Problem.error(name.at(), "there are two parameters called \"" + name.text() + "\""));
            }
            routine.parameters.add(routine.local(name.text(), name.text(), types.get(i), name.at()));
        }
        if (function.broken()) {
            routine.result = Type.Basic.ERROR;
            return routine;
        }
        depth++;
        try {
            new FunctionScope(checker, unit, routine, result).check(function);
        } finally {
            depth--;
        }
        return routine;
    }

    /** The declared types of a function's parameters, taking any that has none as a mistake or as unknown. */
    List<Type> declaredTypes(Declaration.Function function, boolean required) {
        List<Type> types = new ArrayList<>();
        for (Declaration.Parameter parameter : function.parameters()) {
            TypeName type = parameter.type();
            if (type == null && required) {
                throw new RuleMistake(
                        parameter.name().at(),
                        "say what this parameter holds, as in \""
                                + parameter.name().text() + ": seat\"");
            }
            types.add(type == null ? Type.Basic.ERROR : checker.vocabulary.type(type));
        }
        return types;
    }

    /** The module's own functions are checked as far as can be even if nothing calls them. */
    void checkUnused() {
        boolean sound = checker.problems.stream().noneMatch(Problem::isError);
        for (RulesUnit unit :
                checker.units.stream().filter(each -> !each.script.shared()).toList()) {
            for (Declaration.Function function : unit.functions.values()) {
                if (function.role() != Role.HOOK && !instances.containsKey(function)) {
                    if (sound && function.role() == Role.DEF && unit.name.isEmpty()) {
                        checker.problems.add(Problem.warning(
                                function.at(),
                                "nothing calls " + function.name() + "()" + hooks.hint(function.name())));
                    }
                    checker.attempt(() -> instance(
                            unit, function, declaredTypes(function, function.role() == Role.EFFECT), function.at()));
                }
            }
        }
    }
}
