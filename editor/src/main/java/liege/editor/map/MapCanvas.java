package liege.editor.map;

import static liege.editor.widget.EditorWords.say;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Color;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.geom.Line2D;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.accessibility.Accessible;
import javax.accessibility.AccessibleContext;
import javax.accessibility.AccessibleRole;
import javax.swing.JComponent;
import liege.editor.document.Page;
import liege.editor.session.EditorSession;
import liege.editor.session.MapPart;
import liege.editor.session.Selection;
import liege.editor.widget.CanvasMarks;
import liege.model.Connection;
import liege.model.GameMap;
import liege.model.Space;
import liege.table.MapPainter;
import liege.table.MapShapes;
import liege.table.Translation;
import liege.ui.FreeCamera;
import liege.ui.Theme;
import liege.ui.Widgets;
import org.jspecify.annotations.Nullable;

/** Draws a map with the selection and the tool's marks, and says what lies at a point. */
public final class MapCanvas extends JComponent implements Accessible {
    private static final long serialVersionUID = 1L;

    /** How many pixels from a connection still count as on it. */
    private static final int REACH = 6;

    private static final int SMALLEST_CELL = 16;
    private static final int READABLE = 36;

    private final transient EditorSession session;
    private final transient Page page;
    private final transient FreeCamera viewport = new FreeCamera();
    private final transient MapPicture picture = new MapPicture(this::repaint);
    private final transient Snap snap;
    private final CanvasMinimap minimap;
    private transient Set<MapPainter.Layer> hidden = Set.of();
    private transient MapShapes shapes;
    private transient @Nullable GameMap sketch;
    private transient @Nullable Point2D pointer;
    private transient Consumer<CanvasMarks> overlay = marks -> {};
    private transient @Nullable Chosen chosen;
    private transient @Nullable Translated translated;
    private boolean painted;

    /** The selection's things on one version of the map, which every frame needs. */
    private record Chosen(GameMap map, Selection selection, List<Space> spaces, List<Connection> connections) {}

    private record Translated(MapShapes written, String language, MapShapes shown) {}

    MapCanvas(EditorSession session, GameMap map) {
        this.session = session;
        page = new Page(Page.Sort.MAP, map.id());
        shapes = new MapShapes(map, false);
        snap = new Snap(this);
        minimap = new CanvasMinimap(this, picture);
        add(minimap);
        setFocusable(true);
        setOpaque(true);
        Widgets.named(this, "canvas", say("Map"));
    }

    EditorSession session() {
        return session;
    }

    public FreeCamera viewport() {
        return viewport;
    }

    /** The map as the document has it now. */
    public GameMap map() {
        return page.map(session.module()).orElse(shapes.map());
    }

    MapShapes shapes() {
        GameMap shown = sketch == null ? map() : sketch;
        if (shown != shapes.map()) {
            shapes = new MapShapes(shown, false);
        }
        return shapes;
    }

    Snap snap() {
        return snap;
    }

    CanvasMinimap minimap() {
        return minimap;
    }

    /** What a hidden layer holds cannot be clicked either. */
    boolean shows(MapPainter.Layer layer) {
        return !hidden.contains(layer);
    }

    void show(MapPainter.Layer layer, boolean shown) {
        hidden = Stream.of(MapPainter.Layer.values())
                .filter(each -> each == layer ? !shown : !shows(each))
                .collect(Collectors.toSet());
        repaint();
    }

    /** A distance on the screen, in map units. */
    double units(int pixels) {
        return UIScale.scale(pixels) / viewport.scale();
    }

    /** The part of the map that is in sight. */
    Rectangle2D sight() {
        return viewport.visible(getSize());
    }

    Optional<Point2D> pointer() {
        return Optional.ofNullable(pointer);
    }

    void point(@Nullable Point2D at) {
        pointer = at;
        repaint();
    }

    /** Shows another map in its place while a gesture is being made; null shows the real one again. */
    void sketch(@Nullable GameMap map) {
        sketch = map;
        repaint();
    }

    void overlay(Consumer<CanvasMarks> drawing) {
        overlay = drawing;
    }

    Optional<Space> spaceAt(Point2D at) {
        return shows(MapPainter.Layer.SPACES) ? shapes().spaceAt(at) : Optional.empty();
    }

