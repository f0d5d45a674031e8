package liege.vassal.encoding;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import liege.yaml.YamlScalars;
import org.jspecify.annotations.Nullable;

/** A mapping that is being written, and its text: one entry a line where it fits, and in blocks where it does not. */
public final class YamlWriter {
    private static final int WIDTH = 120;

    private static final String MERGE = "<<";

    /** Keys that several entries have alike. They are written out where they are first used. */
    public record Shared(String anchor, Map<String, Object> entries, boolean first) {}

    private final Map<String, Object> entries = new LinkedHashMap<>();

    /** Empty texts, lists and mappings are left out. */
    public YamlWriter put(String key, @Nullable Object value) {
        Object plain = value instanceof YamlWriter inner ? inner.entries : value;
        if (plain != null && !plain.equals("") && !plain.equals(List.of()) && !plain.equals(Map.of())) {
            entries.put(key, plain);
        }
        return this;
    }

    /** Leaves out the value that silence would mean. */
    public YamlWriter put(String key, Object value, Object usual) {
        return value.equals(usual) ? this : put(key, value);
    }

    /** These entries after the shared ones, in place of those. */
    public YamlWriter sharing(Shared shared) {
        YamlWriter all = new YamlWriter();
        all.entries.put(MERGE, shared);
        all.entries.putAll(entries);
        all.entries.keySet().removeAll(shared.entries().keySet());
        return all;
    }

    /** Keeps an entry even if nothing is said about it. */
    public YamlWriter entry(String key, YamlWriter value) {
        entries.put(key, value.entries);
        return this;
    }

    public Map<String, Object> map() {
        return entries;
    }

    public boolean isEmpty() {
        return entries.isEmpty();
    }

    public String text() {
        StringBuilder text = new StringBuilder();
        entries.forEach((key, value) -> {
            boolean section = value instanceof Map
                    || (value instanceof List<?> list && !list.isEmpty() && list.get(0) instanceof Map);
            text.append(section && !text.isEmpty() ? "\n" : "");
            write(text, "", YamlScalars.inline(key, false) + ":", value, section);
        });
        return text.toString();
    }

    private static void write(StringBuilder text, String indent, String lead, Object value, boolean asBlock) {
        if (value instanceof Shared shared) {
            if (shared.first()) {
                write(text, indent, MERGE + ": &" + shared.anchor(), shared.entries(), false);
            } else {
                text.append(indent).append(inline(shared)).append('\n');
            }
            return;
        }
        String inline = inline(value);
        String inner = indent + "  ";
        boolean fits = indent.length() + lead.length() + inline.length() < WIDTH;
        text.append(indent).append(lead);
        if (value instanceof Map<?, ?> map && !map.isEmpty() && (asBlock || (!fits && !lead.equals("-")))) {
            text.append('\n');
            map.forEach((key, each) -> write(text, inner, YamlScalars.inline(key, false) + ":", each, false));
        } else if (value instanceof List<?> list
                && (asBlock || !fits)
                && list.stream().anyMatch(Map.class::isInstance)) {
            text.append('\n');
            list.forEach(item -> write(text, inner, "-", item, false));
        } else if (value instanceof List<?> list && !fits) {
            wrap(text, inner, list);
        } else {
            text.append(' ').append(inline).append('\n');
        }
    }

    private static String inline(Object value) {
        if (value instanceof Shared shared) {
            return MERGE + ": "
                    + (shared.first() ? "&" + shared.anchor() + " " + inline(shared.entries()) : "*" + shared.anchor());
        }
        if (value instanceof Map<?, ?> map
                && map.values().stream().anyMatch(each -> each instanceof Shared || each instanceof Map)) {
            return map.entrySet().stream()
                    .map(each -> each.getValue() instanceof Shared shared
                            ? inline(shared)
                            : YamlScalars.inline(each.getKey(), true) + ": "
                                    + (each.getValue() instanceof Map
                                            ? inline(each.getValue())
                                            : YamlScalars.inline(each.getValue(), true)))
                    .collect(Collectors.joining(", ", "{", "}"));
        }
        return YamlScalars.inline(value, false);
    }

    private static void wrap(StringBuilder text, String indent, List<?> items) {
        StringBuilder line = new StringBuilder(indent).append('[');
        for (int i = 0; i < items.size(); i++) {
            String word = YamlScalars.inline(items.get(i), true);
            if (i > 0 && line.length() + word.length() + 3 > WIDTH) {
                text.append('\n').append(line).append(',');
                line = new StringBuilder(indent).append(' ');
            } else if (i > 0) {
                line.append(", ");
            }
            line.append(word);
        }
        text.append('\n').append(line).append("]\n");
    }
}
