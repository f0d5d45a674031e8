package liege.table;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import liege.model.Value;
import liege.rules.syntax.Expr;
import liege.rules.syntax.FormulaParser;
import liege.rules.type.RuleMistake;
import liege.rules.type.Token;

/**
 * Words a formula. Brackets are kept wherever the meaning needs them.
 *
 * @param things gives the name of the thing with an id
 * @param facts gives the name of an attribute, an option or a variable
 * @param flags says whether such a fact is yes or no, or is not known
 * @param bound the words for the names that "any" or "all" give, such as "some unit among the attackers"
 */
record FormulaWording(
        StockSentences stock,
        UnaryOperator<String> things,
        UnaryOperator<String> facts,
        Predicate<String> flags,
        Map<String, String> bound) {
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
                            .or(() -> stock.find(sign + (flags.test(member.name()) ? "property" : "amount")))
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

    /** As the stock spells a name with all that follows it, such as {@code link.end}; or empty. */
    private String path(Expr part) {
        if (part instanceof Expr.Member member) {
            return path(member.holder()) + "." + member.name();
        } else if (part instanceof Expr.Index index && index.index() instanceof Expr.Whole whole) {
            return path(index.list()) + "[" + whole.value() + "]";
        } else if (part instanceof Expr.Call call && call.arguments().size() == 1) {
            return call.name() + "(" + path(call.arguments().get(0)) + ")";
        }
        return part instanceof Expr.Name name && !bound.containsKey(name.name()) ? name.name() : "?";
    }

    private String value(Expr part) {
        return stock.find("name " + path(part)).orElseGet(() -> composed(part));
    }

    private String property(Expr.Member member) {
        String holder = within(member.holder(), ATOM, false);
        // An apostrophe reads well only after a word or two.
        boolean brief = holder.split(" ", -1).length <= 2 && !holder.endsWith("s");
        String pattern =
                stock.find("." + member.name()).or(() -> stock.find("property")).orElseThrow();
        return stock.fill(
                brief ? pattern : pattern.replaceFirst("^\\{0}'s (.*)", "the $1 of {0}"),
                holder,
                facts.apply(member.name()));
    }

    private String composed(Expr part) {
        if (part instanceof Expr.Whole whole) {
            return String.valueOf(whole.value()).replace('-', '−');
        } else if (part instanceof Expr.Truth truth) {
            return stock.say(String.valueOf(truth.value()));
        } else if (part instanceof Expr.Quoted quoted) {
            return things.apply(quoted.text());
        } else if (part instanceof Expr.Name name) {
            return bound.getOrDefault(name.name(), facts.apply(name.name()));
        } else if (part instanceof Expr.Member member) {
            return isOption(member) ? stock.say("option", facts.apply(member.name())) : property(member);
        } else if (part instanceof Expr.Call call) {
            return call(call);
        } else if (part instanceof Expr.Binary binary) {
            return binary(binary);
        } else if (part instanceof Expr.Not not
                && not.operand() instanceof Expr.Binary among
                && among.operator().equals("in")) {
            return binary(new Expr.Binary("not in", among.left(), among.right(), among.at()));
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
            return index.index() instanceof Expr.Whole first && first.value() == 0
                    ? stock.say("first", value(index.list()))
                    : stock.say("item", value(index.list()), value(index.index()));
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
            String sort = call.name().equals("any") ? "some" : "every";
            return plainly(call.name(), each)
                    .or(() -> quantified(sort, each))
                    .orElseGet(() -> stock.say(sort, test(each.item()), clauses(each)));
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
                        && name.name().equals(loop.variable().text()))
                || member.name().matches("kind|terrain|owner|region")) {
            return Optional.empty();
        }
        String list = within(loop.subject(), ATOM, false);
        return each.item() instanceof Expr.Binary test
                ? stock.find(function + " is")
                        .map(pattern -> stock.fill(pattern, list, facts.apply(member.name()), value(test.right())))
                : Optional.of(stock.say(function + " has", list, facts.apply(member.name())));
    }

    /** Says "some unit among the attackers is in supply", where the name is one that the stock has words for. */
    private Optional<String> quantified(String sort, Expr.Comprehension each) {
        Expr.Clause first = each.clauses().get(0);
        Token variable = first.variable();
        if (variable == null || each.clauses().size() > 1) {
            return Optional.empty();
        }
        return stock.find(sort + " " + variable.text()).map(one -> {
            String all = path(first.subject()).matches("spaces|seats")
                    ? one
                    : stock.say("among", one, value(first.subject()));
            if (isPlain(each.item()) && uses(each.item(), variable.text()) == 1) {
                Map<String, String> names = new HashMap<>(bound);
                names.put(variable.text(), all);
                return new FormulaWording(stock, things, facts, flags, names).test(each.item());
            }
            return stock.say(sort + " that", all, test(each.item()));
        });
    }

    /** Whether it is one clause with no denial, whose scope would be in doubt. */
    private static boolean isPlain(Expr question) {
        return !(question instanceof Expr.Not
                        || question instanceof Expr.Either
                        || question instanceof Expr.Comprehension)
                && !(question instanceof Expr.Binary binary && binary.operator().matches("and|or|!=|not in"))
                && question.operands().stream().allMatch(FormulaWording::isPlain);
    }

    private static int uses(Expr part, String name) {
        return part instanceof Expr.Name used && used.name().equals(name)
                ? 1
                : part.operands().stream()
                        .mapToInt(operand -> uses(operand, name))
                        .sum();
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
            return stock.say("minus", within(binary.right(), ATOM, false));
        } else if (rank < DENIAL) {
            return chain(binary);
        } else if (binary.operator().matches("[=!]=")
                || (binary.operator().endsWith("in") && binary.right() instanceof Expr.Items)) {
            return equality(binary);
        }
        return stock.fill(
                stock.find(binary.operator()).orElse("{0} " + binary.operator() + " {1}"),
                within(binary.left(), rank, false),
                within(binary.right(), rank + 1, false));
    }

    /** Readers do not know that "and" binds more tightly than "or", so a chain within another is in brackets. */
    private String chain(Expr.Binary binary) {
        List<Expr> parts = new ArrayList<>();
        Expr rest = binary;
        while (rest instanceof Expr.Binary link && link.operator().equals(binary.operator())) {
            parts.add(0, link.right());
            rest = link.left();
        }
        parts.add(0, rest);
        // That a list has a first item goes without saying, where that item is spoken of.
        return listed(
                binary.operator(),
                parts.stream()
                        .filter(part -> !(binary.operator().equals("and")
                                && part instanceof Expr.Name list
                                && isIndexed(binary, list.name())))
                        .map(part -> within(part, DENIAL, true))
                        .toList());
    }

    private static boolean isIndexed(Expr part, String list) {
        return (part instanceof Expr.Index index
                        && index.list() instanceof Expr.Name name
                        && name.name().equals(list))
                || part.operands().stream().anyMatch(operand -> isIndexed(operand, list));
    }

    private String listed(String joint, List<String> items) {
        int last = items.size() - 1;
        return last < 1
                ? items.stream().findFirst().orElseGet(() -> stock.say("none"))
                : stock.say(joint, String.join(", ", items.subList(0, last)), items.get(last));
    }

    /** The stock may have a way of its own to compare some property or function, as in "Red holds the space". */
    private String equality(Expr.Binary binary) {
        String sign = binary.operator().matches("==|in") ? "==" : "!=";
        Expr left = binary.left();
        if (rank(left) == COMPARISON && rank(binary.right()) == COMPARISON) {
            return stock.say(sign + " answers", test(left), test(binary.right()));
        }
        String right = binary.operator().endsWith("in")
                ? listed(
                        "or",
                        binary.right().operands().stream()
                                .map(item -> within(item, ATOM, false))
                                .toList())
                : within(binary.right(), COMPARISON + 1, false);
        String key = left instanceof Expr.Member member && !isOption(member)
                ? "." + member.name()
                : left instanceof Expr.Call call ? key(call) : "";
        return stock.find(sign + " " + key)
                .filter(any -> !(binary.right() instanceof Expr.Nothing)
                        && !(binary.right() instanceof Expr.Member && key.matches("[.](kind|terrain|type)")))
                .map(pattern -> stock.fill(pattern, within(left.operands().get(0), ATOM, false), right))
                .orElseGet(() -> stock.say(sign, within(left, COMPARISON + 1, false), right));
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
                        && !isPlain(each.item()));
        return loose ? 0 : part instanceof Expr.Not ? DENIAL : ATOM;
    }
}
