package liege.rules.check;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import liege.model.Source;
import liege.rules.run.Signature;
import liege.rules.run.ValueCoding;
import liege.rules.run.Vocabulary;
import liege.rules.syntax.Declaration;
import liege.rules.syntax.Expr;
import liege.rules.type.RuleMistake;
import liege.rules.type.Type;
import liege.rules.type.Type.Basic;
import liege.rules.type.TypeFit;
import liege.rules.type.TypeName;
import liege.text.Spelling;
import org.jspecify.annotations.Nullable;

/** Checks calls. A name is looked for in the caller's own unit, then among the builtins, then in the other units. */
final class CallChecker {
    /** What to write in place of Python's functions that rules lack. */
    private static final Map<String, String> PYTHON = Map.of(
            "print", "; write log \"...\"",
            "enumerate", "; write for i in range(len(items))",
            "zip", "; write for i in range(len(items))",
            "set", "; use a list, and distinct(items)",
            "str", "; put the value in a text, as in \"{value}\"",
            "extend", "; write items += more");

    private final FunctionScope body;

    CallChecker(FunctionScope body) {
        this.body = body;
    }

    /** The code of a value that must not be None. */
    static Code present(TypedCode value, Source at) {
        boolean sure = value.code() instanceof Code.Const constant
                && constant.value() instanceof Integer number
                && number >= 0;
        return value.type() instanceof Type.Id && !sure ? Code.op("some", at, value.code()) : value.code();
    }

    TypedCode valueOf(Expr.Call call) {
        return call(call, true);
    }

    TypedCode call(Expr.Call call) {
        return call(call, false);
    }

    private TypedCode call(Expr.Call call, boolean forValue) {
        String name = call.name();
        Vocabulary vocabulary = body.checker.vocabulary;
        Declaration.Function own = body.unit.functions.get(name);
        List<Signature> builtins = vocabulary.builtins.get(name);
        if (own != null && own.role() != Declaration.Role.CONSTANT) {
            return function(new RoutineInstances.Found(body.unit, own), call, forValue);
        } else if (FoldChecker.NAMES.contains(name)
                && call.arguments().size() == 1
                && call.arguments().get(0) instanceof Expr.Comprehension items) {
            return new FoldChecker(body, name, items).value();
        } else if (builtins != null) {
            return new Overloads(body, call).choose(builtins);
        }
        if (name.equals("pop") && call.dotted() && call.arguments().size() <= 2) {
            return new AssignmentChecker(body).pop(call);
        } else if (name.equals("explore")) {
            return new ExploreChecker(body, call.at()).call(call.arguments());
        }
        TypedCode special =
                call.arguments().size() == 1 ? special(name, call.arguments().get(0), call.at()) : null;
        if (special != null) {
            return special;
        }
        RoutineInstances.Found other = body.checker
                .routines
                .published()
                .filter(found -> found.function().name().equals(name))
                .findFirst()
                .orElse(null);
        if (other == null) {
            Set<String> known = new TreeSet<>(vocabulary.builtinNames());
            known.addAll(body.unit.functions.keySet());
            body.checker
                    .routines
                    .published()
                    .forEach(found -> known.add(found.function().name()));
            known.removeIf(each -> each.startsWith("."));
            call.arguments().forEach(body.values::value);
            throw new RuleMistake(
                    call.at(),
                    vocabulary.builtinNames().contains("." + name)
                            ? "\"" + name + "\" is a property; write it after a dot, with no brackets"
                            : "no function \"" + name + "\""
                                    + PYTHON.getOrDefault(name, Spelling.suggest(name, known)));
        }
        return function(other, call, forValue);
    }

