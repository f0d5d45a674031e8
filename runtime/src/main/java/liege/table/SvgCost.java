package liege.table;

import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import org.jspecify.annotations.Nullable;

/**
 * Estimates the work of drawing an SVG image, since drawing cannot be stopped once it has begun. A few lines can ask for
 * years of it, through patterns, masks, markers and copies that are made of each other. One unit is one character of a path.
 */
final class SvgCost {
    static final int DEEPEST = 60;

    private static final int MOST_ELEMENTS = 300_000;
    private static final int MOST_FILTER_STEPS = 100;
    private static final double MOST_ADDED = 20_000_000;
    private static final double MOST_STYLE_TESTS = 200_000_000;
    private static final double ELEMENT = 20;
    private static final double LETTER = 50;
    private static final double LAYER = 2_000;

    /** Dashes count only when so many of them would fit across the shape, which no screen can show. */
    private static final double FINE_DASHES = 5_000;

    private static final Set<String> UNSEEN =
            Set.of("defs", "pattern", "mask", "marker", "symbol", "clippath", "filter");
    private static final Set<String> LAYERED = Set.of("pattern", "mask");
    private static final Set<String> WRITTEN = Set.of("text", "tspan", "textpath");
    private static final Set<String> GEOMETRY =
            Set.of("d", "points", "width", "height", "r", "rx", "ry", "x1", "y1", "x2", "y2");
    private static final Pattern LINK = Pattern.compile("(?i)url\\([\\s'\"]*+#([^)'\"\\s]++)");
    private static final Pattern DASHES = Pattern.compile("(?i)stroke-dasharray\\s*+:([^;]*+)");
    private static final Pattern NUMBER = Pattern.compile("(?:\\d++\\.?\\d*+|\\.\\d++)(?:[eE][+-]?\\d++)?");
    private static final Pattern NAME = Pattern.compile("[.#]?[^\\s.#,>+~:]++");

    /** An element, with the ids that it refers to. */
    private static final class Part {
        final String tag;
        final List<Part> children = new ArrayList<>(0);
        final List<String> selectors = new ArrayList<>(1);
        final Style style = new Style();

        @Nullable
        String copies;

        double size = ELEMENT;
        String geometry = "";

        @Nullable
        Total total;

        Part(String tag) {
            this.tag = tag;
        }
    }

    /** As much of a style as bears on the work. */
    private static final class Style {
        final List<String> links = new ArrayList<>(0);
        double dash = Double.POSITIVE_INFINITY;

        void read(String declarations) {
            LINK.matcher(declarations).results().forEach(link -> links.add(link.group(1)));
            DASHES.matcher(declarations).results().forEach(dashes -> {
                double period = NUMBER.matcher(dashes.group(1))
                        .results()
                        .mapToDouble(number -> Double.parseDouble(number.group()))
                        .average()
                        .orElse(0);
                dash = period > 0 ? Math.min(dash, period) : dash;
            });
        }
    }

    /** The work of an element and all in it, and what an inherited paint, marker or dash would be multiplied by. */
    private record Total(double work, double shapes, double points, double extent) {
        Total plus(Total other) {
            return new Total(
                    work + other.work, shapes + other.shapes, points + other.points, Math.max(extent, other.extent));
        }
    }

    private final Map<String, List<Part>> byId = new HashMap<>();
    private final Map<String, List<Style>> sheet = new HashMap<>();
    private final StringBuilder styles = new StringBuilder();
    private int elements;
    private double written;
    private long steps;

    private SvgCost() {}

    /** Refuses an image that is too large, or that asks for far more work than its length accounts for. */
    static void check(XMLStreamReader xml) throws IOException, XMLStreamException {
        SvgCost cost = new SvgCost();
        Part root = cost.read(xml);
        cost.readSheet();
        if (!(cost.total(root, 0).work() <= cost.written + MOST_ADDED)) {
            throw tooMuch();
        }
    }

    private static IOException tooMuch() {
        return new IOException("it would take too long to draw; save it as a PNG");
    }

