package liege.yaml;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import liege.model.Problem;

/**
 * The files of a module, wherever they are kept. No path leads out of the module. YAML and rules are as they were when
 * it was opened; art is read when asked for.
 */
public interface ModuleFiles {
    /** The file that makes a folder a module. */
    String MANIFEST = "module.yaml";

    /** What the paths of an add-on's base module start with. */
    String BASE = "base/";

    /** Opens a module's folder or a packed module. An add-on comes with its base, under {@link #BASE}. */
    static ModuleFiles open(Path folderOrPackedFile) throws IOException {
        return ModuleOpener.open(folderOrPackedFile);
    }

    /** Opens a packed module that must hold its own base: no other file is looked at, whatever it names. */
    static ModuleFiles alone(Path packedFile) throws IOException {
        return PackedReader.open(packedFile);
    }

    static ModuleFiles of(Map<String, byte[]> files) {
        return new FilesByPath(null, Map.of(), List.of()).with(files);
    }

    /** Sorted, with forward slashes. Hidden files and editors' backups are left out. */
    List<String> paths();

    byte[] read(String path) throws IOException;

    /** Letter case counts on every system; the way that accents are composed does not. */
    boolean has(String path);

    /** The folder or packed file that this came from. */
    Optional<Path> origin();

    /** What was left out on opening, and why. */
    default List<Problem> problems() {
        return List.of();
    }

    /** Those of these files whose paths pass a test. */
    default ModuleFiles only(Predicate<String> wanted) {
        Map<String, FilesByPath.Content> contents = FilesByPath.contents(this, "");
        contents.keySet().removeIf(wanted.negate());
        return new FilesByPath(origin().orElse(null), contents, problems());
    }

    /** These files with some added or replaced, as for edits that are not saved yet. */
    default ModuleFiles with(Map<String, byte[]> changed) {
        Map<String, FilesByPath.Content> contents = FilesByPath.contents(this, "");
        changed.forEach((path, bytes) -> {
            byte[] copy = bytes.clone();
            contents.put(path, copy::clone);
        });
        return new FilesByPath(origin().orElse(null), contents, problems());
    }
}
