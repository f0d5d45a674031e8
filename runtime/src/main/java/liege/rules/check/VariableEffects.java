package liege.rules.check;

import static liege.text.ProblemWords.noun;
import static liege.text.ProblemWords.say;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import liege.model.Audience;
import liege.model.RuleData;
import liege.model.Source;
import liege.model.Value;
import liege.rules.run.TextTemplates;
import liege.rules.run.Vocabulary;
import liege.rules.syntax.Expr;
import liege.rules.syntax.Stmt.Effects.Purpose;
import liege.rules.type.RuleMistake;
import liege.rules.type.Token;
import liege.rules.type.Type;
import liege.rules.type.TypeFit;
import liege.rules.type.Variable;
import liege.text.Spelling;
import org.objectweb.asm.Opcodes;

/** The effects "set" and "add". The types of their values are the variable's, so no pack could declare them. */
final class VariableEffects {
    /** The values of each, the first of which may stand alone. */
    static final Map<String, List<String>> KEYS =
            Map.of("set", List.of("variable", "of", "to"), "add", List.of("variable", "of", "by"));

    private final FunctionScope body;
    private final Purpose purpose;
    private final Source at;
    private final boolean adds;
    private final Map<String, Value> given;

    VariableEffects(FunctionScope body, Purpose purpose, Value.Entry effect) {
        this.body = body;
        this.purpose = purpose;
        at = effect.source();
        adds = effect.key().equals("add");
        given = EffectCalls.given(effect, Objects.requireNonNull(KEYS.get(effect.key())));
    }

    List<Step> steps() {
        Variable variable = variable();
        Type.Id holder = variable.holder();
        Value of = given.getOrDefault("of", Type.SEAT.equals(holder) ? new Value.Scalar("player", at) : null);
        if (purpose == Purpose.HINDRANCE) {
            return List.of();
        } else if (holder == null && of != null) {
            throw new RuleMistake(of.source(), say("the game has only one {0}, so leave out \"of\"", variable.name()));
        } else if (holder == null) {
            return change(variable, TypedCode.constant(0, Type.INT));
        } else if (of == null) {
            throw new RuleMistake(
                    at,
                    say("each {0} has its own {1}, so say which with \"of\"", noun(holder.name()), variable.name()));
        }
        // Formulas can name the thing by its type, unless that name means another.
        boolean free = body.local(holder.name()) == null
                || (of instanceof Value.Scalar word && word.text().equals("each"));
        Token thing = new Token(Token.Sort.NAME, free ? holder.name() : "#thing", of.source());
        TypedCode things = holder.equals(Type.SEAT)
                ? EffectCalls.seats(body, of)
                : body.values.expect(
                        EffectCalls.naming(of, new Type.ListOf(holder)), new Type.ListOf(holder), say("whose it is"));
        return body.loops.each(
                thing, things, () -> change(variable, body.values.value(new Expr.Name(thing.text(), at))));
    }

    /** The module's own comes before a pack's, which can also be named as {@code pack.name}. */
    private Variable variable() {
        if (!(given.get("variable") instanceof Value.Scalar written)) {
            throw new RuleMistake(at, say("say which variable this changes, as in \"variable: morale\""));
        }
        String name = Vocabulary.name(written.text());
        List<Variable> open = body.checker.storage.variables.stream()
                .filter(each -> each.pack().isEmpty() || !each.name().startsWith("_"))
                .toList();
        return open.stream()
                .filter(each ->
                        name.equals(each.name()) || name.equals(Vocabulary.name(each.pack()) + "." + each.name()))
                .reduce((earlier, later) -> later)
                .orElseThrow(() -> {
                    String hint = Spelling.suggest(
                            name, open.stream().map(Variable::name).toList());
                    return new RuleMistake(
                            written.source(),
                            say(
                                    "no variable \"{0}\"{1}",
                                    written.text(),
                                    hint.isEmpty()
                                            ? say("; declare it under \"variables\" in a YAML file of the folder rules")
                                            : hint));
                });
    }

