package liege.vassal;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import liege.model.Point;
import liege.vassal.encoding.EncodedValues;
import liege.vassal.encoding.UniqueIds;
import liege.vassal.encoding.YamlWriter;
import org.jspecify.annotations.Nullable;

/** One map of the new module: a VASSAL map with one arrangement of its boards. */
final class ImportedMap {
    private static final double LEAST_REGION = 24;
    private static final double USUAL_REGION = 90;
    private static final double LARGEST_REGION = 240;
    private static final double ROOM = 60;
    private static final int NEIGHBOURS_TRIED = 3000;

    private record Region(ImportedSpace spot, double size) {}

    private record Zone(ImportedSpace spot, PlacedBoard laid, VassalBoard.Zone zone) {}

    final String id;
    final String name;
    final BuildElement map;
    final List<PlacedBoard> boards;
    private final Map<String, ImportedGrid> grids = new LinkedHashMap<>();
    private final List<Region> regions = new ArrayList<>();
    private final List<Zone> zones = new ArrayList<>();
    private final Set<VassalBoard.Zone> ruled = new HashSet<>();

    /** What VASSAL's location names mean on each board. */
    private final Map<PlacedBoard, Map<String, Point>> locations = new LinkedHashMap<>();

    /** The spaces that regions and zones have become, and the grids, by their board and their element. */
    private final Map<List<Object>, Region> bySource = new HashMap<>();

    private final Map<List<Object>, String> gridKeys = new HashMap<>();

    private Point needed = new Point(0, 0);

    ImportedMap(String id, String name, BuildElement map, List<PlacedBoard> boards) {
        this.id = id;
        this.name = name;
        this.map = map;
        this.boards = boards;
        boards.forEach(laid -> locations.put(laid, new HashMap<>()));
    }

    /** Gives how much of the room for spaces is left. */
    int addGrids(UniqueIds ids, int room, ImportAccount ledger) {
        UniqueIds keys = new UniqueIds("main");
        int left = room;
        for (PlacedBoard laid : boards) {
            List<VassalBoard.@Nullable Zone> holders = new ArrayList<>(laid.board().zones);
            holders.add(0, null);
            for (VassalBoard.Zone zone : holders) {
                BuildElement element = zone == null ? laid.board().grid : zone.grid();
                if (element == null) {
                    continue;
                }
                String called = zone != null
                        ? zone.element().name()
                        : boards.size() > 1 ? laid.board().name() : name;
                ImportedGrid lattice = new ImportedGrid(element.take(), laid, zone, name);
                lattice.ruling.numbering().ifPresent(BuildElement::take);
                int taken = lattice.settle(called, ids, grids.size() < 1000 ? left : 0);
                if (taken == 0) {
                    ledger.skip("grid", "it has no cell of its own, or more than a module can hold", element.where());
                    continue;
                }
                left -= taken;
                String key = keys.take(called, "grid");
                grids.put(key, lattice);
                gridKeys.put(List.of(laid, element), key);
                Optional.ofNullable(zone).ifPresent(ruled::add);
                lattice.cells().forEach(cell -> note(laid, cell.name(), cell.centre()));
                doubts(lattice.ruling, zone == null && laid.board().guessed, ledger);
            }
        }
        return left;
    }

    private static void doubts(VassalGrid ruling, boolean sizeGuessed, ImportAccount ledger) {
        BuildElement grid = ruling.element;
        if (sizeGuessed && (ruling.fromRight() || ruling.fromBottom())) {
            ledger.skip(
                    "grid, in part",
                    "its numbers count down from the size of a missing image, and may be shifted",
                    grid.where());
        }
    }

