package liege.editor.text;

import java.util.List;
import java.util.regex.MatchResult;
import javax.swing.text.Segment;
import liege.editor.document.RulesWord;
import org.fife.ui.rsyntaxtextarea.Token;
import org.fife.ui.rsyntaxtextarea.TokenMakerBase;
import org.fife.ui.rsyntaxtextarea.TokenTypes;

/** Colours the rule language, the values in a text's braces included. */
public final class RulesTokens extends TokenMakerBase {
    static final List<String> KEYWORDS =
            List.of(("def if elif else for in while break continue return pass and or not is"
                            + " True False None choose option convenience otherwise explain refuse together log")
                    .split(" "));

    /** These are keywords only at the left margin. */
    static final List<String> DECLARING = List.of("var", "setting", "attribute", "needs", "hook", "on", "effect");

    @Override
    public Token getTokenList(Segment line, int initialType, int offset) {
        resetTokenList();
        Painter painter = new Painter(line, offset);
        painter.words(0, line.count);
        addNullToken();
        return firstToken;
    }

    @Override
    public String[] getLineCommentStartAndEnd(int language) {
        return new String[] {"#", null};
    }

    @Override
    public boolean getShouldIndentNextLineAfter(Token last) {
        return last != null && last.getType() == TokenTypes.SEPARATOR && last.endsWith(new char[] {':'});
    }

    /** Adds the tokens of one line, from left to right. */
    private final class Painter {
        private final Segment line;
        private final String text;
        private final int offset;
        private int next;

        Painter(Segment line, int offset) {
            this.line = line;
            this.offset = offset;
            text = line.toString();
        }

        void words(int from, int to) {
            for (RulesWord word : RulesWord.between(text, from, to)) {
                signs(word.start());
                if (word.sort() == RulesWord.Sort.TEXT) {
                    for (MatchResult hole : RulesWord.holes(text, word.start(), word.end())) {
                        until(hole.start(), TokenTypes.LITERAL_STRING_DOUBLE_QUOTE);
                        words(hole.start(), hole.end());
                    }
                }
                until(word.end(), type(word));
            }
            signs(to);
        }

        private int type(RulesWord word) {
            boolean keyword = word.start() == 0
                    ? DECLARING.contains(word.text())
                    : text.charAt(word.start() - 1) != '.' && KEYWORDS.contains(word.text());
            return switch (word.sort()) {
                case COMMENT -> TokenTypes.COMMENT_EOL;
                case TEXT -> TokenTypes.LITERAL_STRING_DOUBLE_QUOTE;
                case NUMBER -> TokenTypes.LITERAL_NUMBER_DECIMAL_INT;
                case NAME ->
                    keyword || (word.start() == 0 && KEYWORDS.contains(word.text()))
                            ? TokenTypes.RESERVED_WORD
                            : text.startsWith("(", word.end()) ? TokenTypes.FUNCTION : TokenTypes.IDENTIFIER;
            };
        }

        private void signs(int end) {
            while (next < end) {
                until(
                        next + 1,
                        Character.isWhitespace(text.charAt(next)) ? TokenTypes.WHITESPACE : TokenTypes.SEPARATOR);
            }
        }

        private void until(int end, int type) {
            if (end > next) {
                addToken(line, line.offset + next, line.offset + end - 1, type, offset + next);
                next = end;
            }
        }
    }
}
