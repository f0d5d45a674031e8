package liege.engine;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import liege.rules.Program;
import liege.yaml.ModuleFiles;
import liege.yaml.SafeWrite;
import liege.yaml.TextFile;
import org.jspecify.annotations.Nullable;

/**
 * A saved game, read but not yet resumed. It holds the exact module text and pack sources that it was played with, so
 * no later change to either can break it.
 */
public final class SaveFile {
    /** Format 2 adds the free table to the snapshot. A game that has none is still written as format 1. */
    private static final int FORMAT = 2;

    private static final String DECISIONS = "decisions.txt";
    private static final String SNAPSHOT = "snapshot.json";
    private static final String MODULE = "module/";
    private static final String PACKS = "packs/";
    private static final String NOTES = "notes/";

    /** Art is carried in the save up to this many bytes in all; the rest is found again by its hash. */
    private static final int ART_CARRIED = 4 << 20;

    /**
     * The first entry.
     *
     * @param contents the other entries, so that a missing one is noticed
     * @param art the SHA-256 of each picture that is not carried, by its path in the module
     * @param artFrom where the module was, if any is not carried
     */
    record Header(
            int format,
            int language,
            String module,
            String version,
            String scenario,
            Map<String, String> options,
            String seed,
            List<String> contents,
            Map<String, String> art,
            @Nullable String artFrom) {}

    /** A game that has been resumed, and what its players should be told if it did not replay as recorded. */
    public record Opened(Game game, @Nullable String notice) {}

    private final ObjectMapper json = new ObjectMapper();
    private final Path file;
    private final Map<String, byte[]> entries;
    private final Header header;

    private SaveFile(Path file) throws IOException {
        this.file = file;
        entries = SaveZip.unpack(file);
        header = header(file, entries, json);
    }

    public static SaveFile read(Path file) throws IOException {
        return new SaveFile(file);
    }

    /** Whether a path is a save, though perhaps a damaged one, and not a module. */
    public static boolean isSave(Path path) throws IOException {
        return Files.isRegularFile(path) && SaveZip.isSave(path);
    }

    /** A text that was saved beside a game, without reading the rest. */
    public static Optional<String> note(Path save, String name) throws IOException {
        return SaveZip.entry(save, NOTES + name)
                .map(bytes -> TextFile.decode(bytes).text());
    }

    static void write(Game game, Path file, Map<String, String> notes) throws IOException {
        if (Files.exists(file) && !isSave(file) && !(Files.isRegularFile(file) && Files.size(file) == 0)) {
            throw new IOException(file + " exists and is not a saved game, so it was left alone");
        }
        ObjectMapper json = new ObjectMapper();
        Map<String, byte[]> entries = new LinkedHashMap<>(Map.of(SaveZip.HEADER, new byte[0]));
        entries.put(
                DECISIONS,
                game.decisions().stream()
                        .map(decision -> decision + "\n")
                        .collect(Collectors.joining())
                        .getBytes(StandardCharsets.UTF_8));
        entries.put(SNAPSHOT, json.writerWithDefaultPrettyPrinter().writeValueAsBytes(Snapshot.of(game.now())));
        game.rules()
                .packSources()
                .forEach((id, source) -> entries.put(PACKS + id + ".rules", source.getBytes(StandardCharsets.UTF_8)));
        Map<String, String> art = addModule(game.files(), entries);
        new TreeMap<>(notes).forEach((name, text) -> entries.put(NOTES + name, text.getBytes(StandardCharsets.UTF_8)));
        Variant variant = game.now().state.variant;
        Map<String, String> options = new LinkedHashMap<>();
        variant.options().forEach((id, value) -> options.put(id, value.toString()));
        String origin = game.files()
                .origin()
                .filter(path -> !art.isEmpty())
                .map(path -> path.toAbsolutePath().toString())
                .orElse(null);
        entries.put(
                SaveZip.HEADER,
                json.writerWithDefaultPrettyPrinter()
                        .writeValueAsBytes(new Header(
                                game.now().state.felt == null ? 1 : FORMAT,
                                Program.LANGUAGE,
                                game.module().id(),
                                game.module().version(),
                                variant.scenario().id(),
                                options,
                                game.seed().hex(),
                                List.copyOf(entries.keySet()),
                                art,
                                origin)));
        SafeWrite.file(file, SaveZip.pack(entries));
    }

