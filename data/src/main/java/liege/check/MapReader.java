package liege.check;

import static liege.text.ProblemWords.say;

import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.stream.Stream;
import liege.check.DefinedIds.Sort;
import liege.model.Area;
import liege.model.Audience;
import liege.model.Box;
import liege.model.Connection;
import liege.model.GameMap;
import liege.model.Grid;
import liege.model.MapStyle;
import liege.model.Point;
import liege.model.Shape;
import liege.model.Space;
import liege.model.Track;

/** Reads one map. */
final class MapReader {
    /** Room around a map's content, for a grid's coordinates. */
    static final double MARGIN = 40;

    private static final Point EMPTY_SIZE = new Point(800, 600);
    private static final int LONGEST_TRACK = 10_000;

    private final ReadContext context;
    private final SpaceReader spaces;
    private final GameMap map;
    private final boolean whole;

    MapReader(Field file, ReadContext context) {
        this.context = context;
        StyleReader styles = new StyleReader(file, context);
        spaces = new SpaceReader(file, styles.styles(), context);
        List<Space> all = spaces.spaces();
        ConnectionReader ways = new ConnectionReader(file, spaces.places(), context);
        List<Connection> connections = ways.connections();
        List<Box> boxes = section(file.get("boxes"), Sort.BOX, Sort.SPACE, this::box);
        List<Track> tracks = section(file.get("tracks"), Sort.TRACK, Sort.TRACK, this::track);
        MapStyle style = styles.style();
        List<Grid> grids = spaces.places().grids().stream().map(GridCells::grid).toList();
        Point size = file.get("size").point().orElseGet(() -> fit(all, connections, boxes, tracks, style));
        if (file.get("image").isPresent()
                && !file.get("size").isPresent()
                && !file.get("size").isDamaged()) {
            context.report()
                    .warning(
                            file.get("image").source(),
                            say("give the map the size of its image, as in size: [2400, 1600]"));
        }
        whole = !ways.isIncomplete() && spaces.areAllPlaced();
        map = new GameMap(
                file.id(),
                file.name(),
                size.x(),
                size.y(),
                file.get("color").color().orElseThrow(),
                context.art().resolve(file.get("image")),
                grids.stream().filter(grid -> grid.id().isEmpty()).findFirst().orElse(null),
                spaces.terrain(),
                spaces.regions(),
                ways.kinds(),
                all,
                connections,
                boxes,
                tracks,
                style,
                file.source(),
                grids.stream().filter(grid -> !grid.id().isEmpty()).toList());
    }

    GameMap map() {
        return map;
    }

    SpaceReader spaces() {
        return spaces;
    }

    /** Whether no error has cost the map a space or a connection. */
    boolean isWhole() {
        return whole;
    }

    private <T> List<T> section(Field section, Sort sort, Sort rival, Function<Field, T> reader) {
        context.names().doubtIfDamaged(section, sort);
        return section.children().stream()
                .filter(field -> context.names().define(sort, rival, field.id(), field.source()))
                .map(reader)
                .toList();
    }

    static Audience audience(Field field) {
        return Audience.valueOf(field.text().toUpperCase(Locale.ROOT));
    }

    private static Area area(Field field) {
        return field.get("area").area().orElse(new Area(0, 0, 2 * MARGIN, MARGIN));
    }

    private Box box(Field field) {
        Field owner = field.get("owner");
        Audience seenBy = audience(field.get("seen-by"));
        if (seenBy == Audience.OWNER && !owner.isPresent() && !owner.isDamaged()) {
            context.report()
                    .error(field.get("seen-by").valueSource(), say("this box has no owner to see it; add \"owner\""));
        }
        String seat = context.names().resolve(Sort.SEAT, owner).orElse(null);
        return new Box(
                field.id(),
                field.name(),
                area(field),
                field.get("color").color().orElse(null),
                seat,
                seenBy,
                field.source());
    }

    private Track track(Field field) {
        List<String> labels =
                field.get("labels").items().stream().map(Field::text).toList();
        int min = field.get("min").integer();
        Field last = field.get("max");
        int max = last.isPresent() ? last.integer() : min + labels.size() - 1;
        Field first = field.get("start");
        int start = first.isPresent() ? first.integer() : min;
        if (Stream.of("min", "max", "labels").anyMatch(key -> field.get(key).isDamaged())) {
            context.names().doubt(Sort.TRACK);
        } else if (max < min || max - min >= LONGEST_TRACK) {
            context.names().doubt(Sort.TRACK);
            context.report()
                    .error(
                            last.valueSource(),
                            last.isPresent() || max >= min
                                    ? say(
                                            "a track runs from \"min\" up to \"max\", in at most {0} steps",
                                            LONGEST_TRACK)
                                    : say(
                                            "{0} needs \"max\", its last step, or \"labels\"",
                                            ProblemList.quote(field.id())));
        } else if (start < min || start > max) {
            context.report().error(first.valueSource(), say("this track runs from {0} to {1}", min, max));
        } else if (labels.size() > max - min + 1) {
            context.report()
                    .error(
                            field.get("labels").source(),
                            say("{0} labels for only {1} steps", labels.size(), max - min + 1));
        }
        max = Math.max(min, Math.min(max, min + LONGEST_TRACK - 1));
        start = Math.max(min, Math.min(start, max));
        return new Track(
                field.id(),
                field.name(),
                area(field),
                Math.max(1, Math.min(field.get("rows").integer(), max - min + 1)),
                min,
                max,
                start,
                field.get("per-seat").flag(),
                labels,
                field.source());
    }

    private Point fit(
            List<Space> all, List<Connection> connections, List<Box> boxes, List<Track> tracks, MapStyle style) {
        return Stream.of(
                        all.stream().map(this::farCorner),
                        all.stream()
                                .filter(space -> !space.outline().isEmpty())
                                .flatMap(space -> space.outline().stream()
                                        .map(corner -> new Point(
                                                space.at().x() + corner.x(),
                                                space.at().y() + corner.y()))),
                        connections.stream().filter(way -> !way.via().isEmpty()).flatMap(way -> way.via().stream()),
                        Stream.of(
                                        boxes.stream().map(Box::area),
                                        tracks.stream().map(Track::area),
                                        style.inscriptions().stream().map(MapStyle.Inscription::area),
                                        style.pictures().stream().map(MapStyle.Picture::area),
                                        Stream.ofNullable(style.legend()).map(MapStyle.Legend::area))
                                .flatMap(Function.identity())
                                .map(area -> new Point(area.x() + area.width(), area.y() + area.height())))
                .flatMap(Function.identity())
                .reduce((a, b) -> new Point(Math.max(a.x(), b.x()), Math.max(a.y(), b.y())))
                .map(far ->
                        new Point(Math.ceil(Math.max(0, far.x()) + MARGIN), Math.ceil(Math.max(0, far.y()) + MARGIN)))
                .orElse(EMPTY_SIZE);
    }

    private Point farCorner(Space space) {
        Point stretch = spaces.places()
                .gridOf(space.id())
                .map(cells -> cells.grid().stretch())
                .orElse(new Point(1, 1));
        double side = space.size() / 2;
        double corner = space.size() / Math.sqrt(3);
        return new Point(
                space.at().x() + (space.shape() == Shape.FLAT_HEX ? corner : side) * stretch.x(),
                space.at().y() + (space.shape() == Shape.POINTY_HEX ? corner : side) * stretch.y());
    }
}
