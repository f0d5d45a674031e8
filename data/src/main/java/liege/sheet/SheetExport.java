package liege.sheet;

import java.io.IOException;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import liege.model.Attribute;
import liege.model.Card;
import liege.model.Connection;
import liege.model.Face;
import liege.model.GameMap;
import liege.model.Kind;
import liege.model.Module;
import liege.model.Placement;
import liege.model.Point;
import liege.model.Scenario;
import liege.model.Space;
import liege.yaml.ModuleFiles;

/** Turns a part of a module into a table that imports again without changing anything. */
public final class SheetExport {
    private SheetExport() {}

    /** The headers, then a row for each thing, grids expanded and defaults filled in. */
    public static ExportedTab tab(ModuleFiles files, Module module, SheetTarget target) throws IOException {
        List<SheetColumn> columns = new ArrayList<>(SheetColumn.all(module, target.contents()));
        List<Function<SheetColumn, String>> things = new ArrayList<>();
        Set<ColumnRole> unused = EnumSet.noneOf(ColumnRole.class);
        switch (target.contents()) {
            case SPACES -> {
                TargetFile file = new TargetFile(files, module, target);
                List<Space> spaces = target.map(module).map(GameMap::spaces).orElse(List.of());
                spaces.forEach(space -> things.add(column -> cell(space, column, file)));
                if (spaces.stream().allMatch(space -> space.fortress() == null)) {
                    columns.removeIf(column -> column.role() == ColumnRole.FORTRESS || column.isOfFortress());
                }
            }
            case CONNECTIONS -> {
                List<Connection> ways =
                        target.map(module).map(GameMap::connections).orElse(List.of());
                ways.forEach(way -> things.add(column -> cell(way, column)));
                if (ways.stream().noneMatch(Connection::oneWay)) {
                    columns.remove(SheetColumn.of(ColumnRole.ONE_WAY));
                }
            }
            case PIECES, CARDS -> {
                target.kinds(module).forEach(kind -> things.add(column -> cell(kind, column)));
                columns.removeIf(column -> column.face() != null);
                List<SheetColumn> ofFaces = FaceColumns.used(target.kinds(module), columns);
                if (columns.size() + ofFaces.size() > SheetHeadings.WIDEST) {
                    columns.remove(SheetColumn.of(ColumnRole.FACES));
                } else {
                    columns.addAll(ofFaces);
                }
            }
            case TABLES -> {
                return new ExportedTab(
                        TabNames.of(target),
                        ResultTableRows.of(target.table(module).orElseThrow()),
                        Set.of());
            }
            case SETUPS -> {
                Scenario scenario = module.scenario(target.id()).orElseThrow();
                scenario.setup().forEach(placed -> things.add(column -> cell(placed, column)));
                emptied(module, scenario)
                        .forEach(place -> things.add(column -> column.role() == ColumnRole.PLACE ? place : ""));
                unused.addAll(List.of(ColumnRole.X, ColumnRole.Y));
            }
        }
        columns.removeIf(column -> column.face() == null
                && (column.role().isOptional() || unused.contains(column.role()))
                && things.stream().allMatch(thing -> thing.apply(column).isEmpty()));
        return new ExportedTab(
                TabNames.of(target),
                Stream.concat(Stream.<Function<SheetColumn, String>>of(SheetColumn::header), things.stream())
                        .map(thing -> columns.stream().map(thing).toList())
                        .toList(),
                IntStream.range(0, columns.size())
                        .filter(i -> columns.get(i).isNumeric())
                        .boxed()
                        .collect(Collectors.toSet()));
    }

    /** Every table of the module. */
    public static List<ExportedTab> tabs(ModuleFiles files, Module module) throws IOException {
        List<ExportedTab> tabs = new ArrayList<>();
        for (SheetTarget target : TabNames.tables(module)) {
            tabs.add(tab(files, module, target));
        }
        return tabs;
    }

    /** The places that a scenario empties of what the one that it extends has there. */
    private static Stream<String> emptied(Module module, Scenario scenario) {
        Set<String> used = scenario.setup().stream().map(Placement::place).collect(Collectors.toSet());
        return Optional.ofNullable(scenario.parent()).flatMap(module::scenario).stream()
                .flatMap(parent -> parent.setup().stream())
                .map(Placement::place)
                .filter(used::add);
    }

    private static String cell(Placement placed, SheetColumn column) {
        Point at = placed.pose().at();
        return switch (column.role()) {
            case PLACE -> placed.place();
            case PIECE -> placed.kind();
            case OWNER -> Objects.toString(placed.owner(), "");
            case COUNT -> String.valueOf(placed.count());
            case FACE -> Objects.toString(placed.face(), "");
            case X -> at == null ? "" : NumberFormats.text(at.x());
            case Y -> at == null ? "" : NumberFormats.text(at.y());
            default -> FlowText.text(placed.pose().lying(null, 0).written());
        };
    }

    /** A hexagon's centre has more digits than a spreadsheet keeps. */
    static Point position(Space space) {
        return new Point(
                Math.rint(space.at().x() * 1e6) / 1e6 + 0.0,
                Math.rint(space.at().y() * 1e6) / 1e6 + 0.0);
    }

    private static String cell(Space space, SheetColumn column, TargetFile file) {
        if (column.isOfFortress()) {
            return space.fortress() == null
                    ? ""
                    : attribute(column, space.fortress().attributes());
        }
        return switch (column.role()) {
            case ID -> space.id();
            case NAME -> space.name();
            case X -> NumberFormats.text(position(space).x());
            case Y -> NumberFormats.text(position(space).y());
            case TERRAIN -> Objects.toString(space.terrain(), "");
            case REGION -> Objects.toString(space.region(), "");
            case FORTRESS -> String.valueOf(space.fortress() != null);
            case SHAPE -> file.written(space.id(), "shape");
            case SIZE -> file.written(space.id(), "size");
            case OUTLINE -> points(space.outline());
            case LABEL -> points(Stream.ofNullable(space.label()).toList());
            default -> attribute(column, space.attributes());
        };
    }

    private static String cell(Connection way, SheetColumn column) {
        return switch (column.role()) {
            case FROM -> way.from();
            case TO -> way.to();
            case KIND -> way.kind();
            case ONE_WAY -> String.valueOf(way.oneWay());
            case DIRECTION ->
                way.direction() == null || way.fromGrid() ? "" : way.direction().id();
            case VIA -> points(way.via());
            default -> attribute(column, way.attributes());
        };
    }

    private static String cell(Kind kind, SheetColumn column) {
        return switch (column.role()) {
            case ID -> kind.id();
            case NAME -> kind.name();
            case COUNT -> String.valueOf(kind.count());
            case FACES ->
                FaceColumns.hasFaces(kind) ? kind.faces().stream().map(Face::id).collect(Collectors.joining(", ")) : "";
            case EVENT -> kind instanceof Card card ? FlowText.effects(card.event()) : "";
            default -> FaceColumns.text(kind, column);
        };
    }

    private static String points(List<Point> points) {
        return FlowText.points(points).stream().map(FlowText::text).collect(Collectors.joining(", "));
    }

    private static String attribute(SheetColumn column, Map<String, Object> values) {
        Attribute attribute = Objects.requireNonNull(column.attribute());
        return Cells.text(attribute, values.get(attribute.id()));
    }
}
