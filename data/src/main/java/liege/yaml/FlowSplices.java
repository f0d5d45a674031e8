package liege.yaml;

import org.jspecify.annotations.Nullable;

/** The splices that add and remove the entries between braces or brackets, on one line or on several. */
record FlowSplices(TextLines lines) {
    /** Adds an entry at the end. The key is null for a list. */
    Splice add(WrittenValue flow, @Nullable String key, Object value) {
        String entry = (key == null ? "" : YamlScalars.inline(key, true) + ": ") + YamlScalars.inline(value, true);
        if (flow.children().isEmpty()) {
            return new Splice(flow.end - 1, "", entry);
        }
        WrittenValue last = flow.last();
        int comma = commaAfter(last);
        int end = comma < 0 ? last.end : comma + 1;
        String separator = last.start == last.end ? " ," : ",";
        if (!lines.beginsLine(last.entry) || !lines.endsLine(end)) {
            return new Splice(last.end, "", separator + " " + entry);
        }
        String rest = lines.text().substring(end, lines.end(end));
        String line = lines.newline() + " ".repeat(lines.column(last.entry)) + entry;
        return new Splice(end, rest, comma < 0 ? separator + rest + line : rest + line + ",");
    }

    Splice remove(WrittenValue flow, WrittenValue entry) {
        String text = lines.text();
        int index = flow.children().indexOf(entry);
        int comma = commaAfter(entry);
        int start = entry.entry;
        int end = comma < 0 ? entry.end : comma + 1;
        if (lines.beginsLine(start) && lines.endsLine(end)) {
            start = lines.previousEnd(start);
            end = lines.end(end);
        } else if (comma >= 0 && !lines.endsLine(end)) {
            end = lines.skipSpaces(end);
        }
        if (comma >= 0 || index == 0) {
            return Splice.of(text, start, end, "");
        }
        int before = commaAfter(flow.children().get(index - 1));
        if (before >= start) {
            return Splice.of(text, before, entry.end, "");
        }
        String between = text.substring(before + 1, start);
        return Splice.of(text, before, end, between.isBlank() ? "" : between);
    }

    private int commaAfter(WrittenValue entry) {
        int next = lines.token(entry.end);
        return lines.is(next, ',') ? next : -1;
    }
}
