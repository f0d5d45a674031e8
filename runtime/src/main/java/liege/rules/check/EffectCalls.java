package liege.rules.check;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import liege.model.IdPattern;
import liege.model.Source;
import liege.model.Value;
import liege.rules.run.ValueCoding;
import liege.rules.syntax.Declaration;
import liege.rules.syntax.Expr;
import liege.rules.syntax.Stmt;
import liege.rules.type.RuleMistake;
import liege.rules.type.Token;
import liege.rules.type.Type;
import liege.rules.type.Type.Basic;
import liege.text.Spelling;
import org.jspecify.annotations.Nullable;

/** Checks a list of effects that YAML gives, such as a card's event, as calls of the rules' effects. */
final class EffectCalls {
    /** What a seat may be called besides its id, as formulas. */
    private static final Map<String, String> SEAT_WORDS =
            Map.of("player", "=player()", "enemy", "=enemies_of(player())", "each", "=each_seat()");

    private final FunctionScope body;
    private final Stmt.Effects.Purpose purpose;

    EffectCalls(FunctionScope body, Stmt.Effects.Purpose purpose) {
        this.body = body;
        this.purpose = purpose;
    }

    List<Step> steps(Value list) {
        List<Step> steps = new ArrayList<>();
        for (Value effect : WrittenValues.items(list)) {
            try {
                if (purpose == Stmt.Effects.Purpose.RUN) {
                    steps.addAll(body.checker.coverage.mark(effect.source()));
                }
                Value.Entry entry = entry(effect);
                RoutineInstances.Found found = find(entry);
                steps.addAll(forSeats(found, arguments(entry, found.function().parameters()), 0, entry.source()));
            } catch (RuleMistake mistake) {
                body.report(mistake);
            }
        }
        if (purpose == Stmt.Effects.Purpose.FUTILITY) {
            steps.add(new Step.Return(Code.TRUE));
        }
        return steps;
    }

    /** An effect is its name, or its name with its one value, or its name with a mapping of its values. */
    private static Value.Entry entry(Value effect) {
        if (effect instanceof Value.Scalar scalar) {
            return new Value.Entry(scalar.text(), new Value.Entries(List.of(), scalar.source()), scalar.source());
        } else if (effect instanceof Value.Entries entries && entries.entries().size() == 1) {
            return entries.entries().get(0);
        }
        throw new RuleMistake(effect.source(), "each effect is one item of the list, such as \"- score: {points: 2}\"");
    }

    private RoutineInstances.Found find(Value.Entry entry) {
        Map<String, RoutineInstances.Found> offered = body.checker.routines.effects();
        RoutineInstances.Found found = offered.get(entry.key().replace('_', '-'));
        if (found == null) {
            throw new RuleMistake(
                    entry.source(),
                    "the rules offer no effect \"" + entry.key() + "\""
                            + Spelling.suggest(entry.key(), offered.keySet()));
        }
        return found;
    }

    private List<Expr> arguments(Value.Entry effect, List<Declaration.Parameter> parameters) {
        List<String> names = parameters.stream()
                .map(parameter -> parameter.name().text().replace('_', '-'))
                .toList();
        Map<String, Value> given = new HashMap<>();
        if (effect.value() instanceof Value.Entries entries) {
            for (Value.Entry entry : entries.entries()) {
                if (!names.contains(entry.key().replace('_', '-'))) {
                    throw new RuleMistake(
                            entry.source(),
                            "the effect " + effect.key() + " has no \"" + entry.key() + "\"" + hint(entry, names));
                }
                given.put(entry.key().replace('_', '-'), entry.value());
            }
        } else if (!(effect.value() instanceof Value.Scalar scalar
                && scalar.text().isEmpty())) {
            if (names.isEmpty()) {
                throw new RuleMistake(effect.value().source(), "the effect " + effect.key() + " takes no value");
            }
            given.put(names.get(0), effect.value());
        }
        List<Expr> arguments = new ArrayList<>();
        for (int i = 0; i < names.size(); i++) {
            Declaration.Parameter parameter = parameters.get(i);
            Expr fallback = parameter.fallback();
            Value value = given.getOrDefault(names.get(i), fallback == null ? null : ValueCoding.written(fallback));
            if (value == null) {
                throw new RuleMistake(
                        effect.source(),
                        "the effect " + effect.key() + " needs \"" + names.get(i) + "\", "
                                + type(parameter).describe());
            }
            arguments.add(new Expr.Written(value));
        }
        return arguments;
    }

