package liege.check;

import static liege.text.ProblemWords.say;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import liege.model.Area;
import liege.model.Point;
import liege.model.Source;
import liege.yaml.Node;
import org.jspecify.annotations.Nullable;

/**
 * One place in a checked file, whether or not anything is written there. It may have several layers, as where an add-on
 * or a scenario changes it: mappings merge key by key, and anything else replaces what is beneath. A value that was
 * rejected counts as not written, and the schema supplies the defaults.
 */
final class Field {
    private final String id;
    private final SchemaForm form;
    private final List<Node> layers = new ArrayList<>(1);
    private final ProblemList report;
    private final @Nullable Field parent;
    private Source source;
    private boolean spoilt;
    private @Nullable Boolean hasBadKey;

    Field(String id, SchemaForm form, Source source, @Nullable Field parent, ProblemList report) {
        this.id = id;
        this.form = form;
        this.source = source;
        this.parent = parent;
        this.report = report;
    }

    /** Adds a layer on top, while the field is being made. */
    Field lay(Node node, Source where) {
        source = where;
        if (report.isRejected(node)) {
            spoilt = true;
        } else if (!form.isNothing(node)) {
            layers.add(node);
        }
        return this;
    }

    /** A field with another's layers on top of this one's. */
    Field beneath(Field upper) {
        Field both = new Field(id, form, upper.source, upper.parent, report);
        both.layers.addAll(layers);
        both.layers.addAll(upper.layers);
        both.spoilt = spoilt || upper.spoilt;
        return both;
    }

    /** Its key, or the name of its file. */
    String id() {
        return id;
    }

    SchemaForm form() {
        return form;
    }

    /** Where its key is, or failing that the key of the nearest thing around it. */
    Source source() {
        return source;
    }

    Source valueSource() {
        return node().map(Node::source).orElse(source);
    }

    Optional<Node> node() {
        return layers.isEmpty() ? Optional.empty() : Optional.of(layers.get(layers.size() - 1));
    }

    boolean isPresent() {
        return !layers.isEmpty();
    }

    /** Each layer by itself, the lowest first. */
    List<Field> layers() {
        return layers.stream()
                .map(node -> new Field(id, form, node.source(), parent, report).lay(node, node.source()))
                .toList();
    }

    /** Whether an error already reported may have cost this field some of what was meant to be in it. */
    boolean isDamaged() {
        return spoilt
                || (parent != null && (isPresent() ? parent.isSpoilt(id) : parent.isDamaged() || parent.hasBadKey()));
    }

    private boolean isSpoilt(String key) {
        return spoilt || (parent != null && parent.isSpoilt(id)) || (form.defines(key) && isDoubled(key));
    }

    private boolean isDoubled(String key) {
        return layers.stream()
                .anyMatch(layer -> layer instanceof Node.Mapping mapping
                        && mapping.written().size() < 100
                        && mapping.written().stream()
                                        .filter(entry -> entry.key().text().equals(key))
                                        .count()
                                > 1);
    }

    boolean hasBadKey() {
        if (hasBadKey == null) {
            hasBadKey = layers.stream()
                    .anyMatch(layer -> layer instanceof Node.Mapping mapping
                            && mapping.entries().stream().anyMatch(entry -> report.isRejected(entry.key())));
        }
        return hasBadKey;
    }

    Field get(String key) {
        Field child = new Field(key, form.property(key), source, this, report);
        for (Node.Mapping mapping : mappings()) {
            Node.Entry entry = mapping.byKey().get(key);
            if (entry != null) {
                child.lay(entry.value(), entry.key().source());
            }
        }
        return child;
    }

    private List<Node.Mapping> mappings() {
        if (layers.size() == 1 && layers.get(0) instanceof Node.Mapping only) {
            return List.of(only);
        }
        List<Node.Mapping> mappings = new ArrayList<>(layers.size());
        for (Node layer : layers) {
            if (layer instanceof Node.Mapping mapping) {
                mappings.add(mapping);
            } else if (layer instanceof Node.Scalar scalar
                    && !Scalars.flag(scalar.text()).orElse(false)) {
                mappings.clear();
            }
        }
        return mappings;
    }

