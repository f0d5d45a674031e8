package liege.yaml;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;

/**
 * Edits many entries of an indented mapping or list with one splice. Each entry is edited as a small text of its own,
 * so the cost grows with the entries and not with their number times the length of the file.
 */
final class EntrySplices {
    /** The key of an entry that stands before the one being edited, so that the section never becomes empty. */
    private static final String GUARD = "~";

    private record Replacement(int start, int end, String text) {}

    private final TextLines lines;
    private final WrittenValue block;
    private final boolean list;
    private final String head;
    private final Map<String, WrittenValue> byKey = new HashMap<>();
    private final List<Replacement> replacements = new ArrayList<>();

    EntrySplices(TextLines lines, WrittenValue root, String section, WrittenValue block) {
        this.lines = lines;
        this.block = block;
        list = block.form == WrittenValue.Form.SEQUENCE;
        block.children().forEach(entry -> byKey.putIfAbsent(entry.key, entry));
        int indent = lines.column(block.last().entry);
        int padding = Math.max(1, new BlockSplices(lines, root).valueColumn(block) - indent - 2);
        head = YamlScalars.inline(section, false) + ":" + lines.newline() + " ".repeat(indent)
                + (list ? "- 0" : GUARD + ":" + " ".repeat(padding) + "0");
    }

    /** Whether a section's entries each have lines of their own, and only what is written in it. */
    static boolean suits(TextLines lines, WrittenValue block) {
        return block.isBlock()
                && block.anchor == null
                && !block.children().isEmpty()
                && block.child(WrittenValue.MERGE) == null
                && lines.beginsLine(block.children().get(0).entry);
    }

    /** False, with nothing done, for an entry that an anchor or an alias ties to the rest of the file. */
    boolean edit(Object step, BiConsumer<YamlEditor, Object> edit) {
        WrittenValue entry = list ? block.child(step) : byKey.get(step.toString());
        if (entry == null ? list : isTied(entry)) {
            return false;
        }
        int end = lines.end((entry == null ? block.last() : entry).end);
        int start = entry == null ? end : lines.previousEnd(entry.entry);
        String before = lines.text().substring(start, end);
        YamlEditor part = new YamlEditor(head + before + lines.newline());
        edit.accept(part, list ? (Object) 1 : step);
        String after = part.text()
                .substring(head.length(), part.text().length() - lines.newline().length());
        if (!after.equals(before)) {
            replacements.add(new Replacement(start, end, after));
        }
        return true;
    }

    static boolean isTied(WrittenValue entry) {
        return entry.anchor != null
                || entry.form == WrittenValue.Form.ALIAS
                || entry.children().stream().anyMatch(EntrySplices::isTied);
    }

    Optional<Splice> splice() {
        if (replacements.isEmpty()) {
            return Optional.empty();
        }
        replacements.sort(Comparator.comparingInt(Replacement::start));
        int first = replacements.get(0).start();
        int at = first;
        StringBuilder text = new StringBuilder();
        for (Replacement replacement : replacements) {
            text.append(lines.text(), at, replacement.start()).append(replacement.text());
            at = replacement.end();
        }
        return Optional.of(Splice.of(lines.text(), first, at, text.toString()));
    }
}
