package liege.vassal;

import liege.model.Point;

/** A space of the new module, with the name that VASSAL knows it by and its centre on the map. */
record ImportedSpace(String id, String name, Point centre) {
    /** VASSAL has whole pixels, and its expressions can tell one from the next. */
    private static final double SLACK = 0.5;

    boolean isAt(Point point) {
        return Math.abs(point.x() - centre.x()) <= SLACK && Math.abs(point.y() - centre.y()) <= SLACK;
    }

    double distance(Point point) {
        return Math.hypot(point.x() - centre.x(), point.y() - centre.y());
    }
}
