package liege.vassal;

import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import liege.model.Cell;
import liege.model.CellPattern;
import liege.model.Grid;
import liege.model.Point;
import liege.model.Shape;
import liege.model.Source;
import liege.vassal.encoding.EncodedValues;
import liege.vassal.encoding.UniqueIds;
import liege.vassal.encoding.YamlWriter;
import org.jspecify.annotations.Nullable;

/** The Liege grid that has the cells of a VASSAL grid whose centres lie in its board or zone. */
final class ImportedGrid {
    private static final int MOST_LINES = 999;

    /** A grid with fewer cells is a track or a box, and its ids say which. */
    private static final int FIELD = 60;

    final VassalGrid ruling;
    final PlacedBoard laid;
    private final String mapName;
    private final VassalBoard.@Nullable Zone zone;
    private final Set<Cell> present = new LinkedHashSet<>();
    private Cell first = new Cell(1, 1);
    private @Nullable Grid grid;

    ImportedGrid(BuildElement element, PlacedBoard laid, VassalBoard.@Nullable Zone zone, String mapName) {
        this.mapName = mapName;
        this.laid = laid;
        this.zone = zone;
        ruling = new VassalGrid(element, bounds().getWidth(), bounds().getHeight());
    }

    private Rectangle2D bounds() {
        return zone == null
                ? new Rectangle2D.Double(
                        0, 0, laid.board().width(), laid.board().height())
                : zone.bounds();
    }

    /** Whether a point of the board goes by this grid. */
    private boolean rules(Point at) {
        VassalBoard.Zone found =
                laid.board().zoneAt(at).filter(each -> !each.usesBoardsGrid()).orElse(null);
        return Objects.equals(found, zone) && laid.holds(laid.toMap(at));
    }

    /** Finds the cells and takes their ids. Gives how many columns times rows that is, or 0 if there are none or too many. */
    int settle(String name, UniqueIds ids, int room) {
        Rectangle2D bounds = bounds();
        Point spacing = ruling.spacing();
        if (Math.min(spacing.x(), spacing.y()) < 1
                || bounds.getWidth() / spacing.x() * bounds.getHeight() / spacing.y() > room) {
            return 0;
        }
        Cell one = ruling.at(new Point(bounds.getMinX(), bounds.getMinY()));
        Cell other = ruling.at(new Point(bounds.getMaxX(), bounds.getMaxY()));
        for (int row = Math.min(one.row(), other.row()) - 1; row <= Math.max(one.row(), other.row()) + 1; row++) {
            for (int column = Math.min(one.column(), other.column()) - 1;
                    column <= Math.max(one.column(), other.column()) + 1;
                    column++) {
                if (rules(ruling.centre(new Cell(column, row)))) {
                    present.add(new Cell(column, row));
                }
            }
        }
        var columns = present.stream().mapToInt(Cell::column).summaryStatistics();
        var rows = present.stream().mapToInt(Cell::row).summaryStatistics();
        int across = columns.getMax() - columns.getMin() + 1;
        int down = rows.getMax() - rows.getMin() + 1;
        first = new Cell(columns.getMin(), rows.getMin());
        if (present.isEmpty()
                || IntStream.of(across, down, first.column(), first.row()).anyMatch(each -> Math.abs(each) > MOST_LINES)
                || across * down > room) {
            return 0;
        }
        String naming = ruling.joined(ruling.separator().matches("[\\p{L}_-]{0,3}") ? ruling.separator() : "-");
        if (ids(shaped(across, down, "", naming)).size() < across * down) {
            naming = ruling.joined("_");
        }
        boolean bare = ruling.numbering().isPresent() && !ruling.slants() && present.size() >= FIELD;
        UniqueIds prefixes = new UniqueIds();
        Grid named = shaped(across, down, bare ? "" : prefixes.take(EncodedValues.cut(name, 24), "cell") + "-", naming);
        while (!ids.takeAll(ids(named))) {
            named = shaped(across, down, prefixes.take(EncodedValues.cut(name, 24), "cell") + "-", naming);
        }
        grid = named;
        return across * down;
    }

    private static Set<String> ids(Grid grid) {
        return IntStream.range(0, grid.columns() * grid.rows())
                .mapToObj(i -> grid.id(new Cell(i % grid.columns() + 1, i / grid.columns() + 1)))
                .collect(Collectors.toSet());
    }

    private Grid shaped(int columns, int rows, String prefix, String naming) {
        Shape shape = !ruling.hex ? Shape.SQUARE : ruling.sideways ? Shape.POINTY_HEX : Shape.FLAT_HEX;
        Point centre = centre(first);
        boolean oddPushed = ruling.sideways
                ? centre.x() > centre(new Cell(first.column(), first.row() + 1)).x()
                : centre.y() > centre(new Cell(first.column() + 1, first.row())).y();
        Grid.Numbering numbering = new Grid.Numbering(
                false,
                false,
                ruling.fromBottom() != laid.turned(),
                ruling.fromRight() != laid.turned(),
                first,
                oddPushed,
                prefix);
        Point spacing = new Point(
                Math.round(ruling.spacing().x() * 1e4) / 1e4,
                Math.round(ruling.spacing().y() * 1e4) / 1e4);
        Function<Point, Grid> from = at ->
                new Grid(shape, columns, rows, at, 1, false, numbering, Source.of(""), "", spacing, naming, labels());
        Point within = from.apply(new Point(0, 0)).centre(new Cell(1, 1));
        return from.apply(new Point(centre.x() - within.x(), centre.y() - within.y()));
    }

