package liege.rules.check;

import static liege.text.ProblemWords.say;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import liege.model.Source;
import liege.rules.run.JavaCall;
import liege.rules.syntax.Expr;
import liege.rules.syntax.Stmt;
import liege.rules.type.RuleMistake;
import liege.rules.type.Type;
import org.jspecify.annotations.Nullable;

/** Checks the statements of one block, knowing what encloses it. */
final class StmtChecker {
    /**
     * What encloses a statement.
     *
     * @param inLoop whether break and continue have a loop to act on
     * @param chooser where the enclosing {@code choose} stands, if this is its listing
     * @param lifted whether this runs as a routine of its own, which a return ends
     * @param explaining whether this is inside an {@code explain}
     */
    record Place(boolean inLoop, @Nullable Place chooser, boolean lifted, boolean explaining) {
        static final Place FUNCTION = new Place(false, null, false, false);
        static final Place LIFTED = new Place(false, null, true, false);
    }

    private final FunctionScope body;
    private final Place place;

    StmtChecker(FunctionScope body, Place place) {
        this.body = body;
        this.place = place;
    }

    List<Step> block(List<Stmt> statements) {
        List<Step> steps = new ArrayList<>();
        for (Stmt statement : statements) {
            try {
                steps.addAll(body.checker.coverage.mark(statement.at()));
                steps.addAll(statement(statement));
            } catch (RuleMistake mistake) {
                body.report(mistake);
            }
        }
        return steps;
    }

    private List<Step> statement(Stmt statement) {
        if (statement instanceof Stmt.Assign assign) {
            return new AssignmentChecker(body).assign(assign);
        } else if (statement instanceof Stmt.Declare declare) {
            Local local = body.declare(declare.name(), body.checker.vocabulary.type(declare.type()));
            return List.of(new Step.Set(
                    local,
                    body.values
                            .expect(declare.value(), local.type, "\"" + local.name + "\"")
                            .code()));
        } else if (statement instanceof Stmt.Perform perform) {
            return AssignmentChecker.changesList(perform.call())
                    ? new AssignmentChecker(body).changeList(perform.call())
                    : List.of(new Step.Do(body.calls.call(perform.call()).code()));
        } else if (statement instanceof Stmt.If branch) {
            return List.of(new Step.If(body.values.test(branch.test()), block(branch.yes()), block(branch.no())));
        } else if (statement instanceof Stmt.For loop) {
            List<Step> steps = body.loops.each(loop.variable(), loop.list(), () -> inLoop(loop.body()));
            return onlyConveniences(loop)
                    ? List.of(new Step.If(Code.op("watched", loop.at()), steps, List.of()))
                    : steps;
        } else if (statement instanceof Stmt.While loop) {
            Code test = body.values.test(loop.test());
            List<Step> steps = new ArrayList<>(
                    test.equals(Code.TRUE)
                            ? List.of()
                            : List.of(new Step.If(test, List.of(), List.of(new Step.Break()))));
            steps.addAll(inLoop(loop.body()));
            return List.of(new Step.Loop(steps, loop.at()));
        } else if (statement instanceof Stmt.Jump jump) {
            return jump(jump);
        } else if (statement instanceof Stmt.Return back) {
            return List.of(leave(back));
        } else if (statement instanceof Stmt.Log log) {
            return log(log);
        } else if (statement instanceof Stmt.Effects effects) {
            return new EffectCalls(body, effects.purpose()).steps(effects.list());
        } else if (statement instanceof Stmt.Event event) {
            return new EventChecker(body, event).steps();
        } else if (statement instanceof Stmt.Trying trying) {
            return trying(trying);
        }
        return new DecisionChecker(body, place).statement(statement);
    }

    private List<Step> trying(Stmt.Trying trying) {
        Source at = trying.at();
        List<Step> steps = new StmtChecker(body, Place.FUNCTION).block(trying.body());
        if (!CodeWalk.find(steps, Step.Return.class).isEmpty()) {
            throw new RuleMistake(
                    at,
                    say("\"return\" cannot happen while trying; keep the answer in a local, and return it afterwards"));
        }
        return List.of(
                new Step.Do(Code.op("beginTrial", at)),
                new Step.Quiet(SideEffects.TRYING, false, steps),
                new Step.Do(Code.op("endTrial", at)));
    }

    private List<Step> inLoop(List<Stmt> statements) {
        return new StmtChecker(body, new Place(true, place.chooser(), place.lifted(), place.explaining()))
                .block(statements);
    }

    /** Bots are offered no conveniences, so a loop that lists nothing else need not run for them. */
    private static boolean onlyConveniences(Stmt statement) {
        List<Stmt> inner = statement instanceof Stmt.For loop
                ? loop.body()
                : statement instanceof Stmt.If branch
                        ? Stream.concat(branch.yes().stream(), branch.no().stream())
                                .toList()
                        : List.of();
        return inner.isEmpty()
                ? statement instanceof Stmt.Option option && option.convenience()
                : inner.stream().allMatch(StmtChecker::onlyConveniences);
    }

    private List<Step> jump(Stmt.Jump jump) {
        if (jump.word().equals("pass")) {
            return List.of();
        } else if (!place.inLoop()) {
            throw new RuleMistake(jump.at(), say("\"{0}\" has no loop to act on here", jump.word()));
        }
        return List.of(jump.word().equals("break") ? new Step.Break() : new Step.Continue());
    }

    private Step leave(Stmt.Return back) {
        Expr value = back.value();
        if (place.chooser() != null) {
            throw new RuleMistake(
                    back.at(),
                    say(
                            "\"return\" cannot happen while options are being listed; put it inside an option, or under \"otherwise\""));
        } else if (place.lifted() && value != null) {
            throw new RuleMistake(back.at(), say("this block runs on its own, so it has nobody to return a value to"));
        }
        return place.lifted()
                ? new Step.Return(null)
                : value == null ? body.bareReturn(back.at()) : body.returning(value);
    }

    private List<Step> log(Stmt.Log log) {
        Source at = log.at();
        Expr to = log.seat();
        List<Step> words = new ArrayList<>();
        TypedCode written = body.values.expect(log.text(), Type.Basic.TEXT, say("what is logged"));
        Code text = body.hold(new TypedCode(Code.said(written.code()), written.type()), words, at);
        Code seat = to == null
                ? new Code.Const(-1)
                : body.hold(
                        new TypedCode(
                                CallChecker.present(body.values.expect(to, Type.SEAT, say("who reads this")), at),
                                Type.SEAT),
                        words,
                        at);
        Step write = new Step.Do(new Code.Invoke(JavaCall.op("log").changing(), List.of(text, seat), at));
        // The words are worked out even with nobody watching, so that simulations find the faults in them.
        return List.of(new Step.Quiet(say("in a line of the log; do it on the line before"), true, words), write);
    }
}
