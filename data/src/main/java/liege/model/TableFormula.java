package liege.model;

import java.util.stream.Collectors;

/**
 * A formula or a list of effects in the free table's files. It can use the name {@code piece}.
 *
 * @param key the same for all that are written alike, which are compiled once
 */
public record TableFormula(Sort sort, Value written, String key) {
    /** What it gives. */
    public enum Sort {
        CONDITION,
        NUMBER,
        TEXT,
        EFFECTS
    }

    public static TableFormula of(Sort sort, Value written) {
        return new TableFormula(sort, written, sort + " " + spelt(written));
    }

    private static String spelt(Value value) {
        if (value instanceof Value.Items list) {
            return list.items().stream().map(TableFormula::spelt).collect(Collectors.joining(",", "[", "]"));
        } else if (value instanceof Value.Entries mapping) {
            return mapping.entries().stream()
                    .map(entry -> entry.key().length() + ":" + entry.key() + spelt(entry.value()))
                    .collect(Collectors.joining(",", "{", "}"));
        }
        String text = ((Value.Scalar) value).text();
        return text.length() + ":" + text;
    }
}
