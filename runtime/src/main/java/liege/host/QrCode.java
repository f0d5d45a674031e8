package liege.host;

import com.google.zxing.WriterException;
import com.google.zxing.qrcode.decoder.ErrorCorrectionLevel;
import com.google.zxing.qrcode.encoder.ByteMatrix;
import com.google.zxing.qrcode.encoder.Encoder;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.Base64;
import javax.imageio.ImageIO;

/** A link as a picture for a phone's camera. */
public final class QrCode {
    private static final int MARGIN = 4;
    private static final int DOT = 4;

    private QrCode() {}

    public static BufferedImage of(String link) throws IOException {
        ByteMatrix dots;
        try {
            dots = Encoder.encode(link, ErrorCorrectionLevel.M).getMatrix();
        } catch (WriterException e) {
            throw new IOException("the server's address is too long for a QR code", e);
        }
        int side = (dots.getWidth() + 2 * MARGIN) * DOT;
        BufferedImage image = new BufferedImage(side, side, BufferedImage.TYPE_BYTE_BINARY);
        for (int pixel = 0; pixel < side * side; pixel++) {
            int x = pixel % side / DOT - MARGIN;
            int y = pixel / side / DOT - MARGIN;
            boolean dark = Math.min(x, y) >= 0 && Math.max(x, y) < dots.getWidth() && dots.get(x, y) == 1;
            image.setRGB(pixel % side, pixel / side, dark ? 0 : -1);
        }
        return image;
    }

    /** As a {@code data:} address, so that the link is in no request. */
    public static String address(String link) throws IOException {
        ByteArrayOutputStream png = new ByteArrayOutputStream();
        ImageIO.write(of(link), "png", png);
        return "data:image/png;base64," + Base64.getEncoder().encodeToString(png.toByteArray());
    }
}
