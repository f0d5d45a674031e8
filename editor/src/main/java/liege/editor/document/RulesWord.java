package liege.editor.document;

import java.text.Normalizer;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** A comment, text, name or number of a rules file. Unlike the compiler, this reads on through any mistake. */
public record RulesWord(Sort sort, int start, int end, String text) {
    private static final Pattern WORD = Pattern.compile("#[^\\r\\n]*+|\"(?:[^\"\\\\\\r\\n]++|\\\\.)*+\"?"
            + "|'(?:[^'\\\\\\r\\n]++|\\\\.)*+'?|[\\p{L}\\p{M}\\p{N}_]++");
    private static final Pattern HOLE = Pattern.compile("(?<!\\\\)\\{[^{}\\r\\n]++}");

    public enum Sort {
        COMMENT,
        TEXT,
        NUMBER,
        NAME
    }

    public static List<RulesWord> all(String source) {
        return between(source, 0, source.length());
    }

    public static List<RulesWord> between(String source, int from, int to) {
        return WORD.matcher(source)
                .region(from, to)
                .results()
                .map(found -> new RulesWord(sort(found.group().charAt(0)), found.start(), found.end(), found.group()))
                .toList();
    }

    /** The values in braces within a stretch of text, braces included. */
    public static List<MatchResult> holes(String source, int from, int to) {
        return HOLE.matcher(source).region(from, to).results().toList();
    }

    private static Sort sort(char first) {
        return switch (first) {
            case '#' -> Sort.COMMENT;
            case '"', '\'' -> Sort.TEXT;
            default -> Character.isDigit(first) ? Sort.NUMBER : Sort.NAME;
        };
    }

    public boolean isClosed() {
        return text.length() > 1 && text.charAt(text.length() - 1) == text.charAt(0);
    }

    /** A text without its quotes and escapes. */
    public String inside() {
        String raw = text.substring(1, text.length() - (isClosed() ? 1 : 0));
        return Normalizer.normalize(raw.replaceAll("\\\\(.)", "$1"), Normalizer.Form.NFC);
    }
}
