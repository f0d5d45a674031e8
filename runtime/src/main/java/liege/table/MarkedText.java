package liege.table;

import java.awt.Font;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import liege.yaml.ArtIndex;
import org.commonmark.node.Emphasis;
import org.commonmark.node.Node;
import org.commonmark.node.StrongEmphasis;
import org.commonmark.node.Text;
import org.commonmark.parser.Parser;
import org.jspecify.annotations.Nullable;

/** Reads the bold, the italics and the icons of one line of a card's text. Whatever else Markdown knows stays as typed. */
final class MarkedText {
    /** Stands in the letters for an icon. */
    static final String ICON = "\ufffc";

    /** What Markdown would take for a link, a tag, code or an entity. */
    private static final Pattern OTHER_MARKS = Pattern.compile("\\\\[*\\\\]|([\\\\\\[<`&_])");

    private static final Parser PARSER =
            Parser.builder().enabledBlockTypes(Set.of()).maxInlineNesting(8).build();

    /**
     * Letters in one of {@link Font}'s styles, or an icon.
     *
     * @param icon the path of its picture
     */
    record Run(String text, int style, @Nullable String icon) {}

    private final ArtIndex art;
    private final List<Run> runs = new ArrayList<>();

    private MarkedText(ArtIndex art) {
        this.art = art;
    }

    static List<Run> of(String line, int style, ArtIndex art) {
        MarkedText marked = new MarkedText(art);
        String plain = OTHER_MARKS.matcher(line).replaceAll(mark -> mark.group(1) == null ? "$0" : "\\\\$0");
        marked.add(PARSER.parse(plain), style);
        return marked.runs;
    }

    private void add(Node node, int style) {
        if (node instanceof Text text) {
            add(text.getLiteral(), style);
        }
        int inner = style | (node instanceof StrongEmphasis ? Font.BOLD : node instanceof Emphasis ? Font.ITALIC : 0);
        for (Node child = node.getFirstChild(); child != null; child = child.getNext()) {
            add(child, inner);
        }
    }

    /** Colons round a word that names no icon are only colons. */
    private void add(String text, int style) {
        Matcher name = ArtIndex.ICON.matcher(text);
        int done = 0;
        for (int from = 0; name.find(from); from = Math.max(done, name.end())) {
            Optional<String> icon = art.icon(name.group(1));
            if (icon.isPresent()) {
                runs.add(new Run(text.substring(done, name.start()), style, null));
                runs.add(new Run(ICON, style, icon.get()));
                done = name.end() + 1;
            }
        }
        runs.add(new Run(text.substring(done), style, null));
    }
}
