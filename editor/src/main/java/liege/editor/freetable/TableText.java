package liege.editor.freetable;

import static liege.editor.widget.EditorWords.say;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import liege.editor.document.DraftFiles;
import liege.editor.document.KeyChange;
import liege.editor.document.LayeredFile;
import liege.editor.form.ValueCell;
import liege.yaml.ModuleFiles;
import liege.yaml.Uneditable;
import liege.yaml.YamlEditor;
import org.jspecify.annotations.Nullable;

/** Reads and changes what the files say of one entry of the free table. An add-on's first change to a list repeats it. */
public final class TableText {
    /** A longer list gets more than one line. */
    private static final int FEW = 8;

    private final DraftFiles draft;
    private final TableEntry entry;
    private final LayeredFile file;

    public TableText(DraftFiles draft, TableEntry entry) {
        this.draft = draft;
        this.entry = entry;
        file = new LayeredFile(draft, entry.source());
    }

    /** What the module says under one of the entry's keys, or else an add-on's base. */
    public @Nullable Object get(String key) {
        return written(path(key));
    }

    private @Nullable Object written(List<?> path) {
        try {
            for (String base = ""; draft.disk().has(base + ModuleFiles.MANIFEST); base += ModuleFiles.BASE) {
                YamlEditor yaml = draft.yaml(base + LayeredFile.ownFile(entry.source()));
                if (yaml.has(path)) {
                    return yaml.isEmpty(path) ? null : yaml.get(path);
                }
            }
            return null;
        } catch (Uneditable toldAsAProblem) {
            return null;
        }
    }

    List<String> keys() {
        return written(entry.path()) instanceof Map<?, ?> map
                ? map.keySet().stream().map(String::valueOf).toList()
                : List.of();
    }

    /** A list's items. A single word stands for a list of one. */
    List<?> items(String key) {
        Object found = get(key);
        return found == null ? List.of() : found instanceof List<?> list ? list : List.of(found);
    }

    List<String> words(String key) {
        return items(key).stream().map(String::valueOf).toList();
    }

    void create(Map<String, Object> value) {
        List<String> parent = entry.path().subList(0, entry.path().size() - 1);
        if (entry.part() == TablePart.TRAITS && parent.size() == 1) {
            file.own().setIndented(entry.path(), value);
        } else if (parent.size() > 1 && (!file.own().has(parent) || file.own().isEmpty(parent))) {
            file.own().setIndented(parent, Map.of(entry.id(), value));
        } else {
            file.own().set(entry.path(), value);
        }
    }

    public void put(KeyChange setting) {
        file.put(entry.path(), setting);
        if (entry.part().adding().isEmpty()) {
            file.prune(entry.path());
            file.prune(entry.path().subList(0, 1));
        }
    }

    /** The keys of a value, which may be written as its start or its formula alone. */
    Map<String, Object> asValue() {
        Object whole = written(entry.path());
        Map<String, Object> keys = new LinkedHashMap<>();
        if (whole instanceof Map<?, ?> map) {
            map.forEach((key, value) -> keys.put(key.toString(), value));
        } else if (whole != null) {
            keys.put(whole.toString().startsWith("=") ? "formula" : "start", whole);
        }
        return keys;
    }

    void putInValue(KeyChange setting) {
        if (!(written(entry.path()) instanceof Map)) {
            file.own().set(entry.path(), asValue());
        }
        put(setting);
    }

    public void delete() {
        file.delete(entry.path(), entry.name());
        file.prune(entry.path().subList(0, Math.max(1, entry.path().size() - 1)));
    }

    /** Moves the entry before the one above it. */
    void raise() {
        List<String> parent = entry.path().subList(0, entry.path().size() - 1);
        List<Object> order =
                new ArrayList<>(file.own().get(parent) instanceof Map<?, ?> map ? map.keySet() : List.of());
        int index = order.indexOf(entry.id());
        if (index < 1 || file.baseHas(entry.path())) {
            throw new Uneditable(say("{0} cannot move further up.", entry.name()));
        }
        Collections.swap(order, index, index - 1);
        for (int i = index - 1; i >= 0; i--) {
            file.own()
                    .toFront(Stream.concat(parent.stream(), Stream.of(order.get(i)))
                            .toList());
        }
    }

