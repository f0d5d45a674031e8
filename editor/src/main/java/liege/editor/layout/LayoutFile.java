package liege.editor.layout;

import static liege.editor.widget.EditorWords.say;

import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import liege.editor.document.DraftFiles;
import liege.editor.document.Edit;
import liege.editor.document.KeyChange;
import liege.editor.document.LayeredFile;
import liege.editor.document.Page;
import liege.editor.document.RevisedRecords;
import liege.editor.document.SwappedLines;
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
        return new Rectangle2D.Double(0, 0, layout.width(), layout.height());
    }

    /** The element that an item was read as, unless an error or a recent edit has put the two lists out of step. */
    Optional<Layout.Element> element(Item item, int among) {
        return among == layout.elements().size() ? Optional.of(layout.elements().get(item.index())) : Optional.empty();
    }

    /** The layout with one element in another area. */
    Layout with(Item item, Rectangle2D frame) {
        Area area = new Area(frame.getX(), frame.getY(), frame.getWidth(), frame.getHeight());
        List<Layout.Element> elements = new ArrayList<>(layout.elements());
        element(item, items().size()).ifPresent(old -> elements.set(item.index(), moved(old, area)));
        return new Layout(layout.id(), layout.width(), layout.height(), elements, layout.source());
    }

    private static Layout.Element moved(Layout.Element old, Area area) {
        if (old instanceof Layout.Figure it) {
            return new Layout.Figure(
                    it.ellipse(), area, it.radius(), it.fill(), it.stroke(), it.strokeWidth(), it.when());
        } else if (old instanceof Layout.Text it) {
            return new Layout.Text(it.text(), area, it.size(), it.bold(), it.align(), it.fill(), it.when());
        } else if (old instanceof Layout.Unit it) {
            return new Layout.Unit(it.arm(), it.echelon(), area, it.fill(), it.stroke(), it.strokeWidth(), it.when());
        }
        return new Layout.Picture(((Layout.Picture) old).art(), area, old.when());
    }

    Edit place(Item item, Rectangle2D area) {
        List<Double> numbers = List.of(area.getX(), area.getY(), area.getWidth(), area.getHeight());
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
