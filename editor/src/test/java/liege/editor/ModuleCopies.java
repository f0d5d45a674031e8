package liege.editor;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import liege.check.ModuleReader;
import liege.check.Reading;
import liege.editor.document.Document;
import liege.model.Module;
import liege.model.Space;
import liege.yaml.ModuleFiles;

/** The modules that the editor's tests work on, always as copies. */
public final class ModuleCopies {
    public static final Path ROOT = Path.of(System.getProperty("liege.root", "."));
    public static final Path STRATEGO = ROOT.resolve("samples/stratego");
    public static final Path TOWNS = ROOT.resolve("editor/src/test/resources/towns");
    static final Path HEXES = ROOT.resolve("runtime/src/main/resources/liege/load/templates/hex");
    public static final Path CARD_DRIVEN = HEXES.resolveSibling("card-driven");
    static final String BOARD = "maps/board.yaml";
    public static final String LAND = "maps/land.yaml";

    private ModuleCopies() {}

    public static Path copy(Path module, Path into) throws IOException {
        Path copy = into.resolve(module.getFileName());
        ModuleFiles files = ModuleFiles.open(module);
        for (String path : files.paths()) {
            Files.createDirectories(copy.resolve(path).getParent());
            Files.write(copy.resolve(path), files.read(path));
        }
        return copy;
    }

    public static void replace(Path file, String old, String with) throws IOException {
        String text = Files.readString(file);
        assertThat(text).contains(old);
        Files.writeString(file, text.replace(old, with));
    }

    /** The lines that only the first text has, after a minus, then those that only the second has, after a plus. */
    public static List<String> diff(String before, String after) {
        List<String> removed = new ArrayList<>(before.lines().toList());
        List<String> added = after.lines().filter(line -> !removed.remove(line)).toList();
        return Stream.concat(
                        removed.stream().map(line -> "-" + line), added.stream().map(line -> "+" + line))
                .toList();
    }

    /** Reads a document again, as the background check would. */
    public static void reread(Document document) {
        Reading reading = ModuleReader.read(document.draft().files());
        document.accept(document.revision(), reading.module(), reading.problems(), true);
    }

    public static Space space(Module module, String id) {
        return module.spaces().stream()
                .filter(space -> space.id().equals(id))
                .findFirst()
                .orElseThrow();
    }
}
