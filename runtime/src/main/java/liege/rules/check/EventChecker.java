package liege.rules.check;

import static liege.text.ProblemWords.say;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import liege.model.RuleData;
import liege.model.Source;
import liege.model.Value;
import liege.rules.run.Vocabulary;
import liege.rules.syntax.Declaration;
import liege.rules.syntax.Expr;
import liege.rules.syntax.Stmt;
import liege.rules.type.Token;
import liege.rules.type.Type;
import liege.rules.type.Type.Basic;
import liege.rules.type.TypeFit;
import liege.rules.type.TypeName;
import liege.rules.type.Variable;
import org.jspecify.annotations.Nullable;

/** Checks an event that YAML declares, as the body of a function that fills its hook. */
final class EventChecker {
    private final FunctionScope body;
    private final Stmt.Event statement;
    private final RuleData.Event event;
    private final Source at;

    EventChecker(FunctionScope body, Stmt.Event statement) {
        this.body = body;
        this.statement = statement;
        event = statement.event();
        at = statement.at();
    }

    /** The variable that says whether an event has happened. No rule can spell it. */
    static String flag(RuleData.Event event) {
        return "_after " + Vocabulary.name(event.id());
    }

    List<Step> steps() {
        Value gives = event.gives();
        if (statement.seat() == null && event.seats() == null && gives == null) {
            new SeatlessEvents(body, event).check();
        }
        if (gives != null) {
            return answer(gives);
        } else if (statement.chosen()) {
            return actingFor(statement.seat(), () -> happen(taken()));
        }
        List<Step> steps = actingFor(statement.seat(), event.optional() ? () -> ifDue(this::offer) : this::forSeats);
        return event.once()
                ? List.of(new Step.If(body.values.test(new Expr.Name(flag(event), at)), List.of(), steps))
                : steps;
    }

    /** An event's name is also that of the modifier that it gives. */
    private List<Step> answer(Value gives) {
        Type type = body.routine.result;
        boolean named = type.equals(new Type.ListOf(Basic.MODIFIER))
                && gives instanceof Value.Scalar
                && !event.name().isEmpty();
        Value given = named
                ? new Value.Entries(
                        List.of(
                                new Value.Entry("name", new Value.Scalar(event.name(), at), at),
                                new Value.Entry("by", gives, at)),
                        gives.source())
                : gives;
        Local answer = body.temporary(type, at);
        List<Step> steps = new ArrayList<>(
                List.of(new Step.Set(answer, new Code.Const(TypeFit.plain(type).blank()))));
        steps.addAll(actingFor(
                statement.seat(),
                () -> ifDue(() -> List.of(new Step.Set(
                        answer,
                        body.values
                                .expect(new Expr.Written(given), type, say("what this event gives"))
                                .code())))));
        steps.add(new Step.Return(new Code.Load(answer, at)));
        return steps;
    }

    private List<Step> forSeats() {
        Supplier<List<Step>> inside = () -> ifDue(() -> EffectCalls.mentions(event.effects(), "require")
                ? List.of(new Step.If(
                        body.values.test(RulesUnit.general("_is_allowed", at, new Expr.Written(event.effects()))),
                        happen(List.of()),
                        List.of()))
                : happen(List.of()));
        Value seats = event.seats();
        if (seats == null) {
            return inside.get();
        }
        Token name = new Token(Token.Sort.NAME, "seat", seats.source());
        return body.loops.each(
                name, EffectCalls.seats(body, seats), () -> actingFor(new Expr.Name(name.text(), at), inside));
    }

    private List<Step> ifDue(Supplier<List<Step>> inside) {
        Value when = event.when();
        if (when == null) {
            return inside.get();
        }
        Local due = body.temporary(Basic.BOOL, at);
        Code test = body.values
                .expect(new Expr.Written(when), Basic.BOOL, say("when an event happens"))
                .code();
        return List.of(
                new Step.Quiet(say("in a formula"), true, List.of(new Step.Set(due, test))),
                new Step.If(new Code.Load(due, at), inside.get(), List.of()));
    }

