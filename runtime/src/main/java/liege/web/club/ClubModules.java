package liege.web.club;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReadWriteLock;
import java.util.concurrent.locks.ReentrantReadWriteLock;
import java.util.function.Consumer;
import liege.engine.Game;
import liege.engine.Rules;
import liege.engine.SaveFile;
import liege.host.ModuleVersions;
import liege.host.Sha256;
import liege.host.SharedRules;
import liege.library.InstalledModule;
import liege.library.InstalledModules;
import liege.library.LibraryFolders;
import liege.load.Loaded;
import liege.model.Module;
import liege.yaml.ModuleFiles;
import org.jspecify.annotations.Nullable;

/** A server's installed modules. Games have their own copies, so replacing or removing one changes no game. */
final class ClubModules implements ModuleVersions {
    static final int MOST_MODULES = 1_000;

    /** Uses a module, whose file stays as it is meanwhile. */
    interface Use<T> {
        T of(Rules rules, Path packed) throws IOException, ClubRefusal;
    }

    private final InstalledModules library;
    private final SharedRules shared;
    private final ReadWriteLock lock = new ReentrantReadWriteLock();
    private final Map<Path, String> hashes = new ConcurrentHashMap<>();
    private final CompletableFuture<Boolean> ready = new CompletableFuture<>();
    private volatile List<InstalledModule> listed = List.of();

    ClubModules(Path folder, SharedRules shared) {
        library = new InstalledModules(folder);
        this.shared = shared;
    }

    /** Installs the modules in a folder, and reads the list. Everything else waits for this. */
    void open(@Nullable Path samples, Consumer<String> notices) throws IOException {
        try {
            for (Path sample : samples == null ? List.<Path>of() : LibraryFolders.list(samples)) {
                try {
                    if (Files.exists(sample.resolve(ModuleFiles.MANIFEST))) {
                        library.install(library.examine(sample));
                    }
                } catch (IOException e) {
                    notices.accept("the sample " + sample + " was not installed: " + e.getMessage());
                }
            }
            listed = library.list();
        } finally {
            ready.complete(true);
        }
    }

    /** By id, and then the newest first. */
    List<InstalledModule> list() {
        ready.join();
        return listed;
    }

    /** It replaces what has the same id and version. */
    Module install(Path upload) throws IOException, ClubRefusal {
        if (list().size() >= MOST_MODULES) {
            throw new ClubRefusal(409, "this server has its limit of {0} modules; remove some", "" + MOST_MODULES);
        }
        Loaded loaded;
        try {
            loaded = library.examine(upload);
        } catch (IOException e) {
            throw Upload.refusal(upload, e);
        }
        Lock writing = lock.writeLock();
        writing.lock();
        try {
            hashes.remove(library.install(loaded));
            listed = library.list();
        } finally {
            writing.unlock();
        }
        return loaded.module();
    }

    void remove(String id, String version) throws IOException, ClubRefusal {
        Lock writing = lock.writeLock();
        writing.lock();
        try {
            Path file = find(id, version).file();
            LibraryFolders.delete(file);
            hashes.remove(file);
            listed = library.list();
        } finally {
            writing.unlock();
        }
    }

    Game resume(Path save) throws ClubRefusal {
        try {
            Game game = library.resume(save).game();
            if (SaveFile.lack(game).isPresent()) {
                throw new ClubRefusal(
                        ClubClient.NEEDS_MODULE,
                        "the module {0} is not installed on this server",
                        game.module().id());
            }
            return game;
        } catch (IOException e) {
            throw Upload.refusal(save, e);
        }
    }

    /** @param version empty for the newest */
    <T> T use(String id, String version, Use<T> use) throws IOException, ClubRefusal {
        Lock reading = lock.readLock();
        reading.lock();
        try {
            Path file = find(id, version).file();
            return use.of(
                    shared.get(hash(file), () -> library.examine(file).rules().orElseThrow()), file);
        } finally {
            reading.unlock();
        }
    }

    private InstalledModule find(String id, String version) throws ClubRefusal {
        return list().stream()
                .filter(each -> each.id().equals(id)
                        && (version.isEmpty() || each.version().equals(version)))
                .findFirst()
                .orElseThrow(() -> new ClubRefusal(
                        404, "the module {0} is not installed on this server", (id + " " + version).strip()));
    }

    private String hash(Path file) throws IOException {
        String hash = hashes.get(file);
        if (hash == null) {
            hash = Sha256.of(file);
            hashes.put(file, hash);
        }
        return hash;
    }

    @Override
    public List<Version> of(String module) throws IOException {
        Lock reading = lock.readLock();
        reading.lock();
        try {
            List<Version> versions = new ArrayList<>();
            for (InstalledModule each : list()) {
                if (each.id().equals(module)) {
                    versions.add(new Version(each.version(), hash(each.file())));
                }
            }
            return versions;
        } finally {
            reading.unlock();
        }
    }

    @Override
    public Rules rules(String module, Version version) throws IOException {
        try {
            return use(module, version.number(), (rules, packed) -> {
                if (!hash(packed).equals(version.hash())) {
                    throw new IOException(packed + " was replaced while a game was moving to it");
                }
                return rules;
            });
        } catch (ClubRefusal gone) {
            throw new IOException(module + " was removed while a game was moving to it", gone);
        }
    }
}
