package liege.rules.check;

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

/** Checks {@code explore(starts, budget, price, ...)}, the one call that takes a function: {@code price(link, ...)}. */
final class ExploreChecker {
    private final FunctionScope body;
    private final Source at;
    private final List<Step> steps = new ArrayList<>();

    ExploreChecker(FunctionScope body, Source at) {
        this.body = body;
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
        if (arguments.size() < 3 || !(arguments.get(2) instanceof Expr.Name price)) {
            throw new RuleMistake(
                    at,
                    "write explore(starts, budget, price), where price is the name of a function that takes a link");
        }
        Code starts = body.hold(
                body.values.expect(
                        arguments.get(0), builtin("#search").parameters().get(0), "where to start"),
                steps,
                at);
        Code budget = body.hold(body.values.expect(arguments.get(1), Type.INT, "the budget"), steps, at);
        return passing(
                arguments.subList(3, arguments.size()),
                new ArrayList<>(),
                names -> search(starts, budget, price, names));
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

    private TypedCode search(Code starts, Code budget, Expr.Name price, List<Expr> names) {
        Code search = body.hold(
                new TypedCode(
                        invoke("#search", starts, budget), builtin("#search").result()),
                steps,
                at);
        return body.with(
                new Token(Token.Sort.NAME, "#link", price.at()),
                builtin("#next").result(),
                local -> {
                    Code link = new Code.Load(local, at);
                    List<Expr> given = Stream.concat(Stream.of(new Expr.Name("#link", price.at())), names.stream())
                            .toList();
                    Code cost = body.values
                            .expect(
                                    new Expr.Call(price.name(), given, false, price.at()),
                                    Type.INT,
                                    "the price of a link")
                            .code();
                    steps.add(new Step.Quiet(
                            "in the price of a link",
                            true,
                            List.of(new Step.Loop(
                                    List.of(
                                            new Step.Set(local, invoke("#next", search)),
                                            new Step.If(
                                                    new Code.Compare(Opcodes.IF_ICMPLT, link, Code.FALSE),
                                                    List.of(new Step.Break()),
                                                    List.of()),
                                            new Step.Do(invoke("#price", cost, search, link))),
                                    at))));
                    return new TypedCode(
                            new Code.Block(steps, invoke("#found", search)),
                            builtin("#found").result());
                });
    }
}
