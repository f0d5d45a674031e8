package liege.editor.layout;

import java.awt.geom.Rectangle2D;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import liege.editor.document.NewIds;
import liege.model.Layout;
import liege.model.Module;

/** What each sort of new element begins as, and the id of a new layout. */
public final class LayoutTemplates {
    private LayoutTemplates() {}

    static Map<String, Object> element(String sort, LayoutFile file) {
        Rectangle2D all = file.bounds();
        double width = Math.max(1, Math.rint(all.getWidth() / 2));
        double height =
                Math.max(1, Math.rint(Math.min(all.getWidth(), all.getHeight()) / (sort.equals("text") ? 4 : 2.5)));
        List<Double> area =
                List.of(Math.rint(all.getWidth() / 4), Math.rint((all.getHeight() - height) / 2), width, height);
        return switch (sort) {
            case "text" ->
                keys(
                        "text",
                        "{name}",
                        "in",
                        area,
                        "size",
                        Math.max(
                                1,
                                Math.rint(
                                        height / 2 * (file.layout().metric() ? Layout.MILLIMETRE / Layout.POINT : 1))),
                        "fill",
                        "ink",
                        "markup",
                        true);
            case "unit" -> keys("unit", "infantry", "in", area, "fill", "white");
            case "picture" -> keys("picture", area);
            default -> keys(sort, area, "fill", "white", "stroke", "black");
        };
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
