package liege.player.freetable;

import com.formdev.flatlaf.util.UIScale;
import java.awt.BasicStroke;
import java.awt.Component;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.Point;
import java.awt.Rectangle;
import java.awt.event.InputEvent;
import java.awt.event.MouseEvent;
import java.awt.geom.AffineTransform;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.List;
import java.util.Optional;
import javax.swing.JComponent;
import javax.swing.JTabbedPane;
import javax.swing.SwingUtilities;
import javax.swing.Timer;
import liege.player.board.BoardMinimap;
import liege.player.board.BoardTargets;
import liege.player.board.BoardView;
import liege.player.board.HighlightPainter;
import liege.player.board.PieceSurface;
import liege.player.board.TrayRack;
import liege.seat.DraggedPieces;
import liege.seat.DropOutcome;
import liege.seat.FreeTableSeat;
import liege.seat.MapDistances;
import liege.table.Colours;
import liege.text.Words;
import liege.ui.Widgets;
import org.jspecify.annotations.Nullable;

/** Lies over the whole table, and shows a cargo under the pointer and where it would land. It repaints only what changes. */
public final class DragLayer extends JComponent {
    private static final long serialVersionUID = 1L;
    private static final Words WORDS = Words.of(DragLayer.class);
    private static final int LONGEST_LANDING_MILLIS = 700;
    private static final int FEW = 8;
    private static final int EDGE = 26;
    private static final int TICK_MILLIS = 25;
    /** How long the pointer rests on a tab or at a map's edge before that takes effect. */
    private static final int DWELL_TICKS = 10;

    private final transient FreeTableSeat hand;
    private final transient MapDistances distances;
    private final JComponent table;
    private final Timer dwelling = new Timer(TICK_MILLIS, event -> dwell());
    private final Timer landing = new Timer(LONGEST_LANDING_MILLIS, event -> cancel());
    private transient @Nullable DraggedPieces cargo;
    private transient @Nullable DropOutcome<? extends JComponent> drop;
    private transient Rectangle2D reach = new Rectangle();

    /** Stands for the cargo's picture, which is kept. */
    private transient Object picture = new Object();

    private Point pointer = new Point();
    private Rectangle painted = new Rectangle();
    private double scale = 1;
    private boolean snap = true;
    private boolean shifted;
    private int dwelt;

    /** {@code table} holds all that can be dropped on, and has the bounds of this. */
    DragLayer(FreeTableSeat hand, MapDistances distances, JComponent table) {
        this.hand = hand;
        this.distances = distances;
        this.table = table;
        setName("carrying");
    }

    public boolean isCarrying() {
        return cargo != null && !landing.isRunning();
    }

    /** Whether a cargo shows: one that is carried, or one that was dropped and that no view has yet in its place. */
    boolean isAloft() {
        return cargo != null;
    }

    /** Stops showing what was dropped, now that there is a new view. */
    void landed() {
        if (landing.isRunning()) {
            cancel();
        }
    }

    Optional<DropOutcome<? extends JComponent>> drop() {
        return Optional.ofNullable(drop);
    }

    void lift(DraggedPieces lifted, Component over, Point point) {
        if (!hand.isLive()) {
            hand.refuse(WORDS.say("You are only watching."));
            return;
        }
        landed();
        if (hand.selection().stream().noneMatch(lifted::holds)) {
            hand.select(List.of());
        }
        cargo = lifted;
        reach = lifted.reach(hand.kit.pieces());
        picture = new Object();
        scale = lifted.scale();
        snap = true;
        shifted = false;
        pointer = SwingUtilities.convertPoint(over, point, this);
        dwelling.start();
        hand.notifyWatchers();
        aim();
    }

    void move(MouseEvent event) {
        if (isCarrying()) {
            pointer = SwingUtilities.convertPoint(event.getComponent(), event.getPoint(), this);
            hold(event);
        }
    }

    /** Alt keeps it from snapping, and Shift lays it face down or under a pile. */
    void hold(InputEvent event) {
        snap = !event.isAltDown();
        shifted = event.isShiftDown();
        aim();
    }

    /** Moves it over a board by the keyboard. */
    void step(BoardView board, int dx, int dy) {
        pointer = SwingUtilities.convertPoint(
                board,
                new BoardTargets(board).stepped(SwingUtilities.convertPoint(this, pointer, board), dx, dy, snap),
                this);
        aim();
    }

    /** The cargo stays where it was let go until the game has answered, so that it does not flash back to where it lay. */
    void letGo() {
        DropOutcome<? extends JComponent> made = drop;
        if (made == null) {
            cancel();
            return;
        }
        dwelling.stop();
        landing.start();
        drop = null;
        repaint(painted);
        if (hand.selected().isEmpty()) {
            hand.selectArrivals();
        }
        hand.act(made.action());
        if (made.over() instanceof PieceSurface surface) {
            surface.requestFocusInWindow();
        }
    }

    void cancel() {
        if (cargo != null) {
            dwelling.stop();
            landing.stop();
            cargo = null;
            drop = null;
            repaint(painted);
            painted = new Rectangle();
            hand.notifyWatchers();
        }
    }

    /** The part of this that the cargo and its preview cover. */
    public Rectangle painted() {
        return new Rectangle(painted);
    }

