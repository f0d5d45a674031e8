package liege.editor.document;

import static liege.editor.widget.EditorWords.say;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import liege.model.Source;
import liege.yaml.ModuleFiles;
import liege.yaml.Uneditable;
import liege.yaml.YamlEditor;
import org.jspecify.annotations.Nullable;

/** The file that an edit writes to, over the files of the same name in an add-on's bases, which are only read. */
public final class LayeredFile {
    /** More changes to a list than this are made by writing it anew. */
    private static final int FEW = 40;

    private final DraftFiles draft;
    private final String file;
    private final @Nullable YamlEditor part;

    /** For the file that something is written in, or that overrides it if it is a base's. */
    public LayeredFile(DraftFiles draft, Source source) {
        this(draft, source, null);
    }

    private LayeredFile(DraftFiles draft, Source source, @Nullable YamlEditor part) {
        this.part = part;
        this.draft = draft;
        this.file = ownFile(source);
    }

    public static String ownFile(Source source) {
        return source.file().replaceFirst("^(" + ModuleFiles.BASE + ")+", "");
    }

    public static boolean isBase(Source source) {
        return source.file().startsWith(ModuleFiles.BASE);
    }

    public YamlEditor own() {
        return part == null ? draft.yaml(file) : part;
    }

    /** Edits many entries of a section in one pass, as {@link YamlEditor#each} does. */
    public void each(String section, List<?> steps, BiConsumer<LayeredFile, Object> edit) {
        own().each(section, steps, (yaml, step) -> edit.accept(new LayeredFile(draft, Source.of(file), yaml), step));
    }

    /** Adds items to a list. Many get a line each, as one line has a limit. */
    public void addAll(List<?> path, List<?> items) {
        if (items.size() <= FEW) {
            items.forEach(item -> add(path, item));
        } else {
            own().setLong(
                            path,
                            Stream.concat(items(path).stream(), items.stream()).toList());
        }
    }

    public boolean baseHas(List<?> path) {
        for (String base = ModuleFiles.BASE; draft.disk().has(base + ModuleFiles.MANIFEST); base += ModuleFiles.BASE) {
            if (draft.disk().has(base + file) && draft.yaml(base + file).has(path)) {
                return true;
            }
        }
        return false;
    }

    /** Writes a setting under a path. Its usual value is left unsaid, unless another would then be inherited. */
    public void put(List<?> owner, KeyChange setting) {
        List<?> path = Stream.concat(owner.stream(), setting.keys().stream()).toList();
        Object value = setting.value();
        if (value == null || (value.equals(setting.usual()) && !baseHas(path) && !own().inherits(path))) {
            own().remove(path);
        } else {
            own().set(path, value);
        }
    }

    /** Removes a thing's entry. An add-on cannot take away what its base defines. */
    public void delete(List<?> path, String name) {
        if (baseHas(path)) {
            throw inBase(name);
        }
        own().remove(path);
    }

    public static Uneditable inBase(String name) {
        return new Uneditable(say("{0} belongs to the base module. An add-on can change it, but not delete it.", name));
    }

    /** Removes a list or mapping that has nothing left in it. */
    public void prune(List<?> path) {
        if (own().isEmpty(path)) {
            own().remove(path);
        }
    }

    /** A list's items. The format lets a single word stand for a list of one. */
    public List<?> items(List<?> path) {
        Object found = own().get(path);
        return found == null || own().isEmpty(path) ? List.of() : found instanceof List<?> list ? list : List.of(found);
    }

    public void add(List<?> path, Object item) {
        Object lone = own().get(path);
        if (lone != null && !(lone instanceof List) && !own().isEmpty(path)) {
            own().set(path, List.of(lone, item));
        } else {
            own().add(path, item);
        }
    }

    /** Removes the matching items of a list, and the list with its last one. Says whether there were any. */
    public boolean removeIf(List<?> path, Predicate<Object> unwanted) {
        List<?> items = items(path);
        int[] found = IntStream.range(0, items.size())
                .filter(i -> unwanted.test(items.get(i)))
                .toArray();
        if (found.length > 0 && !(own().get(path) instanceof List)) {
            own().remove(path);
        } else if (found.length > 0 && path.equals(List.of("connections"))) {
            each(
                    "connections",
                    IntStream.of(found).boxed().toList(),
                    (entry, index) -> entry.own().remove(List.of("connections", index)));
            prune(path);
        } else if (found.length > FEW) {
            own().setLong(path, items.stream().filter(unwanted.negate()).toList());
            prune(path);
        } else if (found.length > 0) {
            for (int i = found.length - 1; i >= 0; i--) {
                own().remove(Stream.concat(path.stream(), Stream.of(found[i])).toList());
            }
            prune(path);
        }
        return found.length > 0;
    }

    public static boolean isTableFile(String path) {
        return ownFile(Source.of(path)).startsWith("table/");
    }

    /** What all the layers say at a path: mappings merge key by key, and anything else replaces what is beneath. */
    public @Nullable Object merged(List<?> path) {
        Object value = null;
        for (String base = ""; draft.disk().has(base + ModuleFiles.MANIFEST); base += ModuleFiles.BASE) {
            value = over(value, draft.yaml(base + file).get(path));
        }
        return value;
    }

    private static @Nullable Object over(@Nullable Object upper, @Nullable Object lower) {
        if (upper instanceof Map<?, ?> changes && lower instanceof Map<?, ?> entries) {
            Map<Object, @Nullable Object> both = new LinkedHashMap<>(entries);
            changes.forEach((key, value) -> both.put(key, over(value, entries.get(key))));
            return both;
        }
        return upper == null ? lower : upper;
    }
}
