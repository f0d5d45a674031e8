package liege.sheet;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import liege.yaml.YamlEditor;
import org.jspecify.annotations.Nullable;

/** What one row asks of one space, connection, piece or card. */
final class RowEntry {
    /** The value of a key that is to be taken out, since the format has no word for "none" there. */
    static final Object UNSAID = Optional.empty();

    /**
     * One value to write.
     *
     * @param usual whether it is what the key means when left out
     */
    private record Setting(List<String> keys, Object value, boolean usual, int column) {}

    private final Sheet.Row row;
    private final String subject;
    private final boolean added;
    private final List<Setting> settings = new ArrayList<>();

    RowEntry(Sheet.Row row, String subject, boolean added) {
        this.row = row;
        this.subject = subject;
        this.added = added;
    }

    Sheet.Row row() {
        return row;
    }

    String subject() {
        return subject;
    }

    boolean isAdded() {
        return added;
    }

    boolean changesNothing() {
        return !added && settings.isEmpty();
    }

    /** Notes a value, unless the thing has it already. */
    void set(String key, Object value, @Nullable Object now, @Nullable Object usual, int column) {
        set(List.of(key), value, now, usual, column);
    }

    void set(List<String> keys, Object value, @Nullable Object now, @Nullable Object usual, int column) {
        if (!value.equals(added ? usual : now)) {
            put(keys, value, value.equals(usual), column);
        }
    }

    /** Notes a value that differs. */
    void put(List<String> keys, Object value, boolean usual, int column) {
        settings.add(new Setting(keys, value, usual, column));
    }

    /** The value that has been noted for one of the thing's own keys. */
    Optional<Object> noted(String key) {
        return settings.stream()
                .filter(each -> each.keys().equals(List.of(key)))
                .map(Setting::value)
                .findFirst();
    }

    /** The keys and values of an entry that is not written yet, after those given. */
    Map<String, Object> over(Map<String, Object> start) {
        Map<String, Object> values = new LinkedHashMap<>(start);
        settings.stream()
                .filter(setting -> !setting.value().equals(UNSAID))
                .forEach(setting -> nest(values, setting.keys(), setting.value()));
        return values;
    }

    private static void nest(Map<String, Object> values, List<String> keys, Object value) {
        Map<String, Object> inner = new LinkedHashMap<>();
        if (keys.size() > 1) {
            if (values.get(keys.get(0)) instanceof Map<?, ?> begun) {
                begun.forEach((key, each) -> inner.put(key.toString(), each));
            }
            nest(inner, keys.subList(1, keys.size()), value);
        }
        values.put(keys.get(0), keys.size() > 1 ? inner : value);
    }

    /** Changes an entry that is written. A usual value is left unsaid, unless another would then show through. */
    void write(YamlEditor yaml, List<Object> entry, boolean overBase) {
        for (Setting setting : settings) {
            List<Object> path =
                    Stream.concat(entry.stream(), setting.keys().stream()).toList();
            List<Object> parent = path.subList(0, path.size() - 1);
            if (setting.keys().size() > 1 && yaml.get(parent) instanceof String) {
                // "fortress: true" has no room for attributes.
                yaml.set(parent, Map.of());
            }
            if (setting.value().equals(UNSAID) || (setting.usual() && !overBase && !yaml.inherits(path))) {
                yaml.remove(path);
            } else {
                yaml.set(path, setting.value());
            }
        }
    }

    ImportPlan.Outcome outcome() {
        ImportPlan.Effect effect = added
                ? ImportPlan.Effect.ADDED
                : settings.isEmpty() ? ImportPlan.Effect.SAME : ImportPlan.Effect.CHANGED;
        return new ImportPlan.Outcome(
                row.number(),
                subject,
                effect,
                settings.stream().map(Setting::column).collect(Collectors.toSet()));
    }
}
