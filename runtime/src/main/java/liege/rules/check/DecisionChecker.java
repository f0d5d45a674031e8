package liege.rules.check;

import static liege.text.ProblemWords.say;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import liege.model.Source;
import liege.rules.check.StmtChecker.Place;
import liege.rules.syntax.Expr;
import liege.rules.syntax.Stmt;
import liege.rules.type.RuleMistake;
import liege.rules.type.Token;
import liege.rules.type.Type;
import liege.rules.type.Type.Basic;
import liege.rules.type.TypeFit;
import liege.rules.type.TypeName;
import liege.rules.type.Verb;

/** Checks the statements that ask the players: choose, option, convenience, explain, refuse and together. */
final class DecisionChecker {
    private final FunctionScope body;
    private final Place place;

    DecisionChecker(FunctionScope body, Place place) {
        this.body = body;
        this.place = place;
    }

    List<Step> statement(Stmt statement) {
        if (statement instanceof Stmt.Choose choose) {
            return List.of(choose(choose));
        } else if (statement instanceof Stmt.Option option) {
            return option(option);
        } else if (statement instanceof Stmt.Explain explain) {
            return List.of(explain(explain));
        } else if (statement instanceof Stmt.Together together) {
            return together(together);
        }
        Stmt.Refuse refuse = (Stmt.Refuse) statement;
        if (!place.explaining()) {
            throw new RuleMistake(refuse.at(), say("\"refuse\" belongs inside an \"explain\""));
        }
        Code reason =
                body.values.expect(refuse.reason(), Basic.TEXT, say("a reason")).code();
        return List.of(new Step.Do(Code.op("refuse", refuse.at(), reason)), new Step.Stop());
    }

    private List<Step> block(Place where, List<Stmt> statements) {
        return new StmtChecker(body, where).block(statements);
    }

    private Step choose(Stmt.Choose choose) {
        Source at = choose.at();
        Code seat = CallChecker.present(body.values.expect(choose.seat(), Type.SEAT, say("who chooses")), at);
        Code prompt = Code.said(body.values
                .expect(choose.prompt(), Basic.TEXT, say("the question"))
                .code());
        List<Step> listing = block(new Place(false, place, place.lifted(), false), choose.listing());
        List<Stmt> otherwise = choose.otherwise();
        return new Step.Choose(
                seat,
                prompt,
                listing,
                otherwise == null
                        ? List.of(new Step.Do(Code.op("deadEnd", at)), new Step.Stop())
                        : block(place, otherwise),
                at);
    }

    private List<Step> option(Stmt.Option option) {
        Source at = option.at();
        List<Step> steps = new ArrayList<>();
        List<Verb.Slot> slots = new ArrayList<>();
        List<Code> listed = new ArrayList<>();
        for (Stmt.Argument argument : option.arguments()) {
            if (argument.open() != null) {
                slots.add(openSlot(argument, option.arguments()));
            } else {
                TypedCode value = listed(argument.value());
                slots.add(new Verb.Slot(value.type(), false));
                Code held = body.hold(value, steps, at);
                listed.add(held);
                steps.add(new Step.Do(CallChecker.present(
                        new TypedCode(held, value.type()), argument.value().at())));
            }
        }
        Verb verb = new Verb(option.verb(), slots, option.convenience());
        if (option.condition() != null && !verb.open()) {
            throw new RuleMistake(
                    at, say("only an option with an open argument has a condition; put an \"if\" on the line above"));
        }
        steps.add(opening(option.arguments(), new ArrayList<>(), open -> offer(option, verb, listed, open)));
        if (slots.isEmpty()) {
            warnIfRepeated(option, steps.get(steps.size() - 1));
        }
        Expr note = option.note();
        if (note != null) {
            Step noting = new Step.Do(Code.op(
                    "note",
                    at,
                    body.values.expect(note, Basic.TEXT, say("a note")).code()));
            steps.add(new Step.If(Code.op("watched", at), List.of(noting), List.of()));
        }
        if (option.convenience()) {
            steps.add(new Step.Do(Code.op("spare", at, Code.TRUE)));
        }
        List<Step> unwatched =
                option.convenience() ? List.of() : List.of(new Step.Do(Code.op("spare", at, new Code.Const(-1))));
        return option.convenience() || verb.open()
                ? List.of(new Step.If(Code.op("watched", at), steps, unwatched))
                : steps;
    }

