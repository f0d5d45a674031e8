package liege.table;

import java.awt.geom.Rectangle2D;
import java.text.AttributedString;
import java.util.ArrayList;
import java.util.List;
import liege.model.Layout;
import liege.table.TextPainter.Line;
import org.jspecify.annotations.Nullable;

/**
 * Text for an area, wrapped and shrunk until it fits.
 *
 * @param language as {@link LineBreaks} takes it
 */
record TextBox(String text, Rectangle2D area, double size, Letters letters, String language) {
    private static final int LONGEST = 4000;
    private static final int MOST_SHRINKS = 24;
    private static final double SHRINK = 0.93;

    /** A paragraph in its fonts, and the characters that it comes to. */
    record Paragraph(AttributedString styled, String plain) {}

    /** Gives a paragraph its fonts. */
    interface Letters {
        Paragraph of(String paragraph, double size);
    }

    /** A line, and the left end of its baseline. */
    record Placed(Line line, double x, double y) {}

    List<Placed> place(Layout.Align align, Layout.Level level) {
        if (text.isBlank() || area.isEmpty() || size <= 0) {
            return List.of();
        }
        double tried = Math.min(size, area.getHeight());
        List<@Nullable Line> lines = List.of();
        for (int shrinks = 0; shrinks <= MOST_SHRINKS; shrinks++) {
            boolean last = shrinks == MOST_SHRINKS;
            lines = wrap(tried, last);
            if (last || fit(lines, tried)) {
                break;
            }
            tried *= SHRINK;
        }
        double y = area.getCenterY() - (lines.size() - 1) * tried * 0.6 + tried * 0.36;
        double spare = Math.max(0, area.getHeight() - tried * (lines.size() * 1.2 - 0.2)) / 2;
        y += level == Layout.Level.TOP ? -spare : level == Layout.Level.BOTTOM ? spare : 0;
        List<Placed> placed = new ArrayList<>();
        for (Line line : lines) {
            if (line != null) {
                double slack = area.getWidth() - line.layout().getVisibleAdvance();
                double indent = align == Layout.Align.LEFT ? 0 : align == Layout.Align.RIGHT ? slack : slack / 2;
                placed.add(new Placed(line, area.getX() + indent, y));
            }
            y += tried * 1.2;
        }
        return placed;
    }

    /** Whether it is cut off, or has to shrink a good deal and to less than the least size. */
    boolean isUnreadable(double least) {
        double tried = Math.min(least, 0.75 * Math.min(size, area.getHeight()));
        boolean plainlyFits =
                text.length() * tried * 1.5 <= area.getWidth() && text.lines().count() == 1;
        return !text.isBlank()
                && !area.isEmpty()
                && tried > 0
                && !plainlyFits
                && (text.length() > LONGEST || !fit(wrap(tried, false), tried));
    }

    private boolean fit(List<@Nullable Line> lines, double tried) {
        return !lines.isEmpty() && tried * (lines.size() * 1.2 - 0.2) <= area.getHeight() + 1e-6;
    }

    /** The lines, a blank one being null; none if a word is too wide and may not be split. */
    private List<@Nullable Line> wrap(double tried, boolean splitWords) {
        String shown = TextPainter.withGaps(
                text.substring(0, Math.min(text.length(), LONGEST)).strip());
        List<@Nullable Line> lines = new ArrayList<>();
        for (String paragraph : shown.lines().toList()) {
            Paragraph set = paragraph.isBlank() ? null : letters.of(paragraph, tried);
            if (set == null || set.plain().isBlank()) {
                lines.add(null);
                continue;
            }
            List<Line> broken = new LineBreaks(set.styled(), set.plain(), language).within(area.getWidth(), splitWords);
            if (broken.isEmpty()) {
                return List.of();
            }
            lines.addAll(broken);
        }
        return lines;
    }
}
