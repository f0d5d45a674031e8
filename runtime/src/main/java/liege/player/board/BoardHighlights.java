package liege.player.board;

import com.formdev.flatlaf.util.UIScale;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Rectangle2D;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import liege.engine.Display;
import liege.model.Space;
import liege.seat.Highlights;
import liege.table.Colours;
import liege.table.MapShapes;
import liege.table.PiecePainter;
import liege.table.PieceSpot;
import org.jspecify.annotations.Nullable;

/** Paints on a map what may be pointed at, with its cost, and where things are happening. */
record BoardHighlights(Highlights lights, MapShapes shapes, PiecePainter pieces) {
    private static final Color LAST_MOVE = new Color(0xf59a23);
    private static final Color CONTEST = new Color(0xe5322d);

    /** Marks the last move, and rings the space of a battle. Both lie under the pieces. */
    void paintUnder(Graphics2D g, List<String> lastMove, Display.@Nullable Stage stage, float pixel) {
        Rectangle visible = g.getClipBounds();
        visible.grow((int) (2 * pixel) + 1, (int) (2 * pixel) + 1);
        for (String place : lastMove) {
            shapes.outline(place)
                    .filter(outline -> outline.getBounds2D().intersects(visible))
                    .ifPresent(outline -> {
                        g.setColor(Colours.alpha(LAST_MOVE, shapes.space(place).isPresent() ? 110 : 40));
                        g.fill(outline);
                        g.setColor(LAST_MOVE.darker());
                        g.setStroke(new BasicStroke(2 * pixel));
                        g.draw(outline);
                    });
        }
        Optional.ofNullable(stage)
                .flatMap(at -> shapes.outline(at.space()))
                .map(Shape::getBounds2D)
                .ifPresent(frame -> {
                    Shape ring = ring(frame, frame.getWidth() * 0.75 + 12 * pixel);
                    g.setColor(Colours.alpha(CONTEST, 60));
                    g.fill(ring);
                    HighlightPainter.stroke(g, ring, new BasicStroke(3 * pixel), CONTEST);
                });
    }

    /** Rims the pieces and marks the places. A closed stack has one rim, which speaks for every piece in it. */
    void paint(Graphics2D g, List<PieceSpot> spots, Predicate<PieceSpot> settled) {
        Rectangle visible = g.getClipBounds();
        float pixel = (float) Math.max(1, HighlightPainter.pixel(g));
        Map<List<String>, PieceSpot> tops = new HashMap<>();
        for (PieceSpot spot : spots) {
            if (shapes.space(spot.place()).isEmpty()) {
                HighlightPainter.rim(lights, g, spot, pieces);
            } else {
                boolean cell = shapes.space(spot.place()).map(Space::cell).isPresent();
                tops.merge(
                        cell
                                ? List.of(spot.place())
                                : List.of(
                                        spot.place(), String.valueOf(spot.look().owner())),
                        spot,
                        (under, over) -> new PieceSpot(
                                over.place(),
                                Stream.concat(under.pieces().stream(), over.pieces().stream())
                                        .toList(),
                                over.look(),
                                over.frame(),
                                over.count()));
            }
        }
        Stream<String> withLitPieces = Stream.concat(tops.values().stream(), spots.stream())
                .filter(lights::isLit)
                .map(PieceSpot::place);
        Stream.concat(lights.places().stream(), withLitPieces).distinct().forEach(place -> {
            Shape outline = shapes.outline(place).orElse(null);
            Space space = shapes.space(place).orElse(null);
            if (outline == null || !outline.intersects(visible)) {
                return;
            }
            if (space == null) {
                HighlightPainter.outline(g, outline, 3 * pixel);
            } else if (space.cell() == null) {
                // Just outside the space, so that neither its own border nor its name is lost.
                Rectangle2D frame = outline.getBounds2D();
                double grow = 1 + (space.size() * 0.1 + 3 * pixel) / frame.getWidth();
                AffineTransform larger = AffineTransform.getTranslateInstance(frame.getCenterX(), frame.getCenterY());
                larger.scale(grow, grow);
                larger.translate(-frame.getCenterX(), -frame.getCenterY());
                Shape edge = tops.values().stream()
                        .filter(top -> top.place().equals(place) && top.frame().getWidth() > space.size())
                        .<Shape>map(top -> top.rim(2 * pixel, pieces))
                        .findFirst()
                        .orElse(larger.createTransformedShape(outline));
                g.setColor(Colours.inkOn(Highlights.LIT));
                g.setStroke(new BasicStroke(5.4f * pixel, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND));
                g.draw(edge);
                g.setColor(Highlights.LIT);
                g.setStroke(new BasicStroke(3f * pixel, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND));
                g.draw(edge);
            } else if (!tops.containsKey(List.of(place))) {
                HighlightPainter.dot(g, outline.getBounds2D());
            }
        });
        tops.values().stream()
                .filter(top -> top.frame().intersects(visible) && settled.test(top))
                .forEach(top -> HighlightPainter.rim(lights, g, top, pieces));
        Stream<String> pickedEmpty = lights.picks().stream()
                .filter(hit -> hit.pieces().isEmpty())
                .flatMap(hit -> Stream.ofNullable(hit.place()));
        Stream.concat(lights.noted().stream(), pickedEmpty)
                .flatMap(place -> shapes.outline(place).stream())
                .forEach(outline -> HighlightPainter.stroke(g, outline, new BasicStroke(4 * pixel), Color.WHITE));
    }

    /** Writes the cost on each lit place, or on its corner if it is occupied. On a tiny map they would hide it. */
    void paintNotes(Graphics2D g, Set<String> occupied) {
        double pixel = HighlightPainter.pixel(g);
        lights.notes()
                .forEach((place, note) -> shapes.outline(place)
                        .map(Shape::getBounds2D)
                        .filter(frame -> frame.getWidth() > 16 * pixel)
                        .ifPresent(frame -> {
                            double aside =
                                    occupied.contains(place) ? Math.min(frame.getWidth(), frame.getHeight()) * 0.42 : 0;
                            HighlightPainter.tag(
                                    g,
                                    note,
                                    frame.getCenterX() + aside,
                                    frame.getCenterY() + aside,
                                    UIScale.scale(130) * pixel);
                        }));
    }

    private static Shape ring(Rectangle2D around, double radius) {
        return new Ellipse2D.Double(around.getCenterX() - radius, around.getCenterY() - radius, 2 * radius, 2 * radius);
    }
}
