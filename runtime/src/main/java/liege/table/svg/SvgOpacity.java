package liege.table.svg;

import static liege.text.ProblemWords.say;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;

/**
 * A browser fades a group as a whole. The drawing library fades each shape, so that those beneath show through, unless a
 * filter does the fading. Filters are slow, so only a few groups get one.
 */
final class SvgOpacity {
    private static final int MOST_GROUPS = 20;
    private static final Set<String> GROUPS = Set.of("g", "a");

    private SvgOpacity() {}

    static void apply(SvgNode root, Consumer<String> flaws) {
        List<SvgNode> faded = new ArrayList<>();
        root.walk(node -> {
            if (node.get("opacity").matches("0?\\.\\d{1,20}|\\d\\d?%")
                    && Set.of("", "none").contains(node.get("filter"))
                    && overlaps(node)) {
                faded.add(node);
            }
        });
        if (faded.size() > MOST_GROUPS) {
            flaws.accept(say(
                    "it has over {0} faded groups, whose parts show through each other; save it as a PNG",
                    MOST_GROUPS));
            return;
        }
        for (SvgNode node : faded) {
            String opacity = node.get("opacity");
            String id = "faded.part." + faded.indexOf(node);
            SvgNode filter = root.add(new SvgNode("filter"));
            filter.attributes.putAll(
                    Map.of("id", id, "filterUnits", "userSpaceOnUse", "color-interpolation-filters", "sRGB"));
            filter.attributes.putAll(Map.of("x", "-1e5", "y", "-1e5", "width", "2e5", "height", "2e5"));
            filter.add(new SvgNode("feColorMatrix"))
                    .attributes
                    .put("values", "1 0 0 0 0 0 1 0 0 0 0 0 1 0 0 0 0 0 " + opacity.replace("%", "e-2") + " 0");
            node.attributes.remove("opacity");
            node.attributes.put("filter", "url(#" + id + ")");
        }
    }

    /** Whether it paints more than once. */
    private static boolean overlaps(SvgNode node) {
        return GROUPS.contains(node.tag)
                ? node.children.size() > 1 || node.children.stream().anyMatch(SvgOpacity::overlaps)
                : !Set.of("", "none").contains(node.get("stroke"))
                        && !node.get("fill").equals("none");
    }
}
