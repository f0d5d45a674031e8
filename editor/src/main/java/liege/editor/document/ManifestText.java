package liege.editor.document;

import static liege.editor.widget.EditorWords.say;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;
import liege.model.Source;
import liege.yaml.ModuleFiles;
import liege.yaml.Uneditable;
import org.jspecify.annotations.Nullable;

/** Changes the entries of {@code module.yaml}, writing out its shorthands only where a change needs that. */
public final class ManifestText {
    private final LayeredFile file;

    public ManifestText(DraftFiles draft) {
        file = new LayeredFile(draft, Source.of(ModuleFiles.MANIFEST));
    }

    public static Edit edit(String name, Consumer<ManifestText> change) {
        return new Edit() {
            @Override
            public String name() {
                return name;
            }

            @Override
            public void write(DraftFiles draft) {
                change.accept(new ManifestText(draft));
            }
        };
    }

    public void add(List<String> path, Object value) {
        spellOut(parent(path));
        file.own().set(path, value);
    }

    /** Sets one key of an entry; null takes it away. */
    public void put(List<String> path, String key, @Nullable Object value) {
        spellOut(parent(path));
        boolean declaration = List.of("options", "attributes").contains(path.get(0));
        Object written = file.own().get(path);
        if (declaration && written != null && !(written instanceof Map)) {
            if (value == null) {
                return;
            } else if (key.equals("type")) {
                file.own().set(path, value);
                return;
            }
            file.own().set(path, Map.of("type", written));
        }
        file.put(path, KeyChange.of(key, value));
    }

    public void put(List<String> path, KeyChange setting) {
        spellOut(parent(path));
        file.put(path, setting);
    }

    /** An add-on's first change to a declaration repeats its type, which the base may have written alone. */
    public void adopt(List<String> path, Object type) {
        if (!file.own().has(path)) {
            file.own().set(path, Map.of("type", type));
        }
    }

    public void remove(List<String> path, String name) {
        String id = path.get(path.size() - 1);
        boolean listed = file.own().get(parent(path)) instanceof List<?> ids && ids.contains(id);
        if (file.baseHas(path) || !(listed || file.own().has(path))) {
            throw LayeredFile.inBase(name);
        } else if (listed) {
            file.own().remove(with(parent(path), file.items(parent(path)).indexOf(id)));
        } else {
            file.own().remove(path);
        }
        // A list outlives its last word.
        for (List<String> above = parent(path);
                !above.isEmpty() && !(above.size() == 2 && above.get(0).equals("lists"));
                above = parent(above)) {
            file.prune(above);
        }
    }

    /** Moves an entry before the one above it. */
    public void raise(List<String> path, String name) {
        Object siblings = file.own().get(parent(path));
        List<Object> order = new ArrayList<>(
                siblings instanceof Map<?, ?> map ? map.keySet() : siblings instanceof List<?> ids ? ids : List.of());
        int index = order.indexOf(path.get(path.size() - 1));
        if (index < 1 || file.baseHas(path)) {
            throw new Uneditable(say("{0} cannot move further up.", name));
        }
        Collections.swap(order, index, index - 1);
        if (siblings instanceof List) {
            file.own().set(parent(path), order);
            return;
        }
        for (int i = index - 1; i >= 0; i--) {
            file.own().toFront(with(parent(path), order.get(i)));
        }
    }

    public void set(String key, @Nullable Object value) {
        file.put(List.of(), KeyChange.of(key, value));
    }

    /** Turns a plain list of ids into entries. */
    private void spellOut(List<String> path) {
        if (file.own().get(path) instanceof List<?> ids) {
            Map<String, Object> entries = new LinkedHashMap<>();
            ids.forEach(id -> entries.put(id.toString(), Map.of()));
            file.own().set(path, entries);
        }
    }

    private static List<String> parent(List<String> path) {
        return path.subList(0, path.size() - 1);
    }

    private static List<Object> with(List<String> path, Object step) {
        return Stream.<Object>concat(path.stream(), Stream.of(step)).toList();
    }
}
