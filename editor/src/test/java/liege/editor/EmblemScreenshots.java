package liege.editor;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import javax.imageio.ImageIO;
import liege.ui.AppIcon;
import org.junit.jupiter.api.Test;

/** Makes the installed application's icon for each platform. ICO and ICNS files are both lists of PNGs. */
class EmblemScreenshots {
    private static final Path FOLDER = ModuleCopies.ROOT.resolve("editor/src/dist/app");
    private static final int ROOM = 1 << 20;

    @Test
    void linux() throws IOException {
        Files.write(FOLDER.resolve("liege.png"), png(256));
    }

    @Test
    void windows() throws IOException {
        int[] sizes = {16, 32, 48, 256};
        ByteBuffer file = ByteBuffer.allocate(ROOM).order(ByteOrder.LITTLE_ENDIAN);
        file.putShort((short) 0).putShort((short) 1).putShort((short) sizes.length);
        int end = 6 + 16 * sizes.length;
        for (int size : sizes) {
            byte[] picture = png(size);
            file.put((byte) size)
                    .put((byte) size)
                    .putShort((short) 0)
                    .putShort((short) 1)
                    .putShort((short) 32);
            file.putInt(picture.length).putInt(end).put(end, picture);
            end += picture.length;
        }
        Files.write(FOLDER.resolve("liege.ico"), Arrays.copyOf(file.array(), end));
    }

    @Test
    void mac() throws IOException {
        ByteBuffer file = ByteBuffer.allocate(ROOM).put(ascii("icns")).putInt(0);
        for (int i = 0; i < 3; i++) {
            byte[] picture = png(128 << i);
            file.put(ascii("ic0" + (7 + i))).putInt(8 + picture.length).put(picture);
        }
        Files.write(
                FOLDER.resolve("liege.icns"),
                Arrays.copyOf(file.putInt(4, file.position()).array(), file.position()));
    }

    private static byte[] ascii(String text) {
        return text.getBytes(StandardCharsets.US_ASCII);
    }

    private static byte[] png(int size) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        ImageIO.write(AppIcon.icon(size), "png", bytes);
        return bytes.toByteArray();
    }
}
