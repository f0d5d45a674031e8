package liege.web.club;

import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import liege.host.WebRequest;
import liege.yaml.Limits;
import liege.yaml.SafeWrite;

/** A request's body as a file, which is deleted on closing. */
record Upload(Path file) implements Closeable {
    /** A packed module is a little larger than what it unpacks to. */
    static final long LARGEST = Limits.UNPACKED_BYTES + 32L * Limits.MEGABYTE;

    static Upload of(WebRequest request, Path folder) throws IOException, ClubRefusal {
        requireFit(request.length());
        Upload upload = new Upload(SafeWrite.createPrivately(SafeWrite.draftIn(folder)));
        try (OutputStream out = Files.newOutputStream(upload.file)) {
            long size = 0;
            for (byte[] part = next(request); part.length > 0; part = next(request)) {
                size += part.length;
                requireFit(size);
                out.write(part);
            }
            return upload;
        } catch (IOException | ClubRefusal | RuntimeException failure) {
            upload.close();
            throw failure;
        }
    }

    private static byte[] next(WebRequest request) throws ClubRefusal {
        try {
            return request.body().readNBytes(1 << 16);
        } catch (IOException e) {
            throw new ClubRefusal(400, "the file did not arrive whole");
        }
    }

    private static void requireFit(long size) throws ClubRefusal {
        if (size > LARGEST) {
            throw new ClubRefusal(413, "this request is over the limit of {0}", LARGEST / Limits.MEGABYTE + " MB");
        }
    }

    /** The cause, without the name that the file had here. */
    static ClubRefusal refusal(Path file, IOException cause) {
        return new ClubRefusal(
                400,
                "this file cannot be used: {0}",
                String.valueOf(cause.getMessage())
                        .replace(file.toString(), "it")
                        .replace(file.getFileName().toString(), "it"));
    }

    @Override
    public void close() throws IOException {
        Files.deleteIfExists(file);
    }
}
