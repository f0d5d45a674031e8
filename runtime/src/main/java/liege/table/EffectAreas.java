package liege.table;

import java.awt.Graphics2D;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Path2D;
import java.awt.geom.Point2D;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import liege.engine.View;
import liege.model.Cell;
import liege.model.Grid;
import liege.model.Shape;
import liege.model.Space;
import liege.model.Table;
import org.jspecify.annotations.Nullable;

/** The areas of effect round the pieces of one map. Those of one sort merge, and get no darker where they overlap. */
final class EffectAreas {
    /** Cells looked at for one picture. Past this, a stranger's module gets no more shading. */
    private static final int MOST_CELLS = 2_000_000;

    private final MapShapes shapes;
    private final PiecePainter painter;
    private final Map<Table.Reach, Set<String>> kinds = new LinkedHashMap<>();
    private final Map<String, Path2D> outlines = new HashMap<>();
    private final Map<String, Set<Cell>> shaded = new HashMap<>();
    private final Map<Cell, Space> cells = new HashMap<>();
    private int looked;

    EffectAreas(MapShapes shapes, PiecePainter painter) {
        this.shapes = shapes;
        this.painter = painter;
        painter.table().areas().forEach(area -> kinds.put(area, Set.copyOf(area.kinds())));
    }

    /** Adds those of a piece whose face is seen. */
    void add(View.Piece piece, Point2D centre, @Nullable Space space) {
        for (Map.Entry<Table.Reach, Set<String>> each : kinds.entrySet()) {
            Table.Reach area = each.getKey();
            if (piece.kind() != null && each.getValue().contains(piece.kind()) && isOn(area, piece)) {
                Path2D outline = outlines.computeIfAbsent(area.id(), unused -> new Path2D.Double());
                Cell cell = space == null ? null : space.cell();
                if (space == null || cell == null) {
                    outline.append(
                            new Ellipse2D.Double(
                                    centre.getX() - area.radius(),
                                    centre.getY() - area.radius(),
                                    2 * area.radius(),
                                    2 * area.radius()),
                            false);
                } else {
                    shapes.map().gridOf(space).ifPresent(grid -> shade(area, grid, cell, outline));
                }
            }
        }
    }

    private boolean isOn(Table.Reach area, View.Piece piece) {
        return area.state().isEmpty()
                || painter.trait(piece.kind())
                        .state(area.state())
                        .filter(state -> piece.pose().value(state) > state.min())
                        .isPresent();
    }

    private void shade(Table.Reach area, Grid grid, Cell from, Path2D outline) {
        if (cells.isEmpty()) {
            shapes.map().spaces().stream()
                    .filter(space -> space.cell() != null)
                    .forEach(space -> cells.put(space.cell(), space));
        }
        Set<Cell> done = shaded.computeIfAbsent(area.id(), unused -> new HashSet<>());
        int side = 2 * area.cells() + 1;
        for (int i = 0; i < side * side && looked++ < MOST_CELLS; i++) {
            Cell cell = new Cell(
                    from.column() - area.cells() + i % side, from.row() - area.cells() + i / side, from.grid());
            Space space = cells.get(cell);
            if (space != null && steps(grid, from, cell) <= area.cells() && done.add(cell)) {
                outline.append(shapes.outline(space), false);
            }
        }
    }

    private static double steps(Grid grid, Cell from, Cell to) {
        double across = (grid.numbering().fromRight() ? -1 : 1) * (to.column() - from.column());
        double down = (grid.numbering().fromBottom() ? -1 : 1) * (to.row() - from.row());
        if (grid.shape() == Shape.FLAT_HEX) {
            return hexSteps(across, down + grid.push(to.column()) - grid.push(from.column()));
        } else if (grid.shape() == Shape.POINTY_HEX) {
            return hexSteps(down, across + grid.push(to.row()) - grid.push(from.row()));
        }
        return Math.max(Math.abs(across), Math.abs(down));
    }

    private static double hexSteps(double lines, double along) {
        return Math.abs(lines) + Math.max(0, Math.abs(along) - Math.abs(lines) / 2);
    }

    boolean isEmpty() {
        return outlines.isEmpty();
    }

    List<Arrangement.Shade> shades() {
        return kinds.keySet().stream()
                .filter(area -> outlines.containsKey(area.id()))
                .map(area -> new Arrangement.Shade(
                        Objects.requireNonNull(outlines.get(area.id())),
                        Colours.alpha(Colours.parse(area.color()), (int) (255 * area.opacity()))))
                .toList();
    }

    void paint(Graphics2D g) {
        for (Arrangement.Shade shade : shades()) {
            g.setColor(shade.colour());
            g.fill(shade.outline());
        }
    }
}