    /** An option without arguments whose body depends on the loop that lists it is one action for many meanings. */
    private void warnIfRepeated(Stmt.Option written, Step offered) {
        if (place.inLoop() && offered instanceof Step.Option option) {
            CodeWalk.find(option.lifted() == null ? option.body() : option.lifted().body, Code.Load.class).stream()
                    .filter(load -> load.local() == body.innermost())
                    .findFirst()
                    .ifPresent(load -> body.warn(
                            written.at(),
                            say(
                                    "each round of the loop offers this same action, and only the first can be chosen; give it an argument, as in {0}({1})",
                                    written.verb().replace('-', '_'), load.local().name)));
        }
    }

    private TypedCode listed(Expr argument) {
        TypedCode value = body.values.value(argument);
        if (value.type() == Basic.NONE) {
            return body.unknown(argument.at(), say("what this argument is"));
        } else if (!value.failed() && !sayable(value.type())) {
            body.report(new RuleMistake(
                    argument.at(),
                    say(
                            "an option cannot list {0}; its arguments are ids, pieces, numbers and single words",
                            value.type().describe())));
        }
        return value;
    }

    private boolean sayable(Type type) {
        return type instanceof Type.Id id
                ? id.equals(Type.PIECE) || body.checker.vocabulary.namedTypes().contains(id)
                : !type.isArray();
    }

    private Verb.Slot openSlot(Stmt.Argument argument, List<Stmt.Argument> all) {
        TypeName written = argument.open();
        Source at = argument.value().at();
        if (written == null) {
            throw new RuleMistake(at, say("give each argument a name and a type, as in \"target: space\""));
        }
        Type type = body.checker.vocabulary.type(written);
        if (type == Basic.TEXT && !all.get(all.size() - 1).equals(argument)) {
            throw new RuleMistake(at, say("a text takes the rest of an action, so it must be the last argument"));
        } else if (!sayable(type)
                && type != Basic.TEXT
                && type != Basic.POINT
                && !type.equals(new Type.ListOf(Type.PIECE))) {
            throw new RuleMistake(at, say("a player cannot supply {0}", type.describe()));
        }
        return new Verb.Slot(type, true);
    }

    /** Runs a check with the open arguments as locals. */
    private Step opening(List<Stmt.Argument> arguments, List<Local> open, Function<List<Local>, Step> inside) {
        if (arguments.isEmpty()) {
            return inside.apply(open);
        }
        List<Stmt.Argument> rest = arguments.subList(1, arguments.size());
        TypeName type = arguments.get(0).open();
        if (type == null || !(arguments.get(0).value() instanceof Expr.Name name)) {
            return opening(rest, open, inside);
        }
        return body.with(
                new Token(Token.Sort.NAME, name.name(), name.at()),
                TypeFit.plain(body.checker.vocabulary.type(type)),
                local -> {
                    open.add(local);
                    return opening(rest, open, inside);
                });
    }

    private Step offer(Stmt.Option option, Verb verb, List<Code> listed, List<Local> open) {
        Expr test = option.condition();
        Routine condition = null;
        if (test != null) {
            condition = body.routine.lift(Routine.Entry.OPTION, test.at());
            condition.result = Basic.BOOL;
            condition.body = List.of(new Step.Return(body.values.test(test)));
        }
        Place chooser = place.chooser();
        if (chooser != null && !option.convenience()) {
            return new Step.Option(
                    verb, listed, open, condition, block(chooser, option.body()), null, new ArrayList<>(), option.at());
        }
        Routine lifted = body.routine.lift(Routine.Entry.OPTION, option.at());
        lifted.body = block(Place.LIFTED, option.body());
        return new Step.Option(verb, listed, open, condition, List.of(), lifted, new ArrayList<>(), option.at());
    }

    private Step explain(Stmt.Explain explain) {
        List<Verb.Slot> slots = explain.arguments().stream()
                .map(argument -> openSlot(argument, explain.arguments()))
                .toList();
        Place inside = new Place(false, place.chooser(), place.lifted(), true);
        return opening(
                explain.arguments(),
                new ArrayList<>(),
                open -> new Step.Explain(new Verb(explain.verb(), slots, false), open, block(inside, explain.body())));
    }

    private List<Step> together(Stmt.Together together) {
        List<Step> steps = new ArrayList<>(body.loops.each(together.variable(), together.list(), () -> {
            Routine line = body.routine.lift(Routine.Entry.FORKED, together.at());
            line.body = block(Place.LIFTED, together.body());
            return List.of(new Step.Fork(line, together.at()));
        }));
        steps.add(new Step.Join(together.at()));
        return steps;
    }
}
