package liege.library;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import liege.load.UserFolders;
import liege.yaml.SafeWrite;
import liege.yaml.TextFile;

/** The invitations that have been used, so that a game of weeks is joined again with a click. */
public record JoinedGames(Path folder) {
    /** @param seat its name; empty for a spectator */
    public record Ticket(String invitation, String host, String module, String title, String seat) {}

    /** A ticket, and when it was last used. */
    public record Joined(Path file, Instant played, Ticket ticket) {}

    public static JoinedGames in(UserFolders home) {
        return new JoinedGames(home.data().resolve("joined"));
    }

    /** One that is damaged is passed over: pasting its invitation again mends it. */
    public List<Joined> list() throws IOException {
        List<Joined> all = new ArrayList<>();
        for (Path file : LibraryFolders.list(folder)) {
            if (file.toString().endsWith(".json") && Files.isRegularFile(file)) {
                Instant played = Files.getLastModifiedTime(file).toInstant();
                SaveNotes.parse(TextFile.decode(Files.readAllBytes(file)).text(), Ticket.class)
                        .ifPresent(ticket -> all.add(new Joined(file, played, ticket)));
            }
        }
        return all;
    }

    public void remember(Ticket ticket) throws IOException {
        Files.createDirectories(folder);
        PosixFileAttributeView posix = Files.getFileAttributeView(folder, PosixFileAttributeView.class);
        if (posix != null) {
            posix.setPermissions(PosixFilePermissions.fromString("rwx------"));
        }
        UUID name = UUID.nameUUIDFromBytes(ticket.invitation().getBytes(StandardCharsets.UTF_8));
        SafeWrite.file(folder.resolve(name + ".json"), SaveNotes.text(ticket).getBytes(StandardCharsets.UTF_8));
    }
}