    /** A pack charges for the events that are chosen at its hook, through another whose name adds "_taken". */
    private List<Stmt> taken() {
        String name = Vocabulary.name(event.on().text()) + "_taken";
        return body.checker
                .routines
                .published()
                .map(RoutineInstances.Found::function)
                .filter(each ->
                        each.role() == Declaration.Role.HOOK && each.name().equals(name))
                .limit(1)
                .map(hook -> hook.parameters().stream()
                        .<Expr>map(parameter -> new Expr.Name(parameter.name().text(), at))
                        .toList())
                .<Stmt>map(arguments -> new Stmt.Perform(new Expr.Call(name, arguments, false, at), at))
                .toList();
    }

    private List<Step> happen(List<Stmt> first) {
        List<Stmt> lines = new ArrayList<>(first);
        if (event.once()) {
            lines.add(new Stmt.Assign(new Expr.Name(flag(event), at), "=", new Expr.Truth(true, at), at));
        }
        if (!event.name().isEmpty()) {
            lines.add(new Stmt.Log(new Expr.Quoted(event.name(), at), null, at));
        }
        lines.add(new Stmt.Effects(
                event.effects(), Stmt.Effects.Purpose.RUN, event.effects().source()));
        return new StmtChecker(body, StmtChecker.Place.FUNCTION).block(lines);
    }

    /** The action names the hook's pieces and spaces, since the hook may be asked for each. */
    private List<Step> offer() {
        List<Local> named = body.routine.parameters.stream()
                .filter(local -> List.of("piece", "space").contains(local.type.spelt()))
                .toList();
        List<Stmt.Argument> arguments = named.stream()
                .map(local -> new Stmt.Argument(new Expr.Name(local.name, at), null))
                .toList();
        Stmt chosen =
                new Stmt.Event(event, statement.seat(), true, event.effects().source());
        Stmt option = new Stmt.Option(false, event.id().replace('_', '-'), arguments, null, null, List.of(chosen), at);
        Expr worth = RulesUnit.general("_is_worth_offering", at, new Expr.Written(event.effects()));
        return List.of(new Step.If(
                body.values.test(worth),
                new DecisionChecker(body, StmtChecker.Place.FUNCTION).statement(option),
                new DecisionChecker(body, StmtChecker.Place.FUNCTION).statement(explanation(named))));
    }

    /** Gives the reason why the action is withheld, if it is asked for with these pieces and spaces. */
    private Stmt explanation(List<Local> named) {
        Stmt refusal =
                new Stmt.Refuse(RulesUnit.general("_why_not_offered", at, new Expr.Written(event.effects())), at);
        List<Stmt.Argument> asked = new ArrayList<>();
        for (Local local : named) {
            Expr name = new Expr.Name("asked " + local.name, at);
            asked.add(new Stmt.Argument(name, new TypeName.Named(local.type.spelt(), at)));
            Expr same = new Expr.Binary("==", name, new Expr.Name(local.name, at), at);
            refusal = new Stmt.If(same, List.of(refusal), List.of(), at);
        }
        return new Stmt.Explain(event.id().replace('_', '-'), asked, List.of(refusal), at);
    }

    /** The player is put back afterwards, so this counts as no change, and can be done while options are listed. */
    private List<Step> actingFor(@Nullable Expr seat, Supplier<List<Step>> inside) {
        if (seat == null) {
            return inside.get();
        }
        Variable player =
                Objects.requireNonNull(body.checker.units.get(0).variables.get("_player"));
        Code address = new Code.Const(player.base());
        Local before = body.temporary(Type.SEAT, at);
        List<Step> steps = new ArrayList<>(List.of(
                new Step.Set(before, Code.op("cell", at, address)),
                new Step.Do(Code.op("setCell", at, body.values.value(seat).code(), address))));
        steps.addAll(inside.get());
        steps.add(new Step.Do(Code.op("setCell", at, new Code.Load(before, at), address)));
        return steps;
    }
}
