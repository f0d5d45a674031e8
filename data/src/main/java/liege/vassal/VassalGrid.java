package liege.vassal;

import java.util.Optional;
import liege.model.Cell;
import liege.model.Point;
import org.jspecify.annotations.Nullable;

/**
 * A VASSAL grid and its numbering. Cells come in lines: the columns, or the rows of a sideways grid. A cell is known
 * here by the two numbers in its label, with letters counted from 1.
 */
final class VassalGrid {
    /** One of a label's two numbers. VASSAL calls that of the line the column, whichever way it runs. */
    private record Count(boolean descends, int from, int offset, String style) {
        int number(int raw) {
            return (descends ? from - raw : raw) + offset;
        }

        int raw(int number) {
            return descends ? from - (number - offset) : number - offset;
        }
    }

    final BuildElement element;
    final boolean hex;
    final boolean sideways;
    private final double dx;
    private final double dy;
    private final @Nullable BuildElement numbering;
    private final boolean staggered;
    private final Count lines;
    private final Count steps;

    /** The size is that of the board, or of the zone's bounds. */
    VassalGrid(BuildElement element, double width, double height) {
        this.element = element;
        hex = element.is("HexGrid");
        sideways = hex && element.flag("sideways");
        dy = element.decimal("dy", hex ? 64 : 48);
        dx = element.decimal("dx", hex ? dy * Math.sqrt(3) / 2 : 48);
        numbering =
                element
                        .children("HexGridNumbering", "ObliqueHexGridNumbering", "SquareGridNumbering", "GridNumbering")
                        .stream()
                        .findFirst()
                        .orElse(null);
        staggered = hex && numbering != null && numbering.get("stagger", "true").equals("true");
        int across = (int) Math.round(width / (hex ? dy : dx));
        int down = (int) Math.round(height / (hex ? dx : dy));
        lines = count("h", sideways ? "v" : "h", sideways ? down : across);
        steps = count("v", sideways ? "h" : "v", sideways ? across : down);
    }

    private Count count(String axis, String way, int from) {
        if (numbering == null) {
            return new Count(false, 0, 1, "");
        }
        boolean letters = numbering.get(axis + "Type").startsWith("A");
        int zeros = Math.max(0, Math.min(8, numbering.number(axis + "Leading", 1)));
        return new Count(
                numbering.flag(way + "Descend"),
                from,
                numbering.number(axis + "Off", 1) + (letters ? 1 : 0),
                letters ? ":AA" : zeros == 0 ? "" : ":" + "0".repeat(zeros) + "1");
    }

    Optional<BuildElement> numbering() {
        return Optional.ofNullable(numbering);
    }

    /** From one column to the next, and from one row to the next, as they appear. */
    Point spacing() {
        return sideways ? new Point(dy, dx) : new Point(dx, dy);
    }

    /** Whether the columns that appear are counted from the right. */
    boolean fromRight() {
        return (sideways ? steps : lines).descends();
    }

    boolean fromBottom() {
        return (sideways ? lines : steps).descends();
    }

    /** The centre, on the board, of the cell whose column and row, as they appear, have these numbers. */
    Point centre(Cell numbers) {
        int line = lines.raw(sideways ? numbers.row() : numbers.column());
        int step = steps.raw(sideways ? numbers.column() : numbers.row());
        double u = element.number("x0", hex ? 0 : 24) + line * dx;
        double v = element.number("y0", hex ? 32 : 24) + (step + push(line)) * dy;
        return sideways ? new Point(v, u) : new Point(u, v);
    }

    /** Staggered numbers make the odd lines count as half a cell back, and not half a cell on. */
    private double push(int line) {
        return !hex || line % 2 == 0 ? 0 : staggered ? -0.5 : 0.5;
    }

    /** The numbers of the cell that holds a point of the board. */
    Cell at(Point point) {
        double u = ((sideways ? point.y() : point.x()) - element.number("x0", hex ? 0 : 24)) / dx;
        double v = ((sideways ? point.x() : point.y()) - element.number("y0", hex ? 32 : 24)) / dy;
        int before = (int) Math.floor(u);
        int line = distance(before, u, v) < distance(before + 1, u, v) ? before : before + 1;
        int step = steps.number((int) Math.round(v - push(line)));
        return sideways ? new Cell(step, lines.number(line)) : new Cell(lines.number(line), step);
    }

    private double distance(int line, double u, double v) {
        double along = v - push(line);
        return Math.hypot((u - line) * Math.sqrt(3) / 2, along - Math.round(along));
    }

    boolean slants() {
        return numbering != null && numbering.is("ObliqueHexGridNumbering");
    }

    /** The numbers that a cell's label shows. Those of an oblique numbering gain or lose one every second line. */
    Cell shown(Cell numbers) {
        if (numbering == null || !slants()) {
            return numbers;
        }
        int half = ((sideways ? numbers.row() : numbers.column()) - lines.offset()) / 2;
        int more = numbering.get("direction", numbering.get("stagger")).equals("false") ? 1 - half : half;
        return sideways
                ? new Cell(numbers.column() + more, numbers.row())
                : new Cell(numbers.column(), numbers.row() + more);
    }

    /** The two numbers in their order, as a pattern with this between them. */
    String joined(String separator) {
        boolean lineFirst = numbering == null || !numbering.get("first").startsWith("V");
        return lineFirst ? line() + separator + step() : step() + separator + line();
    }

    String separator() {
        return numbering == null ? "-" : numbering.get("sep").replaceAll("[{}]", "");
    }

    /** The pattern of VASSAL's labels. */
    String labels() {
        String format = numbering == null ? "" : numbering.get("locationFormat");
        return (format.isBlank() || format.contains("{") || format.contains("}") ? "$gridLocation$" : format)
                .replace("$gridLocation$", joined(separator()))
                .replace("$column$", line())
                .replace("$row$", step());
    }

    private String line() {
        return "{" + (sideways ? "row" : "column") + lines.style() + "}";
    }

    private String step() {
        return "{" + (sideways ? "column" : "row") + steps.style() + "}";
    }
}
