package liege.check;

import static liege.text.ProblemWords.say;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import liege.check.DefinedIds.Sort;
import liege.model.Area;
import liege.model.Point;
import liege.model.Table;
import liege.model.Table.TableScript;
import liege.model.Track;
import liege.model.Trait;
import org.jspecify.annotations.Nullable;

/** Reads the files of the free table, any of which may have any section. */
final class TableReader {
    private final List<Field> files;
    private final ReadContext context;
    private final DefinedIds names;
    private final TraitReader traits;
    private final List<MapReader> maps;

    TableReader(List<Field> files, ReadContext context, TraitReader traits, List<MapReader> maps) {
        this.files = files;
        this.context = context;
        this.names = context.names();
        this.traits = traits;
        this.maps = maps;
    }

    Table table() {
        files.forEach(file -> names.doubtIfDamaged(file.get("counters"), Sort.TRACK));
        files.forEach(file -> names.doubtIfDamaged(file.get("traits"), Sort.TRAIT));
        List<Track> counters = files.stream()
                .flatMap(file -> file.get("counters").children().stream())
                .filter(field -> names.define(Sort.TRACK, Sort.TRACK, field.id(), field.source()))
                .map(this::counter)
                .toList();
        return new Table(
                traits.traits(section("traits")),
                about("decks", Sort.DECK).stream().map(this::pile).toList(),
                about("maps", Sort.MAP).stream().map(this::mat).toList(),
                section("palette").stream().map(this::page).toList(),
                section("dice").stream().map(this::dice).toList(),
                counters,
                turn(),
                section("charts").stream().map(this::chart).toList(),
                about("seats", Sort.SEAT).stream()
                        .map(seat -> new Table.OptionalSeat(
                                seat.id(), seat.get("sees-all").flag(), seat.source()))
                        .toList(),
                section("areas").stream().map(this::reach).toList(),
                script());
    }

    private TableScript script() {
        AutomationReader reader = new AutomationReader(context);
        return new TableScript(
                section("values").stream().map(reader::value).toList(),
                section("buttons").stream().map(traits::button).toList(),
                section("reactions").stream()
                        .flatMap(field -> reader.reaction(field).stream())
                        .toList());
    }

    /** The entries of one section in all files. */
    private List<Field> section(String key) {
        return FileSections.entries(files, key, context.report());
    }

    private List<Field> about(String key, Sort sort) {
        return section(key).stream()
                .filter(field -> names.check(sort, field.id(), field.source()))
                .toList();
    }

    private Table.Pile pile(Field field) {
        Field at = field.get("at");
        Optional<String> map = field.get("map").isPresent()
                ? names.resolve(Sort.MAP, field.get("map"))
                : names.ids(Sort.MAP).stream().findFirst().filter(first -> at.isPresent());
        if (map.isPresent() && !at.isPresent() && !at.isDamaged()) {
            context.report().error(field.source(), say("say where on the map this deck lies, as in at: [400, 300]"));
        }
        Point size = field.get("size").point().orElse(new Point(120, 168));
        return new Table.Pile(
                field.id(),
                map.orElse(null),
                around(at.point().orElse(new Point(0, 0)), size),
                field.get("discards-at")
                        .point()
                        .map(centre -> around(centre, size))
                        .orElse(null),
                field.get("face-up").flag(),
                Table.Shuffle.valueOf(field.get("shuffle").text().toUpperCase(Locale.ROOT)),
                field.get("draws-face-up").flag(),
                names.resolve(Sort.DECK, field.get("reshuffles-into")).orElse(null),
                field.source());
    }

    private static Area around(Point centre, Point size) {
        return new Area(centre.x() - size.x() / 2, centre.y() - size.y() / 2, size.x(), size.y());
    }

