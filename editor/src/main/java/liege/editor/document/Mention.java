package liege.editor.document;

import static liege.editor.widget.EditorWords.say;

import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import liege.model.Source;
import liege.yaml.Splice;
import liege.yaml.Uneditable;
import org.jspecify.annotations.Nullable;

/**
 * A place where a thing's id is written.
 *
 * @param snake whether it is a name in rules, with underscores for hyphens
 * @param line the whole line, to show
 * @param removal takes out the entry, where this is the key of an attribute's value
 */
public record Mention(
        Source at,
        int start,
        String written,
        boolean snake,
        boolean defines,
        String line,
        @Nullable Splice removal) {
    int end() {
        return start + written.length();
    }

    public String file() {
        return at.file();
    }

    public String describe() {
        return file() + ":" + at.line() + "   " + line;
    }

    /** The text with these mentions, which are in its order, replaced. */
    public static String replace(String text, List<Mention> mentions, Function<Mention, String> by) {
        StringBuilder changed = new StringBuilder();
        int next = 0;
        for (Mention mention : mentions) {
            if (mention.start < next || !text.startsWith(mention.written, mention.start)) {
                throw new Uneditable(say("{0} has changed meanwhile. Try again.", mention.file()));
            }
            changed.append(text, next, mention.start).append(by.apply(mention));
            next = mention.end();
        }
        return changed.append(text, next, text.length()).toString();
    }

    public static Map<String, List<Mention>> byFile(Collection<Mention> mentions) {
        return mentions.stream()
                .sorted(Comparator.comparingInt(Mention::start))
                .collect(Collectors.groupingBy(Mention::file, TreeMap::new, Collectors.toList()));
    }
}
