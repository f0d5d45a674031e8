package liege.editor.form;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Supplier;
import liege.model.Source;
import liege.model.Value;
import org.jspecify.annotations.Nullable;

/** A place in a YAML value that a form reads and writes. Values are texts, numbers, flags, lists and maps. */
public record ValueCell(Supplier<@Nullable Object> reader, Consumer<@Nullable Object> writer) {
    @Nullable
    Object get() {
        return reader.get();
    }

    /** Null takes the value away. */
    void set(@Nullable Object value) {
        writer.accept(value);
    }

    /** A copy of its items. The format lets one value stand for a list of one. */
    List<Object> items() {
        Object value = get();
        return new ArrayList<>(
                value instanceof List<?> list ? list : value == null || value.equals("") ? List.of() : List.of(value));
    }

    void changeItems(Consumer<List<Object>> change) {
        List<Object> items = items();
        change.accept(items);
        set(items);
    }

    ValueCell item(int index) {
        return new ValueCell(
                () -> index < items().size() ? items().get(index) : null,
                value -> changeItems(items -> items.set(index, value == null ? "" : value)));
    }

    /** A copy of its entries; none if it is not a map. */
    Map<Object, Object> entries() {
        return new LinkedHashMap<>(get() instanceof Map<?, ?> map ? map : Map.of());
    }

    ValueCell entry(String key) {
        return new ValueCell(() -> entries().get(key), value -> {
            Map<Object, Object> entries = entries();
            entries.compute(key, (same, old) -> value);
            set(entries.isEmpty() ? null : entries);
        });
    }

    /** A model's {@link Value} or a {@code YamlEditor}'s texts, with numbers and flags as such, to be written plain. */
    public static @Nullable Object plain(@Nullable Object value) {
        Map<String, Object> map = new LinkedHashMap<>();
        if (value instanceof Value.Entries entries) {
            entries.entries().forEach(entry -> map.put(entry.key(), present(entry.value())));
            return map;
        } else if (value instanceof Map<?, ?> entries) {
            entries.forEach((key, part) -> map.put(key.toString(), present(part)));
            return map;
        } else if (value instanceof Value.Items list) {
            return plain(list.items());
        } else if (value instanceof List<?> list) {
            return list.stream().map(ValueCell::present).toList();
        } else if (value instanceof Value.Scalar scalar) {
            return plain(scalar.text());
        } else if (value instanceof String text && text.matches("0|-?[1-9][0-9]{0,8}")) {
            return Integer.valueOf(text);
        }
        return "true".equals(value) || "false".equals(value) ? Boolean.valueOf("true".equals(value)) : value;
    }

    /** The reverse of {@link #plain}. */
    static Value written(Object value) {
        Source nowhere = Source.of("");
        if (value instanceof Map<?, ?> map) {
            return new Value.Entries(
                    map.entrySet().stream()
                            .map(entry ->
                                    new Value.Entry(entry.getKey().toString(), written(entry.getValue()), nowhere))
                            .toList(),
                    nowhere);
        }
        return value instanceof List<?> list
                ? new Value.Items(list.stream().map(ValueCell::written).toList(), nowhere)
                : new Value.Scalar(value.toString(), nowhere);
    }

    private static Object present(@Nullable Object value) {
        return Objects.requireNonNullElse(plain(value), "");
    }
}
