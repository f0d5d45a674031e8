package liege.web.club;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.SecureRandom;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import liege.engine.Game;
import liege.host.HostSettings;
import liege.host.HostedDescription;
import liege.host.HostedGame;
import liege.library.LibraryFolders;
import org.jspecify.annotations.Nullable;

/** A server's games on its disk: a host's folder for each, named by its id, with a {@link GameSheet}. */
final class StoredGames {
    static final int MOST_GAMES = 10_000;
    static final String ID = "[0-9a-f]{16}";

    /** Changes a sheet, which is then written unless it refuses. */
    interface Change<T> {
        T of(GameSheet sheet) throws IOException, ClubRefusal;
    }

    private final Path folder;
    private final Map<String, Object> locks = new ConcurrentHashMap<>();

    StoredGames(Path folder) {
        this.folder = folder;
    }

    List<String> ids() {
        return Stream.ofNullable(folder.toFile().list())
                .flatMap(Stream::of)
                .filter(name -> name.matches(ID))
                .toList();
    }

    @Nullable
    Path find(String id) {
        return id.matches(ID) && Files.exists(folder.resolve(id).resolve(GameSheet.FILE)) ? folder.resolve(id) : null;
    }

    Path dir(String id) throws ClubRefusal {
        Path dir = find(id);
        if (dir == null) {
            throw new ClubRefusal(404, "there is no such game; it may have been removed");
        }
        return dir;
    }

    HostedDescription described(String id) throws IOException, ClubRefusal {
        return HostedDescription.in(dir(id))
                .orElseThrow(() -> new IOException(folder.resolve(id) + " has lost its settings"));
    }

    /** Gives the new game's id. */
    String add(Game game, @Nullable Path packed, HostSettings bots) throws IOException, ClubRefusal {
        if (ids().size() >= MOST_GAMES) {
            throw new ClubRefusal(
                    409, "this server has its limit of {0} games; its keeper can remove some", "" + MOST_GAMES);
        }
        String id = HexFormat.of().toHexDigits(new SecureRandom().nextLong());
        Path dir = Files.createDirectory(Files.createDirectories(folder).resolve(id));
        try {
            HostedGame.store(game, packed, dir, bots);
            ClubJson.write(dir.resolve(GameSheet.FILE), new GameSheet());
            return id;
        } catch (IOException failure) {
            LibraryFolders.delete(dir);
            throw failure;
        }
    }

    GameSheet sheet(String id) throws IOException, ClubRefusal {
        return ClubJson.read(dir(id).resolve(GameSheet.FILE), GameSheet.class);
    }

    <T> T change(String id, Change<T> change) throws IOException, ClubRefusal {
        Path file = dir(id).resolve(GameSheet.FILE);
        synchronized (locks.computeIfAbsent(id, any -> new Object())) {
            GameSheet sheet = sheet(id);
            T result = change.of(sheet);
            ClubJson.write(file, sheet);
            return result;
        }
    }

    /** From now on it is not found. Gives its folder, to be deleted once the game is out of memory. */
    Path forget(String id) throws IOException, ClubRefusal {
        Path dir = dir(id);
        synchronized (locks.computeIfAbsent(id, any -> new Object())) {
            Files.deleteIfExists(dir.resolve(GameSheet.FILE));
        }
        return dir;
    }
}
