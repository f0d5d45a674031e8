package liege.rules.check;

import static liege.text.ProblemWords.say;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import liege.model.Source;
import liege.rules.syntax.Expr;
import liege.rules.type.RuleMistake;
import liege.rules.type.Type;
import liege.rules.type.Type.Basic;
import liege.rules.type.TypeFit;
import org.objectweb.asm.Opcodes;

/** Checks the operators. */
final class OperatorChecker {
    private static final Map<String, String> ARITHMETIC =
            Map.of("+", "plus", "-", "minus", "*", "times", "//", "over", "%", "modulo");
    private static final Map<String, Integer> ORDERINGS =
            Map.of("<", Opcodes.IF_ICMPLT, "<=", Opcodes.IF_ICMPLE, ">", Opcodes.IF_ICMPGT, ">=", Opcodes.IF_ICMPGE);

    /** A fixed list this short is searched by comparing, without a loop. */
    private static final int FEW = 4;

    private final FunctionScope body;
    private final ExprChecker values;

    OperatorChecker(FunctionScope body) {
        this.body = body;
        this.values = body.values;
    }

    /** As in Python, 0, None and what is empty count as False. */
    static Code truth(TypedCode value, Source at) {
        Type type = value.type();
        if (type == Basic.BOOL) {
            return value.code();
        }
        Code measured = type.isArray() ? Code.op("length", at, value.code()) : value.code();
        return new Code.Compare(
                type.allowsNone() && !type.isArray() ? Opcodes.IF_ICMPGE : Opcodes.IF_ICMPNE, measured, Code.FALSE);
    }

    TypedCode binary(Expr.Binary binary, Type hint) {
        String sign = binary.operator();
        Source at = binary.at();
        Expr left = binary.left();
        Expr right = binary.right();
        return switch (sign) {
            case "and" -> TypedCode.truth(new Code.Branch(values.test(left), values.test(right), Code.FALSE));
            case "or" -> TypedCode.truth(new Code.Branch(values.test(left), Code.TRUE, values.test(right)));
            case "==" -> TypedCode.truth(equal(left, right, at));
            case "!=" -> TypedCode.truth(Code.not(equal(left, right, at)));
            case "in" -> TypedCode.truth(contains(left, right, at));
            case "<", "<=", ">", ">=" ->
                TypedCode.truth(compare(
                        Objects.requireNonNull(ORDERINGS.get(sign)),
                        List.of(
                                values.expect(left, Type.INT, say("each side of {0}", sign)),
                                values.expect(right, Type.INT, say("each side of {0}", sign))),
                        at));
            default -> {
                if (left.takesItsTypeFromContext() && !right.takesItsTypeFromContext()) {
                    TypedCode second = values.value(right, hint);
                    yield arithmetic(sign, values.value(left, second.type()), second, at);
                }
                TypedCode first = values.value(left, hint);
                yield arithmetic(sign, first, values.value(right, first.type()), at);
            }
        };
    }

    TypedCode arithmetic(String sign, TypedCode left, TypedCode right, Source at) {
        Type joined = TypeFit.join(left.type(), right.type());
        if (left.failed() || right.failed()) {
            return joined instanceof Type.Whole ? new TypedCode(Code.FALSE, Type.INT) : TypedCode.ERROR;
        } else if (joined instanceof Type.Whole) {
            return new TypedCode(body.op(Objects.requireNonNull(ARITHMETIC.get(sign)), at, left, right), Type.INT);
        } else if (joined instanceof Type.ListOf && sign.equals("+")) {
            return new TypedCode(body.op("joined", at, left, right), joined);
        }
        if (sign.equals("+") && left.type() == Basic.TEXT && right.type() == Basic.TEXT) {
            return values.builtin("#joined", at, left, right);
        } else if (sign.equals("*") && left.type() instanceof Type.ListOf && right.type() instanceof Type.Whole) {
            return new TypedCode(body.op("repeated", at, left, right), left.type());
        }
        boolean wordy =
                Stream.of(left, right).anyMatch(side -> side.type() == Basic.TEXT || side.type() instanceof Type.Word);
        throw new RuleMistake(
                at,
                say(
                                "\"{0}\" does not work on {1} and {2}",
                                sign, left.type().describe(), right.type().describe())
                        + (wordy ? say("; to build a text, put values in braces, as in \"{seat} wins\"") : ""));
    }

    private Code compare(int test, List<TypedCode> sides, Source at) {
        return body.combine(sides, at, codes -> new Code.Compare(test, codes.get(0), codes.get(1)));
    }

    private Code equal(Expr left, Expr right, Source at) {
        List<TypedCode> sides = values.alike(List.of(left, right), Basic.UNKNOWN);
        if (sides.get(0).type() instanceof Type.MapOf) {
            throw new RuleMistake(at, say("mappings cannot be compared; compare their keys() and values()"));
        }
        return sides.get(0).type().isArray()
                ? body.op("same", at, sides.get(0), sides.get(1))
                : compare(Opcodes.IF_ICMPEQ, sides, at);
    }

    private Code contains(Expr item, Expr list, Source at) {
        TypedCode first = item.takesItsTypeFromContext() ? null : values.value(item);
        TypedCode items = new MappingChecker(body, at)
                .asList(values.value(list, new Type.ListOf(first == null ? Basic.UNKNOWN : first.type())));
        if (items.failed()) {
            return Code.FALSE;
        }
        if (!(items.type() instanceof Type.ListOf type)) {
            throw new RuleMistake(
                    list.at(),
                    say(
                            "\"in\" looks through a list, but this is {0}",
                            items.type().describe()));
        }
        TypedCode sought = first == null ? values.value(item, type.item()) : first;
        Type common = TypeFit.known(type.item()) ? type.item() : sought.type();
        sought = new TypedCode(values.convert(sought, common, say("what is looked for"), item.at()), common);
        List<Step> steps = new ArrayList<>();
        if (!common.isArray()
                && items.code() instanceof Code.Const constant
                && constant.value() instanceof int[] few
                && few.length <= FEW) {
            Code value = body.hold(sought, steps, at);
            Code any = Code.FALSE;
            for (int each : few) {
                any = new Code.Branch(new Code.Compare(Opcodes.IF_ICMPEQ, value, new Code.Const(each)), Code.TRUE, any);
            }
            return new Code.Block(steps, any);
        }
        boolean inert = items.code() instanceof Code.Const || items.code() instanceof Code.Load;
        TypedCode held = inert ? sought : new TypedCode(body.hold(sought, steps, at), common);
        Code found = common.isArray()
                ? new Code.Compare(Opcodes.IF_ICMPGE, body.op("indexOfArray", at, items, held), Code.FALSE)
                : body.op("contains", at, items, held);
        return steps.isEmpty() ? found : new Code.Block(steps, found);
    }
}
