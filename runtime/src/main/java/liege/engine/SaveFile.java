package liege.engine;

import static liege.engine.SaveZip.DECISIONS;
import static liege.engine.SaveZip.MODULE;
import static liege.engine.SaveZip.SNAPSHOT;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import liege.model.Module;
import liege.rules.run.Program;
import liege.yaml.Limits;
import liege.yaml.ModuleFiles;
import liege.yaml.SafeWrite;
import liege.yaml.TextFile;
import org.jspecify.annotations.Nullable;

/**
 * A saved game, read but not yet resumed. It holds the exact module text and pack sources that it was played with, so
 * no later change to either can break it.
 */
public final class SaveFile {
    /** Format 2 adds the free table to the snapshot, and format 3 each decision's chance. */
    private static final int FORMAT = 3;

    private static final String PACKS = "packs/";
    private static final String NOTES = "notes/";

    private static final int MOST_DECISIONS = 1_000_000;

    /** Words, numbers and brackets in a header or a snapshot that has to be read as a whole. */
    private static final int MOST_TOKENS = 3_000_000;

    /**
     * The first entry.
     *
     * @param seeded whether all of the chance follows from the seed; null before format 3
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
            @Nullable Boolean seeded,
            List<String> contents,
            Map<String, String> art,
            @Nullable String artFrom) {}

    /** A game that has been resumed, and what its players should be told if it did not replay as recorded. */
    public record Opened(Game game, @Nullable String notice) {}

    private final ObjectMapper json = new ObjectMapper(JsonFactory.builder()
            .disable(JsonFactory.Feature.INTERN_FIELD_NAMES)
            .streamReadConstraints(
                    StreamReadConstraints.builder().maxTokenCount(MOST_TOKENS).build())
            .build());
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

    /** What to tell of a game that was opened without some of its art, as on another machine. */
    public static Optional<String> lack(Game game) {
        List<String> lacking = game.files() instanceof SavedModule saved ? saved.lacking() : List.of();
        Module module = game.module();
        return lacking.stream()
                .findFirst()
                .map(first -> "This game was played with pictures that are too large for its file, such as " + first
                        + ". Install version " + module.version() + " of " + module.title() + " (" + module.id()
                        + ") to have them");
    }

    /** A text that was saved beside a game, without reading the rest. */
    public static Optional<String> note(Path save, String name) throws IOException {
        return SaveZip.entry(save, NOTES + name)
                .map(bytes -> TextFile.decode(bytes).text());
    }

    static void write(Game game, Path file, Map<String, String> notes) throws IOException {
        if (Files.exists(file) && !isSave(file) && !(Files.isRegularFile(file) && Files.size(file) == 0)) {
            throw new IOException(file + " exists and is not a saved game, so it was left alone");
        } else if (game.length() > MOST_DECISIONS) {
            throw new IOException("this game is too large to save");
        }
        ObjectMapper json = new ObjectMapper();
        Map<String, byte[]> entries = new LinkedHashMap<>(Map.of(SaveZip.HEADER, new byte[0]));
        entries.put(
                DECISIONS,
                game.decisions().stream()
                        .map(decision -> decision + "\n")
                        .collect(Collectors.joining())
                        .getBytes(StandardCharsets.UTF_8));
        entries.put(
                SaveZip.CHANCE,
                game.history().stream()
                        .map(recorded -> recorded.chance() + "\n")
                        .collect(Collectors.joining())
                        .getBytes(StandardCharsets.UTF_8));
        entries.put(SNAPSHOT, json.writerWithDefaultPrettyPrinter().writeValueAsBytes(StateSnapshot.of(game.now())));
        game.rules()
                .packSources()
                .forEach((id, source) -> entries.put(PACKS + id + ".rules", source.getBytes(StandardCharsets.UTF_8)));
        SavedModule.Stowed module = game.rules().stowed();
        entries.putAll(module.entries());
        SavedModule.Left left = module.left();
        new TreeMap<>(notes).forEach((name, text) -> entries.put(NOTES + name, text.getBytes(StandardCharsets.UTF_8)));
        CompiledVariant variant = game.now().state.variant;
        Map<String, String> options = new LinkedHashMap<>();
        variant.options().forEach((id, value) -> options.put(id, value.toString()));
        entries.put(
                SaveZip.HEADER,
                json.writerWithDefaultPrettyPrinter()
                        .writeValueAsBytes(new Header(
                                FORMAT,
                                Program.LANGUAGE,
                                game.module().id(),
                                game.module().version(),
                                variant.scenario().id(),
                                options,
                                game.seed().hex(),
                                game.repeats(),
                                List.copyOf(entries.keySet()),
                                left.hashes(),
                                left.origin())));
        SafeWrite.file(file, SaveZip.pack(entries));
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
                || header.art().containsValue(null)
                || header.art().size() > Limits.FILES
                || !header.seed().matches("\\p{XDigit}{32}")) {
            throw new IOException(file + " is damaged: its " + SaveZip.HEADER + " cannot be read");
        }
        for (String name : Stream.concat(Stream.of(DECISIONS, SNAPSHOT), header.contents().stream())
                .toList()) {
            if (name == null || !entries.containsKey(SaveZip.plain(name))) {
                throw new IOException(file + " is damaged: it lacks " + name);
            }
        }
        if (entries.entrySet().stream()
                        .filter(each -> each.getKey().startsWith(PACKS))
                        .mapToLong(each -> each.getValue().length)
                        .sum()
                > Limits.RULES_BYTES) {
            throw new IOException(file + " is damaged: its packs are over the limit of "
                    + Limits.RULES_BYTES / Limits.MEGABYTE + " MB");
        }
        return header;
    }

    /** The module as it was played, with whatever of its other art can still be found unchanged. */
    public ModuleFiles module() {
        return module(id -> List.of());
    }

    /** Likewise; art that is not where it was is looked for in the modules that {@code copies} gives for the module's id. */
    public ModuleFiles module(Function<String, List<Path>> copies) {
        return module(copies, null);
    }

    /** Likewise, and first in the folder of {@link Rules#keepArtIn}, where what is found elsewhere is then kept. */
    public ModuleFiles module(Function<String, List<Path>> copies, @Nullable Path keptArt) {
        return new SavedModule(
                under(MODULE),
                new SavedModule.Left(header.art(), header.artFrom()),
                new KeptArt(keptArt),
                () -> copies.apply(String.valueOf(header.module())));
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
        List<String> lines = lines(DECISIONS);
        List<String> chances = lines(SaveZip.CHANCE);
        String missing = header.seeded() == null ? RecordedDecision.FORMER : RecordedDecision.SEEDED;
        List<RecordedDecision> decisions = IntStream.range(0, lines.size())
                .mapToObj(line -> new RecordedDecision(
                        Decision.parse(lines.get(line)),
                        line < chances.size() ? chances.get(line).strip() : missing))
                .toList();
        return new SaveRestorer(rules, header, decisions, json)
                .open(Objects.requireNonNull(entries.get(SNAPSHOT)))
                .orElseThrow(() ->
                        new IOException(file + " is damaged: neither its record nor its position can be restored"));
    }

    private List<String> lines(String entry) throws IOException {
        List<String> lines = TextFile.decode(entries.getOrDefault(entry, new byte[0]))
                .text()
                .lines()
                .filter(line -> !line.isBlank())
                .limit(MOST_DECISIONS + 1)
                .toList();
        if (lines.size() > MOST_DECISIONS) {
            throw new IOException(file + " holds more than the limit of " + MOST_DECISIONS + " decisions");
        }
        return lines;
    }
}