    void addItem(String key, Object item) {
        if (key.equals(CommandSteps.KEY) && items(key).isEmpty()) {
            file.own().set(path(key), item);
        } else {
            adopt(key);
            file.own().add(path(key), item);
        }
    }

    void setItem(String key, int index, Object item) {
        require(key, index);
        if (get(key) instanceof String && item instanceof String) {
            file.own().set(path(key), item);
        } else {
            adopt(key);
            file.own().set(path(key, index), item);
        }
    }

    /** Changes one key of an item, which may have been written as its name alone. */
    void putInItem(String key, int index, KeyChange setting) {
        putInItem(key, index, "name", setting);
    }

    /** @param alone the key that an item which is a mere text stands for */
    void putInItem(String key, int index, String alone, KeyChange setting) {
        require(key, index);
        Object item = items(key).get(index);
        if (!(item instanceof Map) && setting.is(alone)) {
            setItem(key, index, Objects.requireNonNullElse(setting.value(), ""));
            return;
        }
        adopt(key);
        if (!(item instanceof Map)) {
            setItem(key, index, Map.of(alone, item));
        }
        file.put(path(key, index), setting);
    }

    void removeItem(String key, int index) {
        require(key, index);
        if (items(key).size() == 1) {
            clear(key);
        } else {
            adopt(key);
            file.own().remove(path(key, index));
        }
    }

    void raiseItem(String key, int index) {
        require(key, index);
        List<?> items = items(key);
        setItem(key, index, typed(items.get(index - 1)));
        setItem(key, index - 1, typed(items.get(index)));
    }

    /** Makes a list of ids hold these, and leaves those that stay as they are written. */
    void setWords(String key, Collection<String> wanted) {
        Set<String> had = new HashSet<>(words(key));
        Set<String> kept = new HashSet<>(wanted);
        List<String> added = wanted.stream().filter(id -> !had.contains(id)).toList();
        if (had.equals(kept)) {
            return;
        } else if (wanted.isEmpty()) {
            clear(key);
        } else if (added.size() > FEW) {
            file.own().setLong(path(key), List.copyOf(wanted));
        } else {
            adopt(key);
            file.addAll(path(key), added);
            file.removeIf(path(key), id -> !kept.contains(id));
        }
    }

    private void clear(String key) {
        if (key.equals(CommandSteps.KEY)
                || file.baseHas(path(key))
                || file.own().inherits(path(key))) {
            file.own().set(path(key), List.of());
        } else {
            file.own().remove(path(key));
        }
    }

    private void require(String key, int index) {
        if (index >= items(key).size()) {
            throw new Uneditable(say("{0} has changed meanwhile. Try again.", entry.name()));
        }
    }

    private void adopt(String key) {
        List<?> items = items(key);
        if (!items.isEmpty() && !(file.own().get(path(key)) instanceof List)) {
            if (items.size() > FEW) {
                file.own().setLong(path(key), (List<?>) typed(items));
            } else {
                file.own().set(path(key), typed(items));
            }
        }
    }

    /** With its numbers as such, so that they are not written back in quotation marks. */
    private static Object typed(Object value) {
        if (value instanceof List<?> items) {
            return items.stream().map(TableText::typed).toList();
        } else if (value instanceof Map<?, ?> entries) {
            Map<Object, Object> copy = new LinkedHashMap<>();
            entries.forEach((key, part) -> copy.put(key, typed(part)));
            return copy;
        }
        return value instanceof String text && text.matches("-?(0|[1-9]\\d{0,5})\\.\\d?[1-9]")
                ? (Object) Double.valueOf(text)
                : Objects.requireNonNull(ValueCell.plain(value));
    }

    private List<Object> path(Object... keys) {
        return Stream.concat(entry.path().stream(), Stream.of(keys)).toList();
    }
}
