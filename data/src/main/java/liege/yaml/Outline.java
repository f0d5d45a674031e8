package liege.yaml;

import java.util.List;

/** A YAML text and the positions of its values. After a splice, only the entries that it touched are parsed again. */
final class Outline {
    private String text;
    private WrittenValue root;

    Outline(String text) {
        this.text = text;
        this.root = OutlineParser.parse(text);
    }

    String text() {
        return text;
    }

    WrittenValue root() {
        return root;
    }

    /** The splice must add, change or remove whole values: it may not open a quote or a bracket and leave it open. */
    void apply(Splice splice) {
        String changed = splice.applyTo(text);
        if (!patch(root, text.length(), splice, changed)) {
            root = OutlineParser.parse(changed);
        }
        text = changed;
    }

    /** Parses again within a block whose text runs up to the limit; false, and nothing changed, if that will not do. */
    private boolean patch(WrittenValue block, int limit, Splice splice, String changed) {
        List<WrittenValue> entries = block.children();
        if (!block.isBlock() || entries.isEmpty() || splice.start() < entries.get(0).entry || splice.end() > limit) {
            return false;
        }
        int first = 0;
        while (first + 1 < entries.size() && entries.get(first + 1).entry < splice.start()) {
            first++;
        }
        int next = first + 1;
        while (next < entries.size() && entries.get(next).entry <= splice.end()) {
            next++;
        }
        int end = next < entries.size() ? entries.get(next).entry : limit;
        int growth = changed.length() - text.length();
        List<WrittenValue> fresh = next == first + 1 && patch(entries.get(first), end, splice, changed)
                ? List.of(entries.get(first))
                : reread(block, entries.get(first).entry, end + growth, changed);
        if (fresh.isEmpty()) {
            return false;
        }
        entries.subList(next, entries.size()).forEach(entry -> entry.shift(growth));
        entries.subList(first, next).clear();
        entries.addAll(first, fresh);
        block.end = block.last().end;
        return true;
    }

    private static List<WrittenValue> reread(WrittenValue block, int start, int end, String changed) {
        int indent = new TextLines(changed).column(start);
        WrittenValue part;
        try {
            part = OutlineParser.parse(" ".repeat(indent) + changed.substring(start, end));
        } catch (Uneditable reachesFurther) {
            return List.of();
        }
        if (!part.isBlock() || part.form != block.form || part.start != indent || part.anchor != null) {
            return List.of();
        }
        part.shift(start - indent);
        return part.children();
    }
}
