package liege.editor.layout;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import liege.editor.document.NewIds;
import liege.model.Layout;
import liege.model.Module;

/** What a new layout, and each sort of new element, begins as. */
public final class LayoutTemplates {
    private LayoutTemplates() {}

    static Map<String, Object> element(String sort, Layout layout) {
        double width = Math.max(1, Math.rint(layout.width() / 2));
        double height =
                Math.max(1, Math.rint(Math.min(layout.width(), layout.height()) / (sort.equals("text") ? 4 : 2.5)));
        List<Double> area =
                List.of(Math.rint(layout.width() / 4), Math.rint((layout.height() - height) / 2), width, height);
        return switch (sort) {
            case "text" ->
                keys("text", "{name}", "in", area, "size", Math.max(1, Math.rint(height / 2)), "fill", "ink");
            case "unit" -> keys("unit", "infantry", "in", area, "fill", "white");
            case "picture" -> keys("picture", area);
            default -> keys(sort, area, "fill", "white", "stroke", "black");
        };
    }

    public static String file(boolean card) {
        return card ? """
                size: [240, 336]
                elements:
                  - {rect: [0, 0, 240, 336], radius: 14, fill: "#faf7ef", stroke: black}
                  - {text: "{name}", in: [14, 12, 212, 48], size: 24, bold: true}
                  - {picture: [14, 66, 212, 140]}
                """ : """
                size: [60, 60]
                elements:
                  - {rect: [0, 0, 60, 60], radius: 5, fill: owner, stroke: black}
                  - {picture: [4, 3, 52, 40]}
                  - {text: "{name}", in: [3, 44, 54, 14], size: 10, bold: true, fill: ink}
                """;
    }

    /** An id that no layout has. */
    public static String unusedId(Module module, String name) {
        return NewIds.from(
                name,
                "layout",
                module.layouts().stream().map(layout -> layout.id().toLowerCase(Locale.ROOT)));
    }

    private static Map<String, Object> keys(Object... pairs) {
        Map<String, Object> keys = new LinkedHashMap<>();
        for (int i = 0; i < pairs.length; i += 2) {
            keys.put(pairs[i].toString(), pairs[i + 1]);
        }
        return keys;
    }
}
