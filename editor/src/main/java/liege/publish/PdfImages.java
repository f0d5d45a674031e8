package liege.publish;

import de.rototor.pdfbox.graphics2d.IPdfBoxGraphics2DImageEncoder;
import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.security.MessageDigest;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.Map;
import org.apache.commons.codec.digest.DigestUtils;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.PDPageContentStream;
import org.apache.pdfbox.pdmodel.graphics.image.JPEGFactory;
import org.apache.pdfbox.pdmodel.graphics.image.LosslessFactory;
import org.apache.pdfbox.pdmodel.graphics.image.PDImageXObject;

/** Puts each bitmap into a PDF once: small ones exactly, large ones as JPEG. It holds on to no pixels. */
final class PdfImages implements IPdfBoxGraphics2DImageEncoder {
    private static final int MOST_EXACT = 100_000;
    private static final float QUALITY = 0.92f;

    private final Map<String, PDImageXObject> known = new HashMap<>();

    @Override
    public PDImageXObject encodeImage(
            PDDocument document,
            PDPageContentStream content,
            java.awt.Image image,
            IPdfBoxGraphics2DImageEncoderEnv unused) {
        BufferedImage bitmap = (BufferedImage) image;
        int width = bitmap.getWidth();
        int[] row = new int[width];
        ByteBuffer bytes = ByteBuffer.allocate(4 * width);
        MessageDigest digest = DigestUtils.getSha256Digest();
        int common = -1;
        for (int y = 0; y < bitmap.getHeight(); y++) {
            bitmap.getRGB(0, y, width, 1, row, 0, width);
            for (int pixel : row) {
                common &= pixel;
            }
            bytes.asIntBuffer().put(row);
            digest.update(bytes.array());
        }
        boolean opaque = common >>> 24 == 255;
        return known.computeIfAbsent(
                width + " " + HexFormat.of().formatHex(digest.digest()), key -> encode(document, bitmap, opaque));
    }

    private static PDImageXObject encode(PDDocument document, BufferedImage bitmap, boolean opaque) {
        BufferedImage plain = new BufferedImage(
                bitmap.getWidth(),
                bitmap.getHeight(),
                opaque ? BufferedImage.TYPE_INT_RGB : BufferedImage.TYPE_INT_ARGB);
        Graphics2D g = plain.createGraphics();
        g.drawImage(bitmap, 0, 0, null);
        g.dispose();
        try {
            return (long) plain.getWidth() * plain.getHeight() <= MOST_EXACT
                    ? LosslessFactory.createFromImage(document, plain)
                    : JPEGFactory.createFromImage(document, plain, QUALITY);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
