package liege.editor;

import static liege.editor.Wording.say;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Color;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.geom.Line2D;
import java.awt.geom.Point2D;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import javax.accessibility.Accessible;
import javax.accessibility.AccessibleContext;
import javax.accessibility.AccessibleRole;
import javax.swing.JComponent;
import liege.model.Connection;
import liege.model.GameMap;
import liege.model.Point;
import liege.model.Space;
import liege.player.Theme;
import liege.table.Art;
import liege.table.MapPainter;
import liege.table.MapShapes;
import org.jspecify.annotations.Nullable;

/** Draws a map with the selection and the tool's marks, and says what lies at a point. */
final class MapCanvas extends JComponent implements Accessible {
    private static final long serialVersionUID = 1L;

    /** How many pixels from a connection still count as on it. */
    private static final int REACH = 6;

    private final transient Session session;
    private final transient Page page;
    private final transient Viewport viewport = new Viewport();
    private transient MapPainter painter;
    private transient Art art;
    private transient @Nullable GameMap sketch;
    private transient Consumer<Marks> overlay = marks -> {};
    private boolean painted;

    MapCanvas(Session session, GameMap map) {
        this.session = session;
        page = new Page(Page.Sort.MAP, map.id());
        art = session.art();
        painter = new MapPainter(map, art);
        setFocusable(true);
        setOpaque(true);
        Widgets.named(this, "canvas", say("Map"));
    }

    Session session() {
        return session;
    }

    Viewport viewport() {
        return viewport;
    }

    /** The map as the document has it now. */
    GameMap map() {
        return page.map(session.module()).orElse(painter.shapes().map());
    }

    MapShapes shapes() {
        GameMap shown = sketch == null ? map() : sketch;
        if (shown != painter.shapes().map() || art != session.art()) {
            art = session.art();
            painter = new MapPainter(shown, art);
        }
        return painter.shapes();
    }

    /** Shows another map in its place while a gesture is being made; null shows the real one again. */
    void sketch(@Nullable GameMap map) {
        sketch = map;
        repaint();
    }

    void overlay(Consumer<Marks> drawing) {
        overlay = drawing;
    }

    Optional<Space> spaceAt(Point2D at) {
        return shapes().spaceAt(at);
    }

    /** The drawn connection nearest a point, if one is in reach and no free-standing space covers it. */
    Optional<Connection> connectionAt(Point2D at) {
        if (spaceAt(at).filter(space -> space.cell() == null).isPresent()) {
            return Optional.empty();
        }
        double reach = UIScale.scale(REACH) / viewport.zoom();
        return map().connections().stream()
                .filter(connection -> !connection.fromGrid() && distance(connection, at) <= reach)
                .min(Comparator.comparingDouble(connection -> distance(connection, at)));
    }

    List<Space> selected() {
        return session.selection().spacesOn(map());
    }

    void markSpaceAt(Marks marks, @Nullable Point2D pointer, Color colour) {
        if (pointer != null) {
            spaceAt(pointer).ifPresent(space -> marks.hovered(shapes().outline(space), colour));
        }
    }

    /** Marks the connection at a point, or else the space. */
    void markAt(Marks marks, @Nullable Point2D pointer, Color colour) {
        if (pointer != null) {
            connectionAt(pointer)
                    .ifPresentOrElse(
                            connection -> marks.line(shapes().line(connection), colour, 3),
                            () -> markSpaceAt(marks, pointer, colour));
        }
    }

    boolean hasPainted() {
        return painted;
    }

    void fit() {
        viewport.fit(shapes().bounds(), getSize());
        repaint();
    }

    void zoom(double factor) {
        viewport.zoomAt(middle(), factor);
        repaint();
    }

    /** In pixels. */
    Point2D middle() {
        return new Point2D.Double(getWidth() / 2.0, getHeight() / 2.0);
    }

    void bringIntoView(Space space) {
        Point2D at = shapes().seen(space.at());
        if (isShowing() && !getVisibleRect().contains(viewport.onScreen(at))) {
            viewport.centre(at, getSize());
            repaint();
        }
    }

    @Override
    public void setBounds(int x, int y, int width, int height) {
        // The problems list comes and goes with edits, and must not move the map from under the pointer.
        boolean resized = width != getWidth() || session.document().revision() == 0;
        super.setBounds(x, y, width, height);
        if (resized && !viewport.isMoved()) {
            fit();
        }
    }

    @Override
    protected void paintComponent(Graphics surface) {
        Graphics2D g = (Graphics2D) surface.create();
        g.setColor(Theme.desk());
        g.fillRect(0, 0, getWidth(), getHeight());
        g.transform(viewport.transform());
        MapShapes shapes = shapes();
        painter.paint(g);
        g.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        Marks marks = new Marks(g, viewport.zoom());
        session.selection().spacesOn(shapes.map()).forEach(space -> marks.selected(shapes.outline(space)));
        session.selection()
                .connectionOn(shapes.map())
                .ifPresent(connection -> marks.line(shapes.line(connection), Marks.accent(), 4));
        overlay.accept(marks);
        g.dispose();
        painted = true;
    }

    @Override
    public AccessibleContext getAccessibleContext() {
        if (accessibleContext == null) {
            accessibleContext = new AccessibleJComponent() {
                @Override
                public AccessibleRole getAccessibleRole() {
                    return AccessibleRole.CANVAS;
                }
            };
        }
        return accessibleContext;
    }

    private double distance(Connection connection, Point2D at) {
        List<Point> course = new ArrayList<>();
        painter.shapes().space(connection.from()).ifPresent(space -> course.add(space.at()));
        course.addAll(connection.via());
        painter.shapes().space(connection.to()).ifPresent(space -> course.add(space.at()));
        double least = Double.MAX_VALUE;
        for (int i = 1; i < course.size(); i++) {
            Point a = course.get(i - 1);
            Point b = course.get(i);
            least = Math.min(least, Line2D.ptSegDist(a.x(), a.y(), b.x(), b.y(), at.getX(), at.getY()));
        }
        return least;
    }
}
