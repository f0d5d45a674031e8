package liege.publish;

import de.rototor.pdfbox.graphics2d.IPdfBoxGraphics2DFontTextDrawer;
import java.awt.Font;
import java.awt.FontMetrics;
import java.awt.font.FontRenderContext;
import java.awt.font.GlyphVector;
import java.awt.font.TextAttribute;
import java.awt.geom.Point2D;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.text.AttributedCharacterIterator;
import java.text.Bidi;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Objects;
import java.util.TreeSet;
import java.util.stream.IntStream;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.pdmodel.PDDocument;

/** Writes text into a PDF as characters, with the very glyphs and spacing that the screen shows. */
final class PdfLetters implements IPdfBoxGraphics2DFontTextDrawer {
    private static final FontRenderContext MEASURE = new FontRenderContext(null, true, true);

    /** Characters in one font and one direction. */
    private record Run(String text, Font font, boolean backwards) {}

    private final PDDocument document;
    private final List<PdfFont> fonts = new ArrayList<>();

    PdfLetters(PDDocument document) {
        this.document = document;
    }

    @Override
    public boolean canDrawText(AttributedCharacterIterator text, IFontTextDrawerEnv env) {
        return true;
    }

    @Override
    public FontMetrics getFontMetrics(Font font, IFontTextDrawerEnv env) {
        return env.getCalculationGraphics().getFontMetrics(font);
    }

    @Override
    @SuppressWarnings("deprecation") // PDFBox has no other way to show a Type 3 font's codes
    public void drawText(AttributedCharacterIterator text, IFontTextDrawerEnv env) throws IOException {
        env.applyPaint(env.getPaint(), null);
        COSDictionary resources = env.getResources().getCOSObject();
        if (!resources.containsKey(COSName.FONT)) {
            resources.setItem(COSName.FONT, new COSDictionary());
        }
        StringBuilder commands = new StringBuilder("BT\n");
        double x = 0;
        for (Run run : runs(text, env.getFont())) {
            x += show(run, x, resources.getCOSDictionary(COSName.FONT), commands);
        }
        env.getContentStream().appendRawCommands(commands.append("ET\n").toString());
    }

    /** Embeds the fonts, once all text is written. */
    void finish() throws IOException {
        for (PdfFont font : fonts) {
            font.finish(document);
        }
    }

    /** From left to right. */
    private static List<Run> runs(AttributedCharacterIterator text, Font usual) {
        Bidi directions = new Bidi(text);
        int begin = text.getBeginIndex();
        List<Run> runs = new ArrayList<>();
        ByteArrayOutputStream levels = new ByteArrayOutputStream();
        for (int at = begin; at < text.getEndIndex(); ) {
            text.setIndex(at);
            Font font = text.getAttribute(TextAttribute.FONT) instanceof Font own ? own : usual;
            int limit = text.getRunLimit(TextAttribute.FONT);
            int level = directions.getLevelAt(at - begin);
            StringBuilder characters = new StringBuilder();
            while (at < limit && directions.getLevelAt(at - begin) == level) {
                characters.append(text.setIndex(at++));
            }
            runs.add(new Run(characters.toString(), font, level % 2 == 1));
            levels.write(level);
        }
        Run[] ordered = runs.toArray(Run[]::new);
        if (ordered.length > 1) {
            Bidi.reorderVisually(levels.toByteArray(), 0, ordered, 0, ordered.length);
        }
        return List.of(ordered);
    }

    /** Gives the run's width. */
    private double show(Run run, double left, COSDictionary resources, StringBuilder commands) {
        Font large = run.font().deriveFont((float) PdfFont.EM);
        double size = run.font().getSize2D();
        char[] characters = run.text().toCharArray();
        GlyphVector glyphs = large.layoutGlyphVector(
                MEASURE,
                characters,
                0,
                characters.length,
                run.backwards() ? Font.LAYOUT_RIGHT_TO_LEFT : Font.LAYOUT_LEFT_TO_RIGHT);
        int count = glyphs.getNumGlyphs();
        // Java pads a ligature and a pair of surrogates with glyphs that show nothing.
        int[] shown = IntStream.range(0, count)
                .filter(i -> (glyphs.getGlyphCode(i) & 0xfffe) != 0xfffe)
                .toArray();
        TreeSet<Integer> starts = new TreeSet<>(List.of(characters.length));
        IntStream.of(shown).forEach(i -> starts.add(glyphs.getGlyphCharIndex(i)));
        PdfFont current = null;
        Point2D expected = null;
        for (int i : shown) {
            int start = glyphs.getGlyphCharIndex(i);
            String meaning = run.text().substring(start, Objects.requireNonNullElse(starts.higher(start), start));
            PdfFont.Glyph glyph = new PdfFont.Glyph(glyphs.getGlyphCode(i), meaning);
            PdfFont font = fontFor(large, glyph);
            Point2D at = glyphs.getGlyphPosition(i);
            if (font != current || expected == null || expected.distance(at) > 0.5) {
                resources.setItem(font.name(), font.dictionary());
                commands.append(current == null ? "" : "> Tj\n")
                        .append("/" + font.name() + " " + PdfFont.number(size) + " Tf 1 0 0 -1 ")
                        .append(PdfFont.number(left + at.getX() * size / PdfFont.EM) + " ")
                        .append(PdfFont.number(at.getY() * size / PdfFont.EM) + " Tm <");
                current = font;
            }
            int code = font.code(glyph);
            commands.append(HexFormat.of().toHexDigits((byte) code));
            expected = new Point2D.Double(at.getX() + font.advance(code), at.getY());
        }
        commands.append(current == null ? "" : "> Tj\n");
        return glyphs.getGlyphPosition(count).getX() * size / PdfFont.EM;
    }

    private PdfFont fontFor(Font face, PdfFont.Glyph glyph) {
        for (PdfFont font : fonts) {
            if (font.takes(face, glyph)) {
                return font;
            }
        }
        fonts.add(new PdfFont("T" + fonts.size(), face, MEASURE));
        return fonts.get(fonts.size() - 1);
    }
}
