package liege.model;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** YAML whose meaning only the rules know (pack settings, variables, event effects), kept as written. */
public sealed interface Value {
    Source source();

    /**
     * A word, number or text exactly as typed, without its quotes. An absent value is empty.
     *
     * @param stretches where its parts stand in the file, in order, if it may hold a formula and is not written straight on
     */
    record Scalar(String text, Source source, List<Stretch> stretches) implements Value {
        public Scalar(String text, Source source) {
            this(text, source, List.of());
        }

        /** Where one of its characters stands. */
        public Source at(int offset) {
            int found = Collections.binarySearch(
                    stretches, new Stretch(offset, source), Comparator.comparingInt(Stretch::offset));
            int index = found >= 0 ? found : -found - 2;
            Stretch from = index < 0 ? new Stretch(0, source) : stretches.get(index);
            return new Source(
                    from.source().file(), from.source().line(), from.source().column() + offset - from.offset());
        }

        /** As in a spreadsheet, "=" starts one. */
        public boolean isFormula() {
            return text.startsWith("=");
        }
    }

    /** Where a text goes on from one of its characters, as after a quotation mark or on a new line. */
    record Stretch(int offset, Source source) {}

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
