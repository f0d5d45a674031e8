package liege.editor.text;

import java.util.ArrayList;
import java.util.List;
import javax.swing.text.Segment;
import org.fife.ui.rsyntaxtextarea.Token;
import org.fife.ui.rsyntaxtextarea.TokenTypes;
import org.fife.ui.rsyntaxtextarea.modes.YamlTokenMaker;

/** The library's colouring of YAML, with the keys set apart from their values. */
final class YamlTokens extends YamlTokenMaker {
    @Override
    public Token getTokenList(Segment line, int initialType, int offset) {
        Token first = super.getTokenList(line, initialType, offset);
        List<Token> word = new ArrayList<>();
        for (Token token = first; token != null && token.isPaintable(); token = token.getNextToken()) {
            if (token.isSingleChar(':')) {
                word.forEach(part -> part.setType(TokenTypes.RESERVED_WORD));
            }
            if (token.isWhitespace() || ":{[,".indexOf(token.charAt(0)) >= 0) {
                word.clear();
            } else {
                word.add(token);
            }
        }
        return first;
    }
}
