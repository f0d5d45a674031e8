package liege.rules.check;

import static liege.text.ProblemWords.say;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Stream;
import liege.model.Source;
import liege.rules.run.Signature;
import liege.rules.syntax.Expr;
import liege.rules.type.RuleMistake;
import liege.rules.type.Token;
import liege.rules.type.Type;
import org.objectweb.asm.Opcodes;

/**
 * Checks the calls that take functions: {@code explore(starts, budget, price, ...)}, and {@code trace(starts, budget,
 * price, goal, ...)}, which stops at the first goal.
 */
final class ExploreChecker {
    static final List<String> NAMES = List.of("explore", "spread", "trace");

    private final FunctionScope body;
    private final String name;
    private final boolean tracing;
    private final Source at;
    private final List<Step> steps = new ArrayList<>();

    ExploreChecker(FunctionScope body, String name, Source at) {
        this.body = body;
        this.name = name;
        this.tracing = name.equals("trace");
        this.at = at;
    }

    private Signature builtin(String name) {
        return Objects.requireNonNull(body.checker.vocabulary.builtins.get(name))
                .get(0);
    }

    private Code invoke(String name, Code... arguments) {
        return new Code.Invoke(builtin(name).target(), List.of(arguments), at);
    }

    TypedCode call(List<Expr> arguments) {
        int fixed = tracing ? 4 : 3;
        if (arguments.size() < fixed
                || !(arguments.get(2) instanceof Expr.Name price)
                || !(arguments.get(fixed - 1) instanceof Expr.Name goal)) {
            throw new RuleMistake(
                    at,
                    tracing
                            ? say(
                                    "write trace(starts, budget, price, goal), with the names of a function that takes a link and of one that takes a space")
                            : say(
                                    "write explore(starts, budget, price), where price is the name of a function that takes a link"));
        }
        Code starts = body.hold(
                body.values.expect(
                        arguments.get(0), builtin("#explore").parameters().get(0), say("where to start")),
                steps,
                at);
        Code budget = body.hold(body.values.expect(arguments.get(1), Type.INT, say("the budget")), steps, at);
        return passing(
                arguments.subList(fixed, arguments.size()),
                new ArrayList<>(),
                names -> search(starts, budget, price, goal, names));
    }

    /** Gives each further argument a name that no rules file can spell, so that it is worked out only once. */
    private TypedCode passing(List<Expr> rest, List<Expr> names, Function<List<Expr>, TypedCode> inside) {
        if (rest.isEmpty()) {
            return inside.apply(names);
        }
        TypedCode value = body.values.value(rest.get(0));
        Token name = new Token(Token.Sort.NAME, "#" + names.size(), rest.get(0).at());
        return body.with(name, value.type(), local -> {
            steps.add(new Step.Set(local, value.code()));
            names.add(new Expr.Name(name.text(), name.at()));
            return passing(rest.subList(1, rest.size()), names, inside);
        });
    }

    private Code ask(Expr.Name function, Expr first, List<Expr> rest, Type type, String what) {
        List<Expr> given = Stream.concat(Stream.of(first), rest.stream()).toList();
        return body.values
                .expect(new Expr.Call(function.name(), given, false, function.at()), type, what)
                .code();
    }

    private TypedCode search(Code starts, Code budget, Expr.Name price, Expr.Name goal, List<Expr> names) {
        String start = "#" + name;
        Code search = body.hold(
                new TypedCode(invoke(start, starts, budget), builtin(start).result()), steps, at);
        return body.with(
                new Token(Token.Sort.NAME, "#link", price.at()),
                builtin("#next").result(),
                local -> {
                    Code link = new Code.Load(local, at);
                    Expr named = new Expr.Name("#link", price.at());
                    Code cost = ask(price, named, names, Type.INT, say("the price of a link"));
                    List<Step> leave = List.of(new Step.Break());
                    List<Step> round = new ArrayList<>(List.of(
                            new Step.Set(local, invoke("#next", search)),
                            new Step.If(new Code.Compare(Opcodes.IF_ICMPLT, link, Code.FALSE), leave, List.of()),
                            new Step.Do(invoke("#price", cost, search, link))));
                    if (tracing) {
                        Code arrived = ask(
                                goal, new Expr.Member(named, "end", goal.at()), names, Type.Basic.BOOL, say("a goal"));
                        round.add(new Step.If(
                                invoke("#took", search, link),
                                List.of(new Step.If(arrived, leave, List.of())),
                                List.of()));
                    }
                    steps.add(new Step.Quiet(
                            say("in the price of a link"), true, List.of(new Step.Loop(round, at, true, null))));
                    return new TypedCode(
                            new Code.Block(steps, invoke("#found", search)),
                            builtin("#found").result());
                });
    }
}
