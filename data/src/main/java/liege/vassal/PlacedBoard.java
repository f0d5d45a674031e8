package liege.vassal;

import java.util.List;
import java.util.stream.Collectors;
import liege.model.Point;

/** A board as it lies on a map, with the map's pixels of its top left corner. */
record PlacedBoard(VassalBoard board, double x, double y, boolean turned) {
    /** One board of an arrangement. */
    record Slot(VassalBoard board, int column, int row, boolean turned) {}

    /** Each board lies after those to its left in its row, and those above it in its column. */
    static List<PlacedBoard> arrange(List<Slot> slots, int left, int top) {
        return slots.stream()
                .map(slot -> new PlacedBoard(
                        slot.board(),
                        left
                                + slots.stream()
                                        .filter(other -> other.row() == slot.row() && other.column() < slot.column())
                                        .mapToDouble(other -> other.board().width())
                                        .sum(),
                        top
                                + slots.stream()
                                        .filter(other -> other.column() == slot.column() && other.row() < slot.row())
                                        .mapToDouble(other -> other.board().height())
                                        .sum(),
                        slot.turned()))
                .toList();
    }

    static String names(List<PlacedBoard> boards) {
        return boards.stream().map(laid -> laid.board().name()).collect(Collectors.joining(", "));
    }

    Point toMap(Point at) {
        return turned
                ? new Point(x + board.width() - at.x(), y + board.height() - at.y())
                : new Point(x + at.x(), y + at.y());
    }

    Point toBoard(Point at) {
        return turned ? toMap(at) : new Point(at.x() - x, at.y() - y);
    }

    boolean holds(Point at) {
        return at.x() >= x && at.y() >= y && at.x() <= x + board.width() && at.y() <= y + board.height();
    }
}
