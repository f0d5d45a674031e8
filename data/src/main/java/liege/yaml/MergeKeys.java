package liege.yaml;

import static liege.text.ProblemWords.say;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import liege.model.Problem;
import liege.yaml.Node.Entry;
import liege.yaml.Node.Mapping;

/** Works out what a mapping's entries mean: its own keys win over merged ones, and earlier merges over later ones. */
final class MergeKeys {
    private MergeKeys() {}

    static Map<String, Entry> apply(List<Entry> written, List<Problem> problems) {
        Map<String, Entry> meant = new LinkedHashMap<>();
        for (Entry entry : written) {
            String key = entry.key().text();
            Entry earlier = meant.get(key);
            if (key.equals("<<") && entry.key().style() == Node.Style.PLAIN) {
                merge(entry.value(), meant, problems);
            } else if (earlier == null || earlier.merged()) {
                meant.put(key, entry);
            } else {
                problems.add(Problem.error(
                        entry.key().source(),
                        say(
                                "\"{0}\" is written twice, first on line {1}; remove or rename one",
                                key, earlier.key().source().line())));
            }
        }
        return Collections.unmodifiableMap(meant);
    }

    private static void merge(Node value, Map<String, Entry> meant, List<Problem> problems) {
        for (Node part : value instanceof Node.Sequence list ? list.items() : List.of(value)) {
            if (part instanceof Mapping mapping) {
                mapping.byKey()
                        .forEach((key, entry) -> meant.putIfAbsent(key, new Entry(entry.key(), entry.value(), true)));
            } else {
                problems.add(Problem.error(part.source(), say("<< takes an alias of a mapping, as in <<: *infantry")));
            }
        }
    }
}
