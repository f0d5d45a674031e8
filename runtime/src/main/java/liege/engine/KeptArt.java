package liege.engine;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.regex.Pattern;
import org.apache.commons.codec.digest.DigestUtils;
import org.jspecify.annotations.Nullable;

/** The pictures that saves have no room for, among the user's files. Each is named by its SHA-256, and never changes. Without a folder, none is kept. */
record KeptArt(@Nullable Path folder) {
    private static final Pattern HASH = Pattern.compile("[0-9a-f]{64}");

    /** Says whether the picture is kept now. A full disk is no reason to refuse a game, which still knows its module. */
    boolean keep(String hash, byte[] picture) {
        try {
            if (folder != null && read(hash).isEmpty()) {
                // A write that is cut short leaves a file of another hash, which counts as none.
                Files.write(Files.createDirectories(folder).resolve(hash), picture);
            }
            return folder != null;
        } catch (IOException e) {
            return false;
        }
    }

    /** The hash may come from a stranger's save. */
    Optional<byte[]> read(String hash) {
        try {
            return folder != null && HASH.matcher(hash).matches()
                    ? Optional.of(Files.readAllBytes(folder.resolve(hash)))
                            .filter(bytes -> DigestUtils.sha256Hex(bytes).equals(hash))
                    : Optional.empty();
        } catch (IOException e) {
            return Optional.empty();
        }
    }
}
