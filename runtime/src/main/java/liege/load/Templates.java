package liege.load;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.text.Normalizer;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import liege.sheet.Slugs;
import liege.text.Words;
import liege.yaml.ModuleFiles;

/** Small modules to start from, each of which already checks and plays. They are resources beside this class. */
public final class Templates {
    /** Not among the {@link #names}, since it has only two seats and nothing to play. */
    public static final String EMPTY = "empty";

    /** Not among the {@link #names} either, since it has no rules that a bot could play by. */
    public static final String FREE = "free";

    private static final String ARMY = "module.yaml pieces/army.yaml scenarios/main.yaml ";

    /** Each template's files, since a jar's folders cannot be listed. */
    private static final Map<String, String> FILES = Map.of(
            "empty", "module.yaml",
            "free",
                    ARMY
                            + "maps/field.yaml pieces/markers.yaml decks/orders.yaml table/table.yaml table/units.yaml "
                            + "layouts/counter.yaml layouts/marker.yaml layouts/card.yaml",
            "card-driven",
                    ARMY
                            + "maps/land.yaml decks/orders.yaml layouts/counter.yaml layouts/reduced.yaml layouts/card.yaml "
                            + "rules/tables.yaml rules/events.yaml text/rulebook.md examples/rules.yaml art/land.svg",
            "blocks",
                    ARMY
                            + "art/archers.svg art/crown.svg art/hills.svg art/knights.svg art/scouts.svg art/sea.svg "
                            + "art/spears.svg art/woods.svg decks/orders.yaml examples/rules.yaml layouts/back.yaml "
                            + "layouts/block.yaml layouts/card-back.yaml layouts/card.yaml maps/isle.yaml text/es.yaml "
                            + "text/rulebook.en.md text/rulebook.es.md",
            "areas",
                    "module.yaml maps/isles.yaml pieces/army.yaml layouts/disc.yaml rules/events.yaml examples/rules.yaml "
                            + "scenarios/three.yaml scenarios/four.yaml scenarios/five.yaml art/beacon.svg art/coin.svg "
                            + "art/crew.svg art/longship.svg art/sea.svg text/es.yaml text/rulebook.en.md text/rulebook.es.md",
            "grid", ARMY + "maps/board.yaml layouts/disc.yaml",
            "hex",
                    ARMY
                            + "maps/field.yaml layouts/counter.yaml layouts/reduced.yaml text/rulebook.md examples/rules.yaml "
                            + "art/forest.svg art/hill.svg art/marsh.svg art/town.svg",
            "point-to-point", ARMY + "maps/land.yaml layouts/counter.yaml rules/campaign.rules",
            "cards", "module.yaml maps/table.yaml decks/main.yaml layouts/card.yaml rules/tricks.rules");

    private Templates() {}

    /** The templates that have rules. */
    public static List<String> names() {
        return List.of("grid", "hex", "point-to-point", "cards", "card-driven", "blocks", "areas");
    }

    /** Those, and the free table. */
    public static List<String> playable() {
        return Stream.concat(names().stream(), Stream.of(FREE)).toList();
    }

    /** Makes a module that is named after its folder, which must be new or empty. A failure leaves nothing behind. */
    public static void create(String name, Path folder) throws IOException {
        String listed = FILES.get(name);
        if (listed == null) {
            throw new IOException("no template \"" + name + "\"; the templates are " + String.join(", ", playable()));
        }
        Map<String, String> files = new LinkedHashMap<>();
        Stream.of(listed.split(" ")).forEach(path -> files.put(path, text(name, path)));
        create(files, folder);
    }

    /** The same from the texts of its files, by their paths. */
    public static void create(Map<String, String> files, Path folder) throws IOException {
        if (Files.exists(folder) && !isEmptyFolder(folder)) {
            throw new FileAlreadyExistsException(
                    folder.toString(), null, "it exists already, and a new module needs a new or empty folder");
        }
        Deque<Path> made = new ArrayDeque<>();
        try {
            for (String path : files.keySet()) {
                Path file = folder.toAbsolutePath().normalize().resolve(path);
                makeFolder(Objects.requireNonNull(file.getParent()), made);
                String text = Objects.requireNonNull(files.get(path));
                made.push(Files.createFile(file));
                Files.writeString(
                        file, path.equals(ModuleFiles.MANIFEST) ? named(text, folder) : text, StandardOpenOption.WRITE);
            }
        } catch (IOException e) {
            for (Path path : made) {
                Files.deleteIfExists(path);
            }
            throw e;
        }
    }

    /** Hidden files, such as a new repository's, do not count. */
    private static boolean isEmptyFolder(Path folder) throws IOException {
        if (!Files.isDirectory(folder)) {
            return false;
        }
        try (Stream<Path> entries = Files.list(folder)) {
            return entries.allMatch(entry -> String.valueOf(entry.getFileName()).startsWith("."));
        }
    }

    private static void makeFolder(Path folder, Deque<Path> made) throws IOException {
        Path parent = folder.getParent();
        if (!Files.isDirectory(folder) && parent != null) {
            makeFolder(parent, made);
            made.push(Files.createDirectory(folder));
        }
    }

    /** One file of a template. */
    public static String text(String name, String path) {
        try (InputStream in =
                Objects.requireNonNull(Templates.class.getResourceAsStream("templates/" + name + "/" + path), path)) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static String named(String manifest, Path folder) {
        String name = Normalizer.normalize(
                String.valueOf(folder.toAbsolutePath().normalize().getFileName()), Normalizer.Form.NFC);
        String id = Slugs.of(name);
        if (id.isEmpty()) {
            return manifest;
        }
        String title =
                Words.sentence(name.replaceAll("[-_\\s\\p{C}\\p{Z}]+", " ").strip());
        return manifest.replace("id: my-game", "id: " + scalar(id))
                .replace("title: My game", "title: " + scalar(title));
    }

    private static String scalar(String text) {
        boolean plain = text.matches("\\p{L}[\\p{L}\\p{N} -]*") && !text.matches("(?i)null|true|false|yes|no|on|off");
        return plain ? text : "'" + text.replace("'", "''") + "'";
    }
}
