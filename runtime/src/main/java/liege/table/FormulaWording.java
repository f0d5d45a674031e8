package liege.table;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import liege.model.Value;
import liege.rules.syntax.Expr;
import liege.rules.syntax.FormulaParser;
import liege.rules.type.RuleMistake;

/**
 * Words a formula. Brackets are kept wherever the meaning needs them.
 *
 * @param things gives the name of the thing with an id
 * @param facts gives the name of an attribute, an option or a variable
 */
record FormulaWording(StockSentences stock, UnaryOperator<String> things, UnaryOperator<String> facts) {
    private static final Map<String, Integer> RANKS =
            Map.of("or", 1, "and", 2, "+", 5, "-", 5, "*", 6, "//", 6, "%", 6);
    private static final int DENIAL = 3;
    private static final int COMPARISON = 4;
    private static final int ATOM = 7;

    /** One that cannot be read is given as it is written. */
    String of(Value.Scalar formula, boolean question) {
        try {
            Expr parsed = FormulaParser.formula(formula);
            return question ? test(parsed) : value(parsed);
        } catch (RuleMistake unreadable) {
            return formula.text().substring(1).strip();
        }
    }

    private String test(Expr question) {
        return asked("?", question).orElseGet(() -> value(question));
    }

    private Optional<String> asked(String sign, Expr question) {
        if (question instanceof Expr.Member member && !isOption(member)) {
            return Optional.of(stock.fill(
                    stock.find(sign + "." + member.name())
                            .or(() -> stock.find(sign + "property"))
                            .orElseThrow(),
                    within(member.holder(), ATOM, false),
                    facts.apply(member.name())));
        } else if (question instanceof Expr.Call call) {
            return stock.find(sign + key(call))
                    .map(pattern -> stock.fill(pattern, arguments(call).toArray()));
        } else if (question instanceof Expr.Truth truth) {
            return stock.find(sign + truth.value());
        }
        return question instanceof Expr.Name name ? stock.find(sign + name.name()) : Optional.empty();
    }

    private static boolean isOption(Expr.Member member) {
        return member.holder() instanceof Expr.Name name && name.name().equals("options");
    }

    private String value(Expr part) {
        if (part instanceof Expr.Whole whole) {
            return String.valueOf(whole.value()).replace('-', '−');
        } else if (part instanceof Expr.Truth truth) {
            return stock.say(String.valueOf(truth.value()));
        } else if (part instanceof Expr.Quoted quoted) {
            return things.apply(quoted.text());
        } else if (part instanceof Expr.Name name) {
            return stock.find("name " + name.name()).orElseGet(() -> facts.apply(name.name()));
        } else if (part instanceof Expr.Member member) {
            return isOption(member)
                    ? stock.say("option", facts.apply(member.name()))
                    : stock.fill(
                            stock.find("." + member.name())
                                    .or(() -> stock.find("property"))
                                    .orElseThrow(),
                            within(member.holder(), ATOM, false),
                            facts.apply(member.name()));
        } else if (part instanceof Expr.Call call) {
            return call(call);
        } else if (part instanceof Expr.Binary binary) {
            return binary(binary);
        } else if (part instanceof Expr.Not not) {
            return asked("!", not.operand()).orElseGet(() -> stock.say("not", within(not.operand(), DENIAL, true)));
        } else if (part instanceof Expr.Either either) {
            return stock.say(
                    "either", within(either.test(), 1, true), within(either.yes(), 1, false), value(either.no()));
        }
        return gathered(part);
    }

    private String gathered(Expr part) {
        if (part instanceof Expr.Comprehension each) {
            return each.item() instanceof Expr.Name
                            && each.clauses().stream()
                                            .filter(clause -> clause.variable() != null)
                                            .count()
                                    == 1
                    ? clauses(each)
                    : stock.say("each", value(each.item()), clauses(each));
        } else if (part instanceof Expr.Index index) {
            return stock.say("item", value(index.list()), value(index.index()));
        } else if (part instanceof Expr.Cited cited) {
            return value(cited.text());
        } else if (part instanceof Expr.Template text) {
            return IntStream.range(0, text.values().size())
                    .mapToObj(i -> value(text.values().get(i)) + text.parts().get(i + 1))
                    .collect(Collectors.joining("", text.parts().get(0), ""));
        } else if (part instanceof Expr.Mapping mapping) {
            return IntStream.range(0, mapping.keys().size())
                    .mapToObj(i -> value(mapping.keys().get(i)) + ": "
                            + value(mapping.values().get(i)))
                    .collect(Collectors.joining(", ", "(", ")"));
        }
        return part.operands().isEmpty()
                ? stock.say("none")
                : part.operands().stream().map(item -> within(item, 1, false)).collect(Collectors.joining(", "));
    }