    private void aim() {
        if (cargo == null || landing.isRunning()) {
            return;
        }
        Component over = SwingUtilities.getDeepestComponentAt(table, pointer.x, pointer.y);
        drop = over == null ? null : dropOn(cargo, over instanceof BoardMinimap ? over.getParent() : over);
        Rectangle now = tag();
        now.add(held(cargo).createTransformedShape(reach).getBounds());
        if (drop != null && drop.outline() != null) {
            now.add(SwingUtilities.convertRectangle(drop.over(), drop.outline().getBounds(), this));
        }
        now.grow(UIScale.scale(6), UIScale.scale(6));
        repaint(painted.isEmpty() ? now : painted.union(now));
        painted = now;
    }

    private @Nullable DropOutcome<? extends JComponent> dropOn(DraggedPieces carried, Component over) {
        Point there = SwingUtilities.convertPoint(this, pointer, over);
        if (over instanceof BoardView board) {
            scale = carried.scaleOver(board);
            Point2D centre = new Point2D.Double(
                    there.x - carried.grip().getX() * scale,
                    there.y - carried.grip().getY() * scale);
            return DropOutcome.onMap(hand, carried, board, centre, snap, shifted, distances);
        }
        if (carried.isNew()) {
            return null;
        }
        if (over instanceof TrayRack rack) {
            boolean own = "hand".equals(rack.getName());
            String place =
                    own ? hand.view().seat() + ".hand" : rack.hitAt(there).place();
            return place == null
                    ? null
                    : DropOutcome.into(
                            hand,
                            carried,
                            place,
                            rack,
                            own ? inside(rack) : rack.frame(place).orElse(inside(rack)),
                            shifted && !own);
        }
        if (SwingUtilities.getAncestorOfClass(PieceList.class, over) instanceof PieceList shelf
                && shelf.takes() != null) {
            return shelf.takes().isEmpty()
                    ? new DropOutcome<>(
                            "return " + carried.pieces(), shelf, inside(shelf), WORDS.say("Return to the palette"))
                    : DropOutcome.into(hand, carried, shelf.takes(), shelf, inside(shelf), shifted);
        }
        return null;
    }

    private static Rectangle2D inside(JComponent component) {
        Rectangle all = component.getVisibleRect();
        all.grow(-3, -3);
        return all;
    }

    /** Resting on a tab opens it, and resting at the edge of a map scrolls it. */
    private void dwell() {
        Component over = SwingUtilities.getDeepestComponentAt(table, pointer.x, pointer.y);
        if (over instanceof BoardView board) {
            Point there = SwingUtilities.convertPoint(this, pointer, board);
            int dx = push(there.x, board.getWidth());
            int dy = push(there.y, board.getHeight());
            dwelt = dx == 0 && dy == 0 ? 0 : dwelt + 1;
            if (dwelt > DWELL_TICKS && !board.camera().showsAll()) {
                board.pan(dx, dy);
                aim();
            }
            return;
        }
        Component tabbed =
                over instanceof JTabbedPane ? over : SwingUtilities.getAncestorOfClass(JTabbedPane.class, over);
        if (tabbed instanceof JTabbedPane tabs) {
            Point there = SwingUtilities.convertPoint(this, pointer, tabs);
            int tab = tabs.indexAtLocation(there.x, there.y);
            dwelt = tab < 0 ? 0 : dwelt + 1;
            if (dwelt > DWELL_TICKS) {
                tabs.setSelectedIndex(tab);
            }
        }
    }

    private static int push(int at, int length) {
        int edge = UIScale.scale(EDGE);
        return at < edge ? edge - at : at > length - edge ? length - edge - at : 0;
    }

    private AffineTransform held(DraggedPieces carried) {
        AffineTransform held = AffineTransform.getTranslateInstance(pointer.x, pointer.y);
        held.scale(scale, scale);
        held.translate(-carried.grip().getX(), -carried.grip().getY());
        return held;
    }

    /** Room for the note, under the piece. */
    private Rectangle tag() {
        double below = cargo == null
                ? 0
                : (cargo.held().reach(hand.kit.pieces()).getMaxY()
                                - cargo.grip().getY())
                        * scale;
        int wide = drop == null
                ? 0
                : Math.min(
                        UIScale.scale(340), UIScale.scale(12 + 7 * drop.note().length()));
        return new Rectangle(
                pointer.x - wide / 2, pointer.y + (int) Math.max(below, UIScale.scale(18)), wide, UIScale.scale(20));
    }

    @Override
    public boolean contains(int x, int y) {
        return false;
    }

    @Override
    protected void paintComponent(Graphics surface) {
        if (cargo == null) {
            return;
        }
        if (drop != null && drop.outline() != null) {
            Graphics2D g = Widgets.smooth(surface);
            Point corner = SwingUtilities.convertPoint(drop.over(), 0, 0, this);
            g.translate(corner.x, corner.y);
            g.clip(drop.over().getVisibleRect());
            g.setColor(Colours.alpha(PieceSurface.SELECTED, 60));
            g.fill(drop.outline());
            HighlightPainter.stroke(g, drop.outline(), new BasicStroke(UIScale.scale(2.5f)), PieceSurface.SELECTED);
            g.dispose();
        }
        Graphics2D g = Widgets.smooth(surface);
        AffineTransform upright = g.getTransform();
        g.transform(held(cargo));
        DraggedPieces carried = cargo;
        if (carried.spots().size() > FEW) {
            hand.kit.pieces().paintKept(g, picture, reach, inside -> carried.paint(inside, hand.kit.pieces()));
        } else {
            carried.paint(g, hand.kit.pieces());
        }
        g.setTransform(upright);
        if (drop != null && !drop.note().isEmpty()) {
            Rectangle tag = tag();
            HighlightPainter.tag(g, drop.note(), tag.getCenterX(), tag.getCenterY(), tag.width);
        }
        g.dispose();
    }
}
