package liege.model;

import java.util.List;
import java.util.Optional;

/** YAML whose meaning only the rules know (pack settings, variables, event effects), kept as written. */
public sealed interface Value {
    Source source();

    /** A word, number or text exactly as typed, without its quotes. An absent value is empty. */
    record Scalar(String text, Source source) implements Value {
        /** As in a spreadsheet, "=" starts one. */
        public boolean isFormula() {
            return text.startsWith("=");
        }
    }

    /** A list. */
    record Items(List<Value> items, Source source) implements Value {}

    /** A mapping, in the order written. */
    record Entries(List<Entry> entries, Source source) implements Value {
        public Optional<Value> get(String key) {
            return entries.stream()
                    .filter(entry -> entry.key().equals(key))
                    .map(Entry::value)
                    .findFirst();
        }
    }

    /** One key of a mapping; the source is the key's. */
    record Entry(String key, Value value, Source source) {}
}
