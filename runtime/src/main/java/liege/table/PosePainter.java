package liege.table;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Line2D;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.List;
import liege.model.Layout;
import liege.model.Point;
import liege.model.Pose;
import liege.model.Trait;

/** Paints a piece as it lies: turned, under its states' art, with its badges, marks and label. Only the art turns. */
record PosePainter(PiecePainter painter, Art art, Translation words, SpriteCache sprites) {
    private static final Color MOVED = new Color(0xf59a23);
    private static final int LONGEST_LABEL = 60;
    private static final int LONGEST_BADGE = 14;

    void paint(Graphics2D g, PieceLook look, Pose pose, Rectangle2D frame) {
        List<Trait.State> states = painter.trait(look.kind()).states();
        boolean kept = isKeptFromOthers(look, pose);
        if (states.isEmpty()
                && painter.trait(look.kind()).automation().overlays().isEmpty()
                && pose.angle() == 0
                && !pose.moved()
                && !kept) {
            painter.paint(g, look, frame);
        } else {
            List<Object> key = List.of(
                    look, pose.angle(), pose.states(), pose.workedOut().overlays(), pose.moved(), kept, art.edition());
            sprites.draw(g, key, body(look, pose, frame), inside -> draw(inside, look, pose, frame));
        }
        if (!pose.label().isBlank() && 1.7 * unit(frame) * Surfaces.scale(g) >= 4) {
            String text = shortened(pose.label(), LONGEST_LABEL);
            Rectangle2D area = label(pose, frame);
            sprites.draw(g, text, area, inside -> {
                double size = area.getHeight() / 1.6;
                double wide = Math.min(area.getWidth() - size / 4, TextPainter.width(text, size) + size);
                pill(
                        inside,
                        Surfaces.around(area.getCenterX(), area.getCenterY(), wide, size * 1.4),
                        text,
                        Colours.PAPER);
            });
        }
    }

    /** That needs no sign on pieces that are secret by nature. */
    private boolean isKeptFromOthers(PieceLook look, Pose pose) {
        return pose.faceDown() && look.kind() != null && !painter.isSecret(look);
    }

    /** A rectangle that holds all that {@link #paint} touches. */
    Rectangle2D reach(PieceLook look, Pose pose, Rectangle2D frame) {
        Rectangle2D body = body(look, pose, frame);
        return pose.label().isBlank() ? body : body.createUnion(label(pose, frame));
    }

    private Rectangle2D body(PieceLook look, Pose pose, Rectangle2D frame) {
        Rectangle2D all = frame;
        for (Trait.State state : painter.trait(look.kind()).states()) {
            Trait.Level level = state.level(pose.value(state)).orElse(null);
            if (level != null && level.art() != null) {
                all = all.createUnion(area(level, look, frame));
            }
        }
        if (pose.angle() != 0) {
            all = turn(pose, frame).createTransformedShape(all).getBounds2D().createUnion(frame);
        }
        return Surfaces.grown(
                new OverlayPainter(painter, art, look, pose, frame).around(all),
                Math.max(unit(frame) * 1.2, frame.getWidth() / 32));
    }

    private static Rectangle2D label(Pose pose, Rectangle2D frame) {
        double size = 1.7 * unit(frame);
        double wide = size * (1.5 + 0.8 * Math.min(pose.label().length(), LONGEST_LABEL));
        return Surfaces.around(frame.getCenterX(), frame.getMaxY() + size * 0.85, wide, size * 1.6);
    }

