package liege.yaml;

/** The splice that replaces one value, keeping its quotes, its anchor and the place of the comment beside it. */
record ValueSplices(TextLines lines, WrittenValue root) {
    private static final int WRAP_AT = 90;

    Splice replace(WrittenValue old, Object value, boolean inFlow) {
        if (old.isBlockText() && old.anchor == null && value instanceof String prose && fitsBlock(prose)) {
            int body = lines.token(lines.end(old.start));
            if (body < old.end) {
                return Splice.of(lines.text(), old.start, old.end, block(old, prose, lines.column(body)));
            }
        }
        String words = value instanceof String text && (old.style == '"' || old.style == '\'')
                ? YamlScalars.quoted(text, old.style)
                : YamlScalars.inline(value, inFlow);
        return rewrite(old, old.anchor == null ? words : "&" + old.anchor + " " + words);
    }

    /** Puts one line of YAML in a value's place. */
    Splice rewrite(WrittenValue old, String words) {
        String text = lines.text();
        if (old.isBlock()) {
            int first = old.children().get(0).entry;
            String comments = lines.beginsLine(first)
                    ? new BlockSplices(lines, root).comments(old.lead, lines.previousEnd(first))
                    : "";
            return Splice.of(text, old.lead, lines.end(old.end), " " + words + comments);
        }
        if (old.isBlockText()) {
            return Splice.of(text, old.start, old.end, words + headerComment(old));
        }
        if (old.start == old.end) {
            boolean bareKey = !lines.is(old.lead - 1, ':') && !old.key.isEmpty();
            return new Splice(old.start, "", (bareKey ? ": " : " ") + words);
        }
        int comment = lines.skipSpaces(old.end);
        if (comment > old.end + 1 && lines.is(comment, '#') && lines.end(old.start) > comment) {
            int padding = Math.max(2, comment - old.start - words.length());
            return Splice.of(text, old.start, comment, words + " ".repeat(padding));
        }
        return Splice.of(text, old.start, old.end, words);
    }

    private static boolean fitsBlock(String prose) {
        return !prose.isEmpty()
                && prose.strip().equals(prose)
                && YamlScalars.printable(prose.replace("\n", ""))
                && !prose.contains("  ")
                && !prose.contains(" \n");
    }

    private String block(WrittenValue old, String prose, int indent) {
        boolean folded = old.style == '>' && !prose.contains("\n");
        String broken = folded ? prose.replaceAll("\\G(.{" + WRAP_AT + "}[^ ]*) ", "$1\n") : prose;
        StringBuilder block = new StringBuilder(folded ? ">-" : "|-").append(headerComment(old));
        broken.lines()
                .forEach(line -> block.append(lines.newline())
                        .append(" ".repeat(line.isEmpty() ? 0 : indent))
                        .append(line));
        return block.toString();
    }

    private String headerComment(WrittenValue old) {
        return lines.text().substring(old.start, lines.end(old.start)).replaceFirst("^[^#]*?(?= *(#|$))", "");
    }
}
