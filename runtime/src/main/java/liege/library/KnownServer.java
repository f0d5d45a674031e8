package liege.library;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import liege.load.UserFolders;
import liege.yaml.SafeWrite;
import liege.yaml.TextFile;

/** The link of the server on which the user last started a game. It holds a key, so it is kept apart from the settings. */
public record KnownServer(Path file) {
    public static KnownServer in(UserFolders home) {
        return new KnownServer(home.data().resolve("server-link.txt"));
    }

    /** Empty if there is none. */
    public String link() {
        try {
            return TextFile.decode(Files.readAllBytes(file)).text().strip();
        } catch (IOException none) {
            return "";
        }
    }

    public void remember(String link) throws IOException {
        Files.createDirectories(file.toAbsolutePath().getParent());
        SafeWrite.file(SafeWrite.createPrivately(file), link.getBytes(StandardCharsets.UTF_8));
    }
}
