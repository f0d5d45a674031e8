package liege.check;

import static liege.text.ProblemWords.say;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import liege.check.DefinedIds.Sort;
import liege.model.Attribute;
import liege.model.GameOption;
import liege.model.PackUse;
import liege.model.Seat;
import liege.model.Term;
import liege.model.ValueType;

/** Reads the sections of {@code module.yaml}. */
final class ManifestReader {
    private static final List<String> SEAT_COLORS =
            List.of("#b83a32", "#2b5ea7", "#2e8b57", "#c99a12", "#7d4aa3", "#d2691e", "#1f8a8a", "#555555");

    private final Field manifest;
    private final DefinedIds names;
    private final ProblemList report;

    ManifestReader(Field manifest, DefinedIds names, ProblemList report) {
        this.manifest = manifest;
        this.names = names;
        this.report = report;
    }

    private List<Field> section(String key, Sort sort) {
        Field section = manifest.get(key);
        names.doubtIfDamaged(section, sort);
        List<Field> entries = section.children();
        entries.forEach(entry -> names.note(sort, entry.id(), entry.source()));
        return entries;
    }

    List<String> languages() {
        List<String> languages = manifest.get("languages").items().stream()
                .flatMap(item -> item.written().stream())
                .distinct()
                .toList();
        return languages.isEmpty() ? List.of("en") : languages;
    }

    Map<String, List<Term>> lists() {
        Map<String, List<Term>> lists = new LinkedHashMap<>();
        for (Field list : section("lists", Sort.LIST)) {
            names.doubtIfDamaged(list, Sort.LIST);
            List<Term> terms = list.children().stream()
                    .map(word -> new Term(
                            word.id(), word.name(), word.get("color").color().orElse(null), word.source()))
                    .toList();
            if (TypeReader.builtIn().containsKey(list.id())) {
                report.error(
                        list.source(),
                        say("{0} is already a type; give the list another id", ProblemList.quote(list.id())));
            } else {
                lists.put(list.id(), terms);
            }
        }
        return Collections.unmodifiableMap(lists);
    }

    List<Seat> seats(AttributeReader attributes) {
        List<Seat> seats = new ArrayList<>();
        for (Field seat : section("seats", Sort.SEAT)) {
            String color = seat.get("color")
                    .color()
                    .or(() -> Scalars.color(seat.id()))
                    .orElse(SEAT_COLORS.get(seats.size() % SEAT_COLORS.size()));
            seats.add(new Seat(
                    seat.id(),
                    seat.name(),
                    color,
                    seat.get("turned").flag(),
                    attributes.read(Attribute.Subject.SEATS, seat),
                    seat.source()));
        }
        if (seats.isEmpty() && !names.isDoubted(Sort.SEAT)) {
            report.error(
                    manifest.get("seats").source(),
                    say("a module needs at least one seat, as in seats: [white, black]"));
            names.doubt(Sort.SEAT);
        }
        return List.copyOf(seats);
    }

    List<GameOption> options(TypeReader types) {
        List<GameOption> options = new ArrayList<>();
        for (Field option : section("options", Sort.OPTION)) {
            types.declared(option)
                    .ifPresent(type -> least(type, option).ifPresent(least -> {
                        Object fallback = option.get("default")
                                .node()
                                .flatMap(node -> types.value(type, node, "default"))
                                .orElse(least);
                        options.add(new GameOption(
                                option.id(),
                                option.name(),
                                option.get("description").text(),
                                type,
                                fallback,
                                option.source()));
                    }));
        }
        if (options.size() < names.ids(Sort.OPTION).size()) {
            names.noteDropped();
        }
        return List.copyOf(options);
    }

    private Optional<Object> least(ValueType type, Field option) {
        if (type instanceof ValueType.Flag) {
            return Optional.of(false);
        }
        if (type instanceof ValueType.Whole whole) {
            return Optional.of(whole.min() == Integer.MIN_VALUE ? Math.min(0, whole.max()) : whole.min());
        }
        if (type instanceof ValueType.Choice choice && !choice.words().isEmpty()) {
            return Optional.of(choice.words().get(0));
        }
        if (!(type instanceof ValueType.Choice && names.isDoubted(Sort.LIST))) {
            report.error(
                    option.get("type").valueSource(),
                    say("an option is a boolean, a number or a choice of words, such as [short, long]"));
        }
        return Optional.empty();
    }

    List<PackUse> packs() {
        return section("packs", Sort.PACK).stream()
                .map(pack -> new PackUse(pack.id(), RawValues.entries(pack), pack.source()))
                .toList();
    }
}
