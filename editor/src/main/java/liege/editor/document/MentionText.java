package liege.editor.document;

import java.io.IOException;
import java.util.Arrays;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import liege.model.Source;
import liege.yaml.ModuleFiles;
import liege.yaml.Node;
import liege.yaml.Splice;
import liege.yaml.TextFile;
import org.jspecify.annotations.Nullable;

/** A file's text, from which mentions are cut. */
public final class MentionText {
    private static final int WIDEST = 140;
    private static final Pattern LINE_END = Pattern.compile("\\r\\n?|\\n");

    private final String file;
    private final String text;
    private final int[] starts;

    public MentionText(String file, String text) {
        this.file = file;
        this.text = text;
        starts = IntStream.concat(
                        IntStream.of(0), LINE_END.matcher(text).results().mapToInt(end -> end.end()))
                .toArray();
    }

    public String file() {
        return file;
    }

    public String text() {
        return text;
    }

    public Mention use(int start, int end, boolean snake) {
        return mention(start, end, snake, false, null);
    }

    /** A whole key or value, inside any quotes. */
    public Mention whole(YamlWord word, boolean defines, @Nullable Splice removal) {
        int quote = word.scalar().style() == Node.Style.PLAIN ? 0 : 1;
        return mention(word.scalar().start() + quote, word.scalar().end() - quote, false, defines, removal);
    }

    private Mention mention(int start, int end, boolean snake, boolean defines, @Nullable Splice removal) {
        int found = Arrays.binarySearch(starts, start);
        int line = found < 0 ? -found - 2 : found;
        int lineEnd = line + 1 < starts.length ? starts[line + 1] : text.length();
        int from = Math.max(starts[line], Math.min(start - WIDEST / 2, lineEnd - WIDEST));
        int to = Math.min(lineEnd, from + WIDEST);
        String shown = (from > starts[line] ? "…" : "")
                + text.substring(from, to).strip().replaceAll("\\s+", " ");
        Source at = new Source(file, line + 1, start - starts[line] + 1);
        return new Mention(at, start, text.substring(start, end), snake, defines, shown, removal);
    }

    /** Every YAML and rules file of a module, by its path. */
    public static Map<String, MentionText> all(ModuleFiles files) throws IOException {
        Map<String, MentionText> texts = new TreeMap<>();
        for (String path : files.paths().stream().filter(DraftFiles::isText).toList()) {
            texts.put(
                    path,
                    new MentionText(path, TextFile.decode(files.read(path)).text()));
        }
        return texts;
    }
}
