package liege.rules.syntax;

import static liege.text.ProblemWords.say;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.stream.Stream;
import liege.model.Source;
import liege.rules.type.RuleMistake;
import liege.rules.type.Token;
import liege.rules.type.Token.Sort;
import liege.rules.type.Type;
import liege.rules.type.TypeName;

/** Reads expressions, with Python's precedence. */
final class ExprParser {
    private static final Set<String> COMPARISONS = Set.of("==", "!=", "<", "<=", ">", ">=", "in", "not", "is");

    private final TokenCursor tokens;

    ExprParser(TokenCursor tokens) {
        this.tokens = tokens;
    }

    Expr expression() {
        return tokens.nested(() -> {
            Expr value = or();
            if (!tokens.skip("if")) {
                return value;
            }
            Expr test = or();
            tokens.expect("else");
            return new Expr.Either(test, value, expression(), value.at());
        });
    }

    private Expr or() {
        return chain(() -> chain(this::not, "and"), "or");
    }

    private Expr chain(Supplier<Expr> operand, String... operators) {
        Expr left = operand.get();
        while (Stream.of(operators).anyMatch(tokens.peek()::is)) {
            Token operator = tokens.take();
            if (operator.is("/")) {
                throw new RuleMistake(
                        operator.at(), say("rules have whole numbers only; write \"//\" to divide and round down"));
            }
            tokens.deeper();
            left = new Expr.Binary(operator.text(), left, operand.get(), operator.at());
        }
        return left;
    }

    private Expr not() {
        Source at = tokens.peek().at();
        return tokens.skip("not") ? new Expr.Not(tokens.nested(this::not), at) : comparison();
    }

    private Expr comparison() {
        Expr left = sum();
        Expr result = null;
        while (COMPARISONS.stream().anyMatch(tokens.peek()::is)) {
            Token operator = tokens.take();
            if (result != null && !plain(left)) {
                throw new RuleMistake(left.at(), say("put this in a variable before comparing it twice"));
            }
            tokens.deeper();
            boolean negated = operator.is("not") || (operator.is("is") && tokens.skip("not"));
            String sign = operator.is("not") ? tokens.expect("in").text() : operator.is("is") ? "==" : operator.text();
            Expr right = sum();
            Expr test = new Expr.Binary(sign, left, right, operator.at());
            test = negated ? new Expr.Not(test, operator.at()) : test;
            result = result == null ? test : new Expr.Binary("and", result, test, operator.at());
            left = right;
        }
        return result == null ? left : result;
    }

    /** Whether working it out twice is sure to do no harm. */
    private static boolean plain(Expr value) {
        return value instanceof Expr.Name
                || value instanceof Expr.Whole
                || (value instanceof Expr.Member member && plain(member.holder()))
                || (value instanceof Expr.Binary binary
                        && !binary.operator().equals("and")
                        && plain(binary.left())
                        && plain(binary.right()));
    }

    private Expr sum() {
        return chain(() -> chain(this::signed, "*", "//", "/", "%"), "+", "-");
    }

    private Expr signed() {
        Source at = tokens.peek().at();
        if (!tokens.skip("-")) {
            return suffixed();
        }
        Expr operand = tokens.nested(this::signed);
        return operand instanceof Expr.Whole whole
                ? new Expr.Whole(-whole.value(), at)
                : new Expr.Binary("-", new Expr.Whole(0, at), operand, at);
    }

    private Expr suffixed() {
        Expr value = atom();
        while (tokens.peek().is(".") || tokens.peek().is("[")) {
            tokens.deeper();
            Token sign = tokens.take();
            value = sign.is(".") ? member(value) : index(value, sign.at());
        }
        return value;
    }

    private Expr member(Expr holder) {
        Token name = tokens.at(Sort.KEYWORD) ? tokens.take() : tokens.name();
        if (!tokens.skip("(")) {
            return new Expr.Member(holder, name.text(), name.at());
        }
        List<Expr> arguments = new ArrayList<>(List.of(holder));
        arguments.addAll(tokens.listUntil(")", this::argument));
        return new Expr.Call(name.text(), arguments, true, name.at());
    }

    private Expr index(Expr list, Source at) {
        Expr from = tokens.peek().is(":") ? new Expr.Whole(0, at) : expression();
        if (!tokens.skip(":")) {
            tokens.expect("]");
            return new Expr.Index(list, from, at);
        }
        Expr to = tokens.peek().is("]") ? new Expr.Whole(Integer.MAX_VALUE, at) : expression();
        tokens.expect("]");
        return new Expr.Call("[:]", List.of(list, from, to), false, at);
    }

    Expr atom() {
        Token token = tokens.peek();
        if (tokens.at(Sort.NUMBER)) {
            return new Expr.Whole(number(), token.at());
        } else if (tokens.at(Sort.TEXT)) {
            Expr text = quoted(tokens.take());
            return tokens.skip("under")
                    ? new Expr.Cited(
                            text,
                            tokens.expect(Sort.TEXT, say("a rule's number, in quotes,"))
                                    .text(),
                            token.at())
                    : text;
        } else if (tokens.skip("True") || tokens.skip("False")) {
            return new Expr.Truth(token.is("True"), token.at());
        } else if (tokens.skip("None")) {
            return new Expr.Nothing(token.at());
        } else if (tokens.skip("(")) {
            Expr inner = expression();
            tokens.expect(")");
            return inner;
        } else if (tokens.skip("[")) {
            boolean[] comprehension = {false};
            List<Expr> items = tokens.listUntil("]", () -> {
                Expr item = expression();
                comprehension[0] |= tokens.peek().is("for");
                return tokens.peek().is("for") ? comprehension(item) : item;
            });
            return comprehension[0] && items.size() == 1 ? items.get(0) : new Expr.Items(items, token.at());
        } else if (tokens.skip("{")) {
            List<Expr> keys = new ArrayList<>();
            List<Expr> values = tokens.listUntil("}", () -> {
                keys.add(expression());
                tokens.expect(":");
                return expression();
            });
            return new Expr.Mapping(keys, values, token.at());
        }
        tokens.expect(Sort.NAME, say("a value"));
        return tokens.skip("(")
                ? new Expr.Call(token.text(), tokens.listUntil(")", this::argument), false, token.at())
                : new Expr.Name(token.text(), token.at());
    }

