package liege.yaml;

import static liege.text.ProblemWords.say;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** What written values stand for, once aliases and merges are followed. Valid until the text next changes. */
final class ResolvedValues {
    /** Aliases of aliases can stand for more than memory holds. */
    private static final int MOST_STEPS = 2_000_000;

    private static final int DEEPEST = 200;

    private final WrittenValue root;
    private @Nullable Map<WrittenValue, WrittenValue> anchors;
    private int steps;

    ResolvedValues(WrittenValue root) {
        this.root = root;
    }

    /** The first alias that refers to a value. */
    @Nullable
    WrittenValue firstUser(WrittenValue anchored) {
        return anchors().entrySet().stream()
                .filter(use -> use.getValue() == anchored)
                .map(Map.Entry::getKey)
                .findFirst()
                .orElse(null);
    }

    WrittenValue target(WrittenValue value) {
        WrittenValue target = value.form == WrittenValue.Form.ALIAS ? anchors().get(value) : value;
        if (target == null) {
            throw new Uneditable(say("nothing is called &{0}", value.text));
        }
        return target;
    }

    @Nullable
    WrittenValue find(List<?> path) {
        WrittenValue found = root;
        for (Object step : path) {
            found = target(found);
            WrittenValue child = found.child(step);
            found = child != null ? child : inherited(found).get(step);
            if (found == null) {
                return null;
            }
        }
        return target(found);
    }

    /** What a mapping's merge key offers, also where the mapping overrides it. */
    Map<String, WrittenValue> inherited(WrittenValue mapping) {
        return inherited(mapping, 0);
    }

    /** Maps, lists, and whatever the function makes of each scalar. */
    Object value(WrittenValue written, Function<WrittenValue, Object> scalar) {
        return value(written, scalar, 0);
    }

    /** A value that reads as this one does, to be written elsewhere. */
    Object copy(WrittenValue written) {
        return value(written, scalar -> scalar.style == ' ' ? new YamlScalars.Plain(scalar.text) : scalar.text);
    }

    private Object value(WrittenValue written, Function<WrittenValue, Object> scalar, int depth) {
        count(depth);
        WrittenValue value = target(written);
        if (value.form == WrittenValue.Form.SEQUENCE) {
            return value.children().stream()
                    .map(item -> value(item, scalar, depth + 1))
                    .toList();
        }
        if (value.form == WrittenValue.Form.SCALAR) {
            return scalar.apply(value);
        }
        Map<String, Object> values = new LinkedHashMap<>();
        entries(value, depth).forEach((key, entry) -> values.put(key, value(entry, scalar, depth + 1)));
        return values;
    }

    private Map<String, WrittenValue> entries(WrittenValue mapping, int depth) {
        Map<String, WrittenValue> entries = inherited(mapping, depth);
        mapping.children().forEach(child -> entries.put(child.key, child));
        entries.remove(WrittenValue.MERGE);
        return entries;
    }

    private Map<String, WrittenValue> inherited(WrittenValue mapping, int depth) {
        count(depth);
        Map<String, WrittenValue> inherited = new LinkedHashMap<>();
        WrittenValue merge = mapping.child(WrittenValue.MERGE);
        if (merge != null) {
            WrittenValue merged = target(merge);
            for (WrittenValue source :
                    merged.form == WrittenValue.Form.SEQUENCE ? merged.children() : List.of(merged)) {
                entries(target(source), depth + 1).forEach(inherited::putIfAbsent);
            }
        }
        return inherited;
    }

    private void count(int depth) {
        if (depth > DEEPEST || ++steps > MOST_STEPS) {
            throw new Uneditable(say("the aliases in this file go round in a circle or stand for too much"));
        }
    }

    private Map<WrittenValue, WrittenValue> anchors() {
        if (anchors == null) {
            Map<WrittenValue, WrittenValue> uses = new LinkedHashMap<>();
            Map<String, WrittenValue> named = new HashMap<>();
            root.visit(value -> {
                if (value.anchor != null) {
                    named.put(value.anchor, value);
                } else if (value.form == WrittenValue.Form.ALIAS && named.containsKey(value.text)) {
                    uses.put(value, named.get(value.text));
                }
            });
            anchors = uses;
        }
        return anchors;
    }
}
