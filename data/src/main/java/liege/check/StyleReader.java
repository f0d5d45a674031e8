package liege.check;

import static liege.text.ProblemWords.say;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import liege.model.Attribute.Subject;
import liege.model.IdPattern;
import liege.model.MapStyle;
import liege.model.Source;
import liege.model.SpaceStyle;
import liege.model.ValueType;
import org.jspecify.annotations.Nullable;

/** Reads a map's styles, legend and inscriptions, and checks the facts that styles ask about. */
final class StyleReader {
    private static final Pattern PLACEHOLDER = Pattern.compile("\\{(" + IdPattern.RUN + ")}");
    private static final List<Subject> SUBJECTS =
            List.of(Subject.SPACES, Subject.FORTRESSES, Subject.REGIONS, Subject.TERRAIN);

    private final Field map;
    private final ReadContext context;
    private final Map<String, ValueType> facts = new LinkedHashMap<>();
    private final List<SpaceStyle> styles;

    StyleReader(Field map, ReadContext context) {
        this.map = map;
        this.context = context;
        facts.put("id", new ValueType.Reference(ValueType.Target.SPACE));
        facts.put("terrain", new ValueType.Reference(ValueType.Target.TERRAIN));
        facts.put("region", new ValueType.Reference(ValueType.Target.REGION));
        facts.put("fortress", new ValueType.Flag());
        for (Subject subject : SUBJECTS) {
            context.attributes().all().stream()
                    .filter(attribute -> attribute.subject() == subject)
                    .forEach(attribute -> facts.putIfAbsent(attribute.id(), attribute.type()));
        }
        styles = map.get("styles").children().stream().map(this::spaceStyle).toList();
    }

    List<SpaceStyle> styles() {
        return styles;
    }

    MapStyle style() {
        Field legend = map.get("legend");
        return new MapStyle(
                map.get("lettering").number(),
                styles,
                map.get("inscriptions").items().stream()
                        .flatMap(item -> inscription(item).stream())
                        .toList(),
                legend.get("area")
                        .area()
                        .map(area -> new MapStyle.Legend(legend.get("name").text(), area))
                        .orElse(null),
                map.get("pictures").items().stream()
                        .flatMap(item -> picture(item).stream())
                        .toList(),
                map.get("hide").items().stream()
                        .flatMap(item -> item.written().stream())
                        .map(word -> MapStyle.Part.valueOf(word.toUpperCase(Locale.ROOT)))
                        .distinct()
                        .sorted()
                        .toList());
    }

    private Optional<MapStyle.Picture> picture(Field item) {
        return Optional.ofNullable(context.art().resolve(item.get("art")))
                .flatMap(art -> item.get("in")
                        .area()
                        .map(area -> new MapStyle.Picture(
                                art, area, item.get("turned").flag())));
    }

    private static Optional<MapStyle.Inscription> inscription(Field item) {
        return item.get("in")
                .area()
                .map(area -> new MapStyle.Inscription(
                        item.get("text").text(),
                        area,
                        item.get("size").number(),
                        item.get("color").color().orElseThrow(),
                        item.get("bold").flag()));
    }

    private SpaceStyle spaceStyle(Field field) {
        Map<String, List<String>> when = new LinkedHashMap<>();
        field.get("when").children().forEach(test -> when.put(test.id(), values(test)));
        Field text = field.get("text");
        PLACEHOLDER.matcher(text.text()).results().forEach(found -> type(found.group(1), text.valueSource()));
        Field badge = field.get("badge");
        return new SpaceStyle(
                field.id(),
                field.get("name").text(),
                Collections.unmodifiableMap(when),
                field.get("shape").written().map(SpaceReader::shape).orElse(null),
                length(field.get("size")),
                tint(field.get("fill")),
                tint(field.get("border")),
                length(field.get("border-width")),
                text.written().orElse(null),
                length(field.get("lettering")),
                badge.isPresent()
                        ? new SpaceStyle.Badge(
                                Objects.requireNonNull(tint(badge.get("fill"))),
                                context.art().resolve(badge.get("art")),
                                badge.get("size").number())
                        : null);
    }

    /** The values as their type prints them, so that {@code yes} matches true and {@code 03} matches 3. */
    private List<String> values(Field test) {
        return type(test.id(), test.source())
                .map(type -> type instanceof ValueType.ListOf list ? list.item() : type)
                .stream()
                .flatMap(type -> test.items().stream()
                        .flatMap(item -> item.node().stream())
                        .flatMap(node -> context.types().value(type, node, test.id()).stream()))
                .map(String::valueOf)
                .toList();
    }

    private Optional<ValueType> type(String fact, Source source) {
        if (!facts.containsKey(fact) && !context.attributes().isExcused(fact)) {
            ProblemList report = context.report();
            report.error(
                    source,
                    say("spaces have no attribute {0}", ProblemList.quote(fact))
                            + report.suggest(fact, facts.keySet()));
        }
        return Optional.ofNullable(facts.get(fact));
    }

    private static @Nullable Double length(Field field) {
        return field.isPresent() ? field.number() : null;
    }

    private static @Nullable String tint(Field field) {
        return field.text().equals(SpaceStyle.REGION)
                ? SpaceStyle.REGION
                : field.color().orElse(null);
    }
}
