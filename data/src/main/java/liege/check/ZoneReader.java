package liege.check;

import static liege.text.ProblemWords.say;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import liege.model.GameMap;
import liege.model.Grid;
import liege.model.Point;
import liege.model.Space;
import liege.model.Zone;

/** Reads the boards of one map, and the zones on them. */
final class ZoneReader {
    private final ReadContext context;
    private final Map<String, Space> spaces = new LinkedHashMap<>();
    private final Map<String, Grid> grids = new LinkedHashMap<>();

    ZoneReader(GameMap map, ReadContext context) {
        this.context = context;
        map.spaces().forEach(space -> spaces.put(space.id(), space));
        map.allGrids().forEach(grid -> grids.put(grid.id().isEmpty() ? "main" : grid.id(), grid));
    }

    List<Zone> zones(Field section) {
        return section.children().stream().map(this::zone).toList();
    }

    private Zone zone(Field field) {
        Optional<Space> space = find(field.get("space"), spaces);
        List<Point> outline = field.get("outline").points();
        return new Zone(
                field.name(),
                outline.isEmpty() ? space.map(ZoneReader::corners).orElse(outline) : outline,
                space.map(Space::id).orElse(null),
                find(field.get("grid"), grids).orElse(null),
                field.get("points").items().stream()
                        .flatMap(item -> find(item, spaces).stream())
                        .map(Space::id)
                        .toList(),
                Zone.Snap.valueOf(field.get("snap").text().toUpperCase(Locale.ROOT)),
                field.get("label").written().orElse(null),
                field.get("zones").isPresent() ? zones(field.get("zones")) : List.of());
    }

    private static List<Point> corners(Space area) {
        return area.outline().stream()
                .map(corner -> new Point(area.at().x() + corner.x(), area.at().y() + corner.y()))
                .toList();
    }

    private <T> Optional<T> find(Field field, Map<String, T> known) {
        T found = known.get(field.text());
        if (found == null && field.isPresent() && !context.names().isDoubted(DefinedIds.Sort.SPACE)) {
            context.report()
                    .error(
                            field.valueSource(),
                            say("this map has no space or grid {0}", ProblemList.quote(field.text()))
                                    + context.report().suggest(field.text(), known.keySet()));
        }
        return Optional.ofNullable(found);
    }
}
