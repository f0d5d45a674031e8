package liege.rules.check;

import static liege.text.ProblemWords.say;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import liege.model.Source;
import liege.model.Value;
import liege.rules.run.Vocabulary;
import liege.rules.syntax.Declaration;
import liege.rules.syntax.Expr;
import liege.rules.syntax.Stmt.Effects.Purpose;
import liege.rules.type.RuleMistake;
import liege.rules.type.Type;
import liege.rules.type.Type.Basic;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;

/** One setting of a pack, as the module has set it: a constant, a column of them, or formulas to be compiled. */
final class PackSetting {
    /** A value as it was written, and the unit whose names it may use. */
    record Given(RulesUnit unit, Expr value) {}

    final Type.@Nullable Id holder;
    final Type type;

    /** Those that it is asked with, after its holder. */
    final List<Type.Name> names;

    /** The routines that read it. */
    final Set<Routine> readers = new HashSet<>();

    /** For each thing of the holder's type, or for the game: its plain value, or null if a formula gives it. */
    final List<@Nullable Object> plain;

    final Map<Integer, Given> formulas = new TreeMap<>();

    /** The formula for every thing that has neither. */
    @Nullable
    Given rest;

    /** Where the module sets it, if it does. */
    Value.@Nullable Entry entry;

    private final Checker checker;
    private final Vocabulary.Column column;
    private final String name;
    private final Source declared;
    private final boolean required;
    private @Nullable Routine routine;

    PackSetting(Checker checker, Declaration.Field field, Type.@Nullable Id holder, Type type) {
        this.checker = checker;
        this.holder = holder;
        this.type = type;
        name = field.name();
        declared = field.at();
        required = field.value() == null;
        names = checker.vocabulary.names(field.names());
        plain = new ArrayList<>(Collections.nCopies(holder == null ? 1 : checker.vocabulary.count(holder), null));
        column = new Vocabulary.Column(type, null, plain);
    }

    private boolean isFixed() {
        return formulas.isEmpty() && rest == null;
    }

    /** Its value where it is read with no brackets, which only a formula that is given names cannot do without. */
    TypedCode read(FunctionScope body, @Nullable TypedCode thing, Source at) {
        if (!names.isEmpty() && !isFixed()) {
            throw new RuleMistake(at, say("this setting is a formula, so ask it as {0}", signature()));
        }
        return value(body, thing, List.of(), at);
    }

    TypedCode ask(FunctionScope body, @Nullable TypedCode thing, List<Expr> arguments, Source at) {
        if (names.isEmpty()) {
            return body.calls.held(read(body, thing, at), arguments, Purpose.RUN, at);
        }
        return value(body, thing, body.calls.arguments(names, arguments, signature(), at), at);
    }

    private String signature() {
        return names.stream().map(Type.Name::name).collect(Collectors.joining(", ", name + "(", ")"));
    }

    private TypedCode value(FunctionScope body, @Nullable TypedCode thing, List<TypedCode> arguments, Source at) {
        readers.add(body.routine);
        TypedCode value = workedOut(body, thing, arguments, at);
        return entry == null
                ? value
                : checker.coverage.read(value, new Coverage.Probe(entry.source(), entry.key(), declared));
    }

    private TypedCode workedOut(FunctionScope body, @Nullable TypedCode thing, List<TypedCode> arguments, Source at) {
        TypedCode row = thing == null ? null : new TypedCode(CallChecker.present(thing, at), thing.type());
        if (isFixed()) {
            return row == null
                    ? TypedCode.constant(Objects.requireNonNull(plain.get(0)), type)
                    : new TypedCode(
                            body.op(
                                    type.isArray() ? "row" : "at",
                                    at,
                                    TypedCode.constant(checker.table(column), Basic.UNKNOWN),
                                    row),
                            type);
        }
        List<TypedCode> all =
                Stream.concat(Stream.ofNullable(row), arguments.stream()).toList();
        return new TypedCode(body.calls.result(routine(), all, at, false).code(), type);
    }

    /** Checks its formulas, whether or not anything reads them. */
    void check() {
        if (!isFixed()) {
            routine();
        }
    }

    /** The routine that works it out, unless it is plain. */
    List<Routine> routines() {
        return Stream.ofNullable(routine).toList();
    }

    private Routine routine() {
        if (routine != null) {
            return routine;
        }
        Source at = entry != null
                ? entry.source()
                : Objects.requireNonNull(rest).value().at();
        Routine whole = new Routine(name, at);
        routine = whole;
        whole.result = type;
        List<Type.Name> all = Stream.concat(
                        Stream.ofNullable(holder).map(id -> new Type.Name(id.name(), id)), names.stream())
                .toList();
        all.forEach(each -> whole.parameters.add(whole.local("", each.name(), each.type(), at)));
        List<Code> arguments = whole.parameters.stream()
                .<Code>map(local -> new Code.Load(local, at))
                .toList();
        Function<Given, Step> answer = given -> {
            Code value = new Code.Call(
                    FunctionScope.formula(checker, given.unit(), all, type, given.value(), Purpose.RUN, type),
                    arguments,
                    given.value().at());
            if (required && type instanceof Type.Id) {
                return new Step.Return(CallChecker.present(
                        new TypedCode(value, type), given.value().at()));
            }
            return new Step.Return(
                    type instanceof Type.Whole range && !range.equals(Type.INT)
                            ? Code.op("clamped", at, value, new Code.Const(range.min()), new Code.Const(range.max()))
                            : value);
        };
        List<Step> steps = new ArrayList<>();
        formulas.forEach((thing, given) -> steps.add(new Step.If(
                new Code.Compare(Opcodes.IF_ICMPEQ, arguments.get(0), new Code.Const(thing)),
                List.of(answer.apply(given)),
                List.of())));
        if (holder != null) {
            Step fixed = new Step.Return(Code.op(
                    type.isArray() ? "row" : "at", at, new Code.Const(checker.table(column)), arguments.get(0)));
            Code isPlain = Code.op(
                    "at",
                    at,
                    new Code.Const(plain.stream()
                            .mapToInt(each -> each == null ? 0 : 1)
                            .toArray()),
                    arguments.get(0));
            steps.add(rest == null ? fixed : new Step.If(isPlain, List.of(fixed), List.of()));
        }
        if (rest != null) {
            steps.add(answer.apply(rest));
        }
        whole.body = steps;
        return whole;
    }
}
