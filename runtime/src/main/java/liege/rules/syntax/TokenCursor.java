package liege.rules.syntax;

import static liege.text.ProblemWords.say;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import liege.rules.type.RuleMistake;
import liege.rules.type.Token;
import liege.rules.type.Token.Sort;

/** A parser's place in its tokens. */
final class TokenCursor {
    /** Keeps every later walk of the tree well inside the JVM's stack. */
    private static final int DEEPEST = 120;

    private final List<Token> tokens;
    private int next;
    private int depth;

    TokenCursor(List<Token> tokens) {
        this.tokens = tokens;
    }

    Token peek() {
        return peek(0);
    }

    Token peek(int ahead) {
        return tokens.get(Math.min(next + ahead, tokens.size() - 1));
    }

    boolean at(Sort sort) {
        return peek().sort() == sort;
    }

    Token take() {
        Token token = peek();
        next++;
        return token;
    }

    boolean skip(String word) {
        boolean there = peek().is(word);
        next += there ? 1 : 0;
        return there;
    }

    Token expect(String word) {
        if (!peek().is(word)) {
            boolean compares = word.equals(":") && peek().is("=");
            if (compares || (word.equals(":") && peek().is("if"))) {
                throw new RuleMistake(
                        peek().at(), compares ? say("write \"==\" to compare") : say("write \"elif\" for \"else if\""));
            }
            throw unexpected("\"" + word + "\"");
        }
        return take();
    }

    Token expect(Sort sort, String wanted) {
        if (!at(sort)) {
            throw unexpected(wanted);
        }
        return take();
    }

    Token name() {
        return expect(Sort.NAME, say("a name"));
    }

    void endLine() {
        expect(Sort.LINE_END, say("the end of the line"));
    }

    RuleMistake unexpected(String wanted) {
        return new RuleMistake(
                peek().at(),
                say("expected {0} here, but found {1}", wanted, peek().describe())
                        + (peek().is(",")
                                ? say("; there are no tuples, so use a list in square brackets, or one name at a time")
                                : peek().is("=") && wanted.startsWith("\",\"")
                                        ? say("; arguments have no names, so give them in order")
                                        : ""));
    }

    /** Items between commas, up to and including the closing bracket. */
    <T> List<T> listUntil(String close, Supplier<T> item) {
        List<T> items = new ArrayList<>();
        while (!skip(close)) {
            items.add(item.get());
            if (!skip(",") && !peek().is(close)) {
                throw unexpected(say("\",\" or \"{0}\"", close));
            }
        }
        return items;
    }

    /** Counts one more level of the tree, until the enclosing {@link #nested} ends. */
    void deeper() {
        if (++depth > DEEPEST) {
            throw new RuleMistake(peek().at(), say("this is too long or too deeply nested; split it into functions"));
        }
    }

    <T> T nested(Supplier<T> part) {
        int outer = depth;
        try {
            deeper();
            return part.get();
        } finally {
            depth = outer;
        }
    }

    /** Passes over the rest of a line that could not be read, the block under it, and any else that goes with it. */
    void recover() {
        do {
            while (!at(Sort.LINE_END) && !at(Sort.INDENT) && !at(Sort.DEDENT) && !at(Sort.END)) {
                next++;
            }
            next += at(Sort.LINE_END) ? 1 : 0;
            for (int open = 0; (at(Sort.INDENT) || open > 0) && !at(Sort.END); next++) {
                open += at(Sort.INDENT) ? 1 : at(Sort.DEDENT) ? -1 : 0;
            }
        } while (peek().is("elif") || peek().is("else"));
    }
}
