package liege.rules.syntax;

import java.util.List;
import liege.model.Source;
import liege.model.Value;
import liege.rules.type.RuleMistake;
import liege.rules.type.Token;

/** Reads the rule language where it stands inside YAML. */
public final class FormulaParser {
    private FormulaParser() {}

    /** What follows the "=" of a formula. */
    public static Expr formula(Value.Scalar written) {
        Source at = written.source();
        List<Token> cut;
        try {
            cut = Lexer.fragment(written.text().substring(1), new Source(at.file(), at.line(), at.column() + 1));
        } catch (RuleMistake mistake) {
            throw written.text().chars().filter(sign -> sign == '(').count()
                            > written.text().chars().filter(sign -> sign == ')').count()
                    ? new RuleMistake(
                            mistake.problem().source(),
                            mistake.getMessage()
                                    + "; between braces a comma ends a formula, so put it in single quotes")
                    : mistake;
        }
        TokenCursor tokens = new TokenCursor(cut);
        if (tokens.at(Token.Sort.END)) {
            throw new RuleMistake(at, "a formula must follow this \"=\"");
        }
        Expr formula = new ExprParser(tokens).expression();
        if (tokens.peek().is("=")) {
            throw new RuleMistake(tokens.peek().at(), "write \"==\" to compare");
        }
        tokens.expect(Token.Sort.END, "the end of the formula");
        return formula;
    }

    /** A text that may have values in braces. */
    public static Expr text(Value.Scalar written) {
        Source at = written.source();
        return ExprParser.quoted(
                new Token(Token.Sort.TEXT, written.text(), new Source(at.file(), at.line(), at.column() - 1)));
    }
}
