package liege.table;

import static liege.text.ProblemWords.say;

import java.awt.Font;
import java.awt.FontFormatException;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import liege.yaml.ArtIndex;
import liege.yaml.Limits;
import liege.yaml.ModuleFiles;

/** The fonts that a module carries, read when first drawn with. They are never installed, in Java or in the system. */
public final class ModuleFonts {
    private static final int LARGEST = 32 * Limits.MEGABYTE;
    private static final int MOST = 32;

    private final ModuleFiles files;
    private final Supplier<ArtIndex> index;
    private final Map<String, Font> fonts = new HashMap<>();
    private final Map<String, String> problems = new HashMap<>();

    ModuleFonts(ModuleFiles files, Supplier<ArtIndex> index) {
        this.files = files;
        this.index = index;
    }

    /** Reads a font's file, or says why it is none. */
    public static Font read(byte[] bytes) throws IOException {
        if (bytes.length > LARGEST) {
            throw new IOException(say("it is over the limit of {0} MB for a font", LARGEST / Limits.MEGABYTE));
        }
        try {
            Font font = Font.createFont(Font.TRUETYPE_FONT, new ByteArrayInputStream(bytes));
            if (!isWhole(ByteBuffer.wrap(bytes)) || font.getNumGlyphs() == 0) {
                throw new FontFormatException("cut short");
            }
            return font;
        } catch (FontFormatException | RuntimeException e) {
            throw new IOException(say("it is not a TrueType or OpenType font, or it is damaged"), e);
        }
    }

    /** Java takes a font whose tables run past its end, and then draws nothing with it. */
    private static boolean isWhole(ByteBuffer file) {
        return IntStream.range(0, file.getChar(4))
                .map(table -> 12 + 16 * table)
                .allMatch(
                        at -> Integer.toUnsignedLong(file.getInt(at + 8)) + Integer.toUnsignedLong(file.getInt(at + 12))
                                <= file.limit());
    }

    /** One of {@link Font}'s styles: the family's own file for it, or else the regular one, thickened or slanted. */
    synchronized Optional<Font> font(String regular, int style) {
        return index.get()
                .font(regular, style)
                .flatMap(this::file)
                .or(() -> file(regular).map(font -> font.deriveFont(style)));
    }

    /** Why each font that was wanted so far could not be had, by its path. */
    synchronized Map<String, String> problems() {
        return Map.copyOf(problems);
    }

    private Optional<Font> file(String path) {
        if (!fonts.containsKey(path) && !problems.containsKey(path)) {
            try {
                if (!files.has(path)) {
                    throw new IOException(say("there is no such file"));
                } else if (fonts.size() == MOST) {
                    throw new IOException(say("the module is over the limit of {0} fonts", MOST));
                }
                fonts.put(path, read(files.read(path)));
            } catch (IOException e) {
                problems.put(path, Objects.toString(e.getMessage(), say("it is cut short")));
            }
        }
        return Optional.ofNullable(fonts.get(path));
    }
}
