package liege.table.svg;

import static liege.text.ProblemWords.say;

import com.github.weisj.jsvg.geometry.path.BuildHistory;
import com.github.weisj.jsvg.geometry.path.PathCommand;
import com.github.weisj.jsvg.geometry.path.PathParser;
import java.awt.geom.Area;
import java.awt.geom.Path2D;
import java.awt.geom.PathIterator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Says in other elements and attributes what the drawing library would draw otherwise than a browser. */
final class SvgRewrites {
    private static final Pattern PAINT = Pattern.compile("(?s)url\\(\\s*+(#[^)\\s]*+)\\s*+\\)(.*)");
    private static final Pattern LENGTH = Pattern.compile("(\\d++(?:\\.\\d++)?)([a-z]*+)");
    private static final List<String> INHERITED =
            List.of("color", "clip-rule", "visibility", "text-anchor", "font-family", "xml:space", "white-space");
    private static final Set<String> UNDRAWN = Set.of("desc", "title", "metadata");
    private static final Set<String> GROUPS = Set.of("svg", "g", "a");

    private static final List<Integer> NUMBERS_IN_STEP = List.of(2, 2, 4, 6, 0);
    private static final int LONGEST_CLIP = 10_000;

    private final Set<String> ids = new HashSet<>();
    private final SvgBudget budget;
    private final Consumer<String> flaws;

    private SvgRewrites(SvgBudget budget, Consumer<String> flaws) {
        this.budget = budget;
        this.flaws = flaws;
    }

    static void apply(SvgNode root, SvgBudget budget, Consumer<String> flaws) {
        SvgRewrites rewrites = new SvgRewrites(budget, flaws);
        root.walk(node -> rewrites.ids.add("#" + node.get("id")));
        root.attributes.putIfAbsent("font-size", "16");
        size(root);
        background(root);
        rewrites.rewrite(root, Map.of(), null);
        SvgOpacity.apply(root, flaws);
    }

    /** A size that is left open, or given as a share of the page, follows the view box. */
    private static void size(SvgNode root) {
        List<String> box = List.of(root.get("viewBox").split("[\\s,]++", -1));
        if (box.size() == 4 && box.subList(2, 4).stream().allMatch(LENGTH.asMatchPredicate())) {
            List.of("width", "height")
                    .forEach(side -> root.attributes.computeIfPresent(
                            side, (name, value) -> value.endsWith("%") || value.equals("auto") ? null : value));
            double ratio = number(box.get(2)) / number(box.get(3));
            follow(root, "height", "width", 1 / ratio);
            follow(root, "width", "height", ratio);
        }
    }

    private static double number(String length) {
        return Double.parseDouble(length.replaceAll("[a-z]", ""));
    }

    private static void follow(SvgNode root, String open, String given, double ratio) {
        Matcher length = LENGTH.matcher(root.get(given));
        if (length.matches()) {
            root.attributes.putIfAbsent(open, (float) (number(length.group(1)) * ratio) + length.group(2));
        }
    }

    private static void background(SvgNode root) {
        String colour = root.attributes.getOrDefault("background-color", root.get("background"));
        if (!Set.of("", "none", "transparent").contains(colour)) {
            String[] box = root.get("viewBox").split("[\\s,]++", -1);
            SvgNode ground = new SvgNode("rect");
            ground.attributes.putAll(Map.of("width", "100%", "height", "100%", "fill", colour, "stroke", "none"));
            ground.attributes.putAll(box.length == 4 ? Map.of("x", box[0], "y", box[1]) : Map.of());
            root.children.add(0, ground);
        }
    }

