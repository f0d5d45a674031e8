package liege.vassal.formula;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A formula of the rule language that is sure to pass the check. What is constant in it is worked out as it is built.
 *
 * @param binding how tightly its outermost operator binds
 * @param constant its value as a text, if that never changes
 * @param operators how many stand outside all brackets. With {@code nesting}, this is what the rules' parser counts
 */
public record Formula(
        Sort sort, String code, Binding binding, @Nullable String constant, int operators, int nesting) {
    private static final int DEEPEST = 100;
    private static final int LONGEST_CHAIN = 20;
    private static final int LONGEST = 20_000;

    public static final Formula TRUE = new Formula(Sort.TRUTH, "True", Binding.ATOM, "true", 0, 0);
    public static final Formula FALSE = new Formula(Sort.TRUTH, "False", Binding.ATOM, "false", 0, 0);
    public static final Formula EMPTY = text("");

    /** What it gives. A value is a text that VASSAL takes for a number whenever it looks like one. */
    public enum Sort {
        TEXT,
        VALUE,
        NUMBER,
        TRUTH,
        OTHER
    }

    /** From the loosest. */
    public enum Binding {
        CHOICE,
        OR,
        AND,
        NOT,
        COMPARISON,
        SUM,
        PRODUCT,
        ATOM
    }

    public Formula {
        if (operators + nesting > DEEPEST || code.length() > LONGEST) {
            throw new Untranslatable("it is too long or too deeply nested");
        }
    }

    public static Formula text(String text) {
        String letters = text.replaceAll("[\\p{Cc}\\p{Cs}\\u2028\\u2029\\ufeff]", " ");
        return new Formula(
                Sort.TEXT, "'" + letters.replaceAll("[\\\\'{]", "\\\\$0") + "'", Binding.ATOM, letters, 0, 0);
    }

    public static Formula number(int number) {
        int kept = Math.max(-Integer.MAX_VALUE, number);
        return new Formula(Sort.NUMBER, "" + kept, Binding.ATOM, "" + kept, 0, kept < 0 ? 1 : 0);
    }

    public static Formula truth(boolean yes) {
        return yes ? TRUE : FALSE;
    }

    /** A name, or a name with a property. */
    public static Formula name(Sort sort, String code) {
        return new Formula(sort, code, Binding.ATOM, null, 1, 0);
    }

    public static Formula call(Sort sort, String function, Formula... arguments) {
        return around(sort, function + "(", List.of(arguments), ")");
    }

    public static Formula list(List<Formula> items) {
        return around(Sort.OTHER, "[", items, "]");
    }

    /** What a piece has under a name. */
    public static Formula value(String piece, Formula name) {
        return around(Sort.VALUE, piece + "[", List.of(name.asText()), "]");
    }

    public static Formula value(String piece, String name) {
        return value(piece, text(name));
    }

    /** A list with an item for each of some pieces that passes a test. */
    public static Formula each(Formula item, String piece, Formula pieces, Formula test) {
        Formula kept = test.asTruth().within(Binding.OR);
        return new Formula(
                Sort.OTHER,
                "[" + item.code + " for " + piece + " in " + pieces.code + (kept.equals(TRUE) ? "" : " if " + kept.code)
                        + "]",
                Binding.ATOM,
                null,
                0,
                5 + Math.max(item.depth(), pieces.depth() + kept.depth()));
    }

    private static Formula around(Sort sort, String open, List<Formula> parts, String close) {
        return new Formula(
                sort,
                parts.stream().map(Formula::code).collect(Collectors.joining(", ", open, close)),
                Binding.ATOM,
                null,
                1,
                1 + parts.stream().mapToInt(Formula::depth).max().orElse(0));
    }

    private int depth() {
        return operators + nesting;
    }

    /** In brackets, unless it binds at least so tightly and is no long chain. */
    private Formula within(Binding least) {
        return binding.compareTo(least) >= 0 && operators <= LONGEST_CHAIN
                ? this
                : new Formula(sort, "(" + code + ")", Binding.ATOM, constant, 0, depth() + 1);
    }

    Formula operate(Sort result, Binding at, String operator, Formula other) {
        Binding tighter = Binding.values()[at.ordinal() + 1];
        Formula left = within(at == Binding.COMPARISON ? tighter : at);
        Formula right = other.within(at == Binding.AND || at == Binding.OR ? at : tighter);
        return new Formula(
                result,
                left.code + " " + operator + " " + right.code,
                at,
                null,
                left.operators + right.operators + 1,
                Math.max(left.nesting, right.nesting));
    }

    public Formula as(Sort other) {
        return new Formula(other, code, binding, constant, operators, nesting);
    }

    static boolean isNumber(String text) {
        return text.matches("[-+]?\\d{1,10}") && Math.abs(Long.parseLong(text)) <= Integer.MAX_VALUE;
    }

    /** Its constant as a number, which is 0 for any other text. */
    public int constantNumber() {
        return constant != null && isNumber(constant) ? Integer.parseInt(constant) : 0;
    }

    public Formula asText() {
        return switch (sort) {
            case NUMBER -> constant != null ? text(constant).as(Sort.VALUE) : call(Sort.VALUE, "digits", this);
            case TRUTH -> constant != null ? text(constant) : call(Sort.VALUE, "truth_text", this);
            default -> this;
        };
    }

    /** A text that is known for one wherever it stands. A choice between words could be taken for one between ids. */
    private Formula asSureText() {
        Formula text = asText();
        return text.code.startsWith("'") || text.code.startsWith("(")
                ? text.constant != null ? text : text.binding == Binding.SUM ? text : call(text.sort, "as_text", text)
                : text;
    }

    public Formula asNumber() {
        return sort == Sort.NUMBER
                ? this
                : constant != null ? number(constantNumber()) : call(Sort.NUMBER, "as_number", asText());
    }

    public Formula asTruth() {
        return sort == Sort.TRUTH ? this : asText().is(text("true"));
    }

    /** Whether two texts have the same letters. */
    public Formula is(Formula other) {
        return constant != null && other.constant != null
                ? truth(constant.equals(other.constant))
                : asSureText().operate(Sort.TRUTH, Binding.COMPARISON, "==", other.asSureText());
    }

    /** Whether it is one of some texts. */
    public Formula isAmong(List<String> texts) {
        return constant != null || texts.isEmpty()
                ? truth(constant != null && texts.contains(constant))
                : texts.size() == 1
                        ? is(text(texts.get(0)))
                        : asSureText()
                                .operate(
                                        Sort.TRUTH,
                                        Binding.COMPARISON,
                                        "in",
                                        list(texts.stream().map(Formula::text).toList()));
    }

    /** Compares two numbers. */
    public Formula compare(String operator, Formula other) {
        if (constant == null || other.constant == null) {
            return asNumber().operate(Sort.TRUTH, Binding.COMPARISON, operator, other.asNumber());
        }
        int order = Integer.compare(constantNumber(), other.constantNumber());
        return truth(operator.equals("!=") ? order != 0 : operator.contains(order < 0 ? "<" : order > 0 ? ">" : "="));
    }

    /** Adds, subtracts or multiplies two numbers. */
    public Formula reckon(String operator, Formula other) {
        Formula left = asNumber();
        Formula right = other.asNumber();
        int one = left.constantNumber();
        int two = right.constantNumber();
        boolean times = operator.equals("*");
        if (left.constant != null && right.constant != null) {
            return number(times ? one * two : operator.equals("+") ? one + two : one - two);
        } else if (right.constant != null && two == (times ? 1 : 0)) {
            return left;
        } else if (times && ("0".equals(left.constant) || "0".equals(right.constant))) {
            return number(0);
        }
        return operator.equals("+") && "0".equals(left.constant)
                ? right
                : left.operate(Sort.NUMBER, times ? Binding.PRODUCT : Binding.SUM, operator, right);
    }

    /** One text after the other. */
    public Formula then(Formula other) {
        if (constant != null && other.constant != null) {
            return text(constant + other.constant);
        }
        return "".equals(constant) || "".equals(other.constant)
                ? ("".equals(constant) ? other : this).asText().as(Sort.TEXT)
                : asSureText().operate(Sort.TEXT, Binding.SUM, "+", other.asSureText());
    }

    public Formula not() {
        Formula test = asTruth();
        if (test.constant != null) {
            return truth(test.equals(FALSE));
        }
        Formula inner = test.within(Binding.NOT);
        return new Formula(Sort.TRUTH, "not " + inner.code, Binding.NOT, null, 0, inner.depth() + 1);
    }

    public Formula and(Formula other) {
        return junction(Binding.AND, "and", TRUE, other);
    }

    public Formula or(Formula other) {
        return junction(Binding.OR, "or", FALSE, other);
    }

    private Formula junction(Binding at, String word, Formula neutral, Formula other) {
        List<Formula> sides = Stream.of(asTruth(), other.asTruth())
                .filter(side -> !side.equals(neutral))
                .toList();
        return sides.isEmpty()
                ? neutral
                : sides.contains(neutral.not())
                        ? neutral.not()
                        : sides.size() == 1 ? sides.get(0) : sides.get(0).operate(Sort.TRUTH, at, word, sides.get(1));
    }

    /** One of two values, as this says. */
    public Formula choose(Formula yes, Formula no) {
        Formula test = asTruth().within(Binding.OR);
        if (test.constant != null || yes.equals(no)) {
            return test.equals(FALSE) ? no : yes;
        }
        boolean alike = yes.sort == no.sort;
        Formula first = (alike ? yes : yes.asText()).within(Binding.OR);
        Formula second = alike ? no : no.asText();
        return new Formula(
                alike ? yes.sort : Sort.VALUE,
                first.code + " if " + test.code + " else " + second.code,
                Binding.CHOICE,
                null,
                first.operators + test.operators,
                Math.max(second.depth() + 1, Math.max(first.nesting, test.nesting)));
    }

    /** As YAML has it: plainly if it is a constant that cannot be mistaken. */
    public Object written() {
        if (constant == null || constant.startsWith("=") || constant.matches("(?s).*[{\\\\].*") || constant.isEmpty()) {
            return "= " + code;
        }
        return sort == Sort.TRUTH
                ? (Object) equals(TRUE)
                : isNumber(constant) && constant.equals("" + constantNumber()) ? (Object) constantNumber() : constant;
    }
}