    private String clauses(Expr.Comprehension each) {
        String words = "";
        for (Expr.Clause clause : each.clauses()) {
            words = clause.variable() == null
                    ? stock.say("where", words, within(clause.subject(), DENIAL, true))
                    : (words.isEmpty() ? "" : words + ", ")
                            + stock.say("among", clause.variable().text(), value(clause.subject()));
        }
        return words;
    }

    private String call(Expr.Call call) {
        if (isQuantified(call) && call.arguments().get(0) instanceof Expr.Comprehension each) {
            Optional<String> plain = plainly(call.name(), each);
            return plain.orElseGet(
                    () -> stock.say(call.name().equals("any") ? "some" : "every", test(each.item()), clauses(each)));
        } else if (call.name().equals("sum")
                && call.arguments().size() == 1
                && call.arguments().get(0) instanceof Expr.Comprehension each) {
            return plainly("sum", each).orElseGet(() -> stock.say("sum/1", value(each)));
        }
        List<String> arguments = arguments(call);
        return stock.find(key(call))
                .map(pattern -> stock.fill(pattern, arguments.toArray()))
                .orElseGet(() -> call.name().replace('_', ' ')
                        + (arguments.isEmpty() ? "" : " (" + String.join(", ", arguments) + ")"));
    }

    /** A loop that only looks at one property of each thing reads better without the name that it gives them. */
    private Optional<String> plainly(String function, Expr.Comprehension each) {
        Expr.Clause loop = each.clauses().get(0);
        Expr read = each.item() instanceof Expr.Binary test
                        && test.operator().equals("==")
                        && test.right() instanceof Expr.Quoted
                ? test.left()
                : each.item();
        if (each.clauses().size() > 1
                || loop.variable() == null
                || !(read instanceof Expr.Member member
                        && member.holder() instanceof Expr.Name name
                        && name.name().equals(loop.variable().text()))) {
            return Optional.empty();
        }
        String list = within(loop.subject(), ATOM, false);
        return each.item() instanceof Expr.Binary test
                ? stock.find(function + " is")
                        .map(pattern -> stock.fill(pattern, list, facts.apply(member.name()), value(test.right())))
                : Optional.of(stock.say(function + " has", list, facts.apply(member.name())));
    }

    private static boolean isQuantified(Expr.Call call) {
        return Set.of("any", "all").contains(call.name()) && call.arguments().size() == 1;
    }

    private static String key(Expr.Call call) {
        return call.name() + "/" + call.arguments().size();
    }

    private List<String> arguments(Expr.Call call) {
        return call.arguments().stream()
                .map(argument -> within(argument, ATOM, false))
                .toList();
    }

    private String binary(Expr.Binary binary) {
        int rank = rank(binary);
        if (binary.operator().equals("-") && binary.left() instanceof Expr.Whole zero && zero.value() == 0) {
            return "−" + within(binary.right(), ATOM, false);
        }
        // Readers do not know that "and" binds more tightly than "or".
        boolean joins = rank < DENIAL;
        int left = joins && rank(binary.left()) != rank ? DENIAL : rank;
        return stock.fill(
                stock.find(binary.operator()).orElse("{0} " + binary.operator() + " {1}"),
                within(binary.left(), left, joins),
                within(binary.right(), joins ? DENIAL : rank + 1, joins));
    }

    private String within(Expr part, int least, boolean question) {
        String words = question ? test(part) : value(part);
        return rank(part) < least ? "(" + words + ")" : words;
    }

    private int rank(Expr part) {
        if (part instanceof Expr.Binary binary) {
            return RANKS.getOrDefault(binary.operator(), COMPARISON);
        }
        boolean loose = part instanceof Expr.Either
                || part instanceof Expr.Comprehension
                || (part instanceof Expr.Call call
                        && isQuantified(call)
                        && call.arguments().get(0) instanceof Expr.Comprehension each
                        && plainly(call.name(), each).isEmpty());
        return loose ? 0 : part instanceof Expr.Not ? DENIAL : ATOM;
    }
}
