package liege.player.board;

import com.formdev.flatlaf.util.UIScale;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Cursor;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.geom.AffineTransform;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import liege.seat.Highlights;
import liege.table.MapPainter;
import liege.table.PieceSpot;
import liege.ui.Minimap;
import liege.ui.Widgets;
import org.jspecify.annotations.Nullable;

/** A board's minimap, with a dot for each piece and each lit place. */
public final class BoardMinimap extends Minimap {
    private static final long serialVersionUID = 1L;

    private final transient BoardView board;
    private final transient BoardCamera camera;
    private final transient MapPainter painter;
    private transient List<PieceSpot> dotted = List.of();
    private transient @Nullable BufferedImage dots;

    BoardMinimap(BoardView board, BoardCamera camera, MapPainter painter) {
        this.board = board;
        this.camera = camera;
        this.painter = painter;
        setCursor(Cursor.getPredefinedCursor(Cursor.HAND_CURSOR));
        setBounds(UIScale.scale(8), UIScale.scale(8), (int) (map().getWidth() * scale()), (int)
                (map().getHeight() * scale()));
    }

    @Override
    protected Rectangle2D map() {
        return painter.shapes().bounds();
    }

    @Override
    protected double scale() {
        return UIScale.scale(170) / Math.max(map().getWidth(), map().getHeight());
    }

    @Override
    protected void goTo(Point2D onMap) {
        camera.centre(onMap.getX(), onMap.getY());
        board.moved();
    }

    @Override
    protected void paintComponent(Graphics surface) {
        Graphics2D g = Widgets.smooth(surface);
        Rectangle2D map = painter.shapes().bounds();
        double scale = getWidth() / map.getWidth();
        g.scale(scale, scale);
        g.translate(-map.getX(), -map.getY());
        painter.paint(g);
        g.setColor(new Color(0x28ffffff, true));
        g.fill(map);
        dots(g, scale);
        board.litFrames().forEach(frame -> dot(g, frame, 5.5 / scale, Highlights.LIT));
        Rectangle2D shown = camera.visible();
        HighlightPainter.stroke(g, map, new BasicStroke((float) (1 / scale)), Color.GRAY);
        HighlightPainter.stroke(
                g, shown.createIntersection(map), new BasicStroke((float) (2 / scale)), new Color(0x5ec8ff));
        g.dispose();
    }

    /** Thousands of dots take too long to draw for every frame, so their picture is kept. */
    @SuppressWarnings("ReferenceEquality")
    private void dots(Graphics2D g, double scale) {
        Rectangle2D map = painter.shapes().bounds();
        double device = g.getTransform().getScaleX();
        int width = Math.max(1, (int) Math.round(map.getWidth() * device));
        if (dots == null || dots.getWidth() != width || dotted != board.spots()) {
            dotted = board.spots();
            dots = new BufferedImage(
                    width, Math.max(1, (int) Math.round(map.getHeight() * device)), BufferedImage.TYPE_INT_ARGB_PRE);
            Graphics2D inside = Widgets.smooth(dots.createGraphics());
            inside.scale(device, device);
            inside.translate(-map.getX(), -map.getY());
            Set<List<Integer>> drawn = new HashSet<>();
            for (PieceSpot spot : dotted) {
                Rectangle2D at = spot.frame();
                if (drawn.add(List.of((int) (at.getCenterX() * scale / 2), (int) (at.getCenterY() * scale / 2)))) {
                    Color colour = board.kit.pieces().colour(spot.look().owner());
                    double room = 5 / scale;
                    Rectangle2D area =
                            new Rectangle2D.Double(at.getCenterX() - room / 2, at.getCenterY() - room / 2, room, room);
                    board.kit
                            .pieces()
                            .paintKept(
                                    inside,
                                    List.of(BoardMinimap.class, colour),
                                    area,
                                    kept -> dot(kept, at, 3.5 / scale, colour));
                }
            }
            inside.dispose();
        }
        g.drawImage(dots, new AffineTransform(1 / device, 0, 0, 1 / device, map.getX(), map.getY()), null);
    }

    private static void dot(Graphics2D g, Rectangle2D at, double size, Color colour) {
        Ellipse2D dot = new Ellipse2D.Double(at.getCenterX() - size / 2, at.getCenterY() - size / 2, size, size);
        g.setColor(colour);
        g.fill(dot);
        g.setColor(colour.darker().darker());
        g.setStroke(new BasicStroke((float) size / 7));
        g.draw(dot);
    }
}
