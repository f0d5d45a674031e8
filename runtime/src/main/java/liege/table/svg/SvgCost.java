package liege.table.svg;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import liege.picture.SvgXml;

/**
 * Estimates the work of drawing an SVG image, since drawing cannot be stopped once it has begun. A few lines can ask for
 * years of it, through patterns, masks, markers and copies that are made of each other. One unit is one character of a path.
 */
final class SvgCost {
    private static final int MOST_FILTER_STEPS = 100;
    private static final double MOST_ADDED = 20_000_000;
    private static final double ELEMENT = 20;
    private static final double LETTER = 50;
    private static final double LAYER = 2_000;

    /** Dashes count only when so many of them would fit across the shape, which no screen can show. */
    private static final double FINE_DASHES = 5_000;

    private static final Set<String> UNSEEN =
            Set.of("defs", "pattern", "mask", "marker", "symbol", "clippath", "filter");
    private static final Set<String> LAYERED = Set.of("pattern", "mask");
    private static final List<String> GEOMETRY =
            List.of("d", "points", "width", "height", "r", "rx", "ry", "x1", "y1", "x2", "y2");
    private static final Pattern LINK = Pattern.compile("(?i)url\\([\\s'\"]*+#([^)'\"\\s]++)");
    private static final Pattern NUMBER = Pattern.compile("(?:\\d++\\.?\\d*+|\\.\\d++)(?:[eE][+-]?\\d++)?");

    /** The work of an element and all in it, and what an inherited paint, marker or dash would be multiplied by. */
    private record Total(double work, double shapes, double points, double extent) {
        Total plus(Total other) {
            return new Total(
                    work + other.work, shapes + other.shapes, points + other.points, Math.max(extent, other.extent));
        }
    }

    private final SvgBudget budget;
    private final Map<String, List<SvgNode>> byId = new HashMap<>();
    private final Map<SvgNode, Total> totals = new HashMap<>();
    private final Map<String, Double> pictures = new HashMap<>();
    private double written;

    SvgCost(SvgBudget budget) {
        this.budget = budget;
    }

    /**
     * Refuses an image that asks for far more work than its length accounts for. Its styles must be attributes by now.
     *
     * @param link that by which later images show it
     */
    void check(SvgNode root, String link) {
        byId.clear();
        totals.clear();
        root.walk(node -> {
            written += ELEMENT + geometry(node).length();
            if (node.attributes.containsKey("id")) {
                byId.computeIfAbsent("#" + node.get("id"), id -> new ArrayList<>(1))
                        .add(node);
            }
        });
        double work = total(root, 0).work();
        if (!(work <= written + MOST_ADDED)) {
            throw SvgBudget.tooMuch();
        }
        pictures.put(link, work);
    }

    private static String geometry(SvgNode node) {
        return String.join(" ", GEOMETRY.stream().map(node::get).toList()).strip();
    }

    private static String tag(SvgNode node) {
        return node.tag.toLowerCase(Locale.ROOT);
    }

    private Total total(SvgNode node, int depth) {
        budget.steps(1);
        Total known = totals.get(node);
        if (known != null) {
            return known;
        } else if (depth > 4 * SvgXml.DEEPEST
                || (tag(node).equals("filter") && node.children.size() > MOST_FILTER_STEPS)) {
            // A part that is made of itself ends here too.
            throw SvgBudget.tooMuch();
        }
        Total total = own(node);
        for (SvgNode child : node.children) {
            total = UNSEEN.contains(tag(child)) ? total : total.plus(total(child, depth + 1));
        }
        for (SvgNode original : byId.getOrDefault(tag(node).equals("a") ? "" : node.get("href"), List.of())) {
            total = total.plus(total(original, depth + 1));
        }
        total = new Total(total.work() + styled(node, total, depth), total.shapes(), total.points(), total.extent());
        totals.put(node, total);
        return total;
    }

    private Total own(SvgNode node) {
        String geometry = geometry(node);
        double numbers = 0;
        double extent = 0;
        for (Matcher number = NUMBER.matcher(geometry); number.find(); numbers++) {
            extent = Math.max(extent, Double.parseDouble(number.group()));
        }
        double work = (node.isElement() ? ELEMENT : LETTER * node.text.strip().length())
                + geometry.length()
                + (tag(node).startsWith("fe") || LAYERED.contains(tag(node)) ? LAYER : 0)
                + pictures.getOrDefault(node.get("href"), 0.0);
        return new Total(work, 1, 1 + numbers / 2, extent);
    }

    private double styled(SvgNode node, Total subject, int depth) {
        double dash = NUMBER.matcher(node.get("stroke-dasharray"))
                .results()
                .mapToDouble(number -> Double.parseDouble(number.group()))
                .average()
                .orElse(0);
        double dashes = dash > 0 ? subject.extent() / dash : 0;
        double work = dashes > FINE_DASHES ? dashes * subject.points() : 0;
        for (String value : node.attributes.values()) {
            for (Matcher link = LINK.matcher(value); link.find(); ) {
                for (SvgNode used : byId.getOrDefault("#" + link.group(1), List.of())) {
                    double times = switch (tag(used)) {
                        case "marker" -> subject.points();
                        case "pattern" -> subject.shapes();
                        default -> 1;
                    };
                    work += times * total(used, depth + 1).work();
                }
            }
        }
        return work;
    }
}
