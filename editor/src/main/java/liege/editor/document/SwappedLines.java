package liege.editor.document;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import liege.yaml.Node;
import liege.yaml.Uneditable;
import liege.yaml.YamlEditor;
import liege.yaml.YamlFile;

/** Exchanges two neighbours of a list as text, so that each keeps its wording and the comment beside it. */
public final class SwappedLines {
    private SwappedLines() {}

    /** Empty if the items share a line, or if moving their anchors would change what the text means. */
    public static Optional<String> of(String text, String key, int index) {
        if (!(YamlFile.parse("", text).root() instanceof Node.Mapping root
                        && root.get(key).orElse(null) instanceof Node.Sequence list)
                || list.flow()
                || index + 1 >= list.items().size()) {
            return Optional.empty();
        }
        int[] one = lines(text, list.items().get(index));
        int[] other = lines(text, list.items().get(index + 1));
        if (one[1] > other[0]) {
            return Optional.empty();
        }
        String swapped = text.substring(0, one[0])
                + text.substring(other[0], other[1])
                + text.substring(one[1], other[0])
                + text.substring(one[0], one[1])
                + text.substring(other[1]);
        try {
            List<?> wanted = new ArrayList<>((List<?>) Objects.requireNonNull(new YamlEditor(text).get(List.of(key))));
            Collections.swap(wanted, index, index + 1);
            return Optional.of(swapped).filter(result -> wanted.equals(new YamlEditor(result).get(List.of(key))));
        } catch (Uneditable anAliasCameFirst) {
            return Optional.empty();
        }
    }

    private static int[] lines(String text, Node item) {
        int end = item.end();
        while (end < text.length() && text.charAt(end) != '\n' && text.charAt(end) != '\r') {
            end++;
        }
        return new int[] {text.lastIndexOf('\n', item.start()) + 1, end};
    }
}
