package liege.sheet;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import liege.model.Point;
import liege.model.Value;
import liege.yaml.Node;
import liege.yaml.YamlFile;
import liege.yaml.YamlScalars;

/** Cells that hold a little YAML: a card's effects, a list of points, how a piece lies. */
final class FlowText {
    private static final Pattern WHOLE = Pattern.compile("0|-?[1-9]\\d{0,8}");
    private static final Pattern FRACTION = Pattern.compile("-?(0|[1-9]\\d{0,6})\\.\\d{0,7}[1-9]");
    private static final Pattern EFFECT = Pattern.compile("[\\p{Ll}\\p{Lo}][\\p{L}\\p{N}_-]*");

    private FlowText() {}

    /** Lists, maps, numbers, flags and texts; nothing if it is not YAML. */
    static Optional<Object> parse(String cell) {
        YamlFile file = YamlFile.parse("", cell);
        return file.problems().isEmpty() ? Optional.of(plain(file.root())) : Optional.empty();
    }

    static Object plain(Node node) {
        if (node instanceof Node.Mapping mapping) {
            Map<String, Object> values = new LinkedHashMap<>();
            mapping.entries().forEach(entry -> values.put(entry.key().text(), plain(entry.value())));
            return values;
        }
        return node instanceof Node.Sequence list
                ? list.items().stream().map(FlowText::plain).toList()
                : scalar(((Node.Scalar) node).text());
    }

    static Object plain(Value value) {
        if (value instanceof Value.Entries mapping) {
            Map<String, Object> values = new LinkedHashMap<>();
            mapping.entries().forEach(entry -> values.put(entry.key(), plain(entry.value())));
            return values;
        }
        return value instanceof Value.Items list
                ? list.items().stream().map(FlowText::plain).toList()
                : scalar(((Value.Scalar) value).text());
    }

    /** As the object that is written without quotation marks, if it reads back as the same text. */
    static Object scalar(String text) {
        if (WHOLE.matcher(text).matches()) {
            return Integer.valueOf(text);
        } else if (FRACTION.matcher(text).matches()) {
            return Double.valueOf(text);
        }
        return text.equals("true") || text.equals("false") ? (Object) Boolean.valueOf(text) : text;
    }

    /** A mapping goes without its braces. */
    static String text(Object value) {
        String text = YamlScalars.inline(value, true);
        return value instanceof Map || List.of().equals(value) ? text.substring(1, text.length() - 1) : text;
    }

    static Optional<Map<?, ?>> mapping(String cell) {
        return parse(cell.startsWith("{") ? cell : "{" + cell + "}")
                .filter(Map.class::isInstance)
                .map(value -> (Map<?, ?>) value);
    }

    static List<List<Double>> points(List<Point> points) {
        return points.stream().map(at -> List.of(at.x(), at.y())).toList();
    }

    /** Reads {@code [10, 20]} or {@code [[10, 20], [30, 40]]}, as a list of points in both cases. */
    static Optional<List<Point>> points(String cell) {
        List<Point> points = new ArrayList<>();
        if (!(parse("[" + cell + "]").orElse(null) instanceof List<?> outer)) {
            return Optional.empty();
        }
        boolean nested = outer.size() == 1
                && outer.get(0) instanceof List<?> inner
                && inner.stream().allMatch(List.class::isInstance);
        for (Object item : nested ? (List<?>) outer.get(0) : outer) {
            if (!(item instanceof List<?> pair)
                    || pair.size() != 2
                    || !pair.stream().allMatch(part -> part.toString().matches("-?\\d{1,9}(\\.\\d+)?(E-\\d+)?"))) {
                return Optional.empty();
            }
            points.add(new Point(
                    Double.parseDouble(pair.get(0).toString()),
                    Double.parseDouble(pair.get(1).toString())));
        }
        return Optional.of(points);
    }

    /** One to a line. */
    static String effects(Value.Items event) {
        return event.items().stream().map(FlowText::plain).map(FlowText::text).collect(Collectors.joining("\n"));
    }

    /** Reads effects, one to a line or as a YAML list. Nothing if the cell is a sentence. */
    static Optional<List<?>> effects(String cell) {
        String list = cell.startsWith("-") || cell.startsWith("[")
                ? cell
                : cell.lines()
                        .filter(line -> !line.isBlank())
                        .map(line -> line.contains(": ") && !line.startsWith("{") ? "{" + line + "}" : line)
                        .collect(Collectors.joining(", ", "[", "]"));
        return parse(list).orElse(null) instanceof List<?> effects
                        && effects.stream().allMatch(FlowText::isEffect)
                ? Optional.of(effects)
                : Optional.empty();
    }

    private static boolean isEffect(Object item) {
        return (item instanceof Map<?, ?> named ? named.keySet() : Set.of(item))
                .stream().allMatch(name -> EFFECT.matcher(name.toString()).matches());
    }
}
