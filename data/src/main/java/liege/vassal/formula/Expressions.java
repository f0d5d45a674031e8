package liege.vassal.formula;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
import java.util.stream.Stream;
import liege.vassal.formula.Formula.Sort;

/** Translates VASSAL's three kinds of expression: texts with $names$, old filters, and BeanShell between braces. */
public final class Expressions {
    /** Every piece in play. */
    public static final Formula ALL = Formula.call(Sort.OTHER, "table_pieces");

    private static final int LONGEST = 10_000;
    private static final Pattern QUOTED = Pattern.compile("\\$([^$]+)\\$");
    private static final List<String> SIGNS = List.of("!=", "<=", ">=", ">", "<", "=~", "=", "!~");

    private Expressions() {}

    public static boolean isBeanShell(String written) {
        String bare = written.strip();
        return bare.startsWith("{") && bare.endsWith("}");
    }

    private static Formula beanShell(String written, Scope scope) {
        String bare = written.strip();
        String inside = bare.substring(1, bare.length() - 1);
        return inside.isBlank() ? Formula.EMPTY : new BeanShellParser(inside, scope).whole();
    }

    private static void requireShort(String written) {
        if (written.length() > LONGEST) {
            throw new Untranslatable("it has more than " + LONGEST + " characters");
        }
    }

    /** A field that gives a text or a number. */
    public static Formula format(String written, Scope scope) {
        requireShort(written);
        return isBeanShell(written) ? beanShell(written, scope) : filled(written, scope);
    }

    /** A text with each $name$ filled in. */
    static Formula filled(String written, Scope scope) {
        Matcher quoted = QUOTED.matcher(written);
        Formula text = Formula.EMPTY;
        int end = 0;
        while (quoted.find()) {
            Formula value = scope.quoted().apply(quoted.group(1));
            if (quoted.group().length() == written.length()) {
                return value;
            }
            text = text.then(Formula.text(written.substring(end, quoted.start())))
                    .then(value);
            end = quoted.end();
        }
        return text.then(Formula.text(written.substring(end)));
    }

    /** A field that names a property, or is an expression. */
    public static Formula property(String written, Scope scope) {
        return isBeanShell(written) || QUOTED.matcher(written).find() ? format(written, scope) : scope.get(written);
    }

    /** A condition. An empty one always holds. */
    public static Formula filter(String written, Scope scope) {
        requireShort(written);
        if (written.isBlank() || written.replaceAll("\\s", "").equals("{}")) {
            return Formula.TRUE;
        }
        return isBeanShell(written)
                ? beanShell(written, scope).asTruth()
                : Stream.of(written.split("\\|\\|", -1))
                        .map(either -> Stream.of(either.split("&&", -1))
                                .map(test -> test(test, scope))
                                .reduce(Formula.TRUE, Formula::and))
                        .reduce(Formula.FALSE, Formula::or);
    }

    /** One without any sign holds for no piece. */
    private static Formula test(String written, Scope scope) {
        for (String sign : SIGNS) {
            int at = written.indexOf(sign);
            if (at >= 0 && written.indexOf(sign, at + sign.length()) < 0) {
                return compared(
                        scope.plain().apply(filled(written.substring(0, at).strip(), scope)),
                        sign,
                        filled(written.substring(at + sign.length()).strip(), scope));
            }
        }
        return Formula.FALSE;
    }

    /** As an old filter compares: by the letters, but in order as numbers if both are. */
    public static Formula compared(Formula left, String sign, Formula right) {
        return switch (sign) {
            case "=" -> left.is(right);
            case "!=" -> left.is(right).not();
            case "=~" -> matches(left, right);
            case "!~" -> matches(left, right).not();
            default ->
                Formula.call(Sort.NUMBER, "text_order", left.asText(), right.asText())
                        .compare(sign, Formula.number(0));
        };
    }

    static Formula matches(Formula text, Formula pattern) {
        return Formula.call(Sort.TRUTH, "text_matches", text.asText(), pattern(pattern));
    }

    static Formula pattern(Formula pattern) {
        try {
            Pattern.compile(pattern.constant() == null ? "" : pattern.constant());
            return pattern.asText();
        } catch (PatternSyntaxException wrong) {
            throw new Untranslatable("its regular expression is wrong");
        }
    }
}