    int number() {
        Token token = tokens.expect(Sort.NUMBER, say("a number"));
        if (tokens.peek().is(".") && tokens.peek(1).sort() == Sort.NUMBER) {
            throw new RuleMistake(token.at(), say("rules have whole numbers only"));
        }
        try {
            return Integer.parseInt(token.text());
        } catch (NumberFormatException e) {
            throw new RuleMistake(
                    token.at(),
                    token.text().matches("\\d+")
                            ? say("this number is too large; the largest is {0}", Integer.MAX_VALUE)
                            : say("{0} is not a number; an id goes in quotes", token.text()));
        }
    }

    private Expr argument() {
        Expr value = expression();
        return tokens.peek().is("for") ? comprehension(value) : value;
    }

    private Expr comprehension(Expr item) {
        return tokens.nested(() -> {
            List<Expr.Clause> clauses = new ArrayList<>();
            while (tokens.peek().is("for") || tokens.peek().is("if")) {
                tokens.deeper();
                Token variable = tokens.take().is("for") ? tokens.name() : null;
                if (variable != null) {
                    tokens.expect("in");
                }
                clauses.add(new Expr.Clause(variable, or()));
            }
            return new Expr.Comprehension(item, clauses, item.at());
        });
    }

    static Expr quoted(Token token) {
        return quoted(token, offset -> Lexer.from(token.at()).apply(1 + offset));
    }

    /** The places are those of the characters between its quotation marks. */
    static Expr quoted(Token token, IntFunction<Source> places) {
        String raw = token.text();
        List<String> parts = new ArrayList<>();
        List<String> holes = new ArrayList<>();
        List<Expr> values = new ArrayList<>();
        StringBuilder part = new StringBuilder();
        int next = 0;
        while (next < raw.length()) {
            char letter = raw.charAt(next++);
            if (letter != '{') {
                part.append(letter == '\\' && next < raw.length() ? raw.charAt(next++) : letter);
                continue;
            }
            int open = next;
            Source at = places.apply(open);
            int close = raw.indexOf('}', next);
            if (close < 0) {
                throw new RuleMistake(at, say("this \"{\" is never closed; write \\{ for the brace itself"));
            }
            TokenCursor inner =
                    new TokenCursor(Lexer.fragment(raw.substring(next, close), offset -> places.apply(open + offset)));
            values.add(new ExprParser(inner).expression());
            inner.expect(Sort.END, "\"}\"");
            holes.add(raw.substring(next - 1, close + 1));
            parts.add(part.toString());
            part.setLength(0);
            next = close + 1;
        }
        parts.add(part.toString());
        return values.isEmpty()
                ? new Expr.Quoted(parts.get(0), token.at())
                : new Expr.Template(parts, holes, values, token.at());
    }

    /** The names that a formula may use, in brackets. */
    List<TypeName.Name> names() {
        tokens.expect("(");
        return tokens.listUntil(")", () -> {
            Token name = tokens.name();
            tokens.expect(":");
            return new TypeName.Name(name, type());
        });
    }

    TypeName type() {
        if (tokens.skip("[")) {
            TypeName item = tokens.nested(this::type);
            tokens.expect("]");
            return new TypeName.ListOf(item);
        } else if (tokens.skip("{")) {
            TypeName key = tokens.nested(this::type);
            tokens.expect(":");
            TypeName value = tokens.nested(this::type);
            tokens.expect("}");
            return new TypeName.MapOf(key, value);
        }
        if (tokens.at(Sort.NUMBER) || tokens.peek().is("-")) {
            Source at = tokens.peek().at();
            int min = tokens.skip("-") ? -number() : number();
            tokens.expect("..");
            int max = tokens.skip("-") ? -number() : number();
            if (max < min) {
                throw new RuleMistake(at, say("a range starts with its smaller end"));
            }
            return new TypeName.Range(min, max);
        }
        if ((tokens.peek().is("formula") || tokens.peek().is("effects"))
                && tokens.peek(1).is("(")) {
            boolean gives = tokens.take().is("formula");
            List<TypeName.Name> names = tokens.nested(this::names);
            if (gives) {
                tokens.expect("->");
            }
            return new TypeName.Formula(names, gives ? tokens.nested(this::type) : null);
        }
        List<Token> choices = new ArrayList<>();
        do {
            choices.add(tokens.at(Sort.TEXT) ? tokens.take() : tokens.expect(Sort.NAME, say("a type")));
        } while (tokens.skip("|"));
        Token first = choices.get(0);
        if (choices.size() == 1 && tokens.skip(".")) {
            return new TypeName.Named(
                    Type.named(first.text()).spelt() + "." + tokens.name().text(), first.at());
        }
        return choices.size() == 1 && first.sort() == Sort.NAME
                ? new TypeName.Named(first.text(), first.at())
                : new TypeName.OneOf(choices);
    }
}
