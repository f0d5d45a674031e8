package liege.rules.syntax;

import static liege.text.ProblemWords.say;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import liege.model.Audience;
import liege.model.Problem;
import liege.model.RulesFile;
import liege.rules.syntax.Declaration.Role;
import liege.rules.type.RuleMistake;
import liege.rules.type.Token;
import liege.rules.type.Token.Sort;
import liege.rules.type.TypeName;
import liege.text.Spelling;

/** Reads the declarations of one rules file. */
public final class Parser {
    private static final List<String> STARTS = List.of(
            "def",
            "var",
            "on",
            "hook",
            "effect",
            "setting",
            "attribute",
            "needs",
            "includes",
            "excludes",
            "default",
            "override");

    private static final int MOST_PARAMETERS = 100;

    private static final Map<RulesFile, Parsed> SHIPPED = new ConcurrentHashMap<>();

    private final TokenCursor tokens;
    private final ExprParser values;
    private final List<Problem> problems;
    private boolean whole = true;

    /** The declarations, and whether every one of them was at least named, so that checking the rest is fair. */
    public record Parsed(List<Declaration> declarations, boolean whole) {}

    private Parser(TokenCursor tokens, List<Problem> problems) {
        this.tokens = tokens;
        this.values = new ExprParser(tokens);
        this.problems = problems;
    }

    /** As {@link #parse}, for a pack that comes with Liege. Those are few and never change, so the outcome is kept. */
    public static Parsed parseShipped(RulesFile file, List<Problem> problems) {
        Parsed parsed = SHIPPED.get(file);
        if (parsed == null) {
            int before = problems.size();
            parsed = parse(file, problems);
            if (problems.size() == before) {
                SHIPPED.put(file, parsed);
            }
        }
        return parsed;
    }

    public static Parsed parse(RulesFile file, List<Problem> problems) {
        try {
            return new Parser(new TokenCursor(Lexer.file(file)), problems).declarations();
        } catch (RuleMistake mistake) {
            problems.add(mistake.problem());
            return new Parsed(List.of(), false);
        }
    }

    private Parsed declarations() {
        List<Declaration> declarations = new ArrayList<>();
        while (!tokens.at(Sort.END)) {
            try {
                declarations.add(declaration());
            } catch (RuleMistake mistake) {
                problems.add(mistake.problem());
                whole = false;
                tokens.recover();
                while (tokens.at(Sort.DEDENT)) {
                    tokens.take();
                }
            }
        }
        return new Parsed(List.copyOf(declarations), whole);
    }

    private Declaration declaration() {
        Token first = tokens.peek();
        if (tokens.at(Sort.NAME)
                && (tokens.peek(1).is("=")
                        || (tokens.peek(1).is(":") && tokens.peek(2).sort() != Sort.LINE_END))) {
            tokens.take();
            TypeName type = tokens.skip(":") ? values.type() : null;
            tokens.expect("=");
            List<Stmt> body = List.of(new Stmt.Return(values.expression(), first.at()));
            tokens.endLine();
            return new Declaration.Function(
                    Role.CONSTANT, first.text(), List.of(), type, null, body, false, first.at());
        }
        if (STARTS.stream().noneMatch(first::is)) {
            throw new RuleMistake(
                    first.at(),
                    tokens.at(Sort.INDENT)
                            ? say("this line is indented, but is in no function")
                            : say(
                                            "a line at the left margin starts with one of {0}, or names a constant",
                                            String.join(", ", STARTS))
                                    + Spelling.suggest(first.text(), STARTS));
        }
        tokens.take();
        return switch (first.text()) {
            case "var", "setting", "attribute" -> field(first);
            case "needs", "includes", "excludes" -> {
                Token pack = tokens.expect(Sort.TEXT, say("a pack's id, in quotes,"));
                String reason = tokens.at(Sort.TEXT) ? tokens.take().text() : "";
                tokens.endLine();
                yield new Declaration.OtherPack(
                        Declaration.Link.valueOf(first.text().toUpperCase(Locale.ROOT)),
                        pack.text(),
                        reason,
                        pack.at());
            }
            case "default" -> {
                Token pack = tokens.name();
                tokens.expect(".");
                Token setting = tokens.name();
                tokens.expect("=");
                Expr value = values.expression();
                tokens.endLine();
                yield new Declaration.Default(pack.text(), setting.text(), value, setting.at());
            }
            default -> function(Role.valueOf(first.text().toUpperCase(Locale.ROOT)));
        };
    }

    private Declaration function(Role role) {
        Token name = tokens.name();
        String called = role == Role.OVERRIDE && tokens.skip(".")
                ? name.text() + "." + tokens.name().text()
                : name.text();
        tokens.expect("(");
        List<Declaration.Parameter> parameters = tokens.listUntil(
                ")",
                () -> new Declaration.Parameter(
                        tokens.name(),
                        tokens.skip(":") ? values.type() : null,
                        tokens.skip("=") ? values.expression() : null));
        if (parameters.size() > MOST_PARAMETERS) {
            throw new RuleMistake(name.at(), say("a function has at most {0} parameters", MOST_PARAMETERS));
        }
        TypeName result = tokens.skip("->") ? values.type() : null;
        Expr unless = role == Role.EFFECT && tokens.skip("unless") ? values.expression() : null;
        int before = problems.size();
        List<Stmt> body = List.of();
        if (role == Role.HOOK) {
            tokens.endLine();
        } else {
            body = new StmtParser(tokens, problems).block();
        }
        return new Declaration.Function(
                role, called, parameters, result, unless, body, problems.size() > before, name.at());
    }

    private Declaration field(Token keyword) {
        Token first = tokens.name();
        Token holder = tokens.skip(".") ? first : null;
        Token name = holder == null ? first : tokens.name();
        List<TypeName.Name> names = keyword.is("setting") && tokens.peek().is("(") ? values.names() : List.of();
        TypeName type = tokens.skip(":") ? values.type() : null;
        Expr value = tokens.skip("=") ? values.expression() : null;
        Audience seenBy = Audience.ALL;
        if (keyword.is("var") && tokens.skip("seen")) {
            tokens.expect("by");
            if (Stream.of("all", "owner", "nobody").noneMatch(tokens.peek()::is)) {
                throw tokens.unexpected(say("\"all\", \"owner\" or \"nobody\""));
            }
            seenBy = Audience.valueOf(tokens.take().text().toUpperCase(Locale.ROOT));
        }
        tokens.endLine();
        return new Declaration.Field(keyword.text(), holder, name.text(), names, type, value, seenBy, name.at());
    }
}
