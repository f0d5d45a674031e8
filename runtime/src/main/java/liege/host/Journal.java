package liege.host;

import java.io.Closeable;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.zip.CRC32;

/** A file that only grows: one entry a line, after its checksum. An entry is on the disk when appending it returns. */
final class Journal implements Closeable {
    private static final int SUM = 8;

    private final Path path;
    /** Not a channel, which an interrupt would close. */
    private final RandomAccessFile file;

    private long length;

    /** An entry and its line in the file. */
    record Numbered(int line, JournalEntry entry) {}

    /**
     * What a journal holds.
     *
     * @param sound how many of its bytes are whole entries
     * @param torn the rest
     */
    record Contents(List<Numbered> entries, int sound, byte[] torn) {}

    /** Only the end can be torn by a crash. Damage before a sound entry is refused, since reading on would skip a decision. */
    static Contents read(Path path) throws IOException {
        byte[] bytes = Files.readAllBytes(path);
        List<Numbered> entries = new ArrayList<>();
        int sound = 0;
        int damaged = 0;
        for (int start = 0, line = 1; start < bytes.length; line++) {
            int end = start;
            while (end < bytes.length && bytes[end] != '\n') {
                end++;
            }
            String text = new String(bytes, start, end - start, StandardCharsets.UTF_8)
                    .replaceFirst("^\uFEFF", "")
                    .strip();
            Optional<JournalEntry> entry = entry(text);
            start = Math.min(end + 1, bytes.length);
            if (damaged > 0 && entry.isPresent()) {
                throw new IOException(
                        path + ":" + damaged + ": this record is damaged, and others follow it. Restore the"
                                + " file from a backup, or delete from that line on to go back to that point");
            } else if (entry.isPresent()) {
                entries.add(new Numbered(line, entry.get()));
            } else if (damaged == 0 && !text.isEmpty()) {
                damaged = line;
            }
            sound = damaged == 0 ? start : sound;
        }
        return new Contents(entries, sound, Arrays.copyOfRange(bytes, sound, bytes.length));
    }

    private static Optional<JournalEntry> entry(String line) {
        try {
            return line.length() > SUM && line.startsWith(sum(line.substring(SUM + 1)))
                    ? Optional.of(ProtocolJson.read(ProtocolJson.parse(line.substring(SUM + 1)), JournalEntry.class))
                    : Optional.empty();
        } catch (IOException e) {
            return Optional.empty();
        }
    }

    private static String sum(String json) {
        CRC32 sum = new CRC32();
        sum.update(json.getBytes(StandardCharsets.UTF_8));
        return HexFormat.of().toHexDigits((int) sum.getValue());
    }

    /** Opens it for appending. A torn end is moved to a file beside it. */
    Journal(Path path, Contents contents, Consumer<String> notices) throws IOException {
        this.path = path;
        if (contents.torn().length > 0) {
            Path aside = path.resolveSibling("journal-torn.txt");
            HostFolder.writePrivately(aside, contents.torn());
            notices.accept("the last record of " + path + " was only half written, so the game goes on from the one"
                    + " before it; the scrap is in " + aside.getFileName());
        }
        file = new RandomAccessFile(path.toFile(), "rw");
        length = contents.sound();
        file.setLength(length);
        file.seek(Math.max(0, length - 1));
        if (length > 0 && file.read() != '\n') {
            write("\n");
        }
    }

    void append(JournalEntry entry) throws IOException {
        write(line(entry));
    }

    static String line(JournalEntry entry) throws IOException {
        String json = new String(ProtocolJson.bytes(entry), StandardCharsets.UTF_8);
        return sum(json) + " " + json + "\n";
    }

    private void write(String text) throws IOException {
        byte[] bytes = text.getBytes(StandardCharsets.UTF_8);
        try {
            dropUnfinished();
            file.seek(length);
            file.write(bytes);
            file.getFD().sync();
            length += bytes.length;
        } catch (IOException failure) {
            try {
                dropUnfinished();
            } catch (IOException again) {
                failure.addSuppressed(again);
            }
            throw new IOException("cannot write " + path + ": " + failure.getMessage(), failure);
        }
    }

    /** What a failed write has left must not come back as a decision, nor stand before the next. */
    private void dropUnfinished() throws IOException {
        if (file.length() > length) {
            file.setLength(length);
        }
    }

    @Override
    public void close() throws IOException {
        file.close();
    }
}
