package liege.vassal.formula;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import liege.vassal.formula.Formula.Binding;
import liege.vassal.formula.Formula.Sort;

/** Reads the part of Java's expressions that VASSAL's manual offers, straight into a formula. */
final class BeanShellParser {
    private static final int DEEPEST = 90;
    private static final Pattern TOKEN = Pattern.compile(
            "\\s*+(\"(?:[^\"\\\\]++|\\\\.)*+\"|'(?:[^'\\\\]|\\\\.)'|\\$[^$\"]++\\$|\\d++(?:\\.\\d++)?|[\\p{L}_][\\p{L}\\p{N}_]*+|&&|\\|\\||[=!<>]=|[=!]~|\\S)",
            Pattern.DOTALL);
    private static final List<Set<String>> LEVELS = List.of(
            Set.of("||", "|"),
            Set.of("&&", "&"),
            Set.of("==", "!=", "=~", "!~"),
            Set.of("<", "<=", ">", ">="),
            Set.of("+", "-"),
            Set.of("*", "/", "%"));

    /** An operand, and if it is a text put together from parts, those parts, since it may be a filter for Count or Sum. */
    record Operand(Formula formula, List<Part> parts) {
        Operand(Formula formula) {
            this(formula, List.of(new Part(formula, "")));
        }
    }

    /** A formula, or else letters as they were written. */
    record Part(Formula formula, String letters) {}

    private final List<String> tokens = new ArrayList<>();
    private final Scope scope;
    private int next;
    private int depth;

    BeanShellParser(String source, Scope scope) {
        this.scope = scope;
        Matcher token = TOKEN.matcher(source);
        for (int at = 0; token.region(at, source.length()).lookingAt(); at = token.end()) {
            tokens.add(token.group(1));
        }
    }

    Formula whole() {
        Formula formula = choice().formula();
        skip(";");
        if (next < tokens.size()) {
            throw unexpected();
        }
        return formula;
    }

    private String peek() {
        return next < tokens.size() ? tokens.get(next) : "";
    }

    private boolean skip(String token) {
        boolean there = peek().equals(token);
        next += there ? 1 : 0;
        return there;
    }

    private void expect(String token) {
        if (!skip(token)) {
            throw unexpected();
        }
    }

    private Untranslatable unexpected() {
        String token = peek();
        return new Untranslatable(
                token.isEmpty()
                        ? "it ends too soon"
                        : "it has an unexpected " + token.substring(0, Math.min(30, token.length())));
    }

    private Operand nested(Supplier<Operand> part) {
        if (++depth > DEEPEST) {
            throw new Untranslatable("it is too long or too deeply nested");
        }
        Operand operand = part.get();
        depth--;
        return operand;
    }

    private Operand choice() {
        return nested(() -> {
            Operand test = level(0);
            if (!skip("?")) {
                return test;
            }
            Formula yes = choice().formula();
            expect(":");
            return new Operand(test.formula().choose(yes, choice().formula()));
        });
    }

    private Operand level(int level) {
        if (level == LEVELS.size()) {
            return signed();
        }
        Operand left = level(level + 1);
        while (LEVELS.get(level).contains(peek())) {
            String operator = tokens.get(next++);
            Operand right = level(level + 1);
            Formula result = binary(left.formula(), operator, right.formula());
            List<Part> parts = new ArrayList<>(left.parts());
            parts.addAll(right.parts());
            left = result.sort() == Sort.TEXT ? new Operand(result, parts) : new Operand(result);
        }
        return left;
    }

    private static Formula binary(Formula left, String operator, Formula right) {
        return switch (operator) {
            case "||", "|" -> left.or(right);
            case "&&", "&" -> left.and(right);
            case "==" -> equal(left, right);
            case "!=" -> equal(left, right).not();
            case "=~", "!~" -> Expressions.compared(left, operator, right);
            case "+" -> plus(left, right);
            case "-", "*" -> left.reckon(operator, right);
            case "/", "%" ->
                Formula.call(
                        Sort.NUMBER,
                        operator.equals("/") ? "quotient" : "remainder",
                        left.asNumber(),
                        right.asNumber());
            default ->
                left.sort() == Sort.NUMBER || right.sort() == Sort.NUMBER
                        ? left.compare(operator, right)
                        : Formula.call(Sort.NUMBER, "value_order", left.asText(), right.asText())
                                .compare(operator, Formula.number(0));
        };
    }

    private static boolean isWords(Formula operand) {
        return operand.sort() == Sort.TRUTH || (operand.sort() == Sort.TEXT && !"".equals(operand.constant()));
    }

