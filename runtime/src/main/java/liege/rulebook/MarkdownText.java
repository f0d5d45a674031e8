package liege.rulebook;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Writes Markdown in which a module's names and texts stay text. */
final class MarkdownText {
    private MarkdownText() {}

    /** One line that shows as it is given, wherever it is put. */
    static String literal(String text) {
        return text.strip()
                .replaceAll("[\\s\\p{Cc}\\u2028\\u2029]+", " ")
                .replaceAll("[\\\\`*_\\[\\]<>|#&~{]", "\\\\$0")
                .replaceFirst("^(?=[-+=]+(?: |$)|--)", "\\\\")
                .replaceFirst("^(\\d+)(?=[.)](?: |$))", "$1\\\\");
    }

    /** The first row is the heading. The cells are Markdown already. */
    static String table(List<List<String>> rows) {
        return Stream.of(
                        Stream.of(
                                rows.get(0),
                                rows.get(0).stream().map(any -> "---").toList()),
                        rows.stream().skip(1))
                .flatMap(some -> some)
                .map(row -> "| " + String.join(" | ", row) + " |")
                .collect(Collectors.joining("\n"));
    }

    /** Blocks with an empty line between them. Those that are empty are left out. */
    static String blocks(Stream<String> blocks) {
        return blocks.filter(block -> !block.isBlank()).collect(Collectors.joining("\n\n"));
    }

    /** Nothing, if there is nothing under the heading. */
    static String headed(int level, String title, String body) {
        return body.isBlank() || title.isEmpty() ? body : "#".repeat(level) + " " + title + "\n\n" + body;
    }
}
