package liege.library;

import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import liege.engine.Game;
import liege.host.GamePages;
import liege.host.Host;
import liege.host.HostSettings;
import liege.host.HostedDescription;
import liege.load.UserFolders;
import liege.yaml.SafeWrite;
import liege.yaml.TextFile;

/** The games that have been hosted from a window: a host's folder for each, which also names the host's own seats. */
public record HostedGames(Path folder) {
    private static final String OWN = "own-seats.txt";

    /** A host that is running, and its folder. */
    public record Running(Host host, Path dir) {}

    public static HostedGames in(UserFolders home) {
        return new HostedGames(home.data().resolve("hosted"));
    }

    public List<Path> list() throws IOException {
        return LibraryFolders.list(folder).stream()
                .filter(HostedDescription::hasGame)
                .toList();
    }

    /** Hosts a game in a new folder, which is not left behind if that fails. */
    public Running start(Game game, List<String> own, HostSettings hosting, Consumer<String> notices, GamePages pages)
            throws IOException {
        Path dir = Files.createDirectories(folder)
                .resolve(LibraryFolders.fresh(game.module().id()));
        Host host = null;
        try {
            host = Host.start(game, dir, hosting, notices, pages);
            SafeWrite.file(dir.resolve(OWN), String.join("\n", own).getBytes(StandardCharsets.UTF_8));
            return new Running(host, dir);
        } catch (IOException failure) {
            if (host != null) {
                host.close();
            }
            LibraryFolders.delete(dir);
            throw failure;
        }
    }

    public static List<String> own(Path dir) throws IOException {
        Path file = dir.resolve(OWN);
        return Files.exists(file)
                ? TextFile.decode(Files.readAllBytes(file)).text().lines().toList()
                : List.of();
    }

    public static Instant played(Path dir) {
        return Instant.ofEpochMilli(Stream.ofNullable(dir.toFile().listFiles())
                .flatMap(Stream::of)
                .mapToLong(File::lastModified)
                .max()
                .orElse(0));
    }
}
