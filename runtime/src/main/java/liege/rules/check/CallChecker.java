package liege.rules.check;

import static liege.text.ProblemWords.say;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import liege.model.Source;
import liege.rules.run.Signature;
import liege.rules.run.ValueCoding;
import liege.rules.run.Vocabulary;
import liege.rules.syntax.Declaration;
import liege.rules.syntax.Expr;
import liege.rules.syntax.Stmt.Effects.Purpose;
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
    private static Map<String, String> python() {
        return Map.of(
                "print", say("; write log \"...\""),
                "enumerate", say("; write for i in range(len(items))"),
                "zip", say("; write for i in range(len(items))"),
                "set", say("; use a list, and distinct(items)"),
                "str", say("; put the value in a text, as in \"{value}\""),
                "extend", say("; write items += more"));
    }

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
        TypedCode near = ofPack(call, forValue);
        if (near != null) {
            return near;
        } else if (own != null && own.role() != Declaration.Role.CONSTANT) {
            return function(new RoutineInstances.Found(body.unit, own), call, forValue);
        }
        near = nearby(call, forValue);
        if (near != null) {
            return near;
        } else if (FoldChecker.NAMES.contains(name)
                && call.arguments().size() == 1
                && call.arguments().get(0) instanceof Expr.Comprehension items) {
            return new FoldChecker(body, name, items).value();
        } else if (builtins != null) {
            return new Overloads(body, call).choose(builtins);
        }
        if (name.equals("run") && !call.arguments().isEmpty()) {
            return onEffects(call, Purpose.RUN);
        } else if (name.equals("pop") && call.dotted() && call.arguments().size() <= 2) {
            return new AssignmentChecker(body).pop(call);
        } else if (ExploreChecker.NAMES.contains(name)) {
            return new ExploreChecker(body, name, call.at()).call(call.arguments());
        }
        TypedCode special =
                call.arguments().size() == 1 ? special(name, call.arguments().get(0), call.at()) : null;
        if (special != null) {
            return special;
        }
        RoutineInstances.Found other = published(name)
                .min(Comparator.comparing((RoutineInstances.Found found) ->
                                found.unit().isGeneral() && !body.unit.script.shared())
                        .thenComparing(found -> body.unit.script.shared()
                                && !found.unit().script.shared())
                        .thenComparing(found -> found.unit().isGeneral()))
                .orElse(null);
        for (Purpose purpose : Purpose.values()) {
            if (other == null
                    && name.equals(purpose.function())
                    && !call.arguments().isEmpty()) {
                return onEffects(call, purpose);
            }
        }
        if (other == null && call.dotted() && MappingChecker.METHODS.contains(name)) {
            return new MappingChecker(body, call.at())
                    .call(
                            name,
                            body.values.value(call.arguments().get(0)),
                            call.arguments().subList(1, call.arguments().size()));
        } else if (other == null) {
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
                            ? say("\"{0}\" is a property; write it after a dot, with no brackets", name)
                            : say(
                                    "no function \"{0}\"{1}",
                                    name, python().getOrDefault(name, Spelling.suggest(name, known))));
        }
        return function(other, call, forValue);
    }

    private Stream<RoutineInstances.Found> published(String name) {
        return body.checker
                .routines
                .published()
                .filter(found -> found.function().name().equals(name));
    }

    /** A call such as {@code supply.passes(link)}, of a setting or a function of the pack that is named. */
    private @Nullable TypedCode ofPack(Expr.Call call, boolean forValue) {
        RulesUnit pack = call.dotted() ? body.members.pack(call.arguments().get(0)) : null;
        if (pack == null) {
            return null;
        }
        List<Expr> rest = call.arguments().subList(1, call.arguments().size());
        PackSetting setting = pack.settings.get(call.name());
        Declaration.Function function = pack.functions.get(call.name());
        if (setting != null) {
            return setting.ask(body, null, rest, call.at());
        } else if (function != null && function.role() != Declaration.Role.CONSTANT) {
            return function(
                    new RoutineInstances.Found(pack, function),
                    new Expr.Call(call.name(), rest, false, call.at()),
                    forValue);
        }
        return held(
                body.values.value(new Expr.Member(call.arguments().get(0), call.name(), call.at())),
                rest,
                Purpose.RUN,
                call.at());
    }

    /** What comes before the builtins: the overridden function, settings, held formulas and the module's own packs. */
    private @Nullable TypedCode nearby(Expr.Call call, boolean forValue) {
        String name = call.name();
        Source at = call.at();
        RoutineInstances.Found original =
                name.equals("original") ? body.checker.routines.original(body.function) : null;
        PackSetting setting = body.unit.settings.get(name);
        if (original != null) {
            List<TypedCode> arguments = arguments(body.checker.routines.declaration(body.function), call);
            return result(
                    body.checker.routines.exactly(
                            original, arguments.stream().map(TypedCode::type).toList(), at),
                    arguments,
                    at,
                    forValue);
        } else if (!call.dotted() && body.members.namesFormula(new Expr.Name(name, at))) {
            return held(body.values.value(new Expr.Name(name, at)), call.arguments(), Purpose.RUN, at);
        } else if (!call.dotted() && setting != null && !setting.names.isEmpty()) {
            return setting.ask(body, null, call.arguments(), at);
        } else if (call.dotted() && body.checker.asksOfThings(name)) {
            TypedCode thing = body.values.value(call.arguments().get(0));
            PackSetting each = thing.failed() ? null : body.members.setting(thing.type(), name);
            if (each != null) {
                return each.ask(
                        body,
                        thing,
                        call.arguments().subList(1, call.arguments().size()),
                        at);
            }
        } else if (!call.dotted() && body.unit.constants.containsKey(name)) {
            return TypedCode.ERROR;
        }
        return body.unit.script.shared() || !body.checker.vocabulary.builtins.containsKey(name)
                ? null
                : published(name)
                        .filter(found -> !found.unit().script.shared())
                        .findFirst()
                        .map(found -> function(found, call, forValue))
                        .orElse(null);
    }

    /** {@code run}, {@code futile} or {@code hindrance}, of some effects and then the names that they use. */
    private TypedCode onEffects(Expr.Call call, Purpose purpose) {
        Expr first = call.arguments().get(0);
        TypedCode effects = body.values.value(first, Type.EFFECTS);
        if (!(effects.type() instanceof Type.Formula formula && formula.result() == Basic.VOID) && !effects.failed()) {
            effects = new TypedCode(
                    body.values.convert(effects, Type.EFFECTS, say("what is run"), first.at()), Type.EFFECTS);
        }
        return held(effects, call.arguments().subList(1, call.arguments().size()), purpose, call.at());
    }

    /** Works out a formula that is held as a value, or does something with effects. */
    TypedCode held(TypedCode value, List<Expr> given, Purpose purpose, Source at) {
        if (value.failed()) {
            return TypedCode.ERROR;
        } else if (!(value.type() instanceof Type.Formula) && !value.type().equals(Type.EFFECTS)) {
            throw new RuleMistake(
                    at, say("this is {0}, so it takes no brackets", value.type().describe()));
        }
        List<TypedCode> arguments = new ArrayList<>(List.of(value));
        arguments.addAll(
                arguments(HeldFormulas.names(value.type()), given, value.type().spelt(), at));
        return result(body.checker.held.routine(value.type(), purpose), arguments, at, false);
    }

    List<TypedCode> arguments(List<Type.Name> names, List<Expr> given, String signature, Source at) {
        if (given.size() != names.size()) {
            throw new RuleMistake(at, say("{0} takes {1}, but is given {2}", signature, names.size(), given.size()));
        }
        return IntStream.range(0, names.size())
                .mapToObj(i -> body.values.expect(
                        given.get(i),
                        names.get(i).type(),
                        say("the {0} of {1}", names.get(i).name(), signature)))
                .toList();
    }

    static String signature(Declaration.Function function) {
        return function.parameters().stream()
                .map(parameter -> parameter.name().text())
                .collect(Collectors.joining(", ", function.name() + "(", ")"));
    }

    /** The functions of one argument that no Java method stands behind. */
    private @Nullable TypedCode special(String name, Expr argument, Source at) {
        Vocabulary vocabulary = body.checker.vocabulary;
        Type.Id cast = new Type.Id(name);
        if (name.equals("public")) {
            TypedCode value = body.values.value(argument);
            return new TypedCode(new Code.Public(body.checker.coverage.declared(value, at)), value.type());
        } else if (name.equals("is_filled") && argument instanceof Expr.Name hook) {
            boolean filled = body.checker.units.stream()
                    .filter(unit -> !unit.script.shared())
                    .flatMap(unit -> unit.declared(Declaration.Function.class).stream())
                    .anyMatch(filler -> filler.role() == Declaration.Role.ON
                            && filler.name().equals(hook.name()));
            return new TypedCode(filled ? Code.TRUE : Code.FALSE, Type.Basic.BOOL);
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
                    : new TypedCode(body.values.convert(value, Type.WORD, say("this"), at), Type.WORD);
        } else if (!vocabulary.namedTypes().contains(cast)) {
            return null;
        }
        TypedCode value = body.values.value(argument, cast);
        if (!(value.type() instanceof Type.Word)) {
            return new TypedCode(body.values.convert(value, cast, say("this"), at), cast);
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

    private List<TypedCode> arguments(Declaration.Function function, Expr.Call call) {
        List<Declaration.Parameter> parameters = function.parameters();
        int given = call.arguments().size();
        if (given > parameters.size()
                || parameters.stream().skip(given).anyMatch(parameter -> parameter.fallback() == null)) {
            throw new RuleMistake(
                    call.at(), say("{0} takes {1}, but is given {2}", signature(function), parameters.size(), given));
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
                            say("the {0} of {1}()", parameter.name().text(), call.name()));
            arguments.add(type == null ? new TypedCode(value.code(), TypeFit.plain(value.type())) : value);
        }
        return arguments;
    }

    private TypedCode function(RoutineInstances.Found found, Expr.Call call, boolean forValue) {
        List<TypedCode> arguments = arguments(found.function(), call);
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
                    say(
                            "{0} depends on itself, so say what it returns, as in \"def {1}(...) -> int:\"",
                            routine.name, routine.name));
        }
        return new TypedCode(body.combine(arguments, at, codes -> new Code.Call(routine, codes, at)), routine.result);
    }
}
