package liege.publish;

import java.awt.Graphics2D;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.function.Consumer;
import liege.model.GameMap;
import liege.table.MapPainter;

/** A map, and how many millimetres one of its units takes. */
record PrintedMap(Edition edition, MapPainter painter, double unit) {
    static PrintedMap of(Edition edition, GameMap map) {
        return new PrintedMap(edition, new MapPainter(edition.words.map(map), edition.art), edition.scale.unit());
    }

    GameMap map() {
        return painter.shapes().map();
    }

    String subject() {
        return "map " + map().id();
    }

    double width() {
        return painter.shapes().bounds().getWidth() * unit;
    }

    double height() {
        return painter.shapes().bounds().getHeight() * unit;
    }

    PrintedMap scaled(double share) {
        return new PrintedMap(edition, painter, unit * share);
    }

    /** As large as fits. */
    PrintedMap within(double width, double height) {
        return scaled(Math.min(width / width(), height / height()));
    }

    /** Where a point of the map lies, from the board's top left corner. */
    Point2D at(double x, double y) {
        Rectangle2D bounds = painter.shapes().bounds();
        return new Point2D.Double((x - bounds.getX()) * unit, (y - bounds.getY()) * unit);
    }

    Figure whole() {
        return part(new Rectangle2D.Double(0, 0, width(), height()), painter::paint);
    }

    /** A part of the board, as something that draws in the map's units shows it. */
    Figure part(Rectangle2D area, Consumer<Graphics2D> drawing) {
        return edition.figure(subject(), area.getWidth(), area.getHeight(), g -> {
            Point2D origin = at(0, 0);
            g.translate(origin.getX() - area.getX(), origin.getY() - area.getY());
            g.scale(unit, unit);
            drawing.accept(g);
        });
    }
}
