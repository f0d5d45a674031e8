package liege.yaml;

import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Changes and adds many entries of one top-level section, such as a map's spaces. The text comes out as a {@link
 * YamlEditor} would leave it, but the time grows with the number of entries and not with its square: each is edited as a
 * small text of its own.
 */
public final class SectionEditor {
    /** Edits the entry at a path, and nothing outside it. */
    public interface Change {
        void make(YamlEditor yaml, List<Object> entry);
    }

    private record Addition(@Nullable String key, Object value) {}

    private final String text;
    private final String section;
    private final Map<Object, Change> changes = new LinkedHashMap<>();
    private final List<Addition> additions = new ArrayList<>();

    public SectionEditor(String text, String section) {
        this.text = text;
        this.section = section;
    }

    /** Changes an entry that is there, by its key or its index. */
    public void change(Object step, Change change) {
        changes.put(step, change);
    }

    /** Adds an entry at the end. The key is a new one, or null in a list. */
    public void add(@Nullable String key, Object value) {
        additions.add(new Addition(key, value));
    }

    /** The text with all the edits. Throws {@link Uneditable} if one cannot be made. */
    public String text() {
        return added(changed());
    }

    private String changed() {
        if (changes.isEmpty()) {
            return text;
        }
        WrittenValue root = OutlineParser.parse(text);
        WrittenValue block = plainBlock(root);
        Map<Object, Change> left = new LinkedHashMap<>(changes);
        String edited = block == null ? text : changedApart(block, new ResolvedValues(root), left);
        if (left.isEmpty()) {
            return edited;
        }
        YamlEditor whole = new YamlEditor(edited);
        left.forEach((step, change) -> change.make(whole, List.of(section, step)));
        return whole.text();
    }

    /** Leaves out the entries that hold an anchor, since changing one of those reaches into its users. */
    private String changedApart(WrittenValue block, ResolvedValues meaning, Map<Object, Change> left) {
        TextLines lines = new TextLines(text);
        Map<WrittenValue, String> copies = new IdentityHashMap<>();
        StringBuilder edited = new StringBuilder();
        int done = 0;
        for (int i = 0; i < block.children().size(); i++) {
            WrittenValue entry = block.children().get(i);
            boolean listed = block.form == WrittenValue.Form.SEQUENCE;
            Object step = listed ? i : entry.key;
            Change change = left.get(step);
            List<WrittenValue> inside = new ArrayList<>();
            entry.visit(inside::add);
            if (change == null
                    || !lines.beginsLine(entry.entry)
                    || inside.stream().anyMatch(part -> part.anchor != null)) {
                continue;
            }
            StringBuilder head = new StringBuilder();
            for (WrittenValue part : inside) {
                if (part.form == WrittenValue.Form.ALIAS) {
                    String copy = copies.computeIfAbsent(
                            meaning.target(part), target -> YamlScalars.inline(meaning.copy(target), true));
                    head.append("at")
                            .append(part.start)
                            .append(": &")
                            .append(part.text)
                            .append(' ')
                            .append(copy)
                            .append(lines.newline());
                }
            }
            head.append(section).append(':').append(lines.newline());
            int start = lines.start(entry.entry);
            int end = lines.end(entry.end);
            YamlEditor apart = new YamlEditor(head + text.substring(start, end) + lines.newline());
            change.make(apart, List.of(section, listed ? 0 : step));
            edited.append(text, done, start)
                    .append(
                            apart.text(),
                            head.length(),
                            apart.text().length() - lines.newline().length());
            done = end;
            left.remove(step);
        }
        return edited.append(text, done, text.length()).toString();
    }

    private String added(String before) {
        if (additions.isEmpty()) {
            return before;
        }
        // The first makes the section if need be, and frees it of any anchor.
        YamlEditor whole = new YamlEditor(before);
        addOne(whole, additions.get(0));
        List<Addition> rest = additions.subList(1, additions.size());
        WrittenValue root = OutlineParser.parse(whole.text());
        WrittenValue block = plainBlock(root);
        if (block == null) {
            rest.forEach(addition -> addOne(whole, addition));
            return whole.text();
        }
        TextLines lines = new TextLines(whole.text());
        BlockSplices splices = new BlockSplices(lines, root);
        StringBuilder entries = new StringBuilder();
        rest.forEach(addition -> entries.append(
                splices.add(block, addition.key(), addition.value()).inserted()));
        return new Splice(lines.end(block.last().end), "", entries.toString()).applyTo(whole.text());
    }

    private void addOne(YamlEditor yaml, Addition addition) {
        if (addition.key() == null) {
            yaml.add(List.of(section), addition.value());
        } else {
            yaml.set(List.of(section, addition.key()), addition.value());
        }
    }

    private @Nullable WrittenValue plainBlock(WrittenValue root) {
        WrittenValue block = root.child(section);
        return block != null && block.isBlock() && block.anchor == null ? block : null;
    }
}
