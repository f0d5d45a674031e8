package liege.rules;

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
import liege.model.Spelling;
import liege.rules.Type.Basic;
import org.jspecify.annotations.Nullable;

/** Checks calls. A name is looked for in the caller's own unit, then among the builtins, then in the other units. */
final class Calls {
    /** What to write in place of Python's functions that rules lack. */
    private static final Map<String, String> PYTHON = Map.of(
            "print", "; write log \"...\"",
            "enumerate", "; write for i in range(len(items))",
            "zip", "; write for i in range(len(items))",
            "set", "; use a list, and distinct(items)",
            "str", "; put the value in a text, as in \"{value}\"",
            "extend", "; write items += more");

    private final Body body;

    Calls(Body body) {
        this.body = body;
    }

    /** The code of a value that must not be None. */
    static Code present(Typed value, Source at) {
        boolean sure = value.code() instanceof Code.Const constant
                && constant.value() instanceof Integer number
                && number >= 0;
        return value.type() instanceof Type.Id && !sure ? Code.op("some", at, value.code()) : value.code();
    }

    Typed valueOf(Expr.Call call) {
        return call(call, true);
    }

    Typed call(Expr.Call call) {
        return call(call, false);
    }

    private Typed call(Expr.Call call, boolean forValue) {
        String name = call.name();
        Vocabulary vocabulary = body.checker.vocabulary;
        Declaration.Function own = body.unit.functions.get(name);
        List<Signature> builtins = vocabulary.builtins.get(name);
        if (own != null && own.role() != Declaration.Role.CONSTANT) {
            return function(new Routines.Found(body.unit, own), call, forValue);
        } else if (Folding.NAMES.contains(name)
                && call.arguments().size() == 1
                && call.arguments().get(0) instanceof Expr.Comprehension items) {
            return new Folding(body, name, items).value();
        } else if (builtins != null) {
            return new Overloads(body, call).choose(builtins);
        }
        if (name.equals("pop") && call.dotted() && call.arguments().size() <= 2) {
            return new Assignments(body).pop(call);
        } else if (name.equals("explore")) {
            return new Exploring(body, call.at()).call(call.arguments());
        }
        Typed special =
                call.arguments().size() == 1 ? special(name, call.arguments().get(0), call.at()) : null;
        if (special != null) {
            return special;
        }
        Routines.Found other = body.checker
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
            throw new Mistake(
                    call.at(),
                    vocabulary.builtinNames().contains("." + name)
                            ? "\"" + name + "\" is a property; write it after a dot, with no brackets"
                            : "no function \"" + name + "\""
                                    + PYTHON.getOrDefault(name, Spelling.suggest(name, known)));
        }
        return function(other, call, forValue);
    }

    /** The functions of one argument that no Java method stands behind. */
    private @Nullable Typed special(String name, Expr argument, Source at) {
        Vocabulary vocabulary = body.checker.vocabulary;
        Type.Id cast = new Type.Id(name);
        if (name.equals("public")) {
            Typed value = body.values.value(argument);
            return new Typed(new Code.Public(body.checker.coverage.declared(value, at)), value.type());
        } else if (name.equals("run")) {
            Code effects =
                    body.values.expect(argument, Type.EFFECTS, "what is run").code();
            return new Typed(new Code.Call(body.checker.effects.runner, List.of(effects), at), Basic.VOID);
        } else if (name.equals("word")) {
            Typed value = body.values.value(argument, Type.WORD);
            return value.type() instanceof Type.Id id && vocabulary.namedTypes().contains(id)
                    ? lookUp(
                            vocabulary.ids(id).stream()
                                    .mapToInt(vocabulary::word)
                                    .toArray(),
                            value,
                            Type.WORD,
                            at)
                    : new Typed(body.values.convert(value, Type.WORD, "this", at), Type.WORD);
        } else if (!vocabulary.namedTypes().contains(cast)) {
            return null;
        }
        Typed value = body.values.value(argument, cast);
        if (!(value.type() instanceof Type.Word)) {
            return new Typed(body.values.convert(value, cast, "this", at), cast);
        }
        int[] words = vocabulary.ids(cast).stream().mapToInt(vocabulary::word).toArray();
        int[] things = new int[IntStream.of(words).max().orElse(0) + 1];
        Arrays.fill(things, -1);
        IntStream.range(0, words.length).forEach(thing -> things[words[thing]] = thing);
        return lookUp(things, value, cast, at);
    }

    private Typed lookUp(int[] table, Typed key, Type type, Source at) {
        return new Typed(body.op("atOrNone", at, Typed.constant(table, Basic.UNKNOWN), key), type);
    }

    private Typed function(Routines.Found found, Expr.Call call, boolean forValue) {
        List<Declaration.Parameter> parameters = found.function().parameters();
        int given = call.arguments().size();
        if (given > parameters.size()
                || parameters.stream().skip(given).anyMatch(parameter -> parameter.fallback() == null)) {
            String wanted = parameters.stream()
                    .map(parameter -> parameter.name().text())
                    .collect(Collectors.joining(", ", call.name() + "(", ")"));
            throw new Mistake(call.at(), wanted + " takes " + parameters.size() + ", but is given " + given);
        }
        List<Typed> arguments = new ArrayList<>();
        for (int i = 0; i < parameters.size(); i++) {
            Declaration.Parameter parameter = parameters.get(i);
            Expr argument = i < given ? call.arguments().get(i) : Objects.requireNonNull(parameter.fallback());
            if (i >= given) {
                Values.written(argument);
            }
            TypeName type = parameter.type();
            Typed value = type == null
                    ? body.values.value(argument)
                    : body.values.expect(
                            argument,
                            body.checker.vocabulary.type(type),
                            "the " + parameter.name().text() + " of " + call.name() + "()");
            arguments.add(type == null ? new Typed(value.code(), Fit.plain(value.type())) : value);
        }
        List<Type> types = arguments.stream().map(Typed::type).toList();
        if (!types.stream().allMatch(Fit::known) && body.postpone()) {
            return Typed.ERROR;
        }
        return result(
                body.checker.routines.instance(found.unit(), found.function(), types, call.at()),
                arguments,
                call.at(),
                forValue);
    }

    Typed result(Routine routine, List<Typed> arguments, Source at, boolean forValue) {
        if (forValue && routine.unsettled && (routine != body.routine || routine.result == Basic.UNKNOWN)) {
            throw new Mistake(
                    at,
                    routine.name + " depends on itself, so say what it returns, as in \"def " + routine.name
                            + "(...) -> int:\"");
        }
        return new Typed(body.combine(arguments, at, codes -> new Code.Call(routine, codes, at)), routine.result);
    }
}
