package liege.rules.check;

import static liege.text.ProblemWords.say;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import liege.model.Handling;
import liege.model.IdPattern;
import liege.model.Source;
import liege.model.Value;
import liege.rules.run.ValueCoding;
import liege.rules.syntax.Declaration;
import liege.rules.syntax.Expr;
import liege.rules.syntax.FormulaParser;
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

    private static final Type SEATS = new Type.ListOf(Type.SEAT);

    /** An effect where it is written, and what its formulas call the thing that it gives them, if not by the usual name. */
    private record Use(
            RoutineInstances.Found found, @Nullable String as, Source at) {}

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
                Value.Entry entry = isStep(effect) ? new Value.Entry("step", effect, effect.source()) : entry(effect);
                steps.addAll(steps(entry));
            } catch (RuleMistake mistake) {
                body.report(mistake);
            }
        }
        if (purpose == Stmt.Effects.Purpose.FUTILITY) {
            steps.add(new Step.Return(Code.TRUE));
        }
        return steps;
    }

    /** Where there is a piece in hand, a step of the free table stands for the effect that takes it. */
    private boolean isStep(Value effect) {
        return effect instanceof Value.Scalar scalar
                && body.local("piece") != null
                && body.checker.routines.effects().containsKey("step")
                && Handling.read(scalar.text()).isPresent();
    }

    /** An effect is its name, or its name with its one value, or its name with a mapping of its values. */
    private static Value.Entry entry(Value effect) {
        if (effect instanceof Value.Scalar scalar) {
            return new Value.Entry(scalar.text(), new Value.Entries(List.of(), scalar.source()), scalar.source());
        } else if (effect instanceof Value.Entries entries && entries.entries().size() == 1) {
            return entries.entries().get(0);
        }
        throw new RuleMistake(
                effect.source(), say("each effect is one item of the list, such as \"- score: {points: 2}\""));
    }

    /** A name as YAML spells it. A final underscore, which sets it apart from a keyword or a builtin, is dropped. */
    static String id(String name) {
        return name.replace('_', '-').replaceFirst("(?<=[^-])-$", "");
    }

    /** Whether a list has an effect of this name. */
    static boolean mentions(Value.Items list, String name) {
        return list.items().stream()
                .anyMatch(each ->
                        each instanceof Value.Entries effect && effect.get(name).isPresent());
    }

    private List<Step> steps(Value.Entry entry) {
        Map<String, RoutineInstances.Found> offered = body.checker.routines.effects();
        RoutineInstances.Found found = offered.get(id(entry.key()));
        if (found == null && VariableEffects.KEYS.containsKey(entry.key())) {
            return new VariableEffects(body, purpose, entry).steps();
        } else if (found == null) {
            Set<String> known = new TreeSet<>(offered.keySet());
            known.addAll(VariableEffects.KEYS.keySet());
            throw new RuleMistake(
                    entry.source(),
                    say("the rules offer no effect \"{0}\"{1}", entry.key(), Spelling.suggest(entry.key(), known)));
        }
        List<Declaration.Parameter> parameters = found.function().parameters();
        List<String> names = new ArrayList<>(
                parameters.stream().map(each -> id(each.name().text())).toList());
        boolean renames = !names.contains("as") && parameters.stream().anyMatch(each -> hasOneName(type(each)));
        names.addAll(renames ? List.of("as") : List.of());
        boolean bare = !parameters.isEmpty()
                && type(parameters.get(0)) instanceof Type.MapOf
                && entry.value() instanceof Value.Entries mapping
                && mapping.get(names.get(0)).isEmpty();
        Map<String, Value> given = bare ? Map.of(names.get(0), entry.value()) : given(entry, names);
        Value as = renames ? given.get("as") : null;
        if (as != null && !(as instanceof Value.Scalar word && FormulaParser.isName(word.text()))) {
            throw new RuleMistake(as.source(), say("\"as\" gives one word for formulas to use, such as \"origin\""));
        }
        Use use = new Use(found, as instanceof Value.Scalar word ? word.text() : null, entry.source());
        return forSeats(use, arguments(entry, parameters, given), 0);
    }

    private static boolean hasOneName(Type type) {
        return type instanceof Type.Formula formula && formula.names().size() == 1;
    }

    /** An effect's values by their names. One that stands alone is the first. */
    static Map<String, Value> given(Value.Entry effect, List<String> names) {
        Map<String, Value> given = new HashMap<>();
        if (effect.value() instanceof Value.Entries entries) {
            for (Value.Entry entry : entries.entries()) {
                if (!names.contains(id(entry.key()))) {
                    String hint = hint(entry, names);
                    throw new RuleMistake(
                            entry.source(),
                            say(
                                    "the effect {0} has no \"{1}\"{2}",
                                    effect.key(),
                                    entry.key(),
                                    hint.isEmpty() && !names.isEmpty()
                                            ? say("; it has {0}", String.join(", ", names))
                                            : hint));
                }
                given.put(id(entry.key()), entry.value());
            }
        } else if (!(effect.value() instanceof Value.Scalar scalar
                && scalar.text().isEmpty())) {
            if (names.isEmpty()) {
                throw new RuleMistake(effect.value().source(), say("the effect {0} takes no value", effect.key()));
            }
            given.put(names.get(0), effect.value());
        }
        return given;
    }

    private List<Expr> arguments(Value.Entry effect, List<Declaration.Parameter> parameters, Map<String, Value> given) {
        List<String> names =
                parameters.stream().map(each -> id(each.name().text())).toList();
        List<Expr> arguments = new ArrayList<>();
        for (int i = 0; i < names.size(); i++) {
            Declaration.Parameter parameter = parameters.get(i);
            Expr fallback = parameter.fallback();
            Value value = given.getOrDefault(names.get(i), fallback == null ? null : ValueCoding.written(fallback));
            if (value == null
                    && body.local("piece") != null
                    && List.of("piece", "pieces").contains(names.get(i))) {
                value = new Value.Scalar("=piece", effect.source());
            } else if (value == null) {
                throw new RuleMistake(
                        effect.source(),
                        say(
                                "the effect {0} needs \"{1}\", {2}",
                                effect.key(), names.get(i), type(parameter).describe()));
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
                ? say("; between braces a comma ends a formula, so put it in single quotes")
                : Spelling.suggest(unknown.key(), known);
    }

    private Type type(Declaration.Parameter parameter) {
        return body.checker.routines.declaredType(parameter, true);
    }

    /** An effect that is given several seats where it wants one happens for each, which its other values can name. */
    private List<Step> forSeats(Use use, List<Expr> arguments, int from) {
        for (int i = from; i < arguments.size(); i++) {
            Declaration.Parameter parameter =
                    use.found().function().parameters().get(i);
            Value given = ((Expr.Written) arguments.get(i)).value();
            if (type(parameter).equals(Type.SEAT)
                    && (given instanceof Value.Items || !WrittenValues.isPlain(spelt(body, given), Type.SEAT))) {
                Token name = new Token(Token.Sort.NAME, parameter.name().text(), given.source());
                List<Expr> rest = new ArrayList<>(arguments);
                rest.set(i, new Expr.Name(name.text(), name.at()));
                int next = i + 1;
                return body.loops.each(name, seats(body, given), () -> forSeats(use, rest, next));
            }
        }
        return call(use, arguments);
    }

    /** The seats that YAML names: by their ids, by a formula, or as the player, the enemy or each. */
    static TypedCode seats(FunctionScope body, Value given) {
        return body.values.expect(new Expr.Written(spelt(body, given)), SEATS, say("who it is"));
    }

    private static Value spelt(FunctionScope body, Value given) {
        return given instanceof Value.Scalar word
                        && SEAT_WORDS.containsKey(word.text())
                        && body.checker.vocabulary.number(Type.SEAT, word.text()) < 0
                ? new Value.Scalar(SEAT_WORDS.get(word.text()), word.source())
                : given;
    }

    /** Where pieces are wanted, the id of a kind stands for those of that kind that are on the maps. */
    static Expr naming(Value given, Type wanted) {
        return wanted.equals(new Type.ListOf(Type.PIECE))
                        && WrittenValues.isPlain(given, wanted)
                        && !HeldFormulas.isNothing(given)
                ? RulesUnit.general("_on_the_maps", given.source(), new Expr.Written(given))
                : new Expr.Written(given);
    }

    private TypedCode argument(Use use, Expr written, Type type, String name) {
        Expr value = written instanceof Expr.Written given
                ? naming(type.equals(SEATS) ? spelt(body, given.value()) : given.value(), type)
                : written;
        if (value instanceof Expr.Written given && WrittenValues.isPlain(given.value(), type)) {
            // Braces in a plain text stay braces, unless the effect asks for a formula.
            return TypedCode.constant(body.checker.values.read(given.value(), type), type);
        }
        Type wanted = use.as() != null && type instanceof Type.Formula formula && hasOneName(type)
                ? new Type.Formula(
                        List.of(new Type.Name(use.as(), formula.names().get(0).type())), formula.result())
                : type;
        return body.values.expect(value, wanted, say("the {0}", name));
    }

    private List<Step> call(Use use, List<Expr> written) {
        RoutineInstances.Found found = use.found();
        Source at = use.at();
        Declaration.Function effect = found.function();
        List<Type> types = body.checker.routines.declaredTypes(effect, true);
        Routine guard = purpose == Stmt.Effects.Purpose.RUN ? null : body.checker.routines.guard(found, types);
        List<Step> acts = purpose == Stmt.Effects.Purpose.FUTILITY ? List.of(new Step.Return(Code.FALSE)) : List.of();
        if (purpose != Stmt.Effects.Purpose.RUN && guard == null) {
            return acts;
        }
        List<TypedCode> arguments = new ArrayList<>();
        for (int i = 0; i < types.size(); i++) {
            arguments.add(argument(
                    use,
                    written.get(i),
                    types.get(i),
                    id(effect.parameters().get(i).name().text())));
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
