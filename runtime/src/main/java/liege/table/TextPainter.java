package liege.table;

import java.awt.Color;
import java.awt.Font;
import java.awt.FontFormatException;
import java.awt.Graphics2D;
import java.awt.GraphicsEnvironment;
import java.awt.font.FontRenderContext;
import java.awt.font.TextAttribute;
import java.awt.font.TextLayout;
import java.awt.geom.AffineTransform;
import java.awt.geom.Rectangle2D;
import java.io.IOException;
import java.io.InputStream;
import java.text.AttributedCharacterIterator;
import java.text.AttributedString;
import java.util.HashSet;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import liege.model.Layout;
import org.jspecify.annotations.Nullable;

/** Text on the table, in Inter. Characters that Inter lacks come from a font of the system's that has them. */
public final class TextPainter {
    private static final Font REGULAR = load("Inter-Regular.otf", Font.PLAIN);
    private static final Font BOLD = load("Inter-Bold.otf", Font.BOLD);
    static final FontRenderContext MEASURE = new FontRenderContext(null, true, true);
    private static final int LONGEST_LINE = 500;

    /** By character. Asking every font on the machine is slow, and the answer never changes. */
    private static final Map<Integer, Font> FALLBACKS = new ConcurrentHashMap<>();

    /** Only rulebooks need these, so they are read on first use. */
    private static final class Italics {
        static final Font REGULAR = load("Inter-Italic.otf", Font.ITALIC);
        static final Font BOLD = load("Inter-BoldItalic.otf", Font.BOLD | Font.ITALIC);
    }

    /** One line of text, measured. */
    public record Line(TextLayout layout, AttributedCharacterIterator text) {
        /** Writes it in the current colour, from the left end of its baseline. */
        public void draw(Graphics2D g, double x, double y) {
            PrintSurface press = PrintSurface.of(g).orElse(null);
            if (press == null) {
                layout.draw(g, (float) x, (float) y);
                return;
            }
            StringBuilder characters = new StringBuilder();
            Set<Object> fonts = new HashSet<>();
            for (int at = text.getBeginIndex(); at < text.getEndIndex(); at++) {
                characters.append(text.setIndex(at));
                fonts.add(text.getAttribute(TextAttribute.FONT));
            }
            characters
                    .codePoints()
                    .filter(each -> !fontFor(each).canDisplay(each)
                            && fonts.stream().noneMatch(used -> used instanceof Font font && font.canDisplay(each)))
                    .forEach(press::lacks);
            g.drawString(text, (float) x, (float) y);
        }
    }

    private TextPainter() {}

    /** Writes one line in the current colour, centred on the point. */
    public static void centred(Graphics2D g, String text, double x, double y, double size, boolean bold) {
        if (!text.isBlank()) {
            Line line = line(text, size, bold);
            line.draw(g, x - line.layout().getAdvance() / 2, y + size * 0.36);
        }
    }

    /** Likewise, edged in the opposite tone so that it reads over lines and pictures. */
    static void haloed(Graphics2D g, String text, double x, double y, double size, Color ink) {
        if (text.isBlank()) {
            return;
        }
        Line line = line(text, size, true);
        double left = x - line.layout().getAdvance() / 2;
        java.awt.Shape letters = line.layout().getOutline(AffineTransform.getTranslateInstance(left, y + size * 0.36));
        g.setColor(Colours.alpha(Colours.inkOn(ink), 200));
        g.setStroke(Surfaces.line(size / 4));
        g.draw(letters);
        g.setColor(ink);
        if (PrintSurface.of(g).isPresent()) {
            line.draw(g, left, y + size * 0.36);
        } else {
            g.fill(letters);
        }
    }

    /** How wide {@link #haloed} writes it, without the halo. */
    static double width(String text, double size) {
        return width(text, size, true);
    }

    static double width(String text, double size, boolean bold) {
        return text.isBlank() ? 0 : line(text, size, bold).layout().getAdvance();
    }

    /** Writes text in the middle of the area's height, wrapped between words and shrunk until it fits. */
    public static void fitted(
            Graphics2D g, String text, Rectangle2D area, double size, boolean bold, Layout.Align align) {
        new TextBox(text, area, size, (line, tried) -> new TextBox.Paragraph(styled(line, tried, bold), line), "")
                .place(align, Layout.Level.MIDDLE)
                .forEach(placed -> placed.line().draw(g, placed.x(), placed.y()));
    }

    /** Each tab becomes a gap of a letter's height. */
    static String withGaps(String text) {
        return text.replace('\t', '\u2003');
    }

    private static Line line(String text, double size, boolean bold) {
        return line(styled(withGaps(text.substring(0, Math.min(text.length(), LONGEST_LINE))), size, bold));
    }

    static Line line(AttributedString styled) {
        AttributedCharacterIterator characters = styled.getIterator();
        return new Line(new TextLayout(characters, MEASURE), characters);
    }

    static AttributedString styled(String text, double size, boolean bold) {
        AttributedString styled = new AttributedString(text);
        style(styled, 0, text, size, bold ? Font.BOLD : Font.PLAIN);
        return styled;
    }

    /**
     * Gives its fonts to a part of a paragraph, which starts at {@code from}.
     *
     * @param style as in {@link Font}
     */
    public static void style(AttributedString paragraph, int from, String part, double size, int style) {
        style(paragraph, from, part, size, style, null);
    }

    /** Likewise, in a module's own font for whatever characters that has. */
    static void style(AttributedString paragraph, int from, String part, double size, int style, @Nullable Font own) {
        boolean bold = (style & Font.BOLD) != 0;
        Font face = (style & Font.ITALIC) == 0 ? (bold ? BOLD : REGULAR) : (bold ? Italics.BOLD : Italics.REGULAR);
        Font usual = Objects.requireNonNullElse(own, face).deriveFont((float) size);
        paragraph.addAttribute(TextAttribute.FONT, usual, from, from + part.length());
        for (int at = 0; at < part.length(); at = part.offsetByCodePoints(at, 1)) {
            int character = part.codePointAt(at);
            if (!usual.canDisplay(character)) {
                Font other = fontFor(character).deriveFont(style, (float) size);
                paragraph.addAttribute(TextAttribute.FONT, other, from + at, from + part.offsetByCodePoints(at, 1));
            }
        }
    }

    static Font fontFor(int character) {
        return REGULAR.canDisplay(character) ? REGULAR : FALLBACKS.computeIfAbsent(character, TextPainter::fallback);
    }

    private static Font fallback(int character) {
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
        try (InputStream in = TextPainter.class.getResourceAsStream("/com/formdev/flatlaf/fonts/inter/" + file)) {
            return Font.createFont(Font.TRUETYPE_FONT, in);
        } catch (IOException | FontFormatException e) {
            // Java copies a font to the temporary folder, which may be full or closed to us.
            return new Font(Font.SANS_SERIF, style, 1);
        }
    }
}
