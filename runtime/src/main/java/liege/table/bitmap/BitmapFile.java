package liege.table.bitmap;

import static liege.text.ProblemWords.say;

import java.awt.Dimension;
import java.awt.image.BufferedImage;
import java.awt.image.ColorModel;
import java.io.ByteArrayInputStream;
import java.io.Closeable;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import java.util.Iterator;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import javax.imageio.IIOException;
import javax.imageio.ImageIO;
import javax.imageio.ImageReadParam;
import javax.imageio.ImageReader;
import javax.imageio.ImageTypeSpecifier;
import javax.imageio.stream.ImageInputStream;
import javax.imageio.stream.MemoryCacheImageInputStream;
import liege.picture.JpegSegments;
import liege.picture.PngChunks;
import org.jspecify.annotations.Nullable;

/** A PNG, JPEG, GIF or WebP file, opened. Its pixels are read when they are asked for. */
public final class BitmapFile implements Closeable {
    private static final long MOST_DECLARED = 400_000_000;
    private static final int LONGEST_SIDE = 65_535;
    private static final int LONGEST_EXIF = 65_535;
    private static final Set<String> FORMATS = Set.of("png", "jpeg", "jpg", "gif", "webp");

    /** The JPEG reader only warns of lost pixels, and makes them grey. */
    private static final Pattern LOSS = Pattern.compile("(?i)premature end|bad \\w+ code|instead of RST");

    private final ImageInputStream in;
    private final ImageReader reader;
    private final Samples samples;
    private final @Nullable Inks inks;
    private final Orientation orientation;

    private BitmapFile(
            InputStream bytes, Samples samples, @Nullable Inks inks, Optional<byte[]> exif, Consumer<String> flaws)
            throws IOException {
        this.samples = samples;
        this.inks = inks;
        orientation = exif.map(Orientation::of).orElse(Orientation.TOP_LEFT);
        in = new MemoryCacheImageInputStream(bytes);
        Iterator<ImageReader> readers = ImageIO.getImageReaders(in);
        ImageReader first = readers.hasNext() ? readers.next() : null;
        if (first == null || !FORMATS.contains(first.getFormatName().toLowerCase(Locale.ROOT))) {
            throw new IOException(say("it is not a PNG, JPEG, GIF, WebP or SVG image"));
        }
        reader = first;
        reader.setInput(in);
        reader.addIIOReadWarningListener((source, warning) -> {
            if (LOSS.matcher(warning).find()) {
                flaws.accept(damaged());
            }
        });
    }

    /** @param flaws hears why the pixels may not be those that were meant, now or when they are read */
    public static BitmapFile open(byte[] bytes, Consumer<String> flaws) throws IOException {
        if (bytes.length == 0) {
            throw new IOException(say("the file is empty"));
        } else if (PngChunks.isPng(bytes)) {
            PngChunks png = new PngChunks(bytes);
            if (!png.isIntact()) {
                flaws.accept(damaged());
            }
            Optional<byte[]> exif = png.chunk("eXIf")
                    .map(chunk -> Arrays.copyOfRange(
                            bytes, chunk.arrayOffset(), chunk.arrayOffset() + Math.min(chunk.limit(), LONGEST_EXIF)));
            return new BitmapFile(png.bare(), PngColours.of(png, flaws), null, exif, flaws);
        } else if (JpegSegments.isJpeg(bytes)) {
            JpegSegments jpeg = new JpegSegments(bytes);
            if (!jpeg.isWhole()) {
                flaws.accept(damaged());
            }
            Inks inks = jpeg.isBareCmyk() ? new Inks(jpeg.isYcck()) : null;
            return new BitmapFile(new ByteArrayInputStream(bytes), Samples.PLAIN, inks, jpeg.exif(), flaws);
        }
        return new BitmapFile(new ByteArrayInputStream(bytes), Samples.PLAIN, null, Optional.empty(), flaws);
    }

    /** The size as it is stored, unless that is past the limits. */
    public Dimension size() throws IOException {
        try {
            Dimension size = new Dimension(reader.getWidth(0), reader.getHeight(0));
            if ((long) size.width * size.height > MOST_DECLARED || Math.max(size.width, size.height) > LONGEST_SIDE) {
                throw new IOException(say("at {0} by {1} pixels it is too large", size.width, size.height));
            }
            return size;
        } catch (IIOException | EOFException e) {
            throw new IOException(say("it is damaged or cut short"), e);
        }
    }

    public Orientation orientation() {
        return orientation;
    }

    /** The colours that {@link #read} gives, if its pixels are fit to draw as they are decoded, with no copy made. */
    public Optional<ColorModel> asStored() throws IOException {
        ImageTypeSpecifier type = reader.getImageTypes(0).next();
        return Optional.of(type.getColorModel())
                .filter(model -> samples.suit(model)
                        && inks == null
                        && orientation == Orientation.TOP_LEFT
                        && type.getBufferedImageType() != BufferedImage.TYPE_CUSTOM);
    }

    /** Every so many pixels, in sRGB, and not yet upright. */
    public BufferedImage read(int step) throws IOException {
        ImageReadParam every = reader.getDefaultReadParam();
        every.setSourceSubsampling(step, step, 0, 0);
        try {
            return inks == null ? samples.inSrgb(reader.read(0, every)) : inks.printed(reader.readRaster(0, every));
        } catch (IIOException | EOFException e) {
            if (e.getCause() instanceof OutOfMemoryError memory) {
                throw memory;
            }
            throw new IOException(say("it is damaged or cut short"), e);
        }
    }

    @Override
    public void close() throws IOException {
        reader.dispose();
        in.close();
    }

    private static String damaged() {
        return say("it is damaged or cut short, so a part of it may be wrong");
    }
}
