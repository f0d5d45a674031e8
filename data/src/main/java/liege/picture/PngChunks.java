package liege.picture;

import static liege.text.ProblemWords.say;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Collections;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import java.util.zip.CRC32;

/** A PNG file taken apart. As in a browser, an optional chunk that is faulty or comes after the pixels is passed over. */
public final class PngChunks {
    private static final long SIGNATURE = 0x89504e470d0a1a0aL;
    private static final byte[] END = HexFormat.of().parseHex("0000000049454e44ae426082");
    private static final Set<String> KEPT =
            Set.of("IHDR", "PLTE", "tRNS", "iCCP", "sRGB", "gAMA", "cHRM", "cICP", "eXIf");
    private static final int FRAME = 12;
    private static final int INDEXED = 3;

    private final byte[] file;
    private final Map<String, Integer> starts = new HashMap<>();
    private int pixelsStart;
    private int pixelsEnd;
    private boolean intact = true;

    /** Refuses a file that ends within its pixels, or before them. */
    public PngChunks(byte[] file) throws IOException {
        this.file = file;
        for (int at = 8; at + 8 <= file.length; at += length(at) + FRAME) {
            String type = new String(file, at + 4, 4, StandardCharsets.ISO_8859_1);
            boolean pixels = type.equals("IDAT");
            if (pixelsEnd > 0 && !pixels) {
                break;
            } else if (length(at) < 0 || length(at) > file.length - at - FRAME) {
                throw new IOException(say("it is cut short"));
            } else if (pixels) {
                pixelsStart = pixelsEnd == 0 ? at : pixelsStart;
                pixelsEnd = at + length(at) + FRAME;
                intact &= addsUp(at);
            } else if (KEPT.contains(type) && (Character.isUpperCase(type.charAt(0)) || addsUp(at))) {
                starts.putIfAbsent(type, at);
            }
        }
        if (pixelsEnd == 0
                || chunk("IHDR").filter(header -> header.limit() == 13).isEmpty()) {
            throw new IOException(say("it is cut short"));
        }
    }

    public static boolean isPng(byte[] file) {
        return file.length >= 8 && ByteBuffer.wrap(file).getLong() == SIGNATURE;
    }

    private int length(int start) {
        return ByteBuffer.wrap(file).getInt(start);
    }

    private boolean addsUp(int start) {
        CRC32 sum = new CRC32();
        sum.update(file, start + 4, length(start) + 4);
        return (int) sum.getValue() == ByteBuffer.wrap(file).getInt(start + 8 + length(start));
    }

    /** Whether its pixels match their checksums. */
    public boolean isIntact() {
        return intact;
    }

    /** The content of a chunk that bears on how the picture looks. */
    public Optional<ByteBuffer> chunk(String type) {
        return Optional.ofNullable(starts.get(type))
                .map(start -> ByteBuffer.wrap(file, start + 8, length(start)).slice());
    }

    /** The bits of one sample. */
    public int depth() {
        return chunk("IHDR").orElseThrow().get(8);
    }

    public boolean isIndexed() {
        return chunk("IHDR").orElseThrow().get(9) == INDEXED;
    }

    public boolean isGrey() {
        return (chunk("IHDR").orElseThrow().get(9) & 2) == 0;
    }

    /** A PNG of only the header, the pixels, and any palette with its opacities. */
    public InputStream bare() {
        Stream<InputStream> before = (isIndexed() ? List.of("IHDR", "PLTE", "tRNS") : List.of("IHDR"))
                .stream()
                        .flatMap(type -> Stream.ofNullable(starts.get(type)))
                        .map(start -> new ByteArrayInputStream(file, start, length(start) + FRAME));
        Stream<InputStream> after = Stream.of(
                new ByteArrayInputStream(file, pixelsStart, pixelsEnd - pixelsStart), new ByteArrayInputStream(END));
        return new SequenceInputStream(
                new ByteArrayInputStream(file, 0, 8),
                new SequenceInputStream(
                        Collections.enumeration(Stream.concat(before, after).toList())));
    }
}