    /** The topmost entry of each key, in the order that the keys first appear. */
    Map<String, Node.Entry> entries() {
        if (layers.size() == 1 && layers.get(0) instanceof Node.Mapping only) {
            return only.byKey();
        }
        Map<String, Node.Entry> entries = new LinkedHashMap<>();
        mappings().forEach(mapping -> entries.putAll(mapping.byKey()));
        return entries;
    }

    /** The fields of a mapping by id. A plain list of ids counts as a mapping of each to nothing. */
    List<Field> children() {
        Map<String, Field> children = new LinkedHashMap<>();
        for (Node layer : layers) {
            if (layer instanceof Node.Mapping mapping) {
                for (Node.Entry entry : mapping.entries()) {
                    children.computeIfAbsent(entry.key().text(), key -> child(key, source))
                            .lay(entry.value(), entry.key().source());
                }
            } else if (layer instanceof Node.Sequence list) {
                Set<String> seen = new HashSet<>();
                for (Node item : list.items()) {
                    if (item instanceof Node.Scalar word && !word.text().isEmpty()) {
                        children.putIfAbsent(word.text(), child(word.text(), word.source()));
                        if (!seen.add(word.text())) {
                            report.error(word.source(), say("{0} is listed twice", ProblemList.quote(word.text())));
                        }
                    }
                }
            }
        }
        return List.copyOf(children.values());
    }

    private Field child(String key, Source where) {
        return new Field(key, form.property(key), where, this, report);
    }

    /** The items of the topmost list. A single value counts as a list of one. */
    List<Field> items() {
        if (!(node().orElse(null) instanceof Node.Sequence list)) {
            return isPresent() ? List.of(this) : List.of();
        }
        List<Field> items = new ArrayList<>();
        for (Node item : list.items()) {
            items.add(new Field(id, form.item(items.size()), item.source(), this, report).lay(item, item.source()));
        }
        return items;
    }

    /** The items of every layer, for lists that an add-on adds to. */
    List<Field> allItems() {
        return layers().stream().flatMap(layer -> layer.items().stream()).toList();
    }

    Optional<String> written() {
        return node().orElse(null) instanceof Node.Scalar scalar ? Optional.of(scalar.text()) : Optional.empty();
    }

    String text() {
        return written().orElseGet(() -> form.fallback().asText());
    }

    /** What its {@code name} says, or else its id. */
    String name() {
        return get("name").written().filter(name -> !name.isBlank()).orElse(id);
    }

    boolean flag() {
        return Scalars.flag(text()).orElse(false);
    }

    double number() {
        return Scalars.number(text()).orElse(0.0);
    }

    int integer() {
        return (int) number();
    }

    Optional<String> color() {
        return Scalars.color(text());
    }

    Optional<Point> point() {
        return numbers(2).map(n -> new Point(n[0], n[1]));
    }

    Optional<Area> area() {
        return numbers(4).map(n -> new Area(n[0], n[1], n[2], n[3]));
    }

    /** Those of a list's items that are points. */
    List<Point> points() {
        return isPresent()
                ? items().stream().flatMap(item -> item.point().stream()).toList()
                : List.of();
    }

    private Optional<double[]> numbers(int count) {
        List<Field> items = items();
        if ((isPresent() ? items.size() : form.fallback().size()) != count) {
            return Optional.empty();
        }
        double[] numbers = new double[count];
        for (int i = 0; i < count; i++) {
            if (isPresent() && !items.get(i).isPresent()) {
                return Optional.empty();
            }
            numbers[i] = isPresent()
                    ? items.get(i).number()
                    : form.fallback().path(i).asDouble();
        }
        return Optional.of(numbers);
    }
}
