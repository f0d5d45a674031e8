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
import liege.model.Accents;
import liege.yaml.Limits;
import liege.yaml.ModuleFiles;
import org.apache.commons.codec.digest.DigestUtils;
import org.jspecify.annotations.Nullable;

/** The module inside a save, with whatever of its other art can still be found unchanged. That is read only when drawn. */
final class SavedModule implements ModuleFiles {
    /** Art is carried in the save up to this many bytes in all; the rest is found again by its hash. */
    private static final int ART_CARRIED = 4 << 20;

    private static final Pattern TEXT = Pattern.compile("(?i).*\\.(ya?ml|rules)|(base/)*text/rulebook[^/]*\\.md");
    private static final Pattern PICTURE = Pattern.compile("(?i).*\\.(png|jpe?g|gif|webp|svg)");

    /** The pictures that a save has no room for: each one's hash by its path, and where their module was. */
    record Left(Map<String, String> hashes, @Nullable String origin) {}

    private final ModuleFiles carried;
    private final Left left;
    private final ModuleFiles there;

    /** By a picture's path in the save: the path of the same picture there. */
    private final Map<String, String> found = new HashMap<>();

    /** What a module adds to each of its saves. */
    record Stowed(Map<String, byte[]> entries, Left left) {}

    /** The art is taken from where the module was, or from whichever place {@code elsewhere} has more of it. */
    static SavedModule of(Map<String, byte[]> files, Left left, Supplier<List<Path>> elsewhere) {
        SavedModule best = new SavedModule(files, left);
        for (Path place : best.isWhole() ? List.<Path>of() : elsewhere.get()) {
            if (!best.isWhole()) {
                SavedModule other = new SavedModule(
                        files, new Left(left.hashes(), place.toAbsolutePath().toString()));
                best = other.found.size() > best.found.size() ? other : best;
            }
        }
        return best;
    }

    private boolean isWhole() {
        return found.size() == left.hashes().size();
    }

    private SavedModule(Map<String, byte[]> files, Left left) {
        carried = ModuleFiles.of(files);
        this.left = left;
        there = open(left.origin());
        Set<String> wanted = new HashSet<>(left.hashes().values());
        Map<String, String> byHash = new HashMap<>();
        for (String path : there.paths()) {
            if (byHash.size() < wanted.size() && PICTURE.matcher(path).matches()) {
                bytes(there, path)
                        .map(DigestUtils::sha256Hex)
                        .filter(wanted::contains)
                        .ifPresent(hash -> byHash.put(hash, path));
            }
        }
        left.hashes()
                .forEach((path, hash) -> Optional.ofNullable(byHash.get(hash))
                        .filter(same -> PICTURE.matcher(path).matches() && !carried.has(path))
                        .ifPresent(same -> found.put(Accents.composed(path), same)));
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
    static Stowed stow(ModuleFiles module) {
        Map<String, byte[]> entries = new LinkedHashMap<>();
        Left known = module instanceof SavedModule saved
                ? saved.left
                : new Left(
                        Map.of(),
                        module.origin()
                                .map(path -> path.toAbsolutePath().toString())
                                .orElse(null));
        ModuleFiles files = module instanceof SavedModule saved ? saved.carried : module;
        Map<String, String> hashes = new TreeMap<>(known.hashes());
        int room = ART_CARRIED;
        for (String path : files.paths()) {
            if (TEXT.matcher(path).matches()) {
                bytes(files, path)
                        .filter(text -> text.length <= Limits.TEXT_BYTES)
                        .ifPresent(text -> entries.put(SaveZip.MODULE + path, text));
            } else if (PICTURE.matcher(path).matches()) {
                byte[] picture = bytes(files, path).orElse(new byte[0]);
                if (picture.length > room) {
                    hashes.put(path, DigestUtils.sha256Hex(picture));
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
        String same = found.get(Accents.composed(path));
        return same == null ? carried.read(path) : there.read(same);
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
