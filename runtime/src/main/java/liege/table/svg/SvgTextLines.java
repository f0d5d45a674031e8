package liege.table.svg;

import static liege.text.ProblemWords.say;

import java.awt.Font;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The drawing library centres a {@code text} element as one line, so each of its lines becomes an element of its own. */
final class SvgTextLines {
    private static final Pattern SHIFT = Pattern.compile("(-?\\d{0,9}\\.?\\d{1,20})([a-z]*+)");

    private SvgTextLines() {}

    static void rewrite(SvgNode text, Map<String, String> inherited, Consumer<String> flaws) {
        boolean spaced = "preserve".equals(inherited.get("xml:space"))
                || inherited.getOrDefault("white-space", "").startsWith("pre");
        text.walk(node -> {
            node.tag = node.tag.equals("a") ? "tspan" : node.tag;
            node.children.stream()
                    .filter(child -> spaced && !child.text.isBlank())
                    .forEach(child -> child.text = child.text.replaceAll("\\s(?=\\s)", "\u00a0"));
        });
        String family = inherited
                .getOrDefault("font-family", Font.SERIF)
                .split(",", 2)[0]
                .replaceAll("[\"']", "");
        if (new Font(family, Font.PLAIN, 1).canDisplayUpTo(text.content()) >= 0) {
            // Only a generic family borrows letters from other fonts.
            text.attributes.put("font-family", "sans-serif");
        }
        String anchor = inherited.getOrDefault("text-anchor", "start");
        if (text.children.stream()
                .anyMatch(child -> startsLine(child)
                        && !child.attributes.getOrDefault("text-anchor", anchor).equals("start"))) {
            split(text, anchor, flaws);
        }
    }

    private static boolean startsLine(SvgNode child) {
        return child.tag.equals("tspan") && child.attributes.containsKey("x");
    }

    private static void split(SvgNode text, String anchor, Consumer<String> flaws) {
        List<SvgNode> lines = new ArrayList<>();
        SvgNode line = new SvgNode("text");
        for (String place : List.of("x", "y", "dx", "dy")) {
            line.attributes.put(place, text.attributes.getOrDefault(place, "0"));
        }
        for (SvgNode child : text.children) {
            if (startsLine(child)) {
                lines.add(line);
                SvgNode before = line;
                line = new SvgNode("text");
                line.attributes.putAll(child.attributes);
                line.attributes.putIfAbsent("text-anchor", anchor);
                if (line.attributes.putIfAbsent("y", before.get("y")) == null) {
                    line.attributes.put("dy", sum(before.get("dy"), child.get("dy"), flaws));
                }
                line.children.addAll(child.children);
            } else {
                line.children.add(child);
            }
        }
        lines.add(line);
        lines.removeIf(each -> each.content().isBlank());
        text.tag = "g";
        text.children.clear();
        text.children.addAll(lines);
    }

    private static String sum(String first, String second, Consumer<String> flaws) {
        Matcher a = SHIFT.matcher(first);
        Matcher b = SHIFT.matcher(second);
        if (first.matches("|0\\p{Alpha}*") || second.matches("|0\\p{Alpha}*")) {
            return first.matches("|0\\p{Alpha}*") ? second : first;
        } else if (a.matches() && b.matches() && a.group(2).equals(b.group(2))) {
            return (Float.parseFloat(a.group(1)) + Float.parseFloat(b.group(1))) + a.group(2);
        }
        flaws.accept(say("the lines of its text may be misplaced; turn the text into paths"));
        return second;
    }
}
