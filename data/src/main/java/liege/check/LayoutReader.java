package liege.check;

import static liege.text.ProblemWords.say;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import liege.check.DefinedIds.Sort;
import liege.model.Area;
import liege.model.Attribute;
import liege.model.Attribute.Subject;
import liege.model.Face;
import liege.model.GameOption;
import liege.model.IdPattern;
import liege.model.Kind;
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

    private final LayoutArt art;
    private final List<Field> faceTests = new ArrayList<>();

    /** What the elements of one layout share: the map units in one of its lengths and in a size of letters, and its font. */
    private record Frame(
            Area whole,
            double length,
            double letters,
            @Nullable String font) {
        Optional<Area> area(Field field) {
            return field.area()
                    .map(it -> new Area(it.x() * length, it.y() * length, it.width() * length, it.height() * length));
        }

        double lineWidth(Field item) {
            return item.get("stroke-width").isPresent()
                    ? item.get("stroke-width").number() * length
                    : 1;
        }
    }

    LayoutReader(ReadContext context, List<GameOption> gameOptions, LayoutArt art) {
        this.art = art;
        this.context = context;
        this.report = context.report();
        Stream.of("name", "id").forEach(id -> facts.put(id, new ArrayList<>(List.of(new ValueType.Text()))));
        for (Attribute attribute : context.attributes().all()) {
            if (attribute.subject() == Subject.PIECES || attribute.subject() == Subject.CARDS) {
                facts.computeIfAbsent(attribute.id(), id -> new ArrayList<>()).add(attribute.type());
            }
        }
        facts.putIfAbsent("face", List.of());
        gameOptions.forEach(option -> options.put(option.id(), option.type()));
    }

    Layout layout(Field file) {
        context.names().note(Sort.LAYOUT, file.id(), file.source());
        Point size = file.get("size").point().orElse(USUAL_SIZE);
        boolean metric = file.get("units").text().equals("mm");
        double length = metric ? Layout.MILLIMETRE : 1;
        Area whole = new Area(0, 0, size.x() * length, size.y() * length);
        Frame frame = new Frame(whole, length, metric ? Layout.POINT : 1, art.font(file.get("font")));
        Map<String, String> sentences = new LinkedHashMap<>();
        file.get("sentences")
                .children()
                .forEach(effect -> sentences.put(effect.id().replace('_', '-'), effect.text()));
        List<Element> elements = file.get("elements").items().stream()
                .flatMap(item -> element(item, frame).stream())
                .toList();
        return new Layout(
                file.id(),
                whole.width(),
                whole.height(),
                metric,
                Collections.unmodifiableMap(sentences),
                elements,
                file.source());
    }

    /** Checks what could not be known before the pieces and cards were read. */
    void check(List<Layout> layouts, List<Kind> kinds) {
        Set<String> faces = kinds.stream()
                .flatMap(kind -> kind.faces().stream())
                .map(Face::id)
                .collect(Collectors.toSet());
        // A layout may be ready for second faces before any piece has one.
        faceTests.stream()
                .filter(test -> faces.size() > 1 && !faces.contains(test.text()))
                .forEach(test -> report.warning(
                        test.valueSource(),
                        say("no piece or card has a face {0}", ProblemList.quote(test.text()))
                                + report.suggest(test.text(), faces)));
        art.checkPictures(layouts, kinds);
    }

    private Optional<Element> element(Field item, Frame frame) {
        List<String> sorts = SORTS.stream().filter(item.entries()::containsKey).toList();
        if (sorts.size() != 1) {
            if (!item.isDamaged() && !item.hasBadKey()) {
                report.error(item.source(), say("an element has exactly one of {0}", ProblemList.either(SORTS)));
            }
            return Optional.empty();
        }
        String sort = sorts.get(0);
        checkKeys(item, sort);
        List<Condition> when = conditions(item);
        String fill = paint(item.get("fill"));
        double rotation = item.get("rotate").number();
        if (sort.equals("unit")) {
            String stroke = paint(item.get("stroke"));
            return Optional.of(new Layout.Unit(
                    sign(item.get("unit"), say("unit symbol"), Layout.Unit.ARMS),
                    sign(item.get("echelon"), say("echelon"), Layout.Unit.ECHELONS),
                    frame.area(item.get("in")).orElse(frame.whole()),
                    fill,
                    stroke != null ? stroke : item.get("stroke").text().equals("none") ? "#00000000" : "#000000",
                    frame.lineWidth(item),
                    rotation,
                    when));
        }
        if (sort.equals("text")) {
            Field text = item.get("text");
            blanks(text).filter(id -> !id.equals("event")).forEach(id -> types(id, text.valueSource()));
            return Optional.of(new Layout.Text(
                    text.text(),
                    frame.area(item.get("in")).orElse(frame.whole()),
                    item.get("size").number() * frame.letters(),
                    item.get("bold").flag(),
                    Layout.Align.valueOf(item.get("align").text().toUpperCase(Locale.ROOT)),
                    fill != null ? fill : item.get("fill").text().equals("none") ? "#00000000" : "#000000",
                    style(item, frame),
                    rotation,
                    when));
        }
        return frame.area(item.get(sort))
                .map(area -> sort.equals("picture")
                        ? new Layout.Picture(
                                picture(item.get("art")), area, item.get("crop").flag(), rotation, when)
                        : new Layout.Figure(
                                sort.equals("ellipse"),
                                area,
                                item.get("radius").number() * frame.length(),
                                fill,
                                paint(item.get("stroke")),
                                frame.lineWidth(item),
                                rotation,
                                when));
    }

    private Layout.Style style(Field item, Frame frame) {
        return new Layout.Style(
                item.get("font").isPresent() ? art.font(item.get("font")) : frame.font(),
                item.get("italic").flag(),
                item.get("markup").flag(),
                Layout.Level.valueOf(item.get("valign").text().toUpperCase(Locale.ROOT)),
                paint(item.get("stroke")),
                frame.lineWidth(item));
    }

    private static Stream<String> blanks(Field field) {
        return PLACEHOLDER.matcher(field.text()).results().map(found -> found.group(1));
    }

    /** A name with blanks is kept as written, since each face makes another of it. */
    private @Nullable String picture(Field field) {
        boolean varies = blanks(field).findAny().isPresent() && blanks(field).allMatch(facts::containsKey);
        return varies ? field.text() : context.art().resolve(field);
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
                    say("no {0} {1}", what, ProblemList.quote(text))
                            + (hint.isEmpty() ? say("; use {0}", String.join(", ", known)) : hint));
        }
        return text;
    }

    private void checkKeys(Field item, String sort) {
        List<String> own = switch (sort) {
            case "rect" -> List.of("fill", "stroke", "stroke-width", "radius");
            case "ellipse" -> List.of("fill", "stroke", "stroke-width");
            case "text" ->
                List.of(
                        "in",
                        "size",
                        "bold",
                        "italic",
                        "font",
                        "markup",
                        "align",
                        "valign",
                        "fill",
                        "stroke",
                        "stroke-width");
            case "unit" -> List.of("in", "echelon", "fill", "stroke", "stroke-width");
            default -> List.of("art", "crop");
        };
        item.entries().forEach((key, entry) -> {
            if (item.form().defines(key)
                    && !own.contains(key)
                    && !key.equals(sort)
                    && !List.of("when", "when-option", "unless", "rotate").contains(key)) {
                report.error(
                        entry.key().source(),
                        say("\"{0}\" does not go with {1}; use {2}", key, sort, ProblemList.either(own)));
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
            report.error(
                    field.valueSource(),
                    say("{0} has no colour; use an attribute whose type is color or a list", text));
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
                    say("pieces and cards have no attribute {0}", ProblemList.quote(id))
                            + report.suggest(id, facts.keySet()));
        }
        return facts.getOrDefault(id, List.of());
    }

    private List<Condition> conditions(Field item) {
        List<Condition> conditions = new ArrayList<>();
        for (String section : List.of("when", "unless")) {
            for (Field test : item.get(section).children()) {
                List<ValueType> types = types(test.id(), test.source());
                if (test.id().equals("face") && types.isEmpty()) {
                    faceTests.add(test);
                }
                conditions.add(new Condition(
                        false,
                        test.id(),
                        value(test, types.size() == 1 ? types.get(0) : null),
                        section.equals("unless")));
            }
        }
        for (Field test : item.get("when-option").children()) {
            context.names().check(Sort.OPTION, test.id(), test.source());
            conditions.add(new Condition(true, test.id(), value(test, options.get(test.id())), false));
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
