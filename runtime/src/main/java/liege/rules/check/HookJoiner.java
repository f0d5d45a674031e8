package liege.rules.check;

import static liege.text.ProblemWords.say;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import liege.rules.syntax.Declaration;
import liege.rules.syntax.Declaration.Role;
import liege.rules.type.RuleMistake;
import liege.rules.type.Token;
import liege.rules.type.Type;
import liege.rules.type.TypeFit;
import liege.rules.type.TypeName;
import liege.text.Spelling;

/**
 * Joins each hook to the functions that fill it, in the order of the packs and then the module's own. Numbers are added
 * up and lists joined; for any other result the first answer that is not False or None stands.
 */
final class HookJoiner {
    private final Checker checker;
    private final Map<String, Routine> routines = new HashMap<>();

    HookJoiner(Checker checker) {
        this.checker = checker;
    }

    private List<String> names() {
        return checker.routines
                .published()
                .map(RoutineInstances.Found::function)
                .filter(each -> each.role() == Role.HOOK)
                .map(Declaration::name)
                .toList();
    }

    void requireDeclared(Declaration.Function filler) {
        if (!names().contains(filler.name())) {
            String hint = Spelling.suggest(filler.name(), names());
            throw new RuleMistake(
                    filler.at(),
                    say(
                            "none of the packs in use has a hook \"{0}\"{1}",
                            filler.name(),
                            hint.isEmpty()
                                    ? say(
                                            "; switch on the pack that has it under packs in module.yaml, or use one of: {0}",
                                            String.join(", ", names()))
                                    : hint));
        }
    }

    String hint(String unused) {
        return names().contains(unused) ? say("; to fill the hook of that name, write \"on\" in place of \"def\"") : "";
    }

    /** A hook as the engine calls it, where nothing can wait. One that gives an answer may change nothing either. */
    Routine entry(RulesUnit unit, Declaration.Function hook) {
        Routine routine = routine(unit, hook);
        routine.body =
                List.of(new Step.Quiet(say("in {0}()", hook.name()), routine.result != Type.Basic.VOID, routine.body));
        return routine;
    }

    /** Packs that declare the same hook share it, so either can be used without the other. */
    Routine routine(RulesUnit unit, Declaration.Function hook) {
        List<Type> types = checker.routines.declaredTypes(hook, true);
        Type result = result(hook);
        boolean apart = isApart(hook.name());
        String key = apart && !unit.script.shared() ? "own " + hook.name() : hook.name();
        Routine routine = routines.get(key);
        if (routine != null) {
            if (!routine.result.equals(result)
                    || !routine.parameters.stream()
                            .map(local -> local.type)
                            .toList()
                            .equals(types)) {
                throw new RuleMistake(
                        unit.script.shared() ? unit.blame(hook.at()) : hook.at(),
                        say("the hook {0} is declared differently at {1}", hook.name(), routine.at));
            }
            return routine;
        }
        routine = new Routine(hook.name(), hook.at());
        routine.result = result;
        for (int i = 0; i < types.size(); i++) {
            Token name = hook.parameters().get(i).name();
            routine.parameters.add(routine.local(name.text(), name.text(), types.get(i), name.at()));
        }
        routines.put(key, routine);
        routine.body = combine(
                routine, fillers(routine, types, other -> !apart || other.script.shared() == unit.script.shared()));
        return routine;
    }

    private Type result(Declaration.Function hook) {
        TypeName written = hook.result();
        return written == null ? Type.Basic.VOID : checker.vocabulary.type(written);
    }

    /** A module's hook stays its own when a newer pack declares another of that name. */
    private boolean isApart(String name) {
        Set<List<Object>> own = signatures(name, false);
        Set<List<Object>> shared = own.isEmpty() ? own : signatures(name, true);
        return !shared.isEmpty() && !shared.equals(own);
    }

    private Set<List<Object>> signatures(String name, boolean shared) {
        return checker.units.stream()
                .filter(unit -> unit.script.shared() == shared)
                .flatMap(unit -> unit.declared(Declaration.Function.class).stream())
                .filter(each -> each.role() == Role.HOOK && each.name().equals(name))
                .map(hook -> List.<Object>of(result(hook), checker.routines.declaredTypes(hook, true)))
                .collect(Collectors.toSet());
    }

    private List<Code.Call> fillers(Routine hook, List<Type> types, Predicate<RulesUnit> fills) {
        List<Code> arguments = hook.parameters.stream()
                .<Code>map(local -> new Code.Load(local, hook.at))
                .toList();
        List<Code.Call> calls = new ArrayList<>();
        for (RulesUnit unit : checker.units) {
            for (Declaration.Function filler : unit.declared(Declaration.Function.class)) {
                if (fills.test(unit)
                        && filler.role() == Role.ON
                        && filler.name().equals(hook.name)) {
                    checker.attempt(() -> {
                        requireSameParameters(filler, hook, types);
                        calls.add(new Code.Call(
                                checker.routines.instance(unit, filler, types, hook.result, filler.at()),
                                arguments,
                                filler.at()));
                    });
                }
            }
        }
        return calls;
    }

    private void requireSameParameters(Declaration.Function filler, Routine hook, List<Type> types) {
        List<Type> given = checker.routines.declaredTypes(filler, false);
        if (given.size() != types.size()
                || IntStream.range(0, types.size()).anyMatch(i -> !TypeFit.fits(types.get(i), given.get(i)))) {
            throw new RuleMistake(
                    filler.at(),
                    say(
                            "this hook is {0}",
                            hook.parameters.stream()
                                    .map(local -> local.name + ": " + local.type.spelt())
                                    .collect(Collectors.joining(", ", hook.name + "(", ")"))));
        }
    }

    private static List<Step> combine(Routine hook, List<Code.Call> calls) {
        if (hook.result == Type.Basic.VOID) {
            return calls.stream().<Step>map(Step.Do::new).toList();
        }
        Local total = hook.local("", "so far", hook.result, hook.at);
        Local answer = hook.local("", "answer", hook.result, hook.at);
        Code soFar = new Code.Load(total, hook.at);
        Code latest = new Code.Load(answer, hook.at);
        boolean gathers = hook.result instanceof Type.Whole || hook.result instanceof Type.ListOf;
        List<Step> steps = new ArrayList<>(List.of(
                new Step.Set(total, new Code.Const(TypeFit.plain(hook.result).blank()))));
        for (Code.Call call : calls) {
            steps.add(new Step.Set(answer, call));
            steps.add(
                    gathers
                            ? new Step.Set(
                                    total, Code.op(hook.result.isArray() ? "joined" : "plus", call.at(), soFar, latest))
                            : new Step.If(
                                    OperatorChecker.truth(new TypedCode(latest, hook.result), call.at()),
                                    List.of(new Step.Return(latest)),
                                    List.of()));
        }
        steps.add(new Step.Return(soFar));
        return steps;
    }
}
