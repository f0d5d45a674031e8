package liege.table;

import java.awt.Graphics2D;
import java.awt.geom.AffineTransform;
import java.awt.geom.Arc2D;
import java.awt.geom.Line2D;
import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;
import java.util.List;
import liege.model.Layout;

/** Draws a standard military unit symbol in the current colour. The echelon, if there is one, takes the top quarter. */
record UnitSymbol(Rectangle2D area, boolean ranked, double lineWidth) {
    Rectangle2D frame() {
        double top = ranked ? area.getHeight() / 4 : 0;
        return new Rectangle2D.Double(area.getX(), area.getY() + top, area.getWidth(), area.getHeight() - top);
    }

    void arm(Graphics2D g, String arm) {
        g.setStroke(Surfaces.line(lineWidth));
        g.draw(frame());
        List<String> signs = switch (arm) {
            case "mechanized" -> List.of("infantry", "armor");
            case "motorized" -> List.of("infantry", "wheels");
            case "armored-cavalry" -> List.of("cavalry", "armor");
            case "horse-artillery" -> List.of("cavalry", "artillery");
            case "self-propelled" -> List.of("armor", "artillery");
            case "airborne", "mountain" -> List.of("infantry", arm);
            default -> List.of(arm);
        };
        signs.forEach(sign -> sign(g, sign));
    }

    private void sign(Graphics2D g, String sign) {
        Rectangle2D frame = frame();
        double dot = Math.min(frame.getWidth(), frame.getHeight()) * 0.3;
        switch (sign) {
            case "infantry" -> {
                g.draw(line(0, 0, 1, 1));
                g.draw(line(0, 1, 1, 0));
            }
            case "cavalry" -> g.draw(line(0, 1, 1, 0));
            case "wheels" -> g.draw(line(0.5, 0, 0.5, 1));
            case "artillery" ->
                g.fill(Surfaces.rounded(Surfaces.around(frame.getCenterX(), frame.getCenterY(), dot, dot), dot / 2));
            case "armor" ->
                g.draw(Surfaces.rounded(
                        Surfaces.around(
                                frame.getCenterX(),
                                frame.getCenterY(),
                                frame.getWidth() * 0.68,
                                frame.getHeight() * 0.52),
                        frame.getHeight() * 0.26));
            case "airborne" -> g.draw(line(0.34, 0.9, 0.38, 0.8, 0.45, 0.8, 0.5, 0.9, 0.55, 0.8, 0.62, 0.8, 0.66, 0.9));
            case "mountain" -> g.fill(line(0.36, 1, 0.5, 0.68, 0.64, 1));
            case "engineers" -> {
                g.draw(line(0.25, 0.66, 0.25, 0.36, 0.75, 0.36, 0.75, 0.66));
                g.draw(line(0.5, 0.36, 0.5, 0.66));
            }
            case "anti-tank" -> g.draw(line(0, 1, 0.5, 0, 1, 1));
            case "air-defense" ->
                g.draw(new Arc2D.Double(
                        frame.getX(),
                        frame.getMaxY() - frame.getHeight() * 0.4,
                        frame.getWidth(),
                        frame.getHeight() * 0.8,
                        0,
                        180,
                        Arc2D.OPEN));
            case "headquarters" -> g.draw(line(0, 0.25, 1, 0.25));
            case "supply" -> g.draw(line(0, 0.75, 1, 0.75));
            case "signals" -> g.draw(line(0, 0, 0.5, 0.7, 0.5, 0.3, 1, 1));
            case "medical" -> {
                g.draw(line(0.5, 0, 0.5, 1));
                g.draw(line(0, 0.5, 1, 0.5));
            }
            default -> {}
        }
    }

    /** Dots up to a platoon, bars up to a regiment, and crosses above that. */
    void echelon(Graphics2D g, String echelon) {
        int rank = Layout.Unit.ECHELONS.indexOf(echelon);
        int marks = rank < 0 ? 0 : rank < 6 ? rank % 3 + 1 : rank - 5;
        double size = Math.min(area.getHeight() * 0.16, area.getWidth() / 7);
        double y = area.getY() + area.getHeight() * 0.1;
        g.setStroke(Surfaces.line(Math.min(lineWidth, size / 4)));
        for (int i = 0; i < marks; i++) {
            double x = area.getCenterX() + (i - (marks - 1) / 2.0) * size * (rank < 6 ? 0.9 : 1.3);
            Rectangle2D box = Surfaces.around(x, y, size * 0.85, size);
            if (rank < 3) {
                g.fill(Surfaces.rounded(Surfaces.around(x, y, size * 0.6, size * 0.6), size * 0.3));
            } else if (rank < 6) {
                g.draw(new Line2D.Double(x, box.getMinY(), x, box.getMaxY()));
            } else {
                g.draw(new Line2D.Double(box.getMinX(), box.getMinY(), box.getMaxX(), box.getMaxY()));
                g.draw(new Line2D.Double(box.getMinX(), box.getMaxY(), box.getMaxX(), box.getMinY()));
            }
        }
    }

    /** Through points given as shares of the frame's width and height. */
    private Path2D line(double... shares) {
        Rectangle2D frame = frame();
        Path2D line = new Path2D.Double();
        line.moveTo(shares[0], shares[1]);
        for (int i = 2; i < shares.length; i += 2) {
            line.lineTo(shares[i], shares[i + 1]);
        }
        line.transform(new AffineTransform(frame.getWidth(), 0, 0, frame.getHeight(), frame.getX(), frame.getY()));
        return line;
    }
}