    private void draw(Graphics2D g, PieceLook look, Pose pose, Rectangle2D frame) {
        List<String> badges = new ArrayList<>();
        Graphics2D turned = Surfaces.smooth(g);
        turned.transform(turn(pose, frame));
        painter.paintAfresh(turned, look, frame);
        for (Trait.State state : painter.trait(look.kind()).states()) {
            int value = pose.value(state);
            Trait.Level level = state.level(value).orElse(null);
            String picture = level == null ? null : level.art();
            if (level != null && picture != null && !art.isMissing(picture)) {
                art.fit(turned, picture, area(level, look, frame));
            } else if ((state.shown() || picture != null) && value != state.start()) {
                badges.add(
                        level == null || level.name().isBlank()
                                ? PlainLayouts.initials(words.text(state.name())) + " " + value
                                : words.text(level.name()));
            }
        }
        turned.dispose();
        new OverlayPainter(painter, art, look, pose, frame).paint(g).forEach(name -> badges.add(words.text(name)));
        double unit = unit(frame);
        double y = frame.getMaxY() - unit * 0.3;
        for (int i = 0; i < badges.size() && y > frame.getY(); i++) {
            String text = shortened(badges.get(i), LONGEST_BADGE);
            double wide = Math.min(frame.getWidth() + unit, TextPainter.width(text, unit * 1.5) + unit * 1.4);
            pill(
                    g,
                    new Rectangle2D.Double(frame.getX() - unit * 0.7, y - unit * 1.05, wide, unit * 2.1),
                    text,
                    Colours.INK);
            y -= unit * 2.2;
        }
        if (pose.moved()) {
            moved(g, frame.getMaxX() - unit * 0.2, frame.getCenterY(), unit);
        }
        if (isKeptFromOthers(look, pose)) {
            unseen(g, frame.getX() + unit * 0.6, frame.getY() + unit * 0.6, unit);
        }
    }

    /** An arrowhead on an orange disc. */
    private static void moved(Graphics2D g, double x, double y, double unit) {
        pill(g, Surfaces.around(x, y, unit * 2.4, unit * 2.4), "", MOVED);
        g.fill(MapShapes.polygon(MapShapes.ring(new Point2D.Double(x, y), 3, 0, corner -> unit * 0.8)));
    }

    /** An eye that is struck through: the others see only its back. */
    private static void unseen(Graphics2D g, double x, double y, double unit) {
        pill(g, Surfaces.around(x, y, unit * 3.2, unit * 3.2), "", Colours.INK);
        g.setStroke(Surfaces.line(unit / 4.5));
        g.draw(new Ellipse2D.Double(x - unit * 1.1, y - unit * 0.62, unit * 2.2, unit * 1.24));
        g.fill(new Ellipse2D.Double(x - unit * 0.35, y - unit * 0.35, unit * 0.7, unit * 0.7));
        g.draw(new Line2D.Double(x - unit * 0.9, y + unit * 0.9, x + unit * 0.9, y - unit * 0.9));
    }

    private static void pill(Graphics2D g, Rectangle2D area, String text, Color ground) {
        Shape outline = Surfaces.rounded(area, area.getHeight() / 2);
        g.setColor(ground);
        g.fill(outline);
        g.setColor(Colours.inkOn(ground));
        g.setStroke(Surfaces.line(area.getHeight() / 20));
        g.draw(outline);
        TextPainter.fitted(
                g,
                text,
                Surfaces.grown(area, -area.getHeight() / 8),
                area.getHeight() / 1.4,
                true,
                Layout.Align.CENTER);
    }

    private Rectangle2D area(Trait.Level level, PieceLook look, Rectangle2D frame) {
        double scale = frame.getWidth() / painter.size(look).getWidth();
        Point size = level.size();
        return Surfaces.around(
                frame.getCenterX() + level.offset().x() * scale,
                frame.getCenterY() + level.offset().y() * scale,
                size == null ? frame.getWidth() : size.x() * scale,
                size == null ? frame.getHeight() : size.y() * scale);
    }

    static AffineTransform turn(Pose pose, Rectangle2D frame) {
        return AffineTransform.getRotateInstance(Math.toRadians(pose.angle()), frame.getCenterX(), frame.getCenterY());
    }

    /** The measure of marks and lettering. It follows the piece's size, so that one drawing serves at every size. */
    private static double unit(Rectangle2D frame) {
        double shorter = Math.min(frame.getWidth(), frame.getHeight());
        return shorter * (Math.max(frame.getWidth(), frame.getHeight()) > 1.25 * shorter ? 0.075 : 0.125);
    }

    private static String shortened(String text, int most) {
        String line = text.replaceAll("\\s+", " ");
        return line.codePointCount(0, line.length()) <= most
                ? line
                : line.substring(0, line.offsetByCodePoints(0, most - 1)) + "…";
    }
}
