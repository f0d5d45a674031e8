package liege.yaml;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** What written values stand for, once aliases and merges are followed. Valid until the text next changes. */
final class Meaning {
    /** Aliases of aliases can stand for more than memory holds. */
    private static final int MOST_STEPS = 2_000_000;

    private static final int DEEPEST = 200;

    private final Written root;
    private @Nullable Map<Written, Written> anchors;
    private int steps;

    Meaning(Written root) {
        this.root = root;
    }

    /** The first alias that refers to a value. */
    @Nullable
    Written firstUser(Written anchored) {
        return anchors().entrySet().stream()
                .filter(use -> use.getValue() == anchored)
                .map(Map.Entry::getKey)
                .findFirst()
                .orElse(null);
    }

    Written target(Written value) {
        Written target = value.form == Written.Form.ALIAS ? anchors().get(value) : value;
        if (target == null) {
            throw new Uneditable("nothing is called &" + value.text);
        }
        return target;
    }

    @Nullable
    Written find(List<?> path) {
        Written found = root;
        for (Object step : path) {
            found = target(found);
            Written child = found.child(step);
            found = child != null ? child : inherited(found).get(step);
            if (found == null) {
                return null;
            }
        }
        return target(found);
    }

    /** What a mapping's merge key offers, also where the mapping overrides it. */
    Map<String, Written> inherited(Written mapping) {
        return inherited(mapping, 0);
    }

    /** Maps, lists, and whatever the function makes of each scalar. */
    Object value(Written written, Function<Written, Object> scalar) {
        return value(written, scalar, 0);
    }

    /** A value that reads as this one does, to be written elsewhere. */
    Object copy(Written written) {
        return value(written, scalar -> scalar.style == ' ' ? new YamlWords.Plain(scalar.text) : scalar.text);
    }

    private Object value(Written written, Function<Written, Object> scalar, int depth) {
        count(depth);
        Written value = target(written);
        if (value.form == Written.Form.SEQUENCE) {
            return value.children().stream()
                    .map(item -> value(item, scalar, depth + 1))
                    .toList();
        }
        if (value.form == Written.Form.SCALAR) {
            return scalar.apply(value);
        }
        Map<String, Object> values = new LinkedHashMap<>();
        entries(value, depth).forEach((key, entry) -> values.put(key, value(entry, scalar, depth + 1)));
        return values;
    }

    private Map<String, Written> entries(Written mapping, int depth) {
        Map<String, Written> entries = inherited(mapping, depth);
        mapping.children().forEach(child -> entries.put(child.key, child));
        entries.remove(Written.MERGE);
        return entries;
    }

    private Map<String, Written> inherited(Written mapping, int depth) {
        count(depth);
        Map<String, Written> inherited = new LinkedHashMap<>();
        Written merge = mapping.child(Written.MERGE);
        if (merge != null) {
            Written merged = target(merge);
            for (Written source : merged.form == Written.Form.SEQUENCE ? merged.children() : List.of(merged)) {
                entries(target(source), depth + 1).forEach(inherited::putIfAbsent);
            }
        }
        return inherited;
    }

    private void count(int depth) {
        if (depth > DEEPEST || ++steps > MOST_STEPS) {
            throw new Uneditable("the aliases in this file go round in a circle or stand for too much");
        }
    }

    private Map<Written, Written> anchors() {
        if (anchors == null) {
            Map<Written, Written> uses = new LinkedHashMap<>();
            Map<String, Written> named = new HashMap<>();
            root.visit(value -> {
                if (value.anchor != null) {
                    named.put(value.anchor, value);
                } else if (value.form == Written.Form.ALIAS && named.containsKey(value.text)) {
                    uses.put(value, named.get(value.text));
                }
            });
            anchors = uses;
        }
        return anchors;
    }
}
