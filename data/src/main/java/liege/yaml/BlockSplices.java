package liege.yaml;

import java.util.Collection;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The splices that add and remove the entries of an indented mapping or list, in the manner of their neighbours. */
record BlockSplices(TextLines lines, WrittenValue root) {
    private static final int MOST_ON_A_LINE = 16;

    /** Adds an entry at the end. The key is null for a list. */
    Splice add(WrittenValue block, @Nullable String key, Object value) {
        String text = lines.text();
        String newline = lines.newline();
        if (block.children().isEmpty()) {
            String lead = lines.column(text.length()) == 0 ? "" : newline;
            return new Splice(text.length(), "", lead + entry(key, value, 0, isSection(value), 0) + newline);
        }
        WrittenValue last = block.last();
        int indent = lines.column(last.entry);
        boolean spread = block == root ? isSection(value) : last.isBlock() && value instanceof Map;
        String gap = (block == root && spread) || (spread && followsBlankLine(last)) ? newline : "";
        String entry = entry(key, value, indent, spread, valueColumn(block));
        return new Splice(lines.end(last.end), "", newline + gap + " ".repeat(indent) + entry);
    }

    /** Turns a top-level key's empty value into indented entries. */
    Splice open(WrittenValue empty, Object value) {
        String comment = lines.text().substring(empty.end, lines.end(empty.end));
        return Splice.of(
                lines.text(), empty.lead, lines.end(empty.end), comment + below(value, lines.column(empty.entry)));
    }

    /** Removes an entry with the comment on its line. The comments above it stay. */
    Splice remove(WrittenValue block, WrittenValue entry) {
        String text = lines.text();
        int end = lines.end(entry.end);
        boolean only = block.children().size() == 1 && block != root;
        String empty = block.form == WrittenValue.Form.MAPPING ? "{}" : "[]";
        if (!lines.beginsLine(entry.entry)) {
            int next = only ? end : block.children().get(1).entry;
            return text.substring(end, next).isBlank()
                    ? Splice.of(text, entry.entry, next, only ? empty : "")
                    : Splice.of(text, entry.entry, end, "");
        }
        int start = lines.previousEnd(entry.entry);
        if (only) {
            String anchor = block.anchor == null ? "" : "&" + block.anchor + " ";
            return Splice.of(text, block.lead, end, " " + anchor + empty + comments(block.lead, start));
        }
        if (block.children().size() == 1 && lines.token(end) < text.length()) {
            // A marker for the document's end cannot stand alone.
            return Splice.of(text, entry.entry, end, empty);
        }
        if (lines.start(entry.entry) == 0) {
            return Splice.of(text, 0, lines.next(end), "");
        }
        // One blank line is enough between the neighbours.
        boolean blankAfter = text.substring(end, lines.end(lines.next(end))).isBlank();
        return Splice.of(text, followsBlankLine(entry) && blankAfter ? lines.previousEnd(start) : start, end, "");
    }

    /** The text between a key and its first entry, less any anchor or tag. */
    String comments(int start, int end) {
        return lines.text().substring(start, end).replaceAll("(?m)^[ \\t]*([&!]\\S*[ \\t]*?)+(?=[ \\t]*(#|$))", "");
    }

    /** A list or map of maps, such as a map's spaces, which gets a line for each. */
    static boolean isSection(Object value) {
        Collection<?> parts =
                value instanceof Map<?, ?> map ? map.values() : value instanceof List<?> list ? list : List.of();
        return parts.stream().anyMatch(Map.class::isInstance)
                || (value instanceof Map && !parts.isEmpty() && parts.stream().allMatch(List.class::isInstance));
    }

    private String entry(@Nullable String key, Object value, int indent, boolean spread, int valueColumn) {
        String lead = key == null ? "-" : YamlScalars.inline(key, false) + ":";
        boolean tooLong = value instanceof Map<?, ?> map && map.size() > MOST_ON_A_LINE;
        if ((spread || tooLong) && !List.of().equals(value) && !Map.of().equals(value)) {
            return key == null ? "- " + below(value, indent, 2).stripLeading() : lead + below(value, indent);
        }
        return lead + " ".repeat(Math.max(1, valueColumn - indent - lead.length())) + YamlScalars.inline(value, false);
    }

    private String below(Object value, int indent) {
        int step = root.children().stream()
                .filter(child -> child.isBlock() && child.form == WrittenValue.Form.MAPPING)
                .mapToInt(child -> lines.column(child.last().entry) - lines.column(child.entry))
                .findFirst()
                .orElse(2);
        return below(value, indent, step);
    }

    private String below(Object value, int indent, int step) {
        StringBuilder below = new StringBuilder();
        String margin = lines.newline() + " ".repeat(indent + step);
        if (value instanceof Map<?, ?> map) {
            map.forEach(
                    (key, part) -> below.append(margin).append(entry(key.toString(), part, indent + step, false, 0)));
        } else {
            ((List<?>) value).forEach(item -> below.append(margin).append(entry(null, item, indent + step, false, 0)));
        }
        return below.toString();
    }

    /** The column in which the designer has lined up the values, or 0. */
    int valueColumn(WrittenValue block) {
        for (WrittenValue entry : block.children()
                .subList(
                        Math.max(0, block.children().size() - 12),
                        block.children().size())) {
            if (entry.start > entry.lead + 1 && entry.start < lines.end(entry.lead)) {
                return lines.column(entry.start);
            }
        }
        return 0;
    }

    private boolean followsBlankLine(WrittenValue entry) {
        int above = lines.previousEnd(entry.entry);
        return lines.start(above) > 0 && lines.beginsLine(above);
    }
}