    /** The drawn connection nearest a point, if one is in reach and no free-standing space covers it. */
    Optional<Connection> connectionAt(Point2D at) {
        return connectionAt(at, false);
    }

    /** With {@code ofGrid}, the grid's count too, away from the middles of its cells where they all meet. */
    Optional<Connection> connectionAt(Point2D at, boolean ofGrid) {
        MapShapes now = shapes();
        Optional<Space> under = spaceAt(at).filter(space -> !MapShapes.isArea(space));
        if (!shows(MapPainter.Layer.CONNECTIONS)
                || under.filter(space -> space.cell() == null
                                || (ofGrid && now.seen(space.at()).distance(at) < space.size() / 4))
                        .isPresent()) {
            return Optional.empty();
        }
        Rectangle2D near = CanvasMarks.grown(new Rectangle2D.Double(at.getX(), at.getY(), 0, 0), units(REACH));
        return now.map().connections().stream()
                .filter(way ->
                        (ofGrid || !way.fromGrid()) && now.mayCross(way, near) && distance(way, at) <= units(REACH))
                .min(Comparator.comparingDouble(way -> distance(way, at)));
    }

    /** The smallest box, track, inscription or legend under a point. */
    Optional<MapPart.Item> panelAt(Point2D at) {
        Function<MapPart.Item, Rectangle2D> frame = item -> shapes().frame(Objects.requireNonNull(item.area()));
        return MapPart.all(map())
                .filter(item -> shows(MapPainter.Layer.PANELS)
                        && item.area() != null
                        && frame.apply(item).contains(at))
                .min(Comparator.comparingDouble(
                        item -> frame.apply(item).getWidth() * frame.apply(item).getHeight()));
    }

    /** The space whose name is written at a point. */
    Optional<Space> namedAt(Point2D at) {
        Optional<Space> cell = spaceAt(at)
                .filter(space -> selected().equals(List.of(space))
                        && space.cell() != null
                        && nameOf(space).filter(name -> name.contains(at)).isPresent());
        return picture.painter()
                .flatMap(painter -> painter.namedAt(at, viewport.scale()))
                .flatMap(space -> shapes().space(space.id()))
                .or(() -> cell)
                .filter(space -> shows(MapPainter.Layer.NAMES));
    }

    Optional<Rectangle2D> nameOf(Space space) {
        return picture.painter().flatMap(painter -> painter.name(space.id()));
    }

    /** What a click at a point would select. */
    Selection thingAt(Point2D at) {
        Optional<Space> space = spaceAt(at);
        // Roads meet in the middle of a cell, which is also where one clicks for the cell itself.
        boolean middle = space.filter(cell -> cell.cell() != null
                        && at.distance(cell.at().x(), cell.at().y()) < cell.size() / 4)
                .isPresent();
        return connectionAt(at)
                .filter(connection -> !middle)
                .<Selection>map(Selection.Link::new)
                .or(() -> panelAt(at)
                        .filter(item -> space.filter(found -> found.cell() == null && !MapShapes.isArea(found))
                                .isEmpty())
                        .map(MapPart.Item::selection))
                .orElseGet(() -> Selection.spaces(space.map(Space::id).stream().toList()));
    }

    List<Space> selected() {
        return chosen(map()).spaces();
    }

    List<Connection> selectedConnections() {
        return chosen(map()).connections();
    }

    @SuppressWarnings("ReferenceEquality")
    private Chosen chosen(GameMap map) {
        Selection selection = session.selection();
        if (chosen == null || chosen.map() != map || chosen.selection() != selection) {
            chosen = new Chosen(map, selection, selection.spacesOn(map), selection.connectionsOn(map));
        }
        return chosen;
    }

    /** A grid's connections are drawn only for the tools that work on them, and only where they can be told apart. */
    void markGrid(CanvasMarks marks) {
        if (map().allGrids().stream().anyMatch(grid -> grid.size() > units(SMALLEST_CELL))) {
            marks.connections(
                    shapes(),
                    map().connections().stream().filter(Connection::fromGrid).toList(),
                    Color.DARK_GRAY,
                    1.25f);
        }
    }