    private Table.Mat mat(Field field) {
        MapReader reader = maps.stream()
                .filter(each -> each.map().id().equals(field.id()))
                .findFirst()
                .orElseThrow();
        MapPlaces places = reader.spaces().places();
        Optional<String> owner = names.resolve(Sort.SEAT, field.get("owner"));
        if (field.get("hand").flag() && !field.get("owner").isPresent()) {
            context.report().error(field.get("hand").source(), say("say whose hand this is, as in owner: red"));
        }
        return new Table.Mat(
                field.id(),
                owner.orElse(null),
                field.get("snap").flag(),
                field.get("loose").allItems().stream()
                        .filter(Field::isPresent)
                        .flatMap(item -> places.expand(item.text(), item.valueSource()).stream())
                        .toList(),
                new ZoneReader(reader.map(), context).zones(field.get("boards")),
                usual(field),
                field.get("own-decks").items().stream()
                        .flatMap(item -> names.resolve(Sort.DECK, item).stream())
                        .toList(),
                field.get("hand").flag() && owner.isPresent(),
                field.get("unit").number(),
                field.source());
    }

    /** The map that one is an alternative to. */
    private @Nullable String usual(Field mat) {
        Field named = mat.get("instead-of");
        String usual = names.resolve(Sort.MAP, named).orElse(null);
        if (usual != null
                && files.stream()
                        .anyMatch(file ->
                                file.get("maps").get(usual).get("instead-of").isPresent())) {
            context.report()
                    .error(
                            named.valueSource(),
                            say("{0} is itself used instead of a map; name that map", ProblemList.quote(usual)));
            return null;
        }
        return usual;
    }

    private Table.Reach reach(Field field) {
        return new Table.Reach(
                field.id(),
                List.copyOf(traits.members(field)),
                field.get("cells").integer(),
                field.get("radius").number(),
                field.get("color").color().orElse("#808080"),
                field.get("opacity").number(),
                field.get("while").text(),
                field.source());
    }

    private Table.Page page(Field field) {
        return new Table.Page(
                field.id(),
                field.name(),
                List.copyOf(traits.members(field)),
                field.get("unlimited").flag(),
                field.source());
    }

    private Table.Dice dice(Field field) {
        List<Trait.Level> faces = traits.levels(field.get("faces"));
        return new Table.Dice(
                field.id(),
                field.name(),
                field.get("count").integer(),
                faces.isEmpty() ? field.get("sides").integer() : faces.size(),
                field.get("plus").integer(),
                field.get("keep").integer(),
                faces.isEmpty() && field.get("total").flag(),
                faces,
                traits.key(field.get("key")),
                field.source());
    }

    private Track counter(Field field) {
        List<String> labels = texts(field.get("labels"));
        int min = field.get("min").integer();
        Field last = field.get("max");
        int max = last.isPresent() || labels.isEmpty() ? last.integer() : min + labels.size() - 1;
        Field first = field.get("start");
        int start = first.isPresent() ? first.integer() : Math.max(min, Math.min(0, max));
        if (max < min) {
            context.report().error(last.valueSource(), say("a counter runs from \"min\" up to \"max\""));
        } else if (start < min || start > max) {
            context.report().error(first.valueSource(), say("this counter runs from {0} to {1}", min, max));
        }
        max = Math.max(min, max);
        return new Track(
                field.id(),
                field.name(),
                new Area(0, 0, 0, 0),
                1,
                min,
                max,
                Math.max(min, Math.min(start, max)),
                field.get("per-seat").flag(),
                labels,
                field.source());
    }

    private Table.@Nullable Turn turn() {
        return FileSections.once(
                        context.report(),
                        files.stream()
                                .map(file -> file.get("turn"))
                                .filter(Field::isPresent)
                                .toList())
                .stream()
                .map(field -> new Table.Turn(
                        field.get("name").text(),
                        field.get("first").integer(),
                        field.get("step").integer(),
                        field.get("last").isPresent() ? field.get("last").integer() : null,
                        texts(field.get("labels")),
                        texts(field.get("phases")),
                        field.get("by-seat").flag(),
                        field.source()))
                .findFirst()
                .orElse(null);
    }

    private Table.Chart chart(Field field) {
        return new Table.Chart(
                field.id(),
                field.name(),
                context.art().resolve(field.get("art")),
                context.art().document(field.get("pdf")),
                field.get("text").text(),
                field.source());
    }

    private static List<String> texts(Field list) {
        return list.items().stream().map(Field::text).toList();
    }
}
