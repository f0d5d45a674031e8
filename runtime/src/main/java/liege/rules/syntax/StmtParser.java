package liege.rules.syntax;

import static liege.text.ProblemWords.say;

import java.util.ArrayList;
import java.util.List;
import liege.model.Problem;
import liege.model.Source;
import liege.rules.type.RuleMistake;
import liege.rules.type.Token;
import liege.rules.type.Token.Sort;
import liege.rules.type.TypeName;
import liege.text.Spelling;
import org.jspecify.annotations.Nullable;

/** Reads blocks of statements. A line that cannot be read is reported and passed over. */
final class StmtParser {
    private final TokenCursor tokens;
    private final ExprParser values;
    private final List<Problem> problems;

    StmtParser(TokenCursor tokens, List<Problem> problems) {
        this.tokens = tokens;
        this.values = new ExprParser(tokens);
        this.problems = problems;
    }

    List<Stmt> block() {
        return block(null);
    }

    /** Given somewhere to put it, the block may end with an otherwise. */
    private List<Stmt> block(@Nullable List<List<Stmt>> otherwise) {
        tokens.expect(":");
        return tokens.nested(() -> {
            if (!tokens.at(Sort.LINE_END)) {
                return List.of(statement());
            }
            Token end = tokens.take();
            if (!tokens.at(Sort.INDENT)) {
                problems.add(Problem.error(
                        end.at(), say("indented lines must follow this colon; write \"pass\" to do nothing")));
                return List.of();
            }
            tokens.take();
            List<Stmt> body = new ArrayList<>();
            while (!tokens.at(Sort.DEDENT) && !tokens.at(Sort.END)) {
                try {
                    if (otherwise != null && !otherwise.isEmpty()) {
                        throw new RuleMistake(
                                tokens.peek().at(), say("\"otherwise\" must be the last thing in its \"choose\""));
                    } else if (otherwise != null && tokens.skip("otherwise")) {
                        otherwise.add(block());
                    } else {
                        body.add(statement());
                    }
                } catch (RuleMistake mistake) {
                    problems.add(mistake.problem());
                    tokens.recover();
                }
            }
            tokens.take();
            return body;
        });
    }

    private Stmt statement() {
        Token first = tokens.peek();
        Source at = first.at();
        if (tokens.at(Sort.INDENT)) {
            throw new RuleMistake(at, say("this line is indented more than the one above, which has no colon"));
        }
        if (first.is("trying") && tokens.peek(1).is(":") && tokens.peek(2).sort() == Sort.LINE_END) {
            tokens.take();
            return new Stmt.Trying(block(), at);
        } else if (!tokens.at(Sort.KEYWORD)) {
            return ended(simple());
        }
        tokens.take();
        if (tokens.peek().is("=") || tokens.peek().is(".")) {
            throw new RuleMistake(at, say("\"{0}\" is a reserved word; choose another name", first.text()));
        }
        return switch (first.text()) {
            case "if" -> conditional(at);
            case "for" -> loop(at);
            case "while" -> new Stmt.While(values.expression(), block(), at);
            case "break", "continue", "pass" -> ended(new Stmt.Jump(first.text(), at));
            case "return" -> ended(new Stmt.Return(tokens.at(Sort.LINE_END) ? null : values.expression(), at));
            case "log" -> ended(new Stmt.Log(values.expression(), tokens.skip("to") ? values.expression() : null, at));
            case "refuse" -> ended(new Stmt.Refuse(values.expression(), at));
            case "choose" -> choose(at);
            case "option", "convenience" ->
                new Stmt.Option(
                        first.is("convenience"),
                        verb(),
                        arguments(),
                        tokens.skip("as") ? values.atom() : null,
                        tokens.skip("if") ? values.expression() : null,
                        block(),
                        at);
            case "explain" -> new Stmt.Explain(verb(), arguments(), block(), at);
            case "together" -> {
                tokens.expect("for");
                Stmt.For loop = loop(at);
                yield new Stmt.Together(loop.variable(), loop.list(), loop.body(), at);
            }
            case "otherwise" ->
                throw new RuleMistake(at, say("\"otherwise\" belongs inside a \"choose\", indented once more than it"));
            case "def" -> throw new RuleMistake(at, say("a function starts at the left margin, not inside another"));
            default -> throw new RuleMistake(at, say("a line cannot start with \"{0}\" here", first.text()));
        };
    }

    private Stmt ended(Stmt statement) {
        tokens.endLine();
        return statement;
    }

    private Stmt simple() {
        Token first = tokens.peek();
        if (tokens.at(Sort.NAME) && tokens.peek(1).is(":")) {
            tokens.take();
            tokens.take();
            TypeName type = values.type();
            tokens.expect("=");
            return new Stmt.Declare(first, type, values.expression(), first.at());
        }
        Expr value = values.expression();
        for (String sign : List.of("=", "+=", "-=", "*=")) {
            if (tokens.skip(sign)) {
                return new Stmt.Assign(value, sign.substring(0, 1), values.expression(), first.at());
            }
        }
        if (value instanceof Expr.Call call) {
            return new Stmt.Perform(call, first.at());
        }
        if (tokens.peek().is(",")) {
            throw tokens.unexpected("\"=\"");
        }
        List<String> starts =
                List.of("choose", "option", "otherwise", "while", "return", "log", "for", "together", "explain");
        throw new RuleMistake(
                first.at(),
                first.is("var")
                        ? say("\"var\" belongs at the left margin; inside a function just write name = value")
                        : say("this line does nothing") + Spelling.suggest(first.text(), starts));
    }

    private Stmt conditional(Source at) {
        Expr test = values.expression();
        List<Stmt> yes = block();
        Source next = tokens.peek().at();
        if (tokens.skip("elif")) {
            return new Stmt.If(test, yes, List.of(tokens.nested(() -> conditional(next))), at);
        }
        return new Stmt.If(test, yes, tokens.skip("else") ? block() : List.of(), at);
    }

    private Stmt.For loop(Source at) {
        Token variable = tokens.name();
        tokens.expect("in");
        return new Stmt.For(variable, values.expression(), block(), at);
    }

    private Stmt choose(Source at) {
        Expr seat = values.expression();
        if (!tokens.at(Sort.TEXT)) {
            throw tokens.unexpected(say("the question to ask, in quotes,"));
        }
        Expr prompt = values.expression();
        List<List<Stmt>> otherwise = new ArrayList<>();
        List<Stmt> listing = block(otherwise);
        return new Stmt.Choose(seat, prompt, listing, otherwise.isEmpty() ? null : otherwise.get(0), at);
    }

    /** Any word can be a verb, "pass" above all. */
    private String verb() {
        Token verb = tokens.at(Sort.KEYWORD) ? tokens.take() : tokens.expect(Sort.NAME, say("a verb"));
        return verb.text().replace('_', '-');
    }

    private List<Stmt.Argument> arguments() {
        if (!tokens.skip("(")) {
            return List.of();
        }
        return tokens.listUntil(")", () -> {
            Expr value = values.expression();
            return new Stmt.Argument(value, value instanceof Expr.Name && tokens.skip(":") ? values.type() : null);
        });
    }
}