    /** A key without a value is most often the rest of a formula that a comma has cut. */
    static String hint(Value.Entry unknown, List<String> known) {
        return unknown.value() instanceof Value.Scalar scalar
                        && scalar.text().isEmpty()
                        && !IdPattern.isWord(unknown.key())
                ? "; between braces a comma ends a formula, so put it in single quotes"
                : Spelling.suggest(unknown.key(), known);
    }

    private Type type(Declaration.Parameter parameter) {
        return body.checker.routines.declaredType(parameter, true);
    }

    /** An effect that is given several seats where it wants one happens for each, which its other values can name. */
    private List<Step> forSeats(RoutineInstances.Found found, List<Expr> arguments, int from, Source at) {
        for (int i = from; i < arguments.size(); i++) {
            Declaration.Parameter parameter = found.function().parameters().get(i);
            Value several = type(parameter).equals(Type.SEAT) ? seats(((Expr.Written) arguments.get(i)).value()) : null;
            if (several != null) {
                Token name = new Token(Token.Sort.NAME, parameter.name().text(), several.source());
                TypedCode seats =
                        body.values.expect(new Expr.Written(several), new Type.ListOf(Type.SEAT), "who it is");
                List<Expr> rest = new ArrayList<>(arguments);
                rest.set(i, new Expr.Name(name.text(), name.at()));
                int next = i + 1;
                return body.loops.each(name, seats, () -> forSeats(found, rest, next, at));
            }
        }
        return call(found, arguments, at);
    }

    private @Nullable Value seats(Value given) {
        if (given instanceof Value.Scalar word && SEAT_WORDS.containsKey(word.text())) {
            return body.checker.vocabulary.number(Type.SEAT, word.text()) >= 0
                    ? null
                    : new Value.Scalar(SEAT_WORDS.get(word.text()), word.source());
        }
        return given instanceof Value.Items || !WrittenValues.isPlain(given, Type.SEAT) ? given : null;
    }

    private List<Step> call(RoutineInstances.Found found, List<Expr> written, Source at) {
        Declaration.Function effect = found.function();
        List<Type> types = body.checker.routines.declaredTypes(effect, true);
        Routine guard = purpose == Stmt.Effects.Purpose.RUN ? null : body.checker.routines.guard(found, types);
        List<Step> acts = purpose == Stmt.Effects.Purpose.FUTILITY ? List.of(new Step.Return(Code.FALSE)) : List.of();
        if (purpose != Stmt.Effects.Purpose.RUN && guard == null) {
            return acts;
        }
        List<TypedCode> arguments = new ArrayList<>();
        for (int i = 0; i < types.size(); i++) {
            // Braces in a plain text stay braces, unless the effect asks for a formula.
            arguments.add(
                    written.get(i) instanceof Expr.Written given && WrittenValues.isPlain(given.value(), types.get(i))
                            ? TypedCode.constant(body.checker.values.read(given.value(), types.get(i)), types.get(i))
                            : body.values.expect(
                                    written.get(i),
                                    types.get(i),
                                    "the "
                                            + effect.parameters()
                                                    .get(i)
                                                    .name()
                                                    .text()
                                                    .replace('_', '-')));
        }
        if (guard == null) {
            Routine routine = body.checker.routines.instance(found.unit(), effect, types, at);
            return List.of(
                    new Step.Do(body.calls.result(routine, arguments, at, false).code()));
        } else if (SideEffects.mayChange(arguments.stream().map(TypedCode::code).toList())) {
            return acts;
        } else if ((guard.result == Basic.TEXT) != (purpose == Stmt.Effects.Purpose.HINDRANCE)) {
            return List.of();
        }
        List<Step> steps = new ArrayList<>();
        TypedCode answer = body.calls.result(guard, arguments, at, true);
        Code held = body.hold(answer, steps, at);
        Code given = OperatorChecker.truth(new TypedCode(held, answer.type()), at);
        steps.add(
                purpose == Stmt.Effects.Purpose.HINDRANCE
                        ? new Step.If(given, List.of(new Step.Return(held)), List.of())
                        : new Step.If(given, List.of(), acts));
        return steps;
    }
}
