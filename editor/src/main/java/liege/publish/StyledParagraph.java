package liege.publish;

import java.awt.Font;
import java.text.AttributedString;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import liege.table.LineBreaks;
import liege.table.TextPainter;

/** A paragraph in several styles, which may hold line breaks. */
final class StyledParagraph {
    private record Run(String text, int style) {}

    private final List<List<Run>> parts = new ArrayList<>(List.of(new ArrayList<>()));

    static StyledParagraph of(String text, int style) {
        return new StyledParagraph().add(text, style);
    }

    /** The style is as in {@link Font}. */
    StyledParagraph add(String text, int style) {
        String[] lines = text.replace("\t", "    ").split("\\R", -1);
        for (int i = 0; i < lines.length; i++) {
            if (i > 0) {
                parts.add(new ArrayList<>());
            }
            if (!lines[i].isEmpty()) {
                parts.get(parts.size() - 1).add(new Run(lines[i], style));
            }
        }
        return this;
    }

    boolean isBlank() {
        return parts.stream().flatMap(List::stream).allMatch(run -> run.text().isBlank());
    }

    /** At least one. */
    List<TextPainter.Line> lines(double size, double width, String language) {
        List<TextPainter.Line> lines = new ArrayList<>();
        for (List<Run> part : parts) {
            List<Run> runs = part.isEmpty() ? List.of(new Run(" ", Font.PLAIN)) : part;
            String text = runs.stream().map(Run::text).collect(Collectors.joining());
            AttributedString styled = new AttributedString(text);
            int at = 0;
            for (Run run : runs) {
                TextPainter.style(styled, at, run.text(), size, run.style());
                at += run.text().length();
            }
            lines.addAll(new LineBreaks(styled, text, language).within(Math.max(width, size), true));
        }
        return lines;
    }
}