    void addSpaces(UniqueIds ids) {
        for (PlacedBoard laid : boards) {
            List<BuildElement> all = laid.board().element.all("Region");
            List<Point> centres = all.stream()
                    .map(region -> laid.toMap(new Point(region.number("originx", 0), region.number("originy", 0))))
                    .toList();
            for (int i = 0; i < all.size(); i++) {
                BuildElement region = all.get(i).take();
                ImportedSpace spot = new ImportedSpace(ids.take(region.name(), "point"), region.name(), centres.get(i));
                double nearest =
                        centres
                                .subList(Math.max(0, i - NEIGHBOURS_TRIED), Math.min(all.size(), i + NEIGHBOURS_TRIED))
                                .stream()
                                .mapToDouble(spot::distance)
                                .filter(far -> far > 0)
                                .min()
                                .orElse(LARGEST_REGION);
                boolean snaps = region.ancestors().stream()
                        .filter(each -> each.is("RegionGrid"))
                        .allMatch(each -> !each.get("snapto").equals("false"));
                Region made = new Region(
                        spot, Math.floor(Math.max(LEAST_REGION, Math.min(reach(laid, spot, snaps), nearest))));
                regions.add(made);
                bySource.put(List.of(laid, region), made);
                note(laid, region.name(), spot.centre());
                laid.board()
                        .zoneAt(laid.toBoard(spot.centre()))
                        .filter(VassalBoard.Zone::quotesItsGrid)
                        .ifPresent(zone -> note(laid, zone.label(region.name()), spot.centre()));
            }
            laid.board().element.all("RegionGrid").forEach(BuildElement::take);
            for (VassalBoard.Zone zone : laid.board().zones) {
                String called = zone.element().name();
                note(laid, called, laid.toMap(zone.mean()));
                if (!ruled.contains(zone)) {
                    boolean namesake = all.stream()
                            .anyMatch(region ->
                                    region.get("name").equals(zone.element().get("name")));
                    ImportedSpace spot = new ImportedSpace(
                            ids.take(namesake ? called + " zone" : called, "zone"), called, laid.toMap(zone.middle()));
                    zones.add(new Zone(spot, laid, zone));
                    bySource.put(List.of(laid, zone.element()), new Region(spot, 0));
                }
            }
        }
    }

    /** VASSAL snaps to the nearest region from anywhere in its zone, so one that is not drawn takes the room it has. */
    private static double reach(PlacedBoard laid, ImportedSpace spot, boolean snaps) {
        return !snaps || laid.board().image == null
                ? USUAL_REGION
                : laid.board()
                        .zoneAt(laid.toBoard(spot.centre()))
                        .map(VassalBoard.Zone::bounds)
                        .map(bounds -> Math.min(LARGEST_REGION, Math.min(bounds.getWidth(), bounds.getHeight())))
                        .orElse(LARGEST_REGION);
    }

    private void note(PlacedBoard laid, String location, Point at) {
        Objects.requireNonNull(locations.get(laid)).putIfAbsent(EncodedValues.name(location), at);
    }

    Optional<PlacedBoard> board(String board) {
        return boards.stream().filter(laid -> laid.board().name().equals(board)).findFirst();
    }

    /** The point that a cell's, a region's or a zone's name stands for, on this board if it has it. */
    Optional<Point> locate(String board, String location) {
        return Stream.concat(board(board).stream(), boards.stream())
                .map(laid -> locations.getOrDefault(laid, Map.of()).get(EncodedValues.name(location)))
                .filter(Objects::nonNull)
                .findFirst();
    }

    Optional<Point> region(String region) {
        return regions.stream()
                .map(Region::spot)
                .filter(spot -> spot.name().equals(EncodedValues.name(region)))
                .map(ImportedSpace::centre)
                .findFirst();
    }

    Optional<Point> zone(String zone) {
        return boards.stream()
                .flatMap(laid -> laid.board().zones.stream()
                        .filter(each -> each.element().get("name").equals(zone))
                        .map(each -> laid.toMap(each.middle())))
                .findFirst();
    }

    /** The space that a region or a zone has become. */
    Optional<ImportedSpace> space(PlacedBoard laid, BuildElement source) {
        return Optional.ofNullable(bySource.get(List.of(laid, source))).map(Region::spot);
    }

    /** The regular grid that a zone goes by, or with null the board itself. */
    Optional<ImportedGrid> grid(PlacedBoard laid, VassalBoard.@Nullable Zone zone) {
        return Optional.ofNullable(zone == null || zone.usesBoardsGrid() ? laid.board().grid : zone.grid())
                .map(element -> gridKeys.get(List.of(laid, element)))
                .map(grids::get);
    }

    String key(ImportedGrid grid) {
        return mainGrid().equals(Optional.of(grid))
                ? "main"
                : Objects.requireNonNull(gridKeys.get(List.of(grid.laid, grid.ruling.element)));
    }

    /** Likewise the regions. */
    List<ImportedSpace> points(PlacedBoard laid, VassalBoard.@Nullable Zone zone) {
        return regions(laid, zone).map(Region::spot).toList();
    }

