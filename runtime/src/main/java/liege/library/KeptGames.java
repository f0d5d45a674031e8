package liege.library;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import liege.engine.Game;
import liege.load.UserFolders;
import org.jspecify.annotations.Nullable;

/** The games that save themselves: a folder of ordinary saves, each with its {@link GameSummary} inside. */
public record KeptGames(Path folder) {
    private static final String NOTE = "library.json";

    /** A save in the folder. It has no card if it is damaged, or was put there by hand. */
    public record Kept(Path file, Instant played, @Nullable GameSummary card) {}

    public static KeptGames in(UserFolders home) {
        return new KeptGames(home.data().resolve("games").toAbsolutePath().normalize());
    }

    /** The latest first. */
    public List<Kept> list() throws IOException {
        List<Kept> games = new ArrayList<>();
        for (Path file : LibraryFolders.list(folder)) {
            if (file.toString().endsWith(".game")) {
                find(file).ifPresent(games::add);
            }
        }
        games.sort(Comparator.comparing(Kept::played).reversed());
        return games;
    }

    /** The entry that a file is, if it is one. */
    public Optional<Kept> find(Path save) {
        Path file = save.toAbsolutePath().normalize();
        try {
            return Files.isRegularFile(file) && Files.isSameFile(file.resolveSibling("."), folder)
                    ? Optional.of(new Kept(
                            folder.resolve(file.getFileName()),
                            Files.getLastModifiedTime(file).toInstant(),
                            card(file)))
                    : Optional.empty();
        } catch (IOException gone) {
            return Optional.empty();
        }
    }

    private static @Nullable GameSummary card(Path file) {
        try {
            return SaveNotes.read(file, NOTE, GameSummary.class).orElse(null);
        } catch (IOException damaged) {
            return null;
        }
    }

    /** The copy that a turn is meant for: one that it continues, or else the latest that is played against its sender. */
    public Optional<Kept> addressee(TurnFile turn) throws IOException {
        List<Kept> copies = list().stream()
                .filter(kept -> kept.card() != null
                        && kept.card().game().equals(turn.game().id())
                        && !kept.card().absent().isEmpty()
                        && Collections.disjoint(kept.card().people(), turn.from()))
                .toList();
        return Stream.concat(
                        copies.stream()
                                .filter(kept ->
                                        kept.card() != null && kept.card().leadsTo(turn.game()))
                                .sorted(Comparator.comparingInt(kept ->
                                        kept.card() == null ? 0 : -kept.card().length())),
                        copies.stream())
                .findFirst();
    }

    /**
     * Saves a game over its entry. It gets a new one if it has none, or if something else has written that since.
     *
     * @param known the entry as the caller last read or wrote it
     */
    public Kept keep(Game game, GameSummary card, @Nullable Kept known) throws IOException {
        Files.createDirectories(folder);
        Path file = known != null && find(known.file()).filter(known::equals).isPresent()
                ? known.file()
                : folder.resolve(LibraryFolders.fresh(card.module()) + ".game");
        SaveNotes.save(game, file, NOTE, card);
        return new Kept(file, Files.getLastModifiedTime(file).toInstant(), card);
    }
}
