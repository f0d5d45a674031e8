package liege.editor.form;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import liege.model.Source;
import liege.model.Value;
import liege.rules.syntax.Expr;
import liege.rules.syntax.FormulaParser;
import liege.rules.type.RuleMistake;

/** A formula in the shape that the builder edits: some conditions, a value while they hold, and a value otherwise. */
final class FormulaDraft {
    static final String HOLDS = "holds";
    static final String FAILS = "not";
    static final List<String> COMPARISONS = List.of("==", "!=", ">=", "<=", ">", "<");
    static final List<String> SIGNS = List.of("+", "-", "*", "//");

    /** @param test one of {@link #COMPARISONS}, or {@link #HOLDS} or {@link #FAILS}, which have nothing on the right */
    record Condition(String left, String test, String right) {
        String code() {
            return test.equals(HOLDS) ? left : test.equals(FAILS) ? "not " + left : left + " " + test + " " + right;
        }
    }

    /** Steps are worked out from the first to the last, whatever their signs. The first one's sign is not used. */
    record Step(String sign, String term) {}

    final boolean question;
    final List<Condition> conditions = new ArrayList<>();
    final List<Step> then = new ArrayList<>();
    final List<Step> otherwise = new ArrayList<>();
    boolean any;

    FormulaDraft(boolean question) {
        this.question = question;
    }

    /** Empty for a formula with a mistake, or with a part that the builder would lose. */
    static Optional<FormulaDraft> read(String formula, boolean question) {
        FormulaDraft draft = new FormulaDraft(question);
        try {
            Expr whole = FormulaParser.formula(new Value.Scalar(formula, Source.of("")));
            if (question) {
                draft.test(whole);
            } else if (whole instanceof Expr.Either either) {
                draft.test(either.test());
                steps(either.yes(), draft.then);
                steps(either.no(), draft.otherwise);
            } else {
                steps(whole, draft.then);
            }
            return Optional.of(draft);
        } catch (RuleMistake unfit) {
            return Optional.empty();
        }
    }

    private void test(Expr whole) {
        any = whole instanceof Expr.Binary binary && binary.operator().equals("or");
        if (!(whole instanceof Expr.Truth truth && truth.value())) {
            conditions(whole);
        }
    }

    private void conditions(Expr part) {
        if (part instanceof Expr.Binary binary && binary.operator().equals(any ? "or" : "and")) {
            binary.operands().forEach(this::conditions);
        } else if (part instanceof Expr.Binary binary && COMPARISONS.contains(binary.operator())) {
            conditions.add(new Condition(term(binary.left()), binary.operator(), term(binary.right())));
        } else {
            conditions.add(
                    part instanceof Expr.Not not
                            ? new Condition(term(not.operand()), FAILS, "")
                            : new Condition(term(part), HOLDS, ""));
        }
    }

    private static void steps(Expr part, List<Step> steps) {
        if (part instanceof Expr.Binary binary && SIGNS.contains(binary.operator())) {
            steps(binary.left(), steps);
            steps.add(new Step(binary.operator(), term(binary.right())));
        } else {
            steps.add(new Step("+", term(part)));
        }
    }

    /** Its text, in brackets if it has an operator. */
    private static String term(Expr part) {
        return part instanceof Expr.Binary || part instanceof Expr.Not || part instanceof Expr.Either
                ? "(" + text(part) + ")"
                : text(part);
    }

    private static String text(Expr part) {
        if (part instanceof Expr.Whole whole) {
            return String.valueOf(whole.value());
        } else if (part instanceof Expr.Truth || part instanceof Expr.Nothing) {
            return part instanceof Expr.Truth truth ? truth.value() ? "True" : "False" : "None";
        } else if (part instanceof Expr.Quoted quoted && quoted.text().matches("[\\p{L}\\p{N}_. -]*")) {
            return '"' + quoted.text() + '"';
        } else if (part instanceof Expr.Name name) {
            return name.name();
        } else if (part instanceof Expr.Member member) {
            return term(member.holder()) + "." + member.name();
        } else if (part instanceof Expr.Not not) {
            return "not " + term(not.operand());
        } else if (part instanceof Expr.Binary binary) {
            return term(binary.left()) + " " + binary.operator() + " " + term(binary.right());
        } else if (part instanceof Expr.Either either) {
            return term(either.yes()) + " if " + term(either.test()) + " else " + term(either.no());
        }
        return gathered(part);
    }

    private static String gathered(Expr part) {
        if (part instanceof Expr.Comprehension each) {
            return each.clauses().stream()
                    .map(clause -> (clause.variable() == null
                                    ? " if "
                                    : " for " + clause.variable().text() + " in ")
                            + term(clause.subject()))
                    .collect(Collectors.joining("", "[" + text(each.item()), "]"));
        }
        String inside = part.operands().stream().map(FormulaDraft::text).collect(Collectors.joining(", "));
        if (part instanceof Expr.Call call && !call.dotted()) {
            boolean loop = List.of("any", "all", "sum").contains(call.name())
                    && call.arguments().size() == 1
                    && call.arguments().get(0) instanceof Expr.Comprehension;
            return call.name() + "(" + (loop ? inside.substring(1, inside.length() - 1) : inside) + ")";
        } else if (part instanceof Expr.Items) {
            return "[" + inside + "]";
        }
        throw new RuleMistake(part.at(), "the builder has no row for this");
    }

    String formula() {
        String test = conditions.stream().map(Condition::code).collect(Collectors.joining(any ? " or " : " and "));
        if (question) {
            return "= " + (conditions.isEmpty() ? "True" : test);
        }
        return "= " + code(then) + (conditions.isEmpty() ? "" : " if " + test + " else " + code(otherwise));
    }

    private static String code(List<Step> steps) {
        String code = steps.get(0).term();
        boolean sum = false;
        for (Step step : steps.subList(1, steps.size())) {
            boolean adds = step.sign().equals("+") || step.sign().equals("-");
            code = (sum && !adds ? "(" + code + ")" : code) + " " + step.sign() + " " + step.term();
            sum = adds;
        }
        return code;
    }
}
