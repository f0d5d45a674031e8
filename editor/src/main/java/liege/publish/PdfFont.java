package liege.publish;

import java.awt.Font;
import java.awt.font.FontRenderContext;
import java.awt.font.GlyphVector;
import java.awt.geom.AffineTransform;
import java.awt.geom.PathIterator;
import java.awt.geom.Rectangle2D;
import java.io.IOException;
import java.io.OutputStream;
import java.math.BigDecimal;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.apache.pdfbox.cos.COSArray;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSInteger;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSStream;
import org.apache.pdfbox.pdmodel.PDDocument;

/**
 * Up to 255 glyphs of one face, embedded as a Type 3 font with the characters that they stand for. PDFBox embeds only
 * TrueType files. Inter is not one, and Java does not tell which file a fallback font comes from.
 */
final class PdfFont {
    static final int EM = 1000;

    /** The most entries that one part of a character map may have. */
    private static final int BATCH = 100;

    /** A glyph of the face, and the text that a reader copies for it. */
    record Glyph(int id, String meaning) {}

    private final String name;
    private final Font face;
    private final FontRenderContext measure;
    private final COSDictionary dictionary = new COSDictionary();
    private final Map<Glyph, Integer> codes = new HashMap<>();
    private final TreeMap<Integer, Glyph> glyphs = new TreeMap<>();
    private final float[] advances = new float[256];

    /** The face has the size {@link #EM}. */
    PdfFont(String name, Font face, FontRenderContext measure) {
        this.name = name;
        this.face = face;
        this.measure = measure;
    }

    static String number(double value) {
        return BigDecimal.valueOf(Math.round(value * 1000), 3)
                .stripTrailingZeros()
                .toPlainString();
    }

    String name() {
        return name;
    }

    COSDictionary dictionary() {
        return dictionary;
    }

    boolean takes(Font wanted, Glyph glyph) {
        return face.equals(wanted) && (codes.size() < 255 || codes.containsKey(glyph));
    }

    /** ASCII keeps its own codes where it can, since readers guess a font's size and its blank by them. */
    int code(Glyph glyph) {
        return codes.computeIfAbsent(glyph, unused -> {
            int code = glyph.meaning().matches("[ -~]") ? glyph.meaning().charAt(0) : 255;
            while (code == 0 || glyphs.containsKey(code)) {
                code = (code + 255) % 256;
            }
            glyphs.put(code, glyph);
            advances[code] = alone(glyph).getGlyphMetrics(0).getAdvanceX();
            return code;
        });
    }

    double advance(int code) {
        return advances[code];
    }

    private GlyphVector alone(Glyph glyph) {
        return face.createGlyphVector(measure, new int[] {glyph.id()});
    }

    void finish(PDDocument document) throws IOException {
        COSDictionary drawings = new COSDictionary();
        COSArray differences = new COSArray();
        Rectangle2D all = new Rectangle2D.Double();
        for (Map.Entry<Integer, Glyph> entry : glyphs.entrySet()) {
            java.awt.Shape outline = AffineTransform.getScaleInstance(1, -1)
                    .createTransformedShape(alone(entry.getValue()).getGlyphOutline(0));
            all.add(outline.getBounds2D());
            String letter = Character.toString(entry.getKey());
            boolean named =
                    letter.matches("[A-Za-z]") && letter.equals(entry.getValue().meaning());
            COSName glyph = COSName.getPDFName(named ? letter : "g" + entry.getKey());
            drawings.setItem(glyph, stream(document, drawing(outline, advances[entry.getKey()])));
            differences.add(COSInteger.get(entry.getKey()));
            differences.add(glyph);
        }
        COSDictionary encoding = new COSDictionary();
        encoding.setItem(COSName.DIFFERENCES, differences);
        COSArray box =
                numbers((float) all.getMinX(), (float) all.getMinY(), (float) all.getMaxX(), (float) all.getMaxY());
        COSDictionary descriptor = new COSDictionary();
        descriptor.setItem(COSName.TYPE, COSName.FONT_DESC);
        descriptor.setName(COSName.FONT_NAME, face.getPSName());
        descriptor.setInt(COSName.FLAGS, 4);
        descriptor.setInt(COSName.ITALIC_ANGLE, 0);
        dictionary.setItem(COSName.TYPE, COSName.FONT);
        dictionary.setItem(COSName.SUBTYPE, COSName.TYPE3);
        dictionary.setItem(COSName.FONT_DESC, descriptor);
        dictionary.setItem(COSName.FONT_BBOX, box);
        dictionary.setItem(COSName.FONT_MATRIX, numbers(1f / EM, 0, 0, 1f / EM, 0, 0));
        dictionary.setItem(COSName.CHAR_PROCS, drawings);
        dictionary.setItem(COSName.ENCODING, encoding);
        dictionary.setInt(COSName.FIRST_CHAR, glyphs.firstKey());
        dictionary.setInt(COSName.LAST_CHAR, glyphs.lastKey());
        dictionary.setItem(
                COSName.WIDTHS, numbers(Arrays.copyOfRange(advances, glyphs.firstKey(), glyphs.lastKey() + 1)));
        dictionary.setItem(COSName.TO_UNICODE, stream(document, meanings()));
    }

