package liege.rules.check;

import static liege.text.ProblemWords.say;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import liege.model.Source;
import liege.model.Value;
import liege.rules.run.ListOps;
import liege.rules.syntax.Expr;
import liege.rules.type.RuleMistake;
import liege.rules.type.Type;
import liege.rules.type.Type.Basic;
import liege.rules.type.TypeFit;

/** Checks what is done with mappings. */
final class MappingChecker {
    /** What may follow a mapping and a dot. */
    static final List<String> METHODS = List.of("get", "keys", "values");

    private final FunctionScope body;
    private final Source at;

    MappingChecker(FunctionScope body, Source at) {
        this.body = body;
        this.at = at;
    }

    TypedCode literal(Expr.Mapping written, Type hint) {
        Type.MapOf hoped = hint instanceof Type.MapOf map ? map : new Type.MapOf(Basic.UNKNOWN, Basic.UNKNOWN);
        return of(
                body.values.alike(written.keys(), hoped.key()),
                body.values.alike(written.values(), hoped.value()),
                hoped);
    }

    TypedCode written(Value given, Type.MapOf wanted) {
        if (!(given instanceof Value.Entries mapping)) {
            throw new RuleMistake(at, say("this must be {0}, with a colon after each key", wanted.describe()));
        }
        return of(
                mapping.entries().stream()
                        .map(entry -> body.values.expect(
                                new Expr.Written(new Value.Scalar(entry.key(), entry.source())),
                                wanted.key(),
                                say("a key")))
                        .toList(),
                mapping.entries().stream()
                        .map(entry ->
                                body.values.expect(new Expr.Written(entry.value()), wanted.value(), say("a value")))
                        .toList(),
                wanted);
    }

    private TypedCode of(List<TypedCode> keys, List<TypedCode> values, Type.MapOf ifEmpty) {
        Type type = keys.isEmpty()
                ? ifEmpty
                : new Type.MapOf(keys.get(0).type(), values.get(0).type());
        List<Object> fixed = new ArrayList<>();
        List<Step> steps = new ArrayList<>();
        Local all = body.temporary(type, at);
        TypedCode soFar = new TypedCode(new Code.Load(all, at), type);
        for (int i = 0; i < keys.size(); i++) {
            TypedCode key = boxed(keys.get(i));
            TypedCode value = boxed(values.get(i));
            if (steps.isEmpty() && key.code() instanceof Code.Const one && value.code() instanceof Code.Const other) {
                fixed.addAll(List.of(one.value(), other.value()));
            } else {
                steps.add(new Step.Set(all, body.op("withEntry", at, soFar, key, value)));
            }
        }
        if (keys.stream()
                .filter(key -> key.code() instanceof Code.Const && !key.failed())
                .map(key -> Arrays.toString((int[]) ((Code.Const) boxed(key).code()).value()))
                .anyMatch(Predicate.not(new HashSet<String>()::add))) {
            throw new RuleMistake(at, say("this mapping has a key twice"));
        }
        Code start = new Code.Const(ListOps.pack(fixed));
        if (steps.isEmpty()) {
            return new TypedCode(start, type);
        }
        steps.add(0, new Step.Set(all, start));
        return new TypedCode(new Code.Block(steps, soFar.code()), type);
    }

    private TypedCode boxed(TypedCode part) {
        Type type = new Type.ListOf(Type.INT);
        if (part.code() instanceof Code.Const constant && constant.value() instanceof Integer number) {
            return TypedCode.constant(new int[] {number}, type);
        }
        return new TypedCode(part.type().isArray() ? part.code() : Code.op("boxed", at, part.code()), type);
    }

    private TypedCode unboxed(Code part, Type type) {
        return new TypedCode(type.isArray() ? part : Code.op("at", at, part, Code.FALSE), type);
    }

    /** A mapping's keys, which are what "for" and "in" go through; anything else as it is. */
    TypedCode asList(TypedCode value) {
        return value.type() instanceof Type.MapOf map ? column(value, 0, map.key()) : value;
    }

    private TypedCode column(TypedCode mapping, int first, Type item) {
        return new TypedCode(
                Code.op("alternate", at, mapping.code(), new Code.Const(first), new Code.Const(item.isArray() ? 1 : 0)),
                new Type.ListOf(item));
    }

    /** A function that has been given a mapping first. */
    TypedCode call(String name, TypedCode mapping, List<Expr> rest) {
        if (!(mapping.type() instanceof Type.MapOf type)) {
            if (mapping.failed()) {
                return mapping;
            }
            throw new RuleMistake(
                    at,
                    say(
                            "{0}() is for a mapping, but this is {1}",
                            name, mapping.type().describe()));
        }
        return switch (name + rest.size()) {
            case "keys0" -> asList(mapping);
            case "values0" -> column(mapping, 1, type.value());
            case "len0" ->
                new TypedCode(body.op(type.key().isArray() ? "countArrays" : "length", at, asList(mapping)), Type.INT);
            case "[]1" ->
                unboxed(
                        body.op("valueAt", at, mapping, boxed(part(rest.get(0), type.key(), say("a key")))),
                        type.value());
            case "get2" -> {
                TypedCode key = boxed(part(rest.get(0), type.key(), say("a key")));
                TypedCode otherwise = part(rest.get(1), type.value(), say("what stands for a missing value"));
                yield unboxed(body.op("valueOr", at, mapping, key, boxed(otherwise)), otherwise.type());
            }
            default ->
                throw new RuleMistake(
                        at, say("with a mapping, write m[key], m.get(key, otherwise), m.keys(), m.values() or len(m)"));
        };
    }

    /** A key or a value, which tells the mapping its type if it does not know it yet. */
    private TypedCode part(Expr written, Type known, String what) {
        return TypeFit.known(known) ? body.values.expect(written, known, what) : body.values.value(written);
    }

    /** The mapping with a key's value changed. The update is given the present one. */
    TypedCode with(TypedCode mapping, Type.MapOf type, Expr written, UnaryOperator<TypedCode> update) {
        List<Step> steps = new ArrayList<>();
        TypedCode held = new TypedCode(body.hold(mapping, steps, at), type);
        TypedCode given = part(written, type.key(), say("a key"));
        TypedCode key = boxed(new TypedCode(body.hold(given, steps, at), given.type()));
        TypedCode changed = update.apply(unboxed(body.op("valueAt", at, held, key), type.value()));
        Type common = TypeFit.known(type.value()) ? type.value() : changed.type();
        TypedCode value =
                new TypedCode(body.values.convert(changed, common, say("a value of this mapping"), at), common);
        return new TypedCode(
                new Code.Block(steps, body.op("withEntry", at, held, key, boxed(value))),
                new Type.MapOf(given.type(), common));
    }

    TypedCode without(TypedCode mapping, Type.MapOf type, Expr key) {
        return new TypedCode(body.op("withoutKey", at, mapping, boxed(part(key, type.key(), say("a key")))), type);
    }
}