    void markSpaceAt(CanvasMarks marks, @Nullable Point2D at, Color colour) {
        if (at != null) {
            spaceAt(at).ifPresent(space -> marks.hovered(shapes().outline(space), colour));
        }
    }

    /** Marks the connection at a point, or else the space. */
    void markAt(CanvasMarks marks, @Nullable Point2D at, Color colour) {
        if (at != null) {
            connectionAt(at)
                    .ifPresentOrElse(
                            connection -> marks.line(shapes().line(connection), colour, 3),
                            () -> markSpaceAt(marks, at, colour));
        }
    }

    public boolean hasPainted() {
        return painted;
    }

    /** Whether the last frame showed the map as it was, and not a stand-in. */
    public boolean isSharp() {
        return picture.isSharp();
    }

    /** Whether the last edit is on the screen, if only roughly. */
    @SuppressWarnings("ReferenceEquality")
    public boolean isCurrent() {
        return picture.painter()
                .filter(painter -> painter.shapes().map() == map())
                .isPresent();
    }

    public void fit() {
        viewport.fit(shapes().bounds(), getSize());
        repaint();
    }

    public void zoom(double factor) {
        viewport.zoomAt(middle(), factor);
        repaint();
    }

    /** In pixels. */
    Point2D middle() {
        return new Point2D.Double(getWidth() / 2.0, getHeight() / 2.0);
    }

    void bringIntoView(Space space) {
        Point2D at = shapes().seen(space.at());
        if (isShowing() && !getVisibleRect().contains(viewport.toScreen(at))) {
            viewport.centre(at, getSize());
            repaint();
        }
    }

    /** Goes to a space, near enough to read its name. */
    public void closeIn(Space space) {
        viewport.zoomAt(middle(), Math.max(1, units(READABLE) / space.size()));
        viewport.centre(shapes().seen(space.at()), getSize());
        repaint();
    }

    @Override
    public void setBounds(int x, int y, int width, int height) {
        // A banner or a list that opens must not move the map from under the pointer.
        boolean resized = width != getWidth() || session.document().revision() == 0;
        super.setBounds(x, y, width, height);
        if (resized && !viewport.isMoved()) {
            fit();
        }
    }

    @Override
    protected void paintComponent(Graphics surface) {
        Graphics2D g = (Graphics2D) surface.create();
        MapShapes now = shapes();
        paintPicture(g, now);
        g.transform(viewport.transform());
        g.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        CanvasMarks marks = new CanvasMarks(g, viewport.scale());
        snap.paint(marks);
        marks.spaces(now, chosen(now.map()).spaces());
        marks.connections(now, chosen(now.map()).connections(), CanvasMarks.accent(), 4);
        session.selection()
                .partOn(now.map())
                .map(MapPart.Item::area)
                .ifPresent(area -> marks.selected(now.frame(area)));
        overlay.accept(marks);
        g.dispose();
        minimap.follow();
        if (!painted && picture.painter().isPresent()) {
            painted = true;
            session.changed();
        }
    }

    /** Only the picture is translated, so that no edit can take a translation for what is written. */
    private MapShapes translated(MapShapes now) {
        Translation words = session.words();
        if (translated == null
                || translated.written() != now
                || !translated.language().equals(words.language())) {
            translated = new Translated(
                    now, words.language(), words.texts().isEmpty() ? now : new MapShapes(words.map(now.map()), false));
        }
        return translated.shown();
    }

    private void paintPicture(Graphics2D g, MapShapes now) {
        picture.paint(
                g,
                new MapPicture.Scene(
                        translated(now), session.art(), session.art().edition(), hidden, Theme.desk()),
                viewport,
                getSize(),
                isPaintingForPrint());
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
        List<Point2D> course = shapes().course(connection);
        int leg = nearestLeg(course, at);
        return new Line2D.Double(course.get(leg), course.get(leg + 1)).ptSegDist(at);
    }

    static int nearestLeg(List<Point2D> course, Point2D at) {
        return IntStream.range(0, course.size() - 1)
                .boxed()
                .min(Comparator.comparingDouble(
                        leg -> new Line2D.Double(course.get(leg), course.get(leg + 1)).ptSegDist(at)))
                .orElseThrow();
    }
}
