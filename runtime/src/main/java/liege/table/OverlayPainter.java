package liege.table;

import java.awt.Graphics2D;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import liege.model.Layout;
import liege.model.PieceOverlay;
import liege.model.Point;
import liege.model.Pose;

/** Paints the pictures and texts that lie over one piece. It measures in the piece's units, from its centre. */
record OverlayPainter(PiecePainter painter, Art art, PieceLook look, Pose pose, Rectangle2D frame) {
    private static final double LINE_HEIGHT = 1.25;
    private static final int MOST_LINES = 40;

    /** An overlay that shows, with its text or its level. */
    private record Shown(PieceOverlay overlay, String text, Optional<PieceOverlay.Picture> level) {
        List<String> lines() {
            return text.lines().limit(MOST_LINES).toList();
        }
    }

    /** The lowest first. */
    private List<Shown> shown() {
        List<PieceOverlay> all = painter.trait(look.kind()).automation().overlays();
        List<Shown> shown = new ArrayList<>();
        for (int i = all.size() - 1; i >= 0; i--) {
            PieceOverlay overlay = all.get(i);
            String text = pose.workedOut().overlay(all, i);
            int level = !overlay.isText() && text.matches("\\d{1,9}") ? Integer.parseInt(text) : 0;
            if (overlay.isText()
                    ? !text.isBlank()
                    : level >= 1 && level <= overlay.levels().size()) {
                shown.add(new Shown(
                        overlay,
                        text,
                        overlay.isText()
                                ? Optional.empty()
                                : Optional.of(overlay.levels().get(level - 1))));
            }
        }
        return shown;
    }

    /** An area, widened to hold them all. */
    Rectangle2D around(Rectangle2D area) {
        return shown().stream()
                .filter(shown -> shown.level().filter(level -> !isDrawn(level)).isEmpty())
                .map(shown -> placing(shown).createTransformedShape(area(shown)))
                .map(Shape::getBounds2D)
                .reduce(area, Rectangle2D::createUnion);
    }

    /** Gives the names of the levels whose pictures are missing. */
    List<String> paint(Graphics2D surface) {
        List<String> missing = new ArrayList<>();
        for (Shown shown : shown()) {
            Graphics2D g = Surfaces.smooth(surface);
            g.transform(placing(shown));
            PieceOverlay.Picture level = shown.level().orElse(null);
            if (level == null) {
                write(g, shown);
            } else if (isDrawn(level)) {
                draw(g, level, area(shown));
            } else if ((level.art() != null || !level.file().isEmpty())
                    && !shown.text().equals(shown.overlay().start())) {
                missing.add(
                        level.name().isBlank() ? (shown.overlay().name() + " " + shown.text()).strip() : level.name());
            }
            g.dispose();
        }
        return missing;
    }

    private boolean isDrawn(PieceOverlay.Picture level) {
        return painter.layout(level.layout()).isPresent() || (level.art() != null && !art.isMissing(level.art()));
    }

    private void draw(Graphics2D g, PieceOverlay.Picture level, Rectangle2D area) {
        Layout layout = painter.layout(level.layout()).orElse(null);
        if (layout != null) {
            g.translate(area.getX(), area.getY());
            g.scale(area.getWidth() / layout.width(), area.getHeight() / layout.height());
            painter.paint(g, look, layout);
        } else if (level.art() != null) {
            art.fit(g, level.art(), area);
        }
    }

    private void write(Graphics2D g, Shown shown) {
        PieceOverlay.Lettering lettering = shown.overlay().lettering();
        Rectangle2D area = area(shown);
        if (!lettering.background().isEmpty()) {
            g.setColor(Colours.parse(lettering.background()));
            g.fill(area);
        }
        g.setColor(lettering.fill().isEmpty() ? Colours.INK : Colours.parse(lettering.fill()));
        double y = area.getY() + lettering.size() * LINE_HEIGHT / 2;
        for (String line : shown.lines()) {
            double slack = area.getWidth()
                    - lettering.size() / 4
                    - TextPainter.width(line, lettering.size(), lettering.bold());
            TextPainter.centred(
                    g,
                    line,
                    area.getCenterX() + slack * (share(lettering) - 0.5),
                    y,
                    lettering.size(),
                    lettering.bold());
            y += lettering.size() * LINE_HEIGHT;
        }
    }

    /** How much of a text lies to the left of its offset. */
    private static double share(PieceOverlay.Lettering lettering) {
        return lettering.align() == Layout.Align.LEFT ? 0 : lettering.align() == Layout.Align.RIGHT ? 1 : 0.5;
    }

    private Rectangle2D area(Shown shown) {
        PieceOverlay.Picture level = shown.level().orElse(null);
        if (level != null) {
            Rectangle2D whole = painter.size(look);
            Point size = Optional.ofNullable(level.size())
                    .or(() -> painter.layout(level.layout()).map(layout -> new Point(layout.width(), layout.height())))
                    .orElse(new Point(whole.getWidth(), whole.getHeight()));
            return Surfaces.around(0, 0, size.x(), size.y());
        }
        PieceOverlay.Lettering lettering = shown.overlay().lettering();
        double wide = lettering.size() / 4
                + shown.lines().stream()
                        .mapToDouble(line -> TextPainter.width(line, lettering.size(), lettering.bold()))
                        .max()
                        .orElse(0);
        double high = shown.lines().size() * lettering.size() * LINE_HEIGHT;
        return new Rectangle2D.Double(-wide * share(lettering), -high / 2, wide, high);
    }

    private AffineTransform placing(Shown shown) {
        PieceOverlay overlay = shown.overlay();
        double scale = frame.getWidth() / painter.size(look).getWidth();
        AffineTransform placing = AffineTransform.getTranslateInstance(frame.getCenterX(), frame.getCenterY());
        placing.scale(scale, scale);
        placing.rotate(Math.toRadians(overlay.turns() ? pose.angle() : 0));
        placing.translate(overlay.offset().x(), overlay.offset().y());
        placing.rotate(Math.toRadians(overlay.isText() ? overlay.lettering().angle() : 0));
        return placing;
    }
}
