package liege.engine;

import java.io.IOException;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import liege.check.UsedFiles;
import liege.model.Accents;
import liege.yaml.Limits;
import liege.yaml.ModuleFiles;
import org.apache.commons.codec.digest.DigestUtils;
import org.jspecify.annotations.Nullable;

/** The module inside a save, with whatever of its other art can still be found unchanged. That is read only when drawn. */
final class SavedModule implements ModuleFiles {
    /** Art is carried in the save up to this many bytes in all; the rest is {@link KeptArt kept} by its hash. */
    private static final int ART_CARRIED = 4 << 20;

    private static final Pattern TEXT = Pattern.compile("(?is).*\\.(ya?ml|rules)|(base/)*text/rulebook[^/]*\\.md");

    /** The pictures that a save has no room for: each one's hash by its path, and where their module was. */
    record Left(Map<String, String> hashes, @Nullable String origin) {}

    private final ModuleFiles carried;
    private final Left left;
    private final KeptArt kept;

    /** The hash of each picture that was found, by its path. */
    private final Map<String, String> found = new HashMap<>();

    /** How to read each of those, by its hash. */
    private final Map<String, Supplier<Optional<byte[]>>> sources = new HashMap<>();

    /** What a module adds to each of its saves. */
    record Stowed(Map<String, byte[]> entries, Left left) {}

    /** The art is taken from the user's kept art, from where the module was, and from the modules {@code elsewhere}. */
    SavedModule(Map<String, byte[]> files, Left left, KeptArt kept, Supplier<List<Path>> elsewhere) {
        carried = ModuleFiles.of(files);
        this.left = left;
        this.kept = kept;
        Set<String> wanted = new HashSet<>(left.hashes().values());
        for (String hash : List.copyOf(wanted)) {
            if (kept.read(hash).isPresent()) {
                wanted.remove(hash);
                sources.put(hash, () -> kept.read(hash));
            }
        }
        search(left.origin(), wanted);
        for (Path place : wanted.isEmpty() ? List.<Path>of() : elsewhere.get()) {
            search(place.toAbsolutePath().toString(), wanted);
        }
        left.hashes().forEach((path, hash) -> {
            if (sources.containsKey(hash) && UsedFiles.isArt(path) && !carried.has(path)) {
                found.put(Accents.composed(path), hash);
            }
        });
    }

    /** What is found is kept, so that the module may move or change afterwards. */
    private void search(@Nullable String place, Set<String> wanted) {
        ModuleFiles there = open(wanted.isEmpty() ? null : place);
        for (String path : there.paths()) {
            byte[] picture = !wanted.isEmpty() && UsedFiles.isArt(path)
                    ? bytes(there, path).orElse(null)
                    : null;
            String hash = picture == null ? "" : DigestUtils.sha256Hex(picture);
            if (picture != null && wanted.remove(hash)) {
                sources.put(hash, kept.keep(hash, picture) ? () -> kept.read(hash) : () -> bytes(there, path));
            }
        }
    }

    /** The art that the module uses, and that was found nowhere. */
    List<String> lacking() {
        List<String> absent =
                left.hashes().keySet().stream().filter(path -> !has(path)).toList();
        return absent.isEmpty() ? absent : UsedFiles.among(this, absent);
    }

    private static ModuleFiles open(@Nullable String origin) {
        try {
            // A network path in a stranger's save must not make this machine call on it.
            return origin == null || origin.matches("(?s)[\\\\/]{2}.*")
                    ? ModuleFiles.of(Map.of())
                    : ModuleFiles.open(Path.of(origin));
        } catch (IOException | InvalidPathException e) {
            return ModuleFiles.of(Map.of());
        }
    }

    /** Reads a module's files for a save. A game that came from a save keeps what that knew of its art. */
    static Stowed stow(ModuleFiles module, KeptArt kept) {
        Map<String, byte[]> entries = new LinkedHashMap<>();
        Left known = module instanceof SavedModule saved
                ? saved.left
                : new Left(
                        Map.of(),
                        module.origin()
                                .map(path -> path.toAbsolutePath().toString())
                                .orElse(null));
        ModuleFiles files = module instanceof SavedModule saved ? saved.carried : UsedFiles.of(module);
        Map<String, String> hashes = new TreeMap<>(known.hashes());
        int room = ART_CARRIED;
        for (String path : files.paths()) {
            if (TEXT.matcher(path).matches()) {
                bytes(files, path)
                        .filter(text -> text.length <= Limits.TEXT_BYTES)
                        .ifPresent(text -> entries.put(SaveZip.MODULE + path, text));
            } else if (UsedFiles.isArt(path)) {
                byte[] picture = bytes(files, path).orElse(new byte[0]);
                if (picture.length > room) {
                    String hash = DigestUtils.sha256Hex(picture);
                    hashes.put(path, hash);
                    kept.keep(hash, picture);
                } else if (picture.length > 0) {
                    entries.put(SaveZip.MODULE + path, picture);
                    room -= picture.length;
                }
            }
        }
        return new Stowed(entries, new Left(hashes, hashes.isEmpty() ? null : known.origin()));
    }

    /** A file that cannot be read is no reason to lose a game, which has been played without it. */
    private static Optional<byte[]> bytes(ModuleFiles files, String path) {
        try {
            return Optional.of(files.read(path));
        } catch (IOException e) {
            return Optional.empty();
        }
    }

    @Override
    public List<String> paths() {
        return Stream.concat(carried.paths().stream(), found.keySet().stream())
                .sorted()
                .toList();
    }

    @Override
    public byte[] read(String path) throws IOException {
        Supplier<Optional<byte[]>> source = sources.get(found.get(Accents.composed(path)));
        return source == null
                ? carried.read(path)
                : source.get().orElseThrow(() -> new IOException("it has been moved or deleted"));
    }

    @Override
    public boolean has(String path) {
        return carried.has(path) || found.containsKey(Accents.composed(path));
    }

    @Override
    public Optional<Path> origin() {
        return Optional.empty();
    }
}
