package liege.vassal;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Stream;
import liege.model.Point;
import liege.vassal.encoding.EncodedValues;
import liege.vassal.encoding.UniqueIds;
import liege.vassal.encoding.YamlWriter;
import org.jspecify.annotations.Nullable;

/** The layouts of the new module. Pieces that differ only in their art and their words share one. */
final class ImportedLayouts {
    private static final List<Map.Entry<String, String>> TINTS = List.of(
            Map.entry("sand", "#e8d9a8"),
            Map.entry("blue", "#b9d0e6"),
            Map.entry("red", "#e6bcb4"),
            Map.entry("green", "#c2dbb4"),
            Map.entry("violet", "#d5c5e4"),
            Map.entry("orange", "#f0cfa0"),
            Map.entry("teal", "#b4dcd8"),
            Map.entry("grey", "#d8d4cc"));

    /** How one face is drawn. */
    record Drawn(String layout, @Nullable String art) {}

    private final Map<Map<String, Object>, String> ids = new HashMap<>();
    private final Map<String, YamlWriter> byId = new TreeMap<>();
    private final Map<String, Map.Entry<String, String>> tints = new HashMap<>();
    private final UniqueIds taken = new UniqueIds();

    /** @param words gives what a text element says for a mark: its attribute in braces, or the words themselves */
    Drawn add(List<LayoutMark> marks, String name, Function<LayoutMark, String> words) {
        Point size = LayoutMark.extent(marks);
        // The topmost of the largest pictures is the piece's own.
        LayoutMark own = marks.stream()
                .filter(LayoutMark::isPicture)
                .reduce((a, b) -> b.width() * b.height() >= 0.6 * a.width() * a.height() ? b : a)
                .orElse(null);
        List<Map<String, Object>> elements = new ArrayList<>();
        for (LayoutMark mark : marks) {
            YamlWriter element = new YamlWriter();
            if (mark.key().equals("in")) {
                element.put("unit", mark.style().get("unit"))
                        .put("text", mark.property().isEmpty() ? mark.content() : words.apply(mark));
            }
            element.put(
                    mark.key(),
                    Stream.of(
                                    size.x() / 2 + mark.x() - mark.width() / 2,
                                    size.y() / 2 + mark.y() - mark.height() / 2,
                                    Math.max(1, mark.width()),
                                    Math.max(1, mark.height()))
                            .map(EncodedValues::round)
                            .toList());
            element.put("art", mark.isPicture() && !mark.equals(own) ? mark.content() : "");
            mark.style().forEach(element::put);
            if (!mark.key().isEmpty()
                    && !(mark.key().equals("rect") && mark.style().isEmpty())) {
                elements.add(element.map());
            }
        }
        YamlWriter layout = new YamlWriter()
                .put("size", EncodedValues.pair(Math.max(1, size.x()), Math.max(1, size.y())))
                .put("elements", elements);
        String id = ids.computeIfAbsent(layout.map(), unused -> taken.take(name, "layout"));
        byId.putIfAbsent(id, layout);
        return new Drawn(id, own == null ? null : own.content());
    }

    /**
     * What stands in for a missing picture: a tile with the piece's name.
     *
     * @param faint for scenery, which lets the map show through
     */
    List<LayoutMark> placeholder(Point size, ImportedKind kind, boolean faint) {
        String tint = tint(kind).getValue();
        double least = Math.min(size.x(), size.y());
        int letters = (int) Math.max(8, Math.min(40, least / 4.5));
        List<LayoutMark> marks = new ArrayList<>();
        marks.add(new LayoutMark(
                "rect",
                0,
                0,
                size.x(),
                size.y(),
                new YamlWriter()
                        .put("radius", Math.round(Math.min(16, least / 12)))
                        .put("fill", faint ? tint + "60" : tint)
                        .put("stroke", faint ? "#55504460" : "#555044")
                        .map(),
                ""));
        marks.add(new LayoutMark(
                "in",
                0,
                0,
                Math.round(size.x() * 0.9),
                Math.round(size.y() * 0.9),
                new YamlWriter()
                        .put("size", letters)
                        .put("fill", faint ? "#555044" : "")
                        .map(),
                "{name}"));
        return marks;
    }

    /** A back for which the module has no picture. */
    static List<LayoutMark> plainBack(Point size) {
        double rim = Math.round(Math.min(size.x(), size.y()) / 12);
        return List.of(
                new LayoutMark(
                        "rect",
                        0,
                        0,
                        size.x(),
                        size.y(),
                        new YamlWriter()
                                .put("radius", Math.min(16, rim))
                                .put("fill", "#4a5568")
                                .put("stroke", "#222833")
                                .map(),
                        ""),
                new LayoutMark("rect", 0, 0, size.x() - 2 * rim, size.y() - 2 * rim, Map.of("stroke", "#aab4c4"), ""));
    }

    /** A hidden piece has no art to ask for. */
    String back(List<LayoutMark> marks) {
        return fixed(
                marks,
                "back "
                        + marks.stream()
                                .filter(LayoutMark::isPicture)
                                .findFirst()
                                .map(mark -> EncodedValues.stem(mark.content()).replaceAll("-?back-?", " "))
                                .filter(words -> !words.isBlank())
                                .orElse(measure(marks)));
    }

    /** A layout that names its pictures and says its words itself. */
    String fixed(List<LayoutMark> marks, String name) {
        return add(
                        marks.stream()
                                .map(mark -> mark.isPicture()
                                        ? new LayoutMark(
                                                mark.key(),
                                                mark.x(),
                                                mark.y(),
                                                mark.width(),
                                                mark.height(),
                                                Map.of("art", mark.content()),
                                                "")
                                        : mark)
                                .toList(),
                        name,
                        mark -> mark.content().replaceAll("[{}]", ""))
                .layout();
    }

    Map<String, YamlWriter> files() {
        return byId;
    }

    /** The name and the colour of a placeholder: the one in its name, or else its group's. */
    Map.Entry<String, String> tint(ImportedKind kind) {
        List<String> words = List.of(UniqueIds.slug(kind.name, "").split("-", -1));
        return TINTS.stream()
                .filter(tint -> words.contains(tint.getKey()))
                .findFirst()
                .orElseGet(
                        () -> tints.computeIfAbsent(kind.group.name, unused -> TINTS.get(tints.size() % TINTS.size())));
    }

    static String measure(List<LayoutMark> marks) {
        Point size = LayoutMark.extent(marks);
        return (int) size.x() + "x" + (int) size.y();
    }
}
