package liege.editor.document;

import java.io.IOException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import liege.model.Problem;
import liege.yaml.ModuleFiles;

/** A module's files as the editor had them at one moment. It never changes, so any thread may read it. */
public record UnsavedFiles(ModuleFiles disk, Map<String, OpenFile> open) implements ModuleFiles {
    @Override
    public List<String> paths() {
        return Stream.concat(disk.paths().stream(), open.keySet().stream())
                .filter(this::has)
                .distinct()
                .sorted()
                .toList();
    }

    @Override
    public byte[] read(String path) throws IOException {
        OpenFile file = open.get(path);
        byte[] bytes = file == null ? disk.read(path) : file.bytes();
        if (bytes == null) {
            throw new NoSuchFileException(path, null, "the module has no such file");
        }
        return bytes.clone();
    }

    @Override
    public boolean has(String path) {
        OpenFile file = open.get(path);
        return file == null ? disk.has(path) : file.text() != null;
    }

    @Override
    public Optional<Path> origin() {
        return disk.origin();
    }

    @Override
    public List<Problem> problems() {
        return disk.problems();
    }
}
