package liege.vassal;

import java.util.Map;
import liege.vassal.encoding.YamlWriter;
import liege.vassal.formula.Formula;

/**
 * One flag, value, overlay, command, ban or reaction of a kind's traits.
 *
 * @param origin the prototype that gives it, or empty
 * @param section where in a trait it is written; empty for a flag
 */
record Feature(String origin, String section, String id, Object value) {
    /** An effect with its values, or with its first alone. */
    static Object effect(String name, Object values) {
        Object given = values instanceof YamlWriter mapping ? mapping.map() : values;
        return Map.of(
                name,
                given instanceof Map<?, ?> map && map.size() == 1
                        ? map.values().iterator().next()
                        : given);
    }

    /** A condition as it is written, or nothing if it always holds. */
    static Object when(Formula test) {
        return test.equals(Formula.TRUE) ? "" : test.written();
    }

    /** A text as it is written, or nothing if it is empty. */
    static Object text(Formula text) {
        return "".equals(text.constant()) ? "" : text.asText().written();
    }
}
