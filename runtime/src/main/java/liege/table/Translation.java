package liege.table;

import java.lang.reflect.RecordComponent;
import java.net.URLDecoder;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import liege.model.GameMap;
import liege.model.Module;
import liege.yaml.Limits;
import liege.yaml.ModuleFiles;

/**
 * A module's own texts in one of its languages.
 *
 * @param texts by their wording in the module's first language
 */
public record Translation(String language, Map<String, String> texts) {
    /** Leaves every text as it was written. */
    public static final Translation NONE = new Translation("", Map.of());

    /** The parts of a map, and of all that is on it, that people read. */
    private static final Set<String> READ = Set.of("name", "text", "labels");

    /** The language that is wanted if the module has it, or else English, or else its first; as a game chooses. */
    public static Translation of(Module module, String wanted) {
        String language = Stream.concat(Stream.of(wanted, "en"), module.languages().stream())
                .filter(module.languages()::contains)
                .findFirst()
                .orElse("en");
        return new Translation(language, module.translations().getOrDefault(language, Map.of()));
    }

    public String text(String written) {
        return texts.getOrDefault(written, written);
    }

    /** The path of the module's rulebook: in this language if there is one, or else in another. */
    public Optional<String> rulebook(Module module, ModuleFiles files) {
        return Stream.concat(
                        Stream.of("." + language, ""),
                        module.languages().stream().map(other -> "." + other))
                .flatMap(suffix -> IntStream.rangeClosed(0, Limits.ADD_ONS)
                        .mapToObj(depth -> ModuleFiles.BASE.repeat(depth) + "text/rulebook" + suffix + ".md"))
                .filter(files::has)
                .findFirst();
    }

    /** The path of a picture in a rulebook. It is named from the module's folder, as all art is, or from the book's. */
    public static Optional<String> illustration(ModuleFiles files, String rulebook, String source) {
        String root = rulebook.substring(0, rulebook.lastIndexOf("text/"));
        return Stream.of(source, fileName(source))
                .flatMap(name -> Stream.of(root + name.replaceFirst("^\\.\\./", ""), root + "text/" + name))
                .filter(files::has)
                .findFirst();
    }

    /** The same map, to be painted in this language. */
    public GameMap map(GameMap map) {
        return texts.isEmpty() ? map : (GameMap) copy(map, false);
    }

    /** Goes by the records' components, so that whatever maps come to hold is translated too. */
    private Object copy(Object value, boolean read) {
        if (value instanceof String text) {
            return read ? text(text) : text;
        }
        if (value instanceof List<?> items) {
            return items.stream().map(item -> copy(item, read)).toList();
        }
        if (!value.getClass().isRecord()) {
            return value;
        }
        try {
            RecordComponent[] parts = value.getClass().getRecordComponents();
            Object[] values = new Object[parts.length];
            Class<?>[] types = new Class<?>[parts.length];
            for (int i = 0; i < parts.length; i++) {
                Object part = parts[i].getAccessor().invoke(value);
                types[i] = parts[i].getType();
                if (part != null) {
                    values[i] = copy(part, READ.contains(parts[i].getName()));
                }
            }
            return value.getClass().getConstructor(types).newInstance(values);
        } catch (ReflectiveOperationException e) {
            throw new LinkageError("the model's records are public", e);
        }
    }

    /** Markdown editors write a space in a name as %20, and start it with a dot and a slash. */
    private static String fileName(String source) {
        String name = source.replace('\\', '/').replaceFirst("^\\./", "");
        try {
            return URLDecoder.decode(name.replace("+", "%2B"), StandardCharsets.UTF_8);
        } catch (IllegalArgumentException notEncoded) {
            return name;
        }
    }
}
