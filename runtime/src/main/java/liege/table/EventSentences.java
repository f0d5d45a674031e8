package liege.table;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.stream.Collectors;
import liege.model.Layout;
import liege.model.Module;
import liege.model.Value;
import liege.text.Words;

/**
 * Words a card's effects, a line for each, so that its text cannot drift from what it does.
 *
 * @param sentences the layout's own wording, by the effect's name. An effect without one is its name and its values.
 */
record EventSentences(Map<String, String> names, Translation words, Map<String, String> sentences) {
    /** No card has room for more of a list, or for a longer text. */
    private static final int MOST_ITEMS = 40;

    private static final int LONGEST = 4000;

    String of(Value event) {
        return event instanceof Value.Items effects
                ? cut(effects.items().stream().limit(MOST_ITEMS).map(this::of).collect(Collectors.joining("\n")))
                : event instanceof Value.Entries effect
                        ? cut(effect.entries().stream()
                                .limit(MOST_ITEMS)
                                .map(entry -> sentence(entry.key(), entry.value()))
                                .collect(Collectors.joining("\n")))
                        : sentence(((Value.Scalar) event).text(), new Value.Scalar("", event.source()));
    }

    private String sentence(String effect, Value given) {
        String pattern = sentences.get(effect.replace('_', '-'));
        Map<String, String> parts = given instanceof Value.Entries named ? parts(named) : Map.of();
        String all = parts.isEmpty() ? phrase(given) : listed(parts);
        if (pattern == null) {
            String label = words.text(Words.sentence(spaced(effect)));
            return label + (all.isEmpty() ? "" : ": " + all) + (all.endsWith(".") ? "" : ".");
        }
        return cut(Layout.BLANK
                .matcher(cut(words.text(pattern)))
                .replaceAll(blank -> Matcher.quoteReplacement(parts.getOrDefault(
                        blank.group(2), parts.isEmpty() || blank.group(2).equals("value") ? all : ""))));
    }

    /** A list that holds mappings is taken for effects within the effect. */
    private String phrase(Value value) {
        if (value instanceof Value.Items list) {
            return list.items().stream().anyMatch(Value.Entries.class::isInstance)
                    ? of(list).replace('\n', ' ')
                    : cut(list.items().stream()
                            .limit(MOST_ITEMS)
                            .map(this::phrase)
                            .collect(Collectors.joining(", ")));
        } else if (value instanceof Value.Entries named) {
            return listed(parts(named));
        }
        return words.text(names.getOrDefault(((Value.Scalar) value).text(), ((Value.Scalar) value).text()));
    }

    private Map<String, String> parts(Value.Entries named) {
        Map<String, String> parts = new LinkedHashMap<>();
        named.entries().stream().limit(MOST_ITEMS).forEach(entry -> parts.put(entry.key(), phrase(entry.value())));
        return parts;
    }

    private String listed(Map<String, String> parts) {
        return cut(parts.entrySet().stream()
                .map(part -> words.text(spaced(part.getKey())) + " " + part.getValue())
                .collect(Collectors.joining("; ")));
    }

    /** The names of all that an effect may name, by id. */
    static Map<String, String> names(Module module) {
        Map<String, String> names = new HashMap<>();
        module.seats().forEach(it -> names.putIfAbsent(it.id(), it.name()));
        module.kinds().forEach(it -> names.putIfAbsent(it.id(), it.name()));
        module.spaces().forEach(it -> names.putIfAbsent(it.id(), it.name()));
        module.tracks().forEach(it -> names.putIfAbsent(it.id(), it.name()));
        module.maps().forEach(map -> map.regions().forEach(it -> names.putIfAbsent(it.id(), it.name())));
        module.lists().values().forEach(list -> list.forEach(it -> names.putIfAbsent(it.id(), it.name())));
        return names;
    }

    private static String spaced(String id) {
        return id.replace('-', ' ').replace('_', ' ');
    }

    private static String cut(String text) {
        return text.substring(0, Math.min(text.length(), LONGEST));
    }
}
