package liege.rules.check;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.IntSupplier;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import liege.model.Source;
import liege.model.Value;
import liege.rules.run.Vocabulary;
import liege.rules.syntax.Expr;
import liege.rules.syntax.Stmt.Effects.Purpose;
import liege.rules.type.Type;
import liege.rules.type.Type.Basic;
import liege.rules.type.TypeFit;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;

/**
 * Compiles the formulas and lists of effects that rules hold as values. Each has a number, and for each type there is
 * a routine that goes from the number to the code.
 */
public final class HeldFormulas {
    /** Where one was written, and the locals there that it mentions. */
    private record Held(Type type, RulesUnit unit, List<Type.Name> carried, Expr source) {}

    private record Use(String type, Purpose purpose) {}

    /** The routine that picks by number, and how many of the held it has been shown. */
    private static final class Picker {
        final Routine routine;
        final List<Step> cases = new ArrayList<>();
        int seen;

        Picker(Routine routine) {
            this.routine = routine;
        }
    }

    private static final Pattern NAME = Pattern.compile("[\\p{L}\\p{N}_]+");

    private final Checker checker;
    private final Map<Held, Integer> numbers = new HashMap<>();
    private final List<Held> held = new ArrayList<>();
    private final Map<Use, Picker> pickers = new LinkedHashMap<>();
    private int lists;

    HeldFormulas(Checker checker) {
        this.checker = checker;
    }

    /** Numbers a list of effects that has no names to use; an empty one is None. */
    int later(Value list) {
        if (isNothing(list)) {
            return -1;
        }
        return number(new Held(Type.EFFECTS, checker.ownUnit(), List.of(), new Expr.Written(list)), () -> lists++);
    }

    static boolean isNothing(Value value) {
        return value instanceof Value.Items items
                ? items.items().isEmpty()
                : value instanceof Value.Scalar scalar && scalar.text().isEmpty();
    }

    private int number(Held one, IntSupplier next) {
        picker(one.type(), Purpose.RUN);
        return numbers.computeIfAbsent(one, added -> {
            held.add(added);
            return next.getAsInt();
        });
    }

    /** An expression as a value of a formula's type: itself if it names one, and otherwise to be worked out later. */
    TypedCode hold(FunctionScope body, Expr source, Type.Formula type) {
        if (source instanceof Expr.Nothing || (source instanceof Expr.Written given && isNothing(given.value()))) {
            return TypedCode.constant(type.blank(), type);
        } else if (body.members.namesFormula(source)) {
            return body.values.value(source);
        }
        List<Local> locals = body.localNames().stream()
                .distinct()
                .filter(name ->
                        type.names().stream().noneMatch(own -> own.name().equals(name)))
                .map(name -> Objects.requireNonNull(body.local(name)))
                .filter(local -> TypeFit.known(local.type) && mentions(source, local.name))
                .toList();
        Held one = new Held(
                type,
                body.unit,
                locals.stream()
                        .map(local -> new Type.Name(local.name, local.type))
                        .toList(),
                source);
        int number = number(one, () -> {
            checker.vocabulary.carried.add(
                    one.carried().stream().map(Type.Name::type).toList());
            return checker.vocabulary.carried.size() - 1;
        });
        Source at = source.at();
        Type part = new Type.ListOf(Type.INT);
        List<TypedCode> parts = new ArrayList<>(List.of(TypedCode.constant(new int[] {number}, part)));
        for (Local local : locals) {
            Code load = new Code.Load(local, at);
            parts.add(new TypedCode(local.type.isArray() ? load : Code.op("boxed", at, load), part));
        }
        return new TypedCode(body.values.list(parts, part, at).code(), type);
    }

    /** Whether a name is used in an expression, or anywhere in the formulas and texts of some YAML. */
    private static boolean mentions(Object node, String name) {
        if (node instanceof Expr.Name used) {
            return used.name().equals(name);
        } else if (node instanceof Value.Scalar scalar) {
            return name.equals("piece")
                    || ((scalar.isFormula() || scalar.text().contains("{"))
                            && NAME.matcher(scalar.text())
                                    .results()
                                    .anyMatch(word -> word.group().equals(name)));
        } else if (node instanceof Expr.Call call && call.name().equals(name)) {
            return true;
        }
        return parts(node).stream().anyMatch(part -> mentions(part, name));
    }

