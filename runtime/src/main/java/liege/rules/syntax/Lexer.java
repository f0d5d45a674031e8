package liege.rules.syntax;

import static liege.text.ProblemWords.say;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Set;
import java.util.function.IntFunction;
import liege.model.Accents;
import liege.model.RulesFile;
import liege.model.Source;
import liege.rules.type.RuleMistake;
import liege.rules.type.Token;
import liege.rules.type.Token.Sort;

/** Cuts rules into tokens. As in Python, indentation makes blocks, and a line goes on while a bracket is open. */
final class Lexer {
    private static final Set<String> KEYWORDS = Set.of(
            "def",
            "if",
            "elif",
            "else",
            "for",
            "in",
            "while",
            "break",
            "continue",
            "return",
            "pass",
            "and",
            "or",
            "not",
            "is",
            "True",
            "False",
            "None",
            "choose",
            "option",
            "convenience",
            "otherwise",
            "explain",
            "refuse",
            "together",
            "log");
    private static final List<String> SIGNS = List.of(
            "==", "!=", "<=", ">=", "+=", "-=", "*=", "->", "//", "..", "+", "-", "*", "/", "%", "<", ">", "=", "(",
            ")", "[", "]", "{", "}", ",", ":", ".", "|");

    private final List<Token> tokens = new ArrayList<>();
    private final Deque<String> indents = new ArrayDeque<>(List.of(""));
    private final Deque<Token> brackets = new ArrayDeque<>();

    /** Where each character of the line stands. */
    private IntFunction<Source> places;

    private String line = "";
    private int next;

    private Lexer(IntFunction<Source> places) {
        this.places = places;
    }

    /** The places of characters that follow each other on one line. */
    static IntFunction<Source> from(Source start) {
        return offset -> new Source(start.file(), start.line(), start.column() + offset);
    }

    static List<Token> file(RulesFile file) {
        Lexer lexer = new Lexer(from(Source.of(file.path())));
        int number = 0;
        for (String line : Accents.composed(file.text()).lines().toList()) {
            lexer.line(line, new Source(file.path(), ++number, 1));
        }
        return lexer.finish();
    }

    /** The tokens of a formula, or of what stands between braces in a text. A comment ends with its line in the file. */
    static List<Token> fragment(String text, IntFunction<Source> places) {
        Lexer lexer = new Lexer(places);
        lexer.line = text;
        for (lexer.rest(); lexer.next < text.length(); lexer.rest()) {
            for (int comment = lexer.here().line();
                    lexer.next < text.length() && lexer.here().line() == comment; ) {
                lexer.next++;
            }
        }
        return lexer.finish();
    }

    private List<Token> finish() {
        if (!brackets.isEmpty()) {
            throw new RuleMistake(
                    brackets.element().at(),
                    say("this \"{0}\" is never closed", brackets.element().text()));
        }
        for (int open = indents.size(); open > 1; open--) {
            add(Sort.DEDENT, "", here());
        }
        add(Sort.END, "", here());
        return tokens;
    }

    private void line(String text, Source at) {
        line = text;
        places = from(at);
        next = 0;
        skipBlanks();
        if (next == line.length() || line.charAt(next) == '#') {
            return;
        }
        if (brackets.isEmpty()) {
            indent(line.substring(0, next).replace('\u00a0', ' '));
        }
        rest();
        if (brackets.isEmpty()) {
            add(Sort.LINE_END, "", here());
        }
    }

    private void indent(String margin) {
        String outer = indents.element();
        if (!margin.startsWith(outer) && !outer.startsWith(margin)) {
            throw new RuleMistake(here(), say("tabs and spaces are mixed in the indentation; use one or the other"));
        }
        if (margin.length() > outer.length()) {
            indents.push(margin);
            add(Sort.INDENT, "", here());
        }
        while (margin.length() < indents.element().length()) {
            indents.pop();
            add(Sort.DEDENT, "", here());
        }
        if (!margin.equals(indents.element())) {
            throw new RuleMistake(here(), say("this line is not indented like any block above it"));
        }
    }

    private void rest() {
        for (skipBlanks(); next < line.length() && line.charAt(next) != '#'; skipBlanks()) {
            char first = line.charAt(next);
            if (line.startsWith("\"\"\"", next)) {
                throw new RuleMistake(here(), say("there are no triple quotes; start a comment with #"));
            } else if (first == '"' || first == '\'') {
                text(first);
            } else if (line.startsWith("f\"", next) || line.startsWith("f'", next)) {
                next++;
            } else if (Character.isLetterOrDigit(first) || first == '_') {
                word();
            } else {
                sign();
            }
        }
    }

    private void word() {
        Source at = here();
        int from = next;
        while (next < line.length() && (Character.isLetterOrDigit(line.charAt(next)) || line.charAt(next) == '_')) {
            next++;
        }
        String word = line.substring(from, next);
        add(
                Character.isDigit(word.charAt(0)) ? Sort.NUMBER : KEYWORDS.contains(word) ? Sort.KEYWORD : Sort.NAME,
                word,
                at);
    }

    /** Escapes stay in the token, so that positions inside it are true. */
    private void text(char quote) {
        Source at = here();
        int from = ++next;
        while (next < line.length() && line.charAt(next) != quote) {
            next += line.charAt(next) == '\\' ? 2 : 1;
        }
        if (next >= line.length()) {
            throw new RuleMistake(at, say("this text has no closing {0} on its line", quote));
        }
        add(Sort.TEXT, line.substring(from, next++), at);
    }

    private void sign() {
        String sign = SIGNS.stream()
                .filter(known -> line.startsWith(known, next))
                .findFirst()
                .orElseThrow(this::stray);
        Token token = add(Sort.SIGN, sign, here());
        next += sign.length();
        if (token.is("(") || token.is("[") || token.is("{")) {
            brackets.push(token);
        } else if (token.is(")") || token.is("]") || token.is("}")) {
            Token open = brackets.poll();
            if (open == null || "([{".indexOf(open.text()) != ")]}".indexOf(sign)) {
                throw new RuleMistake(token.at(), say("this \"{0}\" has no partner before it", sign));
            }
        }
    }

    private RuleMistake stray() {
        String sign = Character.toString(line.codePointAt(next));
        if (sign.matches("\\p{C}")) {
            return new RuleMistake(
                    here(),
                    say("there is an invisible character here, U+%04X; delete it")
                            .formatted(sign.codePointAt(0)));
        }
        String hint = switch (sign) {
            case "“", "”", "‘", "’" -> say("; use straight quotes, which a word processor may have curled");
            case "!" -> say("; write \"not\"");
            case "&" -> say("; write \"and\"");
            case ";" -> say("; write one statement a line");
            default -> "";
        };
        return new RuleMistake(here(), say("\"{0}\" has no meaning in rules", sign) + hint);
    }

    private void skipBlanks() {
        while (next < line.length() && (Character.isWhitespace(line.charAt(next)) || line.charAt(next) == '\u00a0')) {
            next++;
        }
    }

    private Source here() {
        return places.apply(next);
    }

    private Token add(Sort sort, String text, Source at) {
        Token token = new Token(sort, text, at);
        tokens.add(token);
        return token;
    }
}