    private Part read(XMLStreamReader xml) throws IOException, XMLStreamException {
        Deque<Part> open = new ArrayDeque<>(List.of(new Part("")));
        while (xml.hasNext()) {
            int event = xml.next();
            Part parent = open.getFirst();
            if (event == XMLStreamConstants.START_ELEMENT) {
                if (++elements > MOST_ELEMENTS || open.size() > 2 * DEEPEST) {
                    throw new IOException(
                            "it is over the limit of " + MOST_ELEMENTS + " elements, " + DEEPEST + " deep");
                }
                open.push(part(xml));
                parent.children.add(open.getFirst());
            } else if (event == XMLStreamConstants.END_ELEMENT) {
                open.pop();
            } else if (event == XMLStreamConstants.CHARACTERS || event == XMLStreamConstants.CDATA) {
                if (parent.tag.equals("style")) {
                    styles.append(xml.getText());
                } else if (WRITTEN.contains(parent.tag)) {
                    parent.size += LETTER * xml.getText().strip().length();
                }
            }
        }
        return open.getFirst();
    }

    private Part part(XMLStreamReader xml) {
        Part part = new Part(xml.getLocalName().toLowerCase(Locale.ROOT));
        for (int at = 0; at < xml.getAttributeCount(); at++) {
            String name = xml.getAttributeLocalName(at);
            String value = xml.getAttributeValue(at).strip();
            if (name.equals("id")) {
                byId.computeIfAbsent(value, id -> new ArrayList<>(1)).add(part);
                part.selectors.add("#" + value);
            } else if (name.equals("class")) {
                NAME.matcher(value).results().forEach(word -> part.selectors.add("." + word.group()));
            } else if (name.equals("href") && value.startsWith("#")) {
                part.copies = part.tag.equals("a") ? null : value.substring(1);
            } else if (GEOMETRY.contains(name)) {
                part.size += value.length();
                part.geometry += " " + value;
            } else if (!value.startsWith("data:")) {
                part.style.read(name + ":" + value);
            }
        }
        part.size += part.tag.startsWith("fe") || LAYERED.contains(part.tag) ? LAYER : 0;
        written += ELEMENT + part.geometry.length();
        return part;
    }

    /** A rule is taken to apply to whatever any name in its selector fits, which errs on the side of more work. */
    private void readSheet() throws IOException {
        String[] rules = styles.toString().split("}", -1);
        if ((double) rules.length * elements > MOST_STYLE_TESTS) {
            throw tooMuch();
        }
        for (String rule : rules) {
            Style style = new Style();
            style.read(rule);
            if (!style.links.isEmpty() || Double.isFinite(style.dash)) {
                NAME.matcher(rule.substring(0, Math.max(0, rule.indexOf('{'))))
                        .results()
                        .map(name -> name.group().matches("[.#].*")
                                ? name.group()
                                : name.group().toLowerCase(Locale.ROOT))
                        .distinct()
                        .forEach(name -> sheet.computeIfAbsent(name, unused -> new ArrayList<>())
                                .add(style));
            }
        }
    }

    private Total total(Part part, int depth) throws IOException {
        if (++steps > MOST_ADDED) {
            throw tooMuch();
        } else if (part.total != null) {
            return part.total;
        } else if (depth > 4 * DEEPEST || (part.tag.equals("filter") && part.children.size() > MOST_FILTER_STEPS)) {
            // A part that is made of itself ends here too.
            throw tooMuch();
        }
        Total total = own(part);
        for (Part child : part.children) {
            total = UNSEEN.contains(child.tag) ? total : total.plus(total(child, depth + 1));
        }
        for (Part original : byId.getOrDefault(part.copies, List.of())) {
            total = total.plus(total(original, depth + 1));
        }
        double work = total.work() + styled(part.style, total, depth);
        part.selectors.addAll(sheet.isEmpty() ? List.of() : List.of(part.tag, "*"));
        for (String selector : part.selectors) {
            for (Style style : sheet.getOrDefault(selector, List.of())) {
                work += styled(style, total, depth);
            }
        }
        part.total = new Total(work, total.shapes(), total.points(), total.extent());
        return part.total;
    }

    private static Total own(Part part) {
        double numbers = 0;
        double extent = 0;
        for (Matcher number = NUMBER.matcher(part.geometry); number.find(); numbers++) {
            extent = Math.max(extent, Double.parseDouble(number.group()));
        }
        return new Total(part.size, 1, 1 + numbers / 2, extent);
    }

    private double styled(Style style, Total subject, int depth) throws IOException {
        double dashes = subject.extent() / style.dash;
        double work = dashes > FINE_DASHES ? dashes * subject.points() : 0;
        for (String link : style.links) {
            for (Part used : byId.getOrDefault(link, List.of())) {
                double times = switch (used.tag) {
                    case "marker" -> subject.points();
                    case "pattern" -> subject.shapes();
                    default -> 1;
                };
                work += times * total(used, depth + 1).work();
            }
        }
        return work;
    }
}