    private static List<?> parts(Object node) {
        if (node instanceof Expr.Written written) {
            return List.of(written.value());
        } else if (node instanceof Value.Entries entries) {
            return entries.entries().stream().map(Value.Entry::value).toList();
        }
        return node instanceof Value.Items items
                ? items.items()
                : node instanceof Expr expr ? expr.operands() : List.of();
    }

    /** The routine that takes a value of this type and its names, and does with it what is asked. */
    Routine routine(Type type, Purpose purpose) {
        return picker(type, purpose).routine;
    }

    private Picker picker(Type type, Purpose purpose) {
        return pickers.computeIfAbsent(new Use(type.spelt(), purpose), use -> {
            Routine routine = new Routine(purpose.function(), Source.of("module.yaml"));
            routine.parameters.add(routine.local("", "effects", type, routine.at));
            names(type)
                    .forEach(name -> routine.parameters.add(routine.local("", name.name(), name.type(), routine.at)));
            routine.result = result(type, purpose);
            return new Picker(routine);
        });
    }

    static List<Type.Name> names(Type type) {
        return type instanceof Type.Formula formula ? formula.names() : List.of();
    }

    private static Type result(Type type, Purpose purpose) {
        return switch (purpose) {
            case RUN -> type instanceof Type.Formula formula ? formula.result() : Basic.VOID;
            case FUTILITY -> Basic.BOOL;
            case HINDRANCE -> Basic.TEXT;
        };
    }

    /** Gives cards their events, and the results of tables their effects. */
    void declareEvents() {
        checker.vocabulary.fact(Type.PIECE, "event", column("kind", checker.vocabulary.events));
        checker.vocabulary.fact(Type.RESULT, "effects", column(null, checker.vocabulary.results));
    }

    private Vocabulary.Column column(@Nullable String row, List<Value.Items> effects) {
        return new Vocabulary.Column(
                Type.EFFECTS,
                row,
                effects.stream().<@Nullable Object>map(this::later).toList());
    }

    /** Compiles all that has been held, which may hold more. */
    public void finish() {
        while (pickers.values().stream().anyMatch(picker -> picker.seen < held.size())) {
            for (Map.Entry<Use, Picker> each : List.copyOf(pickers.entrySet())) {
                Picker picker = each.getValue();
                while (picker.seen < held.size()) {
                    Held one = held.get(picker.seen++);
                    if (one.type().spelt().equals(each.getKey().type())) {
                        picker.cases.add(
                                choice(picker.routine, one, each.getKey().purpose()));
                    }
                }
            }
        }
        pickers.forEach((use, picker) -> {
            Type result = picker.routine.result;
            Code none = use.purpose() == Purpose.FUTILITY ? Code.TRUE : new Code.Const(result.blank());
            picker.routine.body = Stream.concat(
                            picker.cases.stream(), Stream.of(new Step.Return(result == Basic.VOID ? null : none)))
                    .toList();
        });
    }

    private Step choice(Routine picker, Held one, Purpose purpose) {
        Source at = one.source().at();
        Code which = new Code.Load(picker.parameters.get(0), picker.at);
        List<Type.Name> names = new ArrayList<>(names(one.type()));
        List<Code> arguments = new ArrayList<>();
        picker.parameters.stream().skip(1).forEach(local -> arguments.add(new Code.Load(local, at)));
        for (int i = 0; i < one.carried().size(); i++) {
            Code part = Code.op("arrayItem", at, which, new Code.Const(i + 1));
            names.add(one.carried().get(i));
            arguments.add(one.carried().get(i).type().isArray() ? part : Code.op("at", at, part, Code.FALSE));
        }
        Code call = new Code.Call(
                FunctionScope.formula(
                        checker,
                        one.unit(),
                        names,
                        result(one.type(), Purpose.RUN),
                        one.source(),
                        purpose,
                        picker.result),
                arguments,
                at);
        return new Step.If(
                new Code.Compare(
                        Opcodes.IF_ICMPEQ,
                        one.type().isArray() ? Code.op("formulaNumber", at, which) : which,
                        new Code.Const(Objects.requireNonNull(numbers.get(one)))),
                picker.result == Basic.VOID
                        ? List.of(new Step.Do(call), new Step.Return(null))
                        : List.of(new Step.Return(call)),
                List.of());
    }
}