    private List<Step> change(Variable variable, TypedCode thing) {
        Code holder = CallChecker.present(thing, at);
        TypedCode before = body.members.read(variable, holder, at);
        TypedCode after = after(variable.type(), before);
        List<Step> acts = List.of(new Step.Return(Code.FALSE));
        // To pick the same space or number again is still a choice, so only a flag is ever set in vain.
        boolean mayBeIdle = adds || variable.type() == Type.Basic.BOOL;
        if (purpose == Purpose.FUTILITY && (!mayBeIdle || SideEffects.mayChange(List.of(after.code())))) {
            return acts;
        }
        List<Step> steps = new ArrayList<>();
        Code value = body.copy(after, steps, at);
        if (purpose == Purpose.RUN) {
            acts = new ArrayList<>(List.of(body.members.write(variable, holder, value, at)));
            acts.addAll(told(variable, thing, new TypedCode(value, variable.type())));
        }
        boolean open = variable.seenBy() == Audience.ALL;
        Code same = variable.type().isArray()
                ? Code.op("same", at, before.code(), value)
                : new Code.Compare(Opcodes.IF_ICMPEQ, before.code(), value);
        steps.addAll(open ? List.of(new Step.If(same, List.of(), acts)) : acts);
        return steps;
    }

    /** A number stops at the ends of its range. */
    private TypedCode after(Type type, TypedCode before) {
        Value written = given.get(adds ? "by" : "to");
        if (adds && !(type instanceof Type.Whole)) {
            throw new RuleMistake(
                    at,
                    say("only a number can be added to, and this variable holds {0}; use \"set\"", type.describe()));
        } else if (written == null && !adds && type != Type.Basic.BOOL) {
            throw new RuleMistake(at, say("the effect set needs \"to\", {0}", type.describe()));
        }
        Value value = written == null ? new Value.Scalar(adds ? "1" : "true", at) : written;
        if (type.equals(Type.SEAT)
                && value instanceof Value.Scalar word
                && List.of("player", "enemy").contains(word.text())) {
            return new TypedCode(
                    body.op("item", at, EffectCalls.seats(body, value), TypedCode.constant(0, Type.INT)), type);
        }
        TypedCode operand = body.values.expect(
                new Expr.Written(value), adds ? Type.INT : type, adds ? say("what is added") : say("the new value"));
        Code code = adds ? body.op("plus", at, before, operand) : operand.code();
        return new TypedCode(
                type instanceof Type.Whole range
                        ? Code.op("clamped", at, code, new Code.Const(range.min()), new Code.Const(range.max()))
                        : code,
                type);
    }

    /** The log tells of what all may see, if it has been given a name. */
    private List<Step> told(Variable variable, TypedCode thing, TypedCode value) {
        List<Step> steps = new ArrayList<>();
        for (RuleData.GameVariable declared : body.checker.vocabulary.ruleData.variables()) {
            if (variable.pack().isEmpty()
                    && variable.seenBy() == Audience.ALL
                    && Vocabulary.name(declared.id()).equals(variable.name())
                    && !declared.name().equals(declared.id())) {
                TypedCode name = TypedCode.constant(TextTemplates.of(declared.name()), Type.Basic.TEXT);
                List<TypedCode> arguments =
                        variable.holder() == null ? List.of(name, value) : List.of(name, thing, value);
                RulesUnit general = body.checker.routines.general();
                Routine tell = body.checker.routines.instance(
                        general,
                        Objects.requireNonNull(general.functions.get(variable.holder() == null ? "_tell" : "_tell_of")),
                        arguments.stream()
                                .map(each -> TypeFit.plain(each.type()))
                                .toList(),
                        at);
                steps.add(new Step.Do(
                        body.calls.result(tell, arguments, at, false).code()));
            }
        }
        return steps;
    }
}