    /** Adds the module's files, and gives the hashes of the pictures that there was no room for. */
    private static Map<String, String> addModule(ModuleFiles files, Map<String, byte[]> entries) throws IOException {
        Map<String, String> hashes = new TreeMap<>();
        int room = ART_CARRIED;
        for (String path : files.paths()) {
            if (path.matches("(?i).*\\.(ya?ml|rules)|(base/)*text/rulebook[^/]*\\.md")) {
                entries.put(MODULE + path, files.read(path));
            } else if (path.matches("(?i).*\\.(png|jpe?g|gif|webp|svg)")) {
                byte[] picture = picture(files, path);
                if (picture.length > room) {
                    hashes.put(path, hash(picture));
                } else if (picture.length > 0) {
                    entries.put(MODULE + path, picture);
                    room -= picture.length;
                }
            }
        }
        return hashes;
    }

    /** Art that has gone is no reason to lose a game: the drawn layouts stand in for it. */
    private static byte[] picture(ModuleFiles files, String path) {
        try {
            return files.read(path);
        } catch (IOException e) {
            return new byte[0];
        }
    }

    static String hash(byte[] bytes) {
        try {
            return HexFormat.of().formatHex(MessageDigest.getInstance("SHA-256").digest(bytes));
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException("every JDK has SHA-256", e);
        }
    }

    private static Header header(Path file, Map<String, byte[]> entries, ObjectMapper json) throws IOException {
        Header header;
        try {
            JsonNode tree = json.readTree(entries.getOrDefault(SaveZip.HEADER, new byte[0]));
            if (tree.path("format").asInt() > FORMAT || tree.path("language").asInt() > Program.LANGUAGE) {
                throw new IOException(file + " was saved by a newer release of Liege; update Liege to open it");
            }
            header = json.treeToValue(tree, Header.class);
        } catch (JsonProcessingException e) {
            header = null;
        }
        if (header == null
                || Stream.of(header.scenario(), header.options(), header.seed(), header.contents(), header.art())
                        .anyMatch(Objects::isNull)
                || header.options().containsValue(null)
                || !header.seed().matches("\\p{XDigit}{32}")) {
            throw new IOException(file + " is damaged: its " + SaveZip.HEADER + " cannot be read");
        }
        for (String name : Stream.concat(Stream.of(DECISIONS, SNAPSHOT), header.contents().stream())
                .toList()) {
            if (!entries.containsKey(name)) {
                throw new IOException(file + " is damaged: it lacks " + name);
            }
        }
        return header;
    }

    /** The module as it was played, with whatever of its other art can still be found unchanged. */
    public ModuleFiles module() {
        Map<String, byte[]> files = under(MODULE);
        String origin = header.artFrom();
        if (origin != null) {
            files.putAll(artIn(origin));
        }
        return ModuleFiles.of(files);
    }

    private Map<String, byte[]> artIn(String origin) {
        Map<String, byte[]> found = new HashMap<>();
        try {
            // A network path in a stranger's save must not make this machine call on it.
            ModuleFiles there =
                    origin.matches("[\\\\/]{2}.*") ? ModuleFiles.of(Map.of()) : ModuleFiles.open(Path.of(origin));
            for (String path : there.paths()) {
                byte[] picture = picture(there, path);
                String hash = hash(picture);
                header.art()
                        .forEach(
                                (wanted, its) -> found.compute(wanted, (key, had) -> hash.equals(its) ? picture : had));
            }
            return found;
        } catch (IOException | InvalidPathException e) {
            return found;
        }
    }

    /** The sources of the shared packs that it was played with, by id. */
    public Map<String, String> packs() {
        Map<String, String> sources = new HashMap<>();
        under(PACKS)
                .forEach((name, bytes) -> sources.put(
                        name.replaceAll("\\.rules$", ""), TextFile.decode(bytes).text()));
        return sources;
    }

    private Map<String, byte[]> under(String folder) {
        Map<String, byte[]> files = new HashMap<>();
        entries.forEach((name, bytes) -> {
            if (name.startsWith(folder)) {
                files.put(name.substring(folder.length()), bytes);
            }
        });
        return files;
    }

    /** Goes on with the game, under the rules compiled from this save. */
    public Opened resume(Rules rules) throws IOException {
        List<Decision> decisions = TextFile.decode(Objects.requireNonNull(entries.get(DECISIONS)))
                .text()
                .lines()
                .filter(line -> !line.isBlank())
                .map(Decision::parse)
                .toList();
        return new Resumption(rules, header, decisions, json)
                .open(Objects.requireNonNull(entries.get(SNAPSHOT)))
                .orElseThrow(() ->
                        new IOException(file + " is damaged: neither its record nor its position can be restored"));
    }
}
