package liege.rules.check;

import static liege.text.ProblemWords.say;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import liege.model.Source;
import liege.model.Value;
import liege.rules.syntax.Expr;
import liege.rules.syntax.FormulaParser;
import liege.rules.type.RuleMistake;
import liege.rules.type.Type;
import liege.rules.type.Type.Basic;
import liege.rules.type.TypeFit;

/** Checks what YAML gives where the rules want a value: something plain, a formula, or a list of modifiers. */
final class WrittenValues {
    private static final List<String> MODIFIER_KEYS = List.of("name", "when", "by");
    private static final Type MODIFIERS = new Type.ListOf(Basic.MODIFIER);

    private final FunctionScope body;

    WrittenValues(FunctionScope body) {
        this.body = body;
    }

    /** Whether it is the same all through a game, so that it needs no code. */
    static boolean isPlain(Value value, Type type) {
        if (value instanceof Value.Scalar scalar && scalar.text().isEmpty()
                || value instanceof Value.Items none && none.items().isEmpty() && type instanceof Type.ListOf) {
            return true;
        } else if (type instanceof Type.Formula || type.equals(MODIFIERS)) {
            return false;
        } else if (type instanceof Type.MapOf map && !(value instanceof Value.Scalar)) {
            return value instanceof Value.Entries entries
                    && entries.entries().stream().allMatch(entry -> isPlain(entry.value(), map.value()));
        } else if (value instanceof Value.Items items && type instanceof Type.ListOf list) {
            return items.items().stream().allMatch(item -> isPlain(item, list.item()));
        } else if (type instanceof Type.ListOf list && list.item() instanceof Type.Formula) {
            return false;
        }
        return !(value instanceof Value.Scalar scalar && scalar.isFormula() && (type != Basic.TEXT || reads(scalar)));
    }

    /** A text such as "= Move =" is no formula. */
    private static boolean reads(Value.Scalar formula) {
        try {
            FormulaParser.formula(formula);
            return true;
        } catch (RuleMistake notOne) {
            return false;
        }
    }

    TypedCode value(Value value, Type wanted) {
        if (value instanceof Value.Scalar scalar && scalar.isFormula() && !isPlain(value, wanted)) {
            return formula(scalar, wanted);
        } else if (wanted == Basic.TEXT && value instanceof Value.Scalar scalar) {
            return body.values.value(FormulaParser.text(scalar), wanted);
        } else if (isPlain(value, wanted)) {
            return TypedCode.constant(body.checker.values.read(value, wanted), wanted);
        } else if (wanted instanceof Type.MapOf map) {
            return new MappingChecker(body, value.source()).written(value, map);
        } else if (wanted.equals(MODIFIERS)) {
            return modifiers(items(value), value.source());
        }
        Type item = ((Type.ListOf) wanted).item();
        return body.values.list(
                items(value).stream()
                        .map(each -> body.values.expect(new Expr.Written(each), item, say("each item")))
                        .toList(),
                item,
                value.source());
    }

    static List<Value> items(Value value) {
        return value instanceof Value.Items items ? items.items() : List.of(value);
    }

    /** As with plain values, one thing may stand for a list of them; and a filter says yes to whatever is there. */
    private TypedCode formula(Value.Scalar written, Type wanted) {
        Expr formula = FormulaParser.formula(written);
        Source at = formula.at();
        if (wanted == Basic.BOOL) {
            return TypedCode.truth(body.checker.coverage.asked(body.values.test(formula), written.source()));
        }
        boolean lone = wanted instanceof Type.ListOf && formula instanceof Expr.Quoted;
        TypedCode value = body.values.value(lone ? new Expr.Items(List.of(formula), at) : formula, wanted);
        if (wanted == Basic.TEXT
                && value.type() instanceof Type.Whole
                && at.file().matches("(base/)*table/.*")) {
            // The table's values are texts, and often hold numbers.
            return body.values.builtin("digits", at, value);
        } else if (wanted.equals(MODIFIERS) && value.type() instanceof Type.Whole) {
            return part(TypedCode.constant(new int[0], Basic.TEXT), value, at);
        }
        return wanted instanceof Type.ListOf list
                        && !value.failed()
                        && value.type() != Basic.NONE
                        && TypeFit.fits(value.type(), list.item())
                ? body.values.list(List.of(value), list.item(), at)
                : value;
    }

    private TypedCode modifiers(List<Value> items, Source at) {
        List<Step> steps = new ArrayList<>();
        Local all = body.temporary(MODIFIERS, at);
        TypedCode soFar = new TypedCode(new Code.Load(all, at), MODIFIERS);
        steps.add(new Step.Set(all, new Code.Const(new int[0])));
        for (Value item : items) {
            Map<String, Value> keys = item instanceof Value.Entries entries ? keys(entries) : Map.of("by", item);
            Value name = keys.getOrDefault("name", new Value.Scalar("", at));
            Value when = keys.get("when");
            TypedCode part = item instanceof Value.Scalar scalar && scalar.isFormula()
                    ? body.values.expect(new Expr.Written(item), MODIFIERS, say("a modifier"))
                    : part(
                            body.values.expect(new Expr.Written(name), Basic.TEXT, say("a modifier's name")),
                            body.values.expect(
                                    new Expr.Written(Objects.requireNonNull(keys.get("by"))),
                                    Type.INT,
                                    say("what a modifier adds")),
                            item.source());
            List<Step> add = List.of(new Step.Set(all, body.op("joined", item.source(), soFar, part)));
            steps.addAll(
                    when == null
                            ? add
                            : List.of(new Step.If(
                                    body.values
                                            .expect(new Expr.Written(when), Basic.BOOL, say("when a modifier applies"))
                                            .code(),
                                    add,
                                    List.of())));
        }
        return new TypedCode(new Code.Block(steps, soFar.code()), MODIFIERS);
    }

    private TypedCode part(TypedCode name, TypedCode by, Source at) {
        return new TypedCode(body.op("part", at, name, by), MODIFIERS);
    }

    private static Map<String, Value> keys(Value.Entries modifier) {
        Map<String, Value> keys = new HashMap<>();
        for (Value.Entry entry : modifier.entries()) {
            if (!MODIFIER_KEYS.contains(entry.key())) {
                throw new RuleMistake(
                        entry.source(),
                        say(
                                "a modifier has \"name\", \"when\" and \"by\", and no \"{0}\"{1}",
                                entry.key(), EffectCalls.hint(entry, MODIFIER_KEYS)));
            }
            keys.put(entry.key(), entry.value());
        }
        if (!keys.containsKey("by")) {
            throw new RuleMistake(modifier.source(), say("say what this modifier adds, as in \"by: -1\""));
        }
        return keys;
    }
}