    private String labels() {
        if (ruling.numbering().isEmpty()) {
            return (zone == null ? mapName : EncodedValues.name(zone.element().name(), mapName)).replaceAll("[{}]", "");
        } else if (ruling.slants()) {
            // No pattern gives slanting numbers, so each cell is named.
            return mapName.replaceAll("[{}]", "");
        }
        return pattern();
    }

    private String pattern() {
        String zoned = zone != null && zone.quotesItsGrid() ? EncodedValues.name(zone.label(ruling.labels())) : "";
        return !zoned.isEmpty() && CellPattern.isSound(zoned) ? zoned : ruling.labels();
    }

    private Grid grid() {
        return Objects.requireNonNull(grid);
    }

    private Point centre(Cell numbers) {
        return laid.toMap(ruling.centre(numbers));
    }

    private Cell cell(Cell numbers) {
        return new Cell(numbers.column() - first.column() + 1, numbers.row() - first.row() + 1);
    }

    private ImportedSpace spot(Cell numbers) {
        Cell shown = ruling.shown(numbers);
        String label = !ruling.slants()
                ? grid().label(cell(numbers))
                : CellPattern.fill(pattern(), shown.column(), shown.row());
        if (zone == null && ruling.numbering().isPresent()) {
            String own = label;
            label = laid.board()
                    .zoneAt(ruling.centre(numbers))
                    .filter(VassalBoard.Zone::quotesItsGrid)
                    .map(each -> EncodedValues.name(each.label(own)))
                    .orElse(own);
        }
        return new ImportedSpace(grid().id(cell(numbers)), label, centre(numbers));
    }

    int size() {
        return present.size();
    }

    List<ImportedSpace> cells() {
        return present.stream().map(this::spot).toList();
    }

    /** The cells that a zone or a slant gives another label than the pattern does. */
    List<ImportedSpace> relabelled() {
        return present.stream()
                .filter(numbers -> !spot(numbers).name().equals(grid().label(cell(numbers))))
                .map(this::spot)
                .toList();
    }

    /** The cell that a point of the map is in. */
    Optional<ImportedSpace> at(Point point) {
        Point onBoard = laid.toBoard(point);
        return Optional.of(ruling.at(onBoard))
                .filter(present::contains)
                .filter(unused -> rules(onBoard))
                .map(this::spot);
    }

    /** Rectangles that together are the cells that are not there. */
    private List<String> gaps() {
        Grid all = grid();
        Set<Cell> done = new HashSet<>();
        BiPredicate<Integer, Integer> open = (column, row) -> column <= all.columns()
                && row <= all.rows()
                && !present.contains(new Cell(column + first.column() - 1, row + first.row() - 1))
                && !done.contains(new Cell(column, row));
        List<String> ranges = new ArrayList<>();
        for (int i = 0; i < all.columns() * all.rows(); i++) {
            Cell from = new Cell(i % all.columns() + 1, i / all.columns() + 1);
            int[] span = IntStream.iterate(from.column(), column -> open.test(column, from.row()), column -> column + 1)
                    .toArray();
            int row = from.row();
            for (; span.length > 0 && isOpen(span, row, open); row++) {
                for (int column : span) {
                    done.add(new Cell(column, row));
                }
            }
            if (span.length > 0) {
                Cell to = new Cell(span[span.length - 1], row - 1);
                ranges.add(to.equals(from) ? all.id(from) : all.id(from) + ".." + all.id(to));
            }
        }
        return ranges;
    }

    private static boolean isOpen(int[] columns, int row, BiPredicate<Integer, Integer> open) {
        return IntStream.of(columns).allMatch(column -> open.test(column, row));
    }

    YamlWriter yaml() {
        Grid all = grid();
        Grid.Numbering numbering = all.numbering();
        Point spacing = Objects.requireNonNull(all.spacing());
        boolean regular = !ruling.hex && spacing.x() == spacing.y();
        return new YamlWriter()
                .put("shape", !ruling.hex ? "" : ruling.sideways ? "hex-pointy" : "hex-flat")
                .put("columns", all.columns())
                .put("rows", all.rows())
                .put("at", EncodedValues.pair(all.at().x(), all.at().y()))
                .put(regular ? "size" : "spacing", regular ? spacing.x() : List.of(spacing.x(), spacing.y()))
                .put("stagger", numbering.oddPushed() ? "odd" : "")
                .put(
                        "diagonals",
                        !ruling.hex
                                && present.size() >= FIELD
                                && !ruling.element.get("range").equals("Manhattan"),
                        false)
                .put("prefix", numbering.prefix())
                .put("naming", all.naming())
                .put("labels", all.labels(), numbering.prefix() + all.naming())
                .put(
                        "origin",
                        (numbering.fromBottom() ? "bottom" : "top") + (numbering.fromRight() ? "-right" : "-left"),
                        "top-left")
                .put("first-column", first.column(), 1)
                .put("first-row", first.row(), 1)
                .put("omit", gaps());
    }
}
