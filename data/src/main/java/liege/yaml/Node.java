package liege.yaml;

import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import liege.model.Source;
import liege.model.Value;

/** A piece of YAML that remembers where and how it was written. Every scalar is text until a schema says otherwise. */
public sealed interface Node {
    Span span();

    default Source source() {
        return span().source();
    }

    default int start() {
        return span().start();
    }

    default int end() {
        return span().end();
    }

    /** How a scalar is written. */
    enum Style {
        PLAIN,
        SINGLE_QUOTED,
        DOUBLE_QUOTED,
        LITERAL,
        FOLDED
    }

    /** A word, number or text, without its quotes and with accents composed (NFC). */
    record Scalar(String text, Style style, Span span, List<Value.Stretch> stretches) implements Node {
        /** Whether nothing at all is written, as after {@code key:}. */
        public boolean isAbsent() {
            return style == Style.PLAIN && text.isEmpty();
        }
    }

    /** A list, in brackets if {@code flow} and with dashes if not. */
    record Sequence(List<Node> items, boolean flow, Span span) implements Node {}

    /**
     * Keys and their values, in braces if {@code flow} and one to a line if not.
     *
     * @param byKey what the mapping means, in order: merges are applied, and of a doubled key only the first is kept
     * @param written the entries as they stand in the text, {@code <<} included
     */
    record Mapping(Map<String, Entry> byKey, List<Entry> written, boolean flow, Span span) implements Node {
        public Collection<Entry> entries() {
            return byKey.values();
        }

        public Optional<Entry> entry(String key) {
            return Optional.ofNullable(byKey.get(key));
        }

        public Optional<Node> get(String key) {
            return entry(key).map(Entry::value);
        }
    }

    /** One key of a mapping. A merged entry came through {@code <<}, and its spans are where it was written. */
    record Entry(Scalar key, Node value, boolean merged) {}
}