    private static String drawing(java.awt.Shape outline, double advance) {
        Rectangle2D box = outline.getBounds2D();
        StringBuilder text = new StringBuilder(
                command("d1", advance, 0, box.getMinX(), box.getMinY(), box.getMaxX(), box.getMaxY()));
        double[] p = new double[6];
        double x = 0;
        double y = 0;
        for (PathIterator path = outline.getPathIterator(null); !path.isDone(); path.next()) {
            int kind = path.currentSegment(p);
            text.append(
                    switch (kind) {
                        case PathIterator.SEG_MOVETO -> command("m", p[0], p[1]);
                        case PathIterator.SEG_LINETO -> command("l", p[0], p[1]);
                        case PathIterator.SEG_QUADTO ->
                            command(
                                    "c",
                                    (x + 2 * p[0]) / 3,
                                    (y + 2 * p[1]) / 3,
                                    (p[2] + 2 * p[0]) / 3,
                                    (p[3] + 2 * p[1]) / 3,
                                    p[2],
                                    p[3]);
                        case PathIterator.SEG_CUBICTO -> command("c", p);
                        default -> "h\n";
                    });
            int end = kind == PathIterator.SEG_CUBICTO ? 4 : kind == PathIterator.SEG_QUADTO ? 2 : 0;
            x = p[end];
            y = p[end + 1];
        }
        return text + (box.isEmpty() ? "" : "f\n");
    }

    private static String command(String operator, double... operands) {
        return Arrays.stream(operands)
                .mapToObj(PdfFont::number)
                .collect(Collectors.joining(" ", "", " " + operator + "\n"));
    }

    private String meanings() {
        HexFormat hex = HexFormat.of();
        List<String> entries = glyphs.entrySet().stream()
                .map(entry -> "<" + hex.toHexDigits(entry.getKey().byteValue()) + "> <"
                        + hex.formatHex(entry.getValue().meaning().getBytes(StandardCharsets.UTF_16BE)) + ">\n")
                .toList();
        StringBuilder map = new StringBuilder("""
                /CIDInit /ProcSet findresource begin 12 dict begin begincmap
                /CIDSystemInfo << /Registry (Adobe) /Ordering (UCS) /Supplement 0 >> def
                /CMapName /Adobe-Identity-UCS def /CMapType 2 def
                1 begincodespacerange <00> <ff> endcodespacerange
                """);
        for (int first = 0; first < entries.size(); first += BATCH) {
            List<String> batch = entries.subList(first, Math.min(entries.size(), first + BATCH));
            map.append(batch.size() + " beginbfchar\n" + String.join("", batch) + "endbfchar\n");
        }
        return map + "endcmap CMapName currentdict /CMap defineresource pop end end\n";
    }

    private static COSArray numbers(float... values) {
        COSArray array = new COSArray();
        array.setFloatArray(values);
        return array;
    }

    private static COSStream stream(PDDocument document, String text) throws IOException {
        COSStream stream = document.getDocument().createCOSStream();
        try (OutputStream out = stream.createOutputStream(COSName.FLATE_DECODE)) {
            out.write(text.getBytes(StandardCharsets.US_ASCII));
        }
        return stream;
    }
}
