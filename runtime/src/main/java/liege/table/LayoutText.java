package liege.table;

import java.awt.Color;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.font.GraphicAttribute;
import java.awt.font.TextAttribute;
import java.awt.geom.AffineTransform;
import java.awt.geom.Rectangle2D;
import java.text.AttributedCharacterIterator;
import java.text.AttributedString;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import liege.model.Layout;
import org.jspecify.annotations.Nullable;

/** Writes one text of a layout, in its font, with its icons and its outline. */
record LayoutText(Layout.Text element, Art art) {
    /** Keeps room in a line for an icon, a little higher than a capital. The picture is drawn there afterwards. */
    private static final class IconSlot extends GraphicAttribute {
        private final String path;
        private final float size;

        IconSlot(String path, double size) {
            super(ROMAN_BASELINE);
            this.path = path;
            this.size = (float) size;
        }

        @Override
        public float getAscent() {
            return size * 0.89f;
        }

        @Override
        public float getDescent() {
            return size * 0.16f;
        }

        @Override
        public float getAdvance() {
            return size * 1.12f;
        }

        @Override
        public void draw(Graphics2D g, float x, float y) {
            // A printed line is written as characters, which would never come here.
        }
    }

    /** Writes in the current colour. */
    void paint(Graphics2D g, TextBox box, @Nullable Color outline) {
        Layout.Style style = element.style();
        Color ink = g.getColor();
        box.place(element.align(), style.valign()).forEach(placed -> paint(g, placed, ink, outline));
        String font = style.font();
        if (font != null) {
            PrintSurface.of(g)
                    .ifPresent(
                            press -> Optional.ofNullable(art.fonts().problems().get(font))
                                    .ifPresent(why -> press.cannotShow(font, why)));
        }
    }

    /** One paragraph, which is not blank. */
    TextBox.Paragraph styled(String line, double size) {
        int usual = (element.bold() ? Font.BOLD : 0) | (element.style().italic() ? Font.ITALIC : 0);
        List<MarkedText.Run> runs = element.style().markup()
                ? MarkedText.of(line, usual, art.index())
                : List.of(new MarkedText.Run(line, usual, null));
        String all = runs.stream().map(MarkedText.Run::text).collect(Collectors.joining());
        AttributedString styled = new AttributedString(all);
        int at = 0;
        for (MarkedText.Run run : runs) {
            if (run.icon() != null) {
                styled.addAttribute(TextAttribute.CHAR_REPLACEMENT, new IconSlot(run.icon(), size), at, at + 1);
            } else if (!run.text().isEmpty()) {
                Font own = Optional.ofNullable(element.style().font())
                        .flatMap(path -> art.fonts().font(path, run.style()))
                        .orElse(null);
                TextPainter.style(styled, at, run.text(), size, run.style(), own);
            }
            at += run.text().length();
        }
        return new TextBox.Paragraph(styled, all);
    }

    /** The letters between two icons are written as a line of their own. */
    private void paint(Graphics2D g, TextBox.Placed placed, Color ink, @Nullable Color outline) {
        AttributedCharacterIterator text = placed.line().text();
        int begin = text.getBeginIndex();
        for (int from = begin; from < text.getEndIndex(); ) {
            text.setIndex(from);
            int to = text.getRunLimit(TextAttribute.CHAR_REPLACEMENT);
            boolean whole = from == begin && to == text.getEndIndex();
            double x = placed.x()
                    + (whole
                            ? 0
                            : placed.line()
                                    .layout()
                                    .getLogicalHighlightShape(from - begin, to - begin)
                                    .getBounds2D()
                                    .getX());
            if (text.getAttribute(TextAttribute.CHAR_REPLACEMENT) instanceof IconSlot icon) {
                art.fit(
                        g,
                        icon.path,
                        new Rectangle2D.Double(
                                x,
                                placed.y() - icon.getAscent(),
                                icon.getAdvance(),
                                icon.getAscent() + icon.getDescent()));
            } else {
                TextPainter.Line part = whole ? placed.line() : TextPainter.line(new AttributedString(text, from, to));
                if (outline != null && element.style().strokeWidth() > 0) {
                    g.setColor(outline);
                    g.setStroke(Surfaces.line(2 * element.style().strokeWidth()));
                    g.draw(part.layout().getOutline(AffineTransform.getTranslateInstance(x, placed.y())));
                }
                g.setColor(ink);
                part.draw(g, x, placed.y());
            }
            from = to;
        }
    }
}
