package liege.check;

import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import liege.model.Source;
import liege.model.Value;
import liege.yaml.Node;

/** Hands on YAML that only the rules can check. */
final class RawValues {
    private RawValues() {}

    static Value.Entries entries(Field field) {
        return entries(field.entries().values(), field.valueSource());
    }

    static Value.Items items(Field field) {
        return field.node().map(RawValues::value).orElse(null) instanceof Value.Items items
                ? items
                : new Value.Items(List.of(), field.source());
    }

    /** The upper entries, and those of the lower that they do not replace. */
    static Value.Entries merge(Value.Entries lower, Value.Entries upper) {
        Map<String, Value.Entry> all = new LinkedHashMap<>();
        Stream.concat(lower.entries().stream(), upper.entries().stream()).forEach(entry -> all.put(entry.key(), entry));
        return new Value.Entries(List.copyOf(all.values()), upper.source());
    }

    private static Value.Entries entries(Collection<Node.Entry> entries, Source source) {
        return new Value.Entries(
                entries.stream()
                        .map(entry -> new Value.Entry(
                                entry.key().text(),
                                value(entry.value()),
                                entry.key().source()))
                        .toList(),
                source);
    }

    static Value value(Node node) {
        if (node instanceof Node.Mapping mapping) {
            return entries(mapping.entries(), node.source());
        }
        if (node instanceof Node.Sequence list) {
            return new Value.Items(list.items().stream().map(RawValues::value).toList(), node.source());
        }
        Node.Scalar scalar = (Node.Scalar) node;
        Value.Scalar value = new Value.Scalar(scalar.text(), node.source(), scalar.stretches());
        return value.isFormula() ? new Value.Scalar(value.text(), value.at(0), value.stretches()) : value;
    }
}
