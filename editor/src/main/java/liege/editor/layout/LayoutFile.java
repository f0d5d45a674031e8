package liege.editor.layout;

import static liege.editor.widget.EditorWords.say;

import java.awt.geom.AffineTransform;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import liege.editor.document.DraftFiles;
import liege.editor.document.Edit;
import liege.editor.document.KeyChange;
import liege.editor.document.LayeredFile;
import liege.editor.document.Page;
import liege.editor.document.RevisedRecords;
import liege.editor.document.SwappedLines;
import liege.editor.form.Form;
import liege.editor.form.ValueCell;
import liege.editor.session.EditorSession;
import liege.editor.session.Selection;
import liege.model.Area;
import liege.model.Layout;
import liege.model.Module;
import liege.yaml.ModuleFiles;
import liege.yaml.Uneditable;
import org.jspecify.annotations.Nullable;

/** A layout's elements as they are written, and the edits that change them. */
public record LayoutFile(DraftFiles draft, Layout layout) {
    static final List<String> SORTS = List.of("text", "rect", "ellipse", "picture", "unit");
    private static final List<String> ELEMENTS = List.of("elements");

    /** One element. It is here even if it has an error that keeps it from being drawn. */
    public record Item(int index, Map<?, ?> keys) {
        String sort() {
            return SORTS.stream().filter(keys::containsKey).findFirst().orElse("");
        }

        String text(String key) {
            return Objects.toString(keys.get(key), "");
        }

        double number(String key, double usual) {
            return keys.get(key) instanceof Number number ? number.doubleValue() : usual;
        }

        /** Turns what lies in its area as it is itself turned. */
        AffineTransform turn(Rectangle2D area) {
            return AffineTransform.getRotateInstance(
                    Math.toRadians(number("rotate", 0)), area.getCenterX(), area.getCenterY());
        }

        /** What it covers in an area, turned. */
        java.awt.Shape outline(Rectangle2D area) {
            return turn(area).createTransformedShape(area);
        }

        String areaKey() {
            return sort().equals("text") || sort().equals("unit") ? "in" : sort();
        }
    }

    private record Change(String name, LayoutFile file, Consumer<LayeredFile> change, Layout after) implements Edit {
        @Override
        public void write(DraftFiles draft) {
            LayeredFile layers = new LayeredFile(draft, file.layout().source());
            // An add-on's list takes the place of its base's, so it starts as a copy.
            if (!layers.own().has(ELEMENTS) && !file.items().isEmpty()) {
                layers.own().set(ELEMENTS, file.items().stream().map(Item::keys).toList());
            }
            change.accept(layers);
        }

        @Override
        public Module preview(Module module) {
            return RevisedRecords.parts(
                    module,
                    module.layouts().stream()
                            .map(old -> old.id().equals(after.id()) ? after : old)
                            .toList(),
                    module.scenarios());
        }
    }

    public static Optional<LayoutFile> open(EditorSession session, Page page) {
        return page.layout(session.module())
                .map(layout -> new LayoutFile(session.document().draft(), layout));
    }

    List<Item> items() {
        String own = LayeredFile.ownFile(layout.source());
        try {
            for (String base = ""; draft.disk().has(base + ModuleFiles.MANIFEST); base += ModuleFiles.BASE) {
                if (numbers(ValueCell.plain(draft.yaml(base + own).get(ELEMENTS))) instanceof List<?> list) {
                    return IntStream.range(0, list.size())
                            .mapToObj(i -> new Item(i, list.get(i) instanceof Map<?, ?> keys ? keys : Map.of()))
                            .toList();
                }
            }
            return List.of();
        } catch (Uneditable toldAsAProblem) {
            return List.of();
        }
    }

    /** With its decimal numbers as such, so that they are not written back in quotation marks. */
    public static @Nullable Object numbers(@Nullable Object value) {
        if (value instanceof Map<?, ?> map) {
            Map<Object, @Nullable Object> copy = new LinkedHashMap<>();
            map.forEach((key, part) -> copy.put(key, key.equals("text") ? part : numbers(part)));
            return copy;
        }
        return value instanceof List<?> list
                ? list.stream().map(LayoutFile::numbers).toList()
                : value instanceof String text && text.matches("-?\\d{0,7}\\.\\d+")
                        ? (Object) Double.valueOf(text)
                        : value;
    }

    /** The map units in one of the units that the file is written in. */
    double unit() {
        return layout.metric() ? Layout.MILLIMETRE : 1;
    }

    /** What drags and arrows move by. */
    double step() {
        return layout.metric() ? 0.5 : 1;
    }

    /** The whole card or counter, in the file's units as all areas here are. */
    Rectangle2D bounds() {
        return new Rectangle2D.Double(0, 0, tidy(layout.width() / unit()), tidy(layout.height() / unit()));
    }

    /** What a slip of the knife spares. Only a layout in millimetres knows how much that is. */
    Rectangle2D safe() {
        Rectangle2D all = bounds();
        double margin = !layout.metric() ? 0 : Math.min(all.getWidth(), all.getHeight()) > 35 ? 3 : 1;
        return new Rectangle2D.Double(margin, margin, all.getWidth() - 2 * margin, all.getHeight() - 2 * margin);
    }

    static double tidy(double number) {
        return Math.rint(number * 1000) / 1000;
    }

    /** What the file, or else an add-on's base, says outside the elements. */
    @Nullable
    Object written(String... keys) {
        try {
            return numbers(ValueCell.plain(new LayeredFile(draft, layout.source()).merged(List.of(keys))));
        } catch (Uneditable toldAsAProblem) {
            return null;
        }
    }

