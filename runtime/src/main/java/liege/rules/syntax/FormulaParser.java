package liege.rules.syntax;

import static liege.text.ProblemWords.say;

import java.util.List;
import liege.model.IdPattern;
import liege.model.Source;
import liege.model.Value;
import liege.rules.type.RuleMistake;
import liege.rules.type.Token;
import liege.rules.type.TypeName;

/** Reads the rule language where it stands inside YAML. */
public final class FormulaParser {
    private FormulaParser() {}

    /** What follows the "=" of a formula. */
    public static Expr formula(Value.Scalar written) {
        Source at = written.source();
        List<Token> cut;
        try {
            cut = Lexer.fragment(written.text().substring(1), offset -> written.at(1 + offset));
        } catch (RuleMistake mistake) {
            throw written.text().chars().filter(sign -> sign == '(').count()
                            > written.text().chars().filter(sign -> sign == ')').count()
                    ? new RuleMistake(
                            mistake.problem().source(),
                            say(
                                    "{0}; between braces a comma ends a formula, so put it in single quotes",
                                    mistake.getMessage()))
                    : mistake;
        }
        TokenCursor tokens = new TokenCursor(cut);
        if (tokens.at(Token.Sort.END)) {
            throw new RuleMistake(at, say("a formula must follow this \"=\""));
        }
        Expr formula = new ExprParser(tokens).expression();
        if (tokens.peek().is("=")) {
            throw new RuleMistake(tokens.peek().at(), say("write \"==\" to compare"));
        }
        tokens.expect(Token.Sort.END, say("the end of the formula"));
        return formula;
    }

    /** A type, in the words of the rules or in those of an attribute's declaration. */
    public static TypeName type(Value written) {
        if (written instanceof Value.Items words) {
            return new TypeName.OneOf(words.items().stream()
                    .map(word -> word instanceof Value.Scalar scalar ? scalar.text() : "")
                    .map(word -> new Token(Token.Sort.TEXT, word, written.source()))
                    .toList());
        }
        String text = written instanceof Value.Scalar scalar ? scalar.text() : "";
        if (text.startsWith("list of ") && !text.startsWith("list of list")) {
            return new TypeName.ListOf(
                    type(new Value.Scalar(text.substring("list of ".length()).strip(), written.source())));
        } else if (text.matches("\\p{L}.*") && IdPattern.isWord(text)) {
            String name = switch (text) {
                case "integer", "number" -> "int";
                case "boolean" -> "bool";
                default -> text.replace('-', '_');
            };
            return new TypeName.Named(name, written.source());
        }
        TokenCursor tokens = new TokenCursor(Lexer.fragment(text, Lexer.from(written.source())));
        TypeName type = new ExprParser(tokens).type();
        tokens.expect(Token.Sort.END, say("the end of the type"));
        return type;
    }

    /** Whether a formula can spell this as a name. */
    public static boolean isName(String text) {
        return text.matches("[\\p{L}_][\\p{L}\\p{Nd}_]*")
                && Lexer.fragment(text, Lexer.from(Source.of(""))).get(0).sort() == Token.Sort.NAME;
    }

    /** A text that may have values in braces. */
    public static Expr text(Value.Scalar written) {
        return ExprParser.quoted(new Token(Token.Sort.TEXT, written.text(), written.source()), written::at);
    }
}