    /** The functions of one argument that no Java method stands behind. */
    private @Nullable TypedCode special(String name, Expr argument, Source at) {
        Vocabulary vocabulary = body.checker.vocabulary;
        Type.Id cast = new Type.Id(name);
        if (name.equals("public")) {
            TypedCode value = body.values.value(argument);
            return new TypedCode(new Code.Public(body.checker.coverage.declared(value, at)), value.type());
        } else if (name.equals("run")) {
            Code effects =
                    body.values.expect(argument, Type.EFFECTS, "what is run").code();
            return new TypedCode(new Code.Call(body.checker.effects.runner, List.of(effects), at), Basic.VOID);
        } else if (name.equals("word")) {
            TypedCode value = body.values.value(argument, Type.WORD);
            return value.type() instanceof Type.Id id && vocabulary.namedTypes().contains(id)
                    ? lookUp(
                            vocabulary.ids(id).stream()
                                    .mapToInt(vocabulary::word)
                                    .toArray(),
                            value,
                            Type.WORD,
                            at)
                    : new TypedCode(body.values.convert(value, Type.WORD, "this", at), Type.WORD);
        } else if (!vocabulary.namedTypes().contains(cast)) {
            return null;
        }
        TypedCode value = body.values.value(argument, cast);
        if (!(value.type() instanceof Type.Word)) {
            return new TypedCode(body.values.convert(value, cast, "this", at), cast);
        }
        int[] words = vocabulary.ids(cast).stream().mapToInt(vocabulary::word).toArray();
        int[] things = new int[IntStream.of(words).max().orElse(0) + 1];
        Arrays.fill(things, -1);
        IntStream.range(0, words.length).forEach(thing -> things[words[thing]] = thing);
        return lookUp(things, value, cast, at);
    }

    private TypedCode lookUp(int[] table, TypedCode key, Type type, Source at) {
        return new TypedCode(body.op("atOrNone", at, TypedCode.constant(table, Basic.UNKNOWN), key), type);
    }

    private TypedCode function(RoutineInstances.Found found, Expr.Call call, boolean forValue) {
        List<Declaration.Parameter> parameters = found.function().parameters();
        int given = call.arguments().size();
        if (given > parameters.size()
                || parameters.stream().skip(given).anyMatch(parameter -> parameter.fallback() == null)) {
            String wanted = parameters.stream()
                    .map(parameter -> parameter.name().text())
                    .collect(Collectors.joining(", ", call.name() + "(", ")"));
            throw new RuleMistake(call.at(), wanted + " takes " + parameters.size() + ", but is given " + given);
        }
        List<TypedCode> arguments = new ArrayList<>();
        for (int i = 0; i < parameters.size(); i++) {
            Declaration.Parameter parameter = parameters.get(i);
            Expr argument = i < given ? call.arguments().get(i) : Objects.requireNonNull(parameter.fallback());
            if (i >= given) {
                ValueCoding.written(argument);
            }
            TypeName type = parameter.type();
            TypedCode value = type == null
                    ? body.values.value(argument)
                    : body.values.expect(
                            argument,
                            body.checker.vocabulary.type(type),
                            "the " + parameter.name().text() + " of " + call.name() + "()");
            arguments.add(type == null ? new TypedCode(value.code(), TypeFit.plain(value.type())) : value);
        }
        List<Type> types = arguments.stream().map(TypedCode::type).toList();
        if (!types.stream().allMatch(TypeFit::known) && body.postpone()) {
            return TypedCode.ERROR;
        }
        return result(
                body.checker.routines.instance(found.unit(), found.function(), types, call.at()),
                arguments,
                call.at(),
                forValue);
    }

    TypedCode result(Routine routine, List<TypedCode> arguments, Source at, boolean forValue) {
        if (forValue && routine.unsettled && (routine != body.routine || routine.result == Basic.UNKNOWN)) {
            throw new RuleMistake(
                    at,
                    routine.name + " depends on itself, so say what it returns, as in \"def " + routine.name
                            + "(...) -> int:\"");
        }
        return new TypedCode(body.combine(arguments, at, codes -> new Code.Call(routine, codes, at)), routine.result);
    }
}
