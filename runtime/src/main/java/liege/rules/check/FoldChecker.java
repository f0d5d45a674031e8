package liege.rules.check;

import static liege.text.ProblemWords.say;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import liege.rules.syntax.Expr;
import liege.rules.type.Token;
import liege.rules.type.Type;

/** Checks any, all and sum over a comprehension, which need no list. The first two stop once they know the answer. */
final class FoldChecker {
    static final Set<String> NAMES = Set.of("any", "all", "sum");

    private final FunctionScope body;
    private final String name;
    private final Expr.Comprehension comprehension;
    private final Local result;
    private final Code soFar;

    FoldChecker(FunctionScope body, String name, Expr.Comprehension comprehension) {
        this.body = body;
        this.name = name;
        this.comprehension = comprehension;
        result = body.temporary(name.equals("sum") ? Type.INT : Type.Basic.BOOL, comprehension.at());
        soFar = new Code.Load(result, comprehension.at());
    }

    TypedCode value() {
        List<Step> steps = new ArrayList<>(List.of(new Step.Set(result, Code.FALSE)));
        steps.add(new Step.Quiet(
                say("inside a list or a text; put its result in a variable first"),
                false,
                clauses(comprehension.clauses())));
        return new TypedCode(new Code.Block(steps, name.equals("all") ? Code.not(soFar) : soFar), result.type);
    }

    private List<Step> clauses(List<Expr.Clause> clauses) {
        if (clauses.isEmpty()) {
            return List.of(item());
        }
        Expr.Clause first = clauses.get(0);
        List<Expr.Clause> rest = clauses.subList(1, clauses.size());
        Token variable = first.variable();
        if (variable == null) {
            return List.of(new Step.If(body.values.test(first.subject()), clauses(rest), List.of()));
        }
        return body.loops.each(variable, first.subject(), () -> {
            List<Step> inside = new ArrayList<>(clauses(rest));
            if (!name.equals("sum")) {
                inside.add(new Step.If(soFar, List.of(new Step.Break()), List.of()));
            }
            return inside;
        });
    }

    /** For "all", the result says whether an item has failed. */
    private Step item() {
        Expr item = comprehension.item();
        if (name.equals("sum")) {
            TypedCode value = body.values.value(item, Type.INT);
            Code number = value.type() == Type.Basic.BOOL
                    ? value.code()
                    : body.values.convert(value, Type.INT, say("what is added up"), item.at());
            return new Step.Set(result, Code.op("plus", item.at(), number, soFar));
        }
        Code test = body.values.test(item);
        return new Step.Set(result, name.equals("any") ? test : Code.not(test));
    }
}
