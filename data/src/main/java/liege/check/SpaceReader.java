package liege.check;

import static liege.text.ProblemWords.noun;
import static liege.text.ProblemWords.say;

import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import liege.check.DefinedIds.Sort;
import liege.model.Attribute.Subject;
import liege.model.Cell;
import liege.model.Fortress;
import liege.model.Grid;
import liege.model.Point;
import liege.model.Region;
import liege.model.Shape;
import liege.model.Space;
import liege.model.SpaceFacts;
import liege.model.SpaceStyle;
import liege.model.Terrain;
import org.jspecify.annotations.Nullable;

/** Reads the terrain, regions and spaces of one map, and a scenario's changes to those spaces. */
final class SpaceReader {
    private static final String NO_REGION = "none";

    private final Field map;
    private final List<SpaceStyle> styles;
    private final ReadContext context;
    private final MapPlaces places;
    private final Map<String, Terrain> terrain = new LinkedHashMap<>();
    private final Map<String, Region> regions = new LinkedHashMap<>();
    private final Map<String, String> listedRegion = new HashMap<>();

    private final Set<String> unplaced = new HashSet<>();

    SpaceReader(Field map, List<SpaceStyle> styles, ReadContext context) {
        this.map = map;
        this.styles = styles;
        this.context = context;
        places = new MapPlaces(map, context.names(), context.report());
        context.names().doubtIfDamaged(map.get("terrain"), Sort.TERRAIN);
        context.names().doubtIfDamaged(map.get("regions"), Sort.REGION);
        map.get("terrain").children().forEach(this::addTerrain);
        map.get("regions").children().forEach(this::addRegion);
    }

    static Shape shape(String word) {
        return switch (word) {
            case "hex-pointy" -> Shape.POINTY_HEX;
            case "hex-flat" -> Shape.FLAT_HEX;
            default -> Shape.valueOf(word.toUpperCase(Locale.ROOT));
        };
    }

    private void addTerrain(Field field) {
        context.names().note(Sort.TERRAIN, field.id(), field.source());
        terrain.put(
                field.id(),
                new Terrain(
                        field.id(),
                        field.name(),
                        field.get("color").color().orElseThrow(),
                        context.art().resolve(field.get("art")),
                        context.attributes().read(Subject.TERRAIN, field),
                        field.source()));
    }

    private void addRegion(Field field) {
        String id = field.id();
        if (id.equals(NO_REGION)) {
            context.report().error(field.source(), say("\"none\" means no region; give this one another id"));
            return;
        }
        context.names().note(Sort.REGION, id, field.source());
        Map<String, Object> attributes = context.attributes().read(Subject.REGIONS, field);
        regions.put(
                id, new Region(id, field.name(), field.get("color").color().orElse(null), attributes, field.source()));
        for (Field item : field.get("spaces").items()) {
            String shared = null;
            for (String space : item.written()
                    .map(text -> places.expand(text, item.valueSource()))
                    .orElse(List.of())) {
                String earlier = listedRegion.putIfAbsent(space, id);
                if (shared == null
                        && earlier != null
                        && !earlier.equals(id)
                        && !Objects.requireNonNull(places.fields().get(space))
                                .get("region")
                                .isPresent()) {
                    shared = say("{0} stays in the region {1}", ProblemList.quote(space), ProblemList.quote(earlier));
                }
            }
            if (shared != null) {
                context.report()
                        .warning(item.valueSource(), say("{0}, which lists it first; a space has one region", shared));
            }
        }
    }

    boolean areAllPlaced() {
        return unplaced.isEmpty();
    }

    MapPlaces places() {
        return places;
    }

    List<Terrain> terrain() {
        return List.copyOf(terrain.values());
    }

    List<Region> regions() {
        return List.copyOf(regions.values());
    }

    List<Space> spaces() {
        return places.fields().values().stream().map(this::space).toList();
    }

    /** The space that a field describes, which may have a scenario's layers on it. */
    Space space(Field field) {
        Space space = written(field);
        if (space.cell() != null || styles.isEmpty()) {
            return space;
        }
        SpaceFacts facts = new SpaceFacts(space, terrain.get(space.terrain()), regions.get(space.region()));
        Shape shape = space.shape();
        double size = space.size();
        for (SpaceStyle style : styles) {
            if (style.fits(facts)) {
                shape = field.get("shape").isPresent() ? shape : Objects.requireNonNullElse(style.shape(), shape);
                size = field.get("size").isPresent() ? size : Objects.requireNonNullElse(style.size(), size);
            }
        }
        return new Space(
                space.id(),
                space.name(),
                space.at(),
                shape,
                size,
                space.outline(),
                space.label(),
                space.terrain(),
                space.region(),
                space.fortress(),
                null,
                space.attributes(),
                space.source());
    }

    private Space written(Field field) {
        String id = field.id();
        Map<String, Object> attributes = context.attributes().read(Subject.SPACES, field);
        Optional<Cell> cell = places.cell(id);
        Optional<Grid> grid = cell.flatMap(unused -> places.gridOf(id)).map(GridCells::grid);
        Field shape = field.get("shape");
        Field size = field.get("size");
        return new Space(
                id,
                field.get("name")
                        .written()
                        .filter(name -> !name.isBlank())
                        .or(() -> grid.flatMap(each -> cell.map(each::label)))
                        .orElse(id),
                field.get("at")
                        .point()
                        .or(() -> grid.flatMap(each -> cell.map(each::centre)))
                        .orElseGet(() -> unplaced(field)),
                grid.isPresent() && !shape.isPresent() ? grid.get().shape() : shape(shape.text()),
                grid.isPresent() && !size.isPresent() ? grid.get().size() : size.number(),
                field.get("outline").points(),
                field.get("label").point().orElse(null),
                context.names()
                        .resolve(noun("terrain"), field.get("terrain"), terrain.keySet(), map.get("terrain"))
                        .or(() -> terrain.isEmpty()
                                ? Optional.empty()
                                : Optional.of(terrain.keySet().iterator().next()))
                        .orElse(null),
                region(field),
                fortress(field.get("fortress")),
                cell.orElse(null),
                attributes,
                field.source());
    }

    /** A space with no position still shows, in the corner, where it can be picked up and moved. */
    private Point unplaced(Field field) {
        boolean told = !unplaced.add(field.id()) || field.id().contains("..");
        Field at = field.get("at");
        if (!told && !at.isPresent() && !at.isDamaged() && !places.isIncomplete()) {
            context.report()
                    .error(
                            field.source(),
                            !places.grids().isEmpty()
                                    ? say("{0}, and any other space needs \"at\": [x, y]", places.noCell(field.id()))
                                    : say("{0} needs \"at\": [x, y]", ProblemList.quote(field.id())));
        }
        return new Point(MapReader.MARGIN, MapReader.MARGIN);
    }

    private @Nullable String region(Field space) {
        Field field = space.get("region");
        return field.text().equals(NO_REGION)
                ? null
                : context.names()
                        .resolve(noun("region"), field, regions.keySet(), map.get("regions"))
                        .orElse(listedRegion.get(space.id()));
    }

    private @Nullable Fortress fortress(Field field) {
        boolean present = field.isPresent() && (field.written().isEmpty() || field.flag());
        return present ? new Fortress(context.attributes().read(Subject.FORTRESSES, field)) : null;
    }
}