    private Stream<Region> regions(PlacedBoard laid, VassalBoard.@Nullable Zone zone) {
        return laid.board().regionGrid(zone).stream()
                .flatMap(grid -> grid.children("Region").stream())
                .map(region -> Objects.requireNonNull(bySource.get(List.of(laid, region))));
    }

    /** The space that a point is in: a cell, a region's, or a zone. The free table finds the same. */
    Optional<ImportedSpace> spaceAt(Point at) {
        return boards.stream().filter(laid -> laid.holds(at)).findFirst().flatMap(laid -> {
            VassalBoard.Zone zone = laid.board().zoneAt(laid.toBoard(at)).orElse(null);
            boolean anywhere =
                    zone == null || zone.quotesItsGrid() || laid.board().drawsToRegions(zone);
            return grid(laid, zone)
                    .flatMap(grid -> grid.at(at))
                    .or(() -> regions(laid, zone)
                            .min(Comparator.comparingDouble(
                                    region -> region.spot().distance(at)))
                            .filter(region -> anywhere || region.spot().distance(at) <= region.size() / 2)
                            .map(Region::spot))
                    .or(() -> zone == null ? Optional.empty() : space(laid, zone.element()));
        });
    }

    Point margins() {
        return new Point(Math.max(0, map.number("edgeWidth", 0)), Math.max(0, map.number("edgeHeight", 0)));
    }

    /** Makes room for a piece just off the boards. One that is far off is meant to be out of sight. */
    void hold(Point at) {
        Point own = extent();
        if (at.x() < 1.5 * own.x() && at.y() < 1.5 * own.y()) {
            needed = new Point(
                    Math.max(needed.x(), at.x() > own.x() ? at.x() + ROOM : 0),
                    Math.max(needed.y(), at.y() > own.y() ? at.y() + ROOM : 0));
        }
    }

    Point size() {
        Point own = extent();
        return new Point(Math.max(own.x(), needed.x()), Math.max(own.y(), needed.y()));
    }

    private Point extent() {
        return new Point(
                boards.stream()
                                .mapToDouble(laid -> laid.x() + laid.board().width())
                                .max()
                                .orElse(800)
                        + margins().x(),
                boards.stream()
                                .mapToDouble(laid -> laid.y() + laid.board().height())
                                .max()
                                .orElse(600)
                        + margins().y());
    }

    /** The width of the cells of its largest grid. */
    Optional<Double> cellSize() {
        return mainGrid()
                .map(grid -> Math.min(
                        grid.ruling.spacing().x(), grid.ruling.spacing().y()));
    }

    private Optional<ImportedGrid> mainGrid() {
        return grids.values().stream().max(Comparator.comparingInt(ImportedGrid::size));
    }

    YamlWriter yaml() {
        Point size = size();
        YamlWriter yaml = new YamlWriter().put("name", name).put("size", EncodedValues.pair(size.x(), size.y()));
        MapBackdrop.write(this, grids.values().stream().map(grid -> grid.ruling).toList(), yaml);
        Optional<ImportedGrid> main = mainGrid();
        YamlWriter further = new YamlWriter();
        YamlWriter spaces = new YamlWriter();
        grids.forEach((key, grid) -> {
            boolean isMain = main.equals(Optional.of(grid));
            (isMain ? yaml : further).put(isMain ? "grid" : key, grid.yaml());
            grid.relabelled().forEach(cell -> spaces.put(cell.id(), new YamlWriter().put("name", cell.name())));
        });
        regions.forEach(
                region -> spaces.put(region.spot().id(), space(region.spot()).put("size", region.size())));
        for (Zone zone : zones) {
            Point centre = zone.spot().centre();
            List<List<Double>> outline = zone.zone().corners().stream()
                    .map(zone.laid()::toMap)
                    .map(corner -> EncodedValues.pair(corner.x() - centre.x(), corner.y() - centre.y()))
                    .toList();
            spaces.put(zone.spot().id(), space(zone.spot()).put("outline", outline));
        }
        return yaml.put("grids", further).put("spaces", spaces);
    }

    private static YamlWriter space(ImportedSpace spot) {
        return new YamlWriter()
                .put("name", spot.name())
                .put("at", EncodedValues.pair(spot.centre().x(), spot.centre().y()));
    }
}