    private static Formula plus(Formula left, Formula right) {
        if (left.sort() == Sort.NUMBER && right.sort() == Sort.NUMBER) {
            return left.reckon("+", right);
        } else if (isWords(left) || isWords(right)) {
            return left.then(right);
        } else if ("".equals(left.constant()) || "".equals(right.constant())) {
            return left.then(right).as(Sort.VALUE);
        } else if (left.constant() != null && right.constant() != null) {
            return Formula.isNumber(left.constant()) && Formula.isNumber(right.constant())
                    ? left.reckon("+", right)
                    : left.then(right);
        }
        return Formula.call(Sort.VALUE, "sum_or_join", left.asText(), right.asText());
    }

    /** Beside a number, an empty text counts as 0. */
    private static Formula equal(Formula left, Formula right) {
        if (left.constant() != null && right.constant() == null) {
            return equal(right, left);
        } else if (left.sort() == Sort.NUMBER && right.sort() == Sort.NUMBER) {
            return left.compare("==", right);
        } else if (left.sort() == Sort.TRUTH && right.sort() == Sort.TRUTH) {
            return right.constant() == null
                    ? left.operate(Sort.TRUTH, Binding.COMPARISON, "==", right)
                    : right.equals(Formula.TRUE) ? left : left.not();
        } else if (right.constant() == null) {
            return Formula.call(Sort.TRUTH, "same_value", left.asText(), right.asText());
        }
        boolean blank = right.constant().isEmpty()
                ? left.sort() != Sort.TEXT
                : right.constant().equals("0") && right.sort() != Sort.TEXT;
        return blank ? left.isAmong(List.of("", "0")) : left.is(right);
    }

    private Operand signed() {
        if (skip("!")) {
            return new Operand(nested(this::signed).formula().not());
        } else if (skip("-")) {
            return new Operand(
                    Formula.number(0).reckon("-", nested(this::signed).formula()));
        } else if (skip("+")) {
            return nested(this::signed);
        }
        Operand value = atom();
        while (skip(".")) {
            String method = name();
            value = new Operand(BeanShellMethods.call(
                    value.formula(),
                    method,
                    arguments().stream().map(Operand::formula).toList()));
        }
        return value;
    }

    private String name() {
        if (peek().isEmpty() || !(Character.isLetter(peek().codePointAt(0)) || peek().startsWith("_"))) {
            throw unexpected();
        }
        return tokens.get(next++);
    }

    private List<Operand> arguments() {
        expect("(");
        List<Operand> arguments = new ArrayList<>();
        while (!skip(")")) {
            if (!arguments.isEmpty()) {
                expect(",");
            }
            arguments.add(choice());
        }
        return arguments;
    }

    private Operand atom() {
        String token = peek();
        if (skip("(")) {
            Operand inner = choice();
            expect(")");
            return inner;
        } else if (token.length() > 1 && "\"'".indexOf(token.charAt(0)) >= 0) {
            next++;
            String letters = unescaped(token.substring(1, token.length() - 1));
            Formula filled = Expressions.filled(letters, scope);
            return new Operand(filled.asText().as(Sort.TEXT), List.of(new Part(filled, letters)));
        } else if (token.length() > 1 && token.startsWith("$")) {
            next++;
            return new Operand(Expressions.filled(token, scope));
        } else if (!token.isEmpty() && token.charAt(0) >= '0' && token.charAt(0) <= '9') {
            if (!Formula.isNumber(token)) {
                throw new Untranslatable("it has a fraction or a very large number");
            }
            next++;
            return new Operand(Formula.number(Integer.parseInt(token)));
        }
        return new Operand(named(name()));
    }

    private Formula named(String name) {
        if (Set.of("Math", "Integer", "String", "Boolean").contains(name) && skip(".")) {
            String function = name + "." + name();
            return new BeanShellFunctions(scope, function, arguments()).formula();
        } else if (peek().equals("(")) {
            return new BeanShellFunctions(scope, name, arguments()).formula();
        }
        return switch (name) {
            case "true", "false" -> Formula.truth(name.equals("true"));
            case "null" -> Formula.EMPTY;
            case "new" -> throw new Untranslatable("it makes a Java object");
            default -> scope.get(name);
        };
    }

    private static String unescaped(String letters) {
        return Pattern.compile("\\\\(u\\p{XDigit}{4}|.)", Pattern.DOTALL)
                .matcher(letters)
                .replaceAll(escape -> Matcher.quoteReplacement(Optional.of(escape.group(1))
                        .map(sign -> sign.length() == 5
                                ? Character.toString(Integer.parseInt(sign.substring(1), 16))
                                : "nrtbf".contains(sign) ? " " : sign)
                        .orElseThrow()));
    }
}
