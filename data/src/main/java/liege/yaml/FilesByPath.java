package liege.yaml;

import static liege.text.ProblemWords.say;

import java.io.IOException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import liege.model.Accents;
import liege.model.Problem;
import org.jspecify.annotations.Nullable;

/** Files by path, each with its own way of being read. */
final class FilesByPath implements ModuleFiles {
    /** The bytes of one file. */
    interface Content {
        byte[] read() throws IOException;
    }

    private final @Nullable Path origin;
    private final Map<String, Content> contents = new HashMap<>();
    private final List<String> paths;
    private final List<Problem> problems;

    FilesByPath(@Nullable Path origin, Map<String, Content> contents, List<Problem> problems) {
        this.origin = origin;
        this.problems = List.copyOf(problems);
        Map<String, String> spelt = new HashMap<>();
        contents.forEach((path, content) -> {
            spelt.put(key(path), path);
            this.contents.put(key(path), content);
        });
        paths = spelt.values().stream().sorted().toList();
    }

    static Map<String, Content> contents(ModuleFiles files, String prefix) {
        Map<String, Content> contents = new LinkedHashMap<>();
        for (String path : files.paths()) {
            Content own = files instanceof FilesByPath shelf ? shelf.contents.get(key(path)) : null;
            contents.put(prefix + path, own != null ? own : () -> files.read(path));
        }
        return contents;
    }

    private static String key(String path) {
        return Accents.composed(path);
    }

    @Override
    public List<String> paths() {
        return paths;
    }

    @Override
    public byte[] read(String path) throws IOException {
        Content content = contents.get(key(path));
        if (content == null) {
            throw new NoSuchFileException(path, null, say("the module has no such file"));
        }
        return content.read();
    }

    @Override
    public boolean has(String path) {
        return contents.containsKey(key(path));
    }

    @Override
    public Optional<Path> origin() {
        return Optional.ofNullable(origin);
    }

    @Override
    public List<Problem> problems() {
        return problems;
    }
}