    private void rewrite(SvgNode node, Map<String, String> above, @Nullable SvgNode clip) {
        Map<String, String> inherited = new HashMap<>(above);
        INHERITED.stream()
                .filter(property -> !Set.of("", "inherit").contains(node.get(property)))
                .forEach(property -> inherited.put(property, node.get(property)));
        if (node.tag.equals("switch")) {
            choose(node);
        }
        node.attributes.replaceAll((name, value) -> name.equals("fill") || name.equals("stroke")
                ? paint(value)
                : name.endsWith("-color") && value.equals("currentcolor")
                        ? inherited.getOrDefault("color", "black")
                        : value);
        if (clip != null) {
            clipWith(node, clip, "evenodd".equals(inherited.get("clip-rule")));
        }
        if (GROUPS.contains(node.tag)) {
            // A hidden group may hold something that is visible.
            node.attributes.remove("visibility");
        } else if (inherited.containsKey("visibility")) {
            node.attributes.put("visibility", inherited.get("visibility"));
        }
        if (node.tag.equals("feTurbulence")) {
            node.attributes.putIfAbsent("type", "turbulence");
        } else if (node.tag.equals("marker")) {
            // Only then does it grow with its line.
            node.attributes.putIfAbsent(
                    "viewBox",
                    "0 0 " + node.attributes.getOrDefault("markerWidth", "3") + " "
                            + node.attributes.getOrDefault("markerHeight", "3"));
        } else if (node.tag.equals("image")
                && node.get("width").isEmpty() != node.get("height").isEmpty()) {
            node.attributes.put(node.get("width").isEmpty() ? "width" : "height", "100000");
            node.attributes.put("preserveAspectRatio", "xMinYMin");
        }
        node.children.stream()
                .filter(SvgNode::isElement)
                .forEach(child -> rewrite(child, inherited, node.tag.equals("clipPath") ? node : null));
        if (node.tag.equals("text")) {
            SvgTextLines.rewrite(node, inherited, flaws);
        }
    }

    /** The library joins a clip's shapes as they are, and goes by the direction in which each winds. */
    private void clipWith(SvgNode path, SvgNode clip, boolean evenOdd) {
        if (clip.attributes.containsKey("transform")) {
            budget.characters(clip.get("transform").length());
            path.attributes.put("transform", clip.get("transform") + " " + path.get("transform"));
        }
        boolean holed = evenOdd && path.get("d").split("[Mm]", 3).length > 2;
        if (!path.tag.equals("path") || (!holed && clip.elements == 1)) {
            return;
        } else if (path.get("d").length() > LONGEST_CLIP) {
            flaws.accept(
                    say("its clipping path is too intricate, and may have its holes wrong; save the image as a PNG"));
            return;
        }
        budget.steps(20L * path.get("d").length());
        Path2D outline = new Path2D.Float(evenOdd ? Path2D.WIND_EVEN_ODD : Path2D.WIND_NON_ZERO);
        BuildHistory history = new BuildHistory();
        for (PathCommand command : new PathParser(path.get("d")).parsePathCommand()) {
            command.appendPath(outline, history);
        }
        Area inside = new Area(outline);
        StringBuilder wound = new StringBuilder();
        float[] points = new float[6];
        for (PathIterator steps = inside.getPathIterator(null); !steps.isDone(); steps.next()) {
            int step = steps.currentSegment(points);
            wound.append("MLQCZ".charAt(step));
            IntStream.range(0, NUMBERS_IN_STEP.get(step))
                    .forEach(i -> wound.append(points[i]).append(' '));
        }
        path.attributes.put("d", wound.toString());
    }

    /** A link to nothing gives way to the colour after it. */
    private String paint(String value) {
        Matcher link = PAINT.matcher(value);
        if (!link.matches()) {
            return value;
        }
        return ids.contains(link.group(1))
                ? "url(" + link.group(1) + ")"
                : CssValues.colour(link.group(2))
                        .filter(colour -> !colour.isEmpty())
                        .orElse("none");
    }

    /** Keeps the first child that asks for no extension, and for no language but English. */
    private void choose(SvgNode options) {
        List<SvgNode> fit = options.children.stream()
                .filter(child -> child.isElement()
                        && !UNDRAWN.contains(child.tag)
                        && (!child.attributes.containsKey("requiredExtensions")
                                || child.get("requiredExtensions").equals("http://www.w3.org/1999/xhtml"))
                        && ("," + child.attributes.getOrDefault("systemLanguage", "en")).matches(".*,\\s*+en\\b.*"))
                .toList();
        fit.stream()
                .limit(1)
                .filter(first -> first.tag.equals("foreignObject"))
                .forEach(html -> SvgGaps.name(html, flaws));
        options.tag = "g";
        options.children.clear();
        fit.stream()
                .filter(child -> !child.tag.equals("foreignObject"))
                .limit(1)
                .forEach(options.children::add);
    }
}