    /** The designer's own guides along {@code x} or {@code y}. */
    List<Double> guides(String axis) {
        Object found = written("guides", axis);
        return (found instanceof List<?> lines ? lines.stream() : Stream.ofNullable(found))
                .filter(Number.class::isInstance)
                .map(line -> ((Number) line).doubleValue())
                .toList();
    }

    /** Writes every length anew in the other units, so that nothing moves. */
    Edit convert() {
        double length = layout.metric() ? Layout.MILLIMETRE : 1 / Layout.MILLIMETRE;
        double letters = layout.metric() ? Layout.POINT : 1 / Layout.POINT;
        List<Item> items = items();
        Map<List<?>, Object> values = new LinkedHashMap<>();
        values.put(List.of("size"), scaled(List.of(bounds().getWidth(), bounds().getHeight()), length));
        Stream.of("x", "y")
                .filter(axis -> !guides(axis).isEmpty())
                .forEach(axis -> values.put(List.of("guides", axis), scaled(guides(axis), length)));
        for (Item item : items) {
            Stream.of(item.areaKey(), "radius", "stroke-width")
                    .filter(item.keys()::containsKey)
                    .forEach(key -> values.put(
                            List.of("elements", item.index(), key),
                            scaled(Objects.requireNonNull(item.keys().get(key)), length)));
            if (item.sort().equals("text")) {
                values.put(List.of("elements", item.index(), "size"), scaled(item.number("size", 12), letters));
            }
        }
        return new Change(
                Form.change(say("Units")),
                this,
                layers -> {
                    layers.put(List.of(), KeyChange.of("units", layout.metric() ? "map" : "mm", "map"));
                    values.forEach(layers.own()::set);
                },
                layout);
    }

    private static Object scaled(Object value, double factor) {
        return value instanceof List<?> list
                ? list.stream().map(part -> scaled(part, factor)).toList()
                : value instanceof Number number
                        ? (Object) (Math.rint(number.doubleValue() * factor * 100) / 100)
                        : value;
    }

    public Optional<Item> selected(Selection selection) {
        return items().stream()
                .filter(item -> selection.equals(selection(item.index())))
                .findFirst();
    }

    static Selection selection(int index) {
        return new Selection.Part("element", String.valueOf(index));
    }

    Rectangle2D area(Item item) {
        if (item.keys().get(item.areaKey()) instanceof List<?> four
                && four.size() == 4
                && four.stream().allMatch(Number.class::isInstance)) {
            double[] n = four.stream()
                    .mapToDouble(number -> ((Number) number).doubleValue())
                    .toArray();
            return new Rectangle2D.Double(n[0], n[1], n[2], n[3]);
        }
        return bounds();
    }

    /** The element that an item was read as, unless an error or a recent edit has put the two lists out of step. */
    Optional<Layout.Element> element(Item item, int among) {
        return among == layout.elements().size() ? Optional.of(layout.elements().get(item.index())) : Optional.empty();
    }

    /** The layout with one element in another area. */
    Layout with(Item item, Rectangle2D frame) {
        Area area = new Area(
                frame.getX() * unit(), frame.getY() * unit(), frame.getWidth() * unit(), frame.getHeight() * unit());
        List<Layout.Element> elements = new ArrayList<>(layout.elements());
        element(item, items().size()).ifPresent(old -> elements.set(item.index(), old.at(area)));
        return layout.with(elements);
    }

    Edit place(Item item, Rectangle2D area) {
        List<Double> numbers = Stream.of(area.getX(), area.getY(), area.getWidth(), area.getHeight())
                .map(LayoutFile::tidy)
                .toList();
        return new Change(
                say("Move or resize an element"),
                this,
                layers -> layers.own().set(List.of("elements", item.index(), item.areaKey()), numbers),
                with(item, area));
    }

    Edit set(String name, Item item, KeyChange setting) {
        return new Change(
                name,
                this,
                layers -> {
                    List<Object> path = new ArrayList<>(List.of("elements", item.index()));
                    path.addAll(setting.keys());
                    if (setting.value() == null || Objects.equals(setting.value(), setting.usual())) {
                        layers.own().remove(path);
                        if (setting.keys().size() > 1) {
                            layers.prune(path.subList(0, path.size() - 1));
                        }
                    } else {
                        layers.own().set(path, Objects.requireNonNull(setting.value()));
                    }
                },
                layout);
    }

    Edit add(Map<?, ?> keys) {
        return new Change(say("Add an element"), this, layers -> layers.own().add(ELEMENTS, keys), layout);
    }

    public Edit delete(Item item) {
        return new Change(
                say("Delete an element"),
                this,
                layers -> layers.own().remove(List.of("elements", item.index())),
                layout);
    }

    /** Exchanges an element with the next. */
    Edit swap(int index) {
        return new Change(
                say("Reorder the elements"),
                this,
                layers -> {
                    List<Item> items = items();
                    String path = LayeredFile.ownFile(layout.source());
                    Optional<String> swapped = SwappedLines.of(layers.own().text(), "elements", index);
                    if (swapped.isPresent()) {
                        draft.write(path, swapped.get());
                    } else {
                        for (int i = 0; i < 2; i++) {
                            // By way of a word, so that the new keys come in their own order.
                            layers.own().set(List.of("elements", index + i), "swapped");
                            layers.own()
                                    .set(
                                            List.of("elements", index + i),
                                            items.get(index + 1 - i).keys());
                        }
                    }
                },
                layout);
    }
}
