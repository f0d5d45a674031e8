package liege.check;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import liege.check.DefinedIds.Sort;
import liege.model.Area;
import liege.model.Attribute;
import liege.model.Attribute.Subject;
import liege.model.GameOption;
import liege.model.IdPattern;
import liege.model.Layout;
import liege.model.Layout.Condition;
import liege.model.Layout.Element;
import liege.model.Point;
import liege.model.Source;
import liege.model.ValueType;
import org.jspecify.annotations.Nullable;

/** Reads layouts, and checks the attributes and options that they draw from. */
final class LayoutReader {
    private static final Pattern PLACEHOLDER = Pattern.compile("\\{(?:counted )?(" + IdPattern.RUN + ")}");
    private static final List<String> SORTS = List.of("rect", "ellipse", "text", "picture", "unit");
    private static final Point USUAL_SIZE = new Point(48, 48);

    private final ReadContext context;
    private final ProblemList report;
    /** What a face can be asked about. Pieces and cards may each have an attribute of one id. */
    private final Map<String, List<ValueType>> facts = new LinkedHashMap<>();

    private final Map<String, ValueType> options = new HashMap<>();

    LayoutReader(ReadContext context, List<GameOption> gameOptions) {
        this.context = context;
        this.report = context.report();
        Stream.of("name", "id").forEach(id -> facts.put(id, new ArrayList<>(List.of(new ValueType.Text()))));
        for (Attribute attribute : context.attributes().all()) {
            if (attribute.subject() == Subject.PIECES || attribute.subject() == Subject.CARDS) {
                facts.computeIfAbsent(attribute.id(), id -> new ArrayList<>()).add(attribute.type());
            }
        }
        gameOptions.forEach(option -> options.put(option.id(), option.type()));
    }

    Layout layout(Field file) {
        context.names().note(Sort.LAYOUT, file.id(), file.source());
        Point size = file.get("size").point().orElse(USUAL_SIZE);
        Area whole = new Area(0, 0, size.x(), size.y());
        List<Element> elements = file.get("elements").items().stream()
                .flatMap(item -> element(item, whole).stream())
                .toList();
        return new Layout(file.id(), size.x(), size.y(), elements, file.source());
    }

    private Optional<Element> element(Field item, Area whole) {
        List<String> sorts = SORTS.stream().filter(item.entries()::containsKey).toList();
        if (sorts.size() != 1) {
            if (!item.isDamaged() && !item.hasBadKey()) {
                report.error(item.source(), "an element has exactly one of " + ProblemList.either(SORTS));
            }
            return Optional.empty();
        }
        String sort = sorts.get(0);
        checkKeys(item, sort);
        List<Condition> when = conditions(item);
        String fill = paint(item.get("fill"));
        if (sort.equals("unit")) {
            String stroke = paint(item.get("stroke"));
            return Optional.of(new Layout.Unit(
                    sign(item.get("unit"), "unit symbol", Layout.Unit.ARMS),
                    sign(item.get("echelon"), "echelon", Layout.Unit.ECHELONS),
                    item.get("in").area().orElse(whole),
                    fill,
                    stroke != null ? stroke : item.get("stroke").text().equals("none") ? "#00000000" : "#000000",
                    item.get("stroke-width").number(),
                    when));
        }
        if (sort.equals("text")) {
            Field text = item.get("text");
            PLACEHOLDER.matcher(text.text()).results().forEach(found -> types(found.group(1), text.valueSource()));
            return Optional.of(new Layout.Text(
                    text.text(),
                    item.get("in").area().orElse(whole),
                    item.get("size").number(),
                    item.get("bold").flag(),
                    Layout.Align.valueOf(item.get("align").text().toUpperCase(Locale.ROOT)),
                    fill != null ? fill : item.get("fill").text().equals("none") ? "#00000000" : "#000000",
                    when));
        }
        return item.get(sort)
                .area()
                .map(area -> sort.equals("picture")
                        ? new Layout.Picture(context.art().resolve(item.get("art")), area, when)
                        : new Layout.Figure(
                                sort.equals("ellipse"),
                                area,
                                item.get("radius").number(),
                                fill,
                                paint(item.get("stroke")),
                                item.get("stroke-width").number(),
                                when));
    }

    /** One of the known words, or an attribute that holds one. */
    private String sign(Field field, String what, List<String> known) {
        String text = field.text();
        if (text.matches("\\{[^{}]+}")) {
            types(text.substring(1, text.length() - 1), field.valueSource());
        } else if (!text.isEmpty() && !known.contains(text)) {
            String hint = report.suggest(text, known);
            report.error(
                    field.valueSource(),
                    "no " + what + " " + ProblemList.quote(text)
                            + (hint.isEmpty() ? "; use " + String.join(", ", known) : hint));
        }
        return text;
    }

    private void checkKeys(Field item, String sort) {
        List<String> own = switch (sort) {
            case "rect" -> List.of("fill", "stroke", "stroke-width", "radius");
            case "ellipse" -> List.of("fill", "stroke", "stroke-width");
            case "text" -> List.of("in", "size", "bold", "align", "fill");
            case "unit" -> List.of("in", "echelon", "fill", "stroke", "stroke-width");
            default -> List.of("art");
        };
        item.entries().forEach((key, entry) -> {
            if (item.form().defines(key) && !own.contains(key) && !key.equals(sort) && !key.startsWith("when")) {
                report.error(
                        entry.key().source(),
                        "\"" + key + "\" does not go with " + sort + "; use " + ProblemList.either(own));
            }
        });
    }

    private @Nullable String paint(Field field) {
        String text = field.text();
        if (!text.startsWith("{")) {
            return text.equals("owner") || text.equals("ink")
                    ? text
                    : field.color().orElse(null);
        }
        List<ValueType> types = types(text.substring(1, text.length() - 1), field.valueSource());
        if (!types.isEmpty() && types.stream().noneMatch(LayoutReader::hasColor)) {
            report.error(field.valueSource(), text + " has no colour; use an attribute whose type is color or a list");
        }
        return text;
    }

    private static boolean hasColor(ValueType type) {
        return type instanceof ValueType.Colour || (type instanceof ValueType.Choice choice && choice.list() != null);
    }

    private List<ValueType> types(String id, Source source) {
        if (!facts.containsKey(id) && !context.attributes().isExcused(id)) {
            report.error(
                    source,
                    "pieces and cards have no attribute " + ProblemList.quote(id) + report.suggest(id, facts.keySet()));
        }
        return facts.getOrDefault(id, List.of());
    }

    private List<Condition> conditions(Field item) {
        List<Condition> conditions = new ArrayList<>();
        for (Field test : item.get("when").children()) {
            List<ValueType> types = types(test.id(), test.source());
            conditions.add(new Condition(false, test.id(), value(test, types.size() == 1 ? types.get(0) : null)));
        }
        for (Field test : item.get("when-option").children()) {
            context.names().check(Sort.OPTION, test.id(), test.source());
            conditions.add(new Condition(true, test.id(), value(test, options.get(test.id()))));
        }
        return List.copyOf(conditions);
    }

    /** The value as its type prints it, so that {@code yes} matches true and {@code 03} matches 3. */
    private String value(Field test, @Nullable ValueType type) {
        if (type == null || type instanceof ValueType.ListOf || test.text().isEmpty()) {
            return test.text();
        }
        return test.node()
                .flatMap(node -> context.types().value(type, node, test.id()))
                .map(String::valueOf)
                .orElse(test.text());
    }
}
