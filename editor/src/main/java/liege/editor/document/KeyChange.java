package liege.editor.document;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import liege.model.Attribute;
import liege.model.ValueType;
import org.jspecify.annotations.Nullable;

/**
 * A new value for one of a thing's keys.
 *
 * @param value null to leave it unsaid
 * @param usual what it is when unsaid, if writing that out would be noise
 */
public record KeyChange(
        List<String> keys, @Nullable Object value, @Nullable Object usual) {
    /** The format's word for no value, where leaving the key out would give a default. */
    public static final String NONE = "none";

    public static KeyChange of(String key, @Nullable Object value) {
        return new KeyChange(List.of(key), value, null);
    }

    public static KeyChange of(String key, @Nullable Object value, @Nullable Object usual) {
        return new KeyChange(List.of(key), value, usual);
    }

    /** An emptied field means no value, so it must say so where the attribute has a default. */
    public static KeyChange of(Attribute attribute, @Nullable Object value) {
        Object none = attribute.type() instanceof ValueType.Text ? "" : NONE;
        return of(attribute.id(), value == null && attribute.fallback() != null ? none : value, attribute.fallback());
    }

    public KeyChange under(String key) {
        return new KeyChange(Stream.concat(Stream.of(key), keys.stream()).toList(), value, usual);
    }

    public boolean is(String key) {
        return keys.equals(List.of(key));
    }

    /** A thing's attributes as they are with this setting, if it is of one of those declared. */
    public Map<String, Object> applyTo(Map<String, Object> attributes, List<Attribute> declared) {
        if (declared.stream().noneMatch(attribute -> is(attribute.id()))) {
            return attributes;
        }
        Map<String, Object> changed = new LinkedHashMap<>(attributes);
        changed.compute(keys.get(0), (key, old) -> NONE.equals(value) ? null : value);
        return changed;
    }
}
