package liege.table;

import java.awt.Color;
import java.awt.Font;
import java.awt.FontFormatException;
import java.awt.Graphics2D;
import java.awt.GraphicsEnvironment;
import java.awt.font.FontRenderContext;
import java.awt.font.LineBreakMeasurer;
import java.awt.font.TextAttribute;
import java.awt.font.TextLayout;
import java.awt.geom.AffineTransform;
import java.awt.geom.Rectangle2D;
import java.io.IOException;
import java.io.InputStream;
import java.text.AttributedString;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import liege.model.Layout;
import org.jspecify.annotations.Nullable;

/** Text on the table, in Inter. Characters that Inter lacks come from a font of the system's that has them. */
public final class Lettering {
    private static final Font REGULAR = load("Inter-Regular.otf", Font.PLAIN);
    private static final Font BOLD = load("Inter-Bold.otf", Font.BOLD);
    private static final FontRenderContext MEASURE = new FontRenderContext(null, true, true);
    private static final int LONGEST = 4000;
    private static final int MOST_SHRINKS = 24;

    private Lettering() {}

    /** Writes one line in the current colour, centred on the point. */
    public static void centred(Graphics2D g, String text, double x, double y, double size, boolean bold) {
        if (!text.isBlank()) {
            TextLayout line = line(text, size, bold);
            line.draw(g, (float) (x - line.getAdvance() / 2), (float) (y + size * 0.36));
        }
    }

    /** Likewise, edged in the opposite tone so that it reads over lines and pictures. */
    static void haloed(Graphics2D g, String text, double x, double y, double size, Color ink) {
        if (text.isBlank()) {
            return;
        }
        TextLayout line = line(text, size, true);
        java.awt.Shape letters =
                line.getOutline(AffineTransform.getTranslateInstance(x - line.getAdvance() / 2, y + size * 0.36));
        g.setColor(Colours.alpha(Colours.inkOn(ink), 200));
        g.setStroke(Canvas.line(size / 4));
        g.draw(letters);
        g.setColor(ink);
        g.fill(letters);
    }

    /** How wide {@link #haloed} writes it, without the halo. */
    static double width(String text, double size) {
        return text.isBlank() ? 0 : line(text, size, true).getAdvance();
    }

    /** Writes text in the middle of the area's height, wrapped between words and shrunk until it fits. */
    public static void fitted(
            Graphics2D g, String text, Rectangle2D area, double size, boolean bold, Layout.Align align) {
        if (text.isBlank() || area.isEmpty() || size <= 0) {
            return;
        }
        String shown = text.substring(0, Math.min(text.length(), LONGEST)).strip();
        double tried = Math.min(size, area.getHeight());
        List<@Nullable TextLayout> lines = List.of();
        for (int shrinks = 0; shrinks <= MOST_SHRINKS; shrinks++) {
            boolean last = shrinks == MOST_SHRINKS;
            lines = wrap(shown, tried, bold, area.getWidth(), last);
            if (last || (!lines.isEmpty() && tried * (lines.size() * 1.2 - 0.2) <= area.getHeight() + 1e-6)) {
                break;
            }
            tried *= 0.93;
        }
        double y = area.getCenterY() - (lines.size() - 1) * tried * 0.6 + tried * 0.36;
        for (TextLayout line : lines) {
            if (line != null) {
                double slack = area.getWidth() - line.getVisibleAdvance();
                double indent = align == Layout.Align.LEFT ? 0 : align == Layout.Align.RIGHT ? slack : slack / 2;
                line.draw(g, (float) (area.getX() + indent), (float) y);
            }
            y += tried * 1.2;
        }
    }

    /** The lines, a blank one being null; none if a word is too wide and may not be split. */
    private static List<@Nullable TextLayout> wrap(
            String text, double size, boolean bold, double width, boolean splitWords) {
        List<@Nullable TextLayout> lines = new ArrayList<>();
        for (String paragraph : text.lines().toList()) {
            if (paragraph.isBlank()) {
                lines.add(null);
                continue;
            }
            LineBreakMeasurer words =
                    new LineBreakMeasurer(styled(paragraph, size, bold).getIterator(), MEASURE);
            while (words.getPosition() < paragraph.length()) {
                TextLayout line = words.nextLayout((float) width, paragraph.length(), !splitWords);
                if (line == null) {
                    return List.of();
                }
                lines.add(line);
            }
        }
        return lines;
    }

    private static TextLayout line(String text, double size, boolean bold) {
        return new TextLayout(styled(text, size, bold).getIterator(), MEASURE);
    }

    private static AttributedString styled(String text, double size, boolean bold) {
        Font usual = (bold ? BOLD : REGULAR).deriveFont((float) size);
        AttributedString styled = new AttributedString(text, Map.of(TextAttribute.FONT, usual));
        for (int at = 0; at < text.length(); at = text.offsetByCodePoints(at, 1)) {
            int character = text.codePointAt(at);
            if (!usual.canDisplay(character)) {
                Font other = fontFor(character).deriveFont(bold ? Font.BOLD : Font.PLAIN, (float) size);
                styled.addAttribute(TextAttribute.FONT, other, at, text.offsetByCodePoints(at, 1));
            }
        }
        return styled;
    }

    static Font fontFor(int character) {
        if (REGULAR.canDisplay(character)) {
            return REGULAR;
        }
        Font system = new Font(Font.DIALOG, Font.PLAIN, 1);
        if (system.canDisplay(character)) {
            return system;
        }
        return Stream.of(GraphicsEnvironment.getLocalGraphicsEnvironment().getAllFonts())
                .filter(font -> font.canDisplay(character))
                .findFirst()
                .orElse(system);
    }

    private static Font load(String file, int style) {
        try (InputStream in = Lettering.class.getResourceAsStream("/com/formdev/flatlaf/fonts/inter/" + file)) {
            return Font.createFont(Font.TRUETYPE_FONT, in);
        } catch (IOException | FontFormatException e) {
            // Java copies a font to the temporary folder, which may be full or closed to us.
            return new Font(Font.SANS_SERIF, style, 1);
        }
    }
}
