package liege.table;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.geom.AffineTransform;
import java.awt.geom.Path2D;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import liege.model.Area;
import liege.model.Connection;
import liege.model.ConnectionKind;
import liege.model.GameMap;
import liege.model.MapStyle;
import liege.model.Space;
import org.jspecify.annotations.Nullable;

/**
 * Paints a map with no game on it, in map units. Only what the clip shows is drawn, and detail drops away as the
 * scale shrinks. A painter belongs to one map; make another when the map changes.
 */
public final class MapPainter {
    /** The parts of the picture that can be left out. Without {@code BRIGHT_IMAGE}, the image is pale. */
    public enum Layer {
        IMAGE,
        BRIGHT_IMAGE,
        REGIONS,
        CONNECTIONS,
        SPACES,
        NAMES,
        PANELS
    }

    /** How far a name may stick out over the edge of the map. */
    private static final double OVERHANG = 80;

    private static final int CROWD = 5000;

    private final GameMap map;
    private final Art art;
    private final MapShapes shapes;
    private final RegionShapes regions;
    private final SpacePainter spaces;
    private final SpaceLabels labels;
    private final Set<Layer> hidden;
    private final List<MapStyle.Part> undrawn;
    private final @Nullable LegendPainter legend;
    private final Color ground;
    private final List<Rectangle2D> reaches;
    private final List<Connection> lines;
    private final TileCache tiles = new TileCache();

    public MapPainter(GameMap map, Art art) {
        this(map, art, false);
    }

    /** With {@code turned}, the map is seen from across the table. */
    public MapPainter(GameMap map, Art art, boolean turned) {
        this(new MapShapes(map, turned), art, Set.of(), map.style().hidden());
    }

    /** For a designer, who chooses the layers and sees what the map hides from players. */
    public MapPainter(MapShapes shapes, Art art, Set<Layer> hidden) {
        this(shapes, art, hidden, List.of());
    }

    private MapPainter(MapShapes shapes, Art art, Set<Layer> hidden, List<MapStyle.Part> undrawn) {
        this.undrawn = undrawn;
        this.hidden = Set.copyOf(hidden);
        this.map = shapes.map();
        this.art = art;
        this.shapes = shapes;
        regions = new RegionShapes(shapes);
        ground = Colours.parse(map.color());
        SpaceSymbols symbols = new SpaceSymbols(map);
        spaces = new SpacePainter(shapes, regions, symbols, art);
        labels = new SpaceLabels(shapes, symbols);
        legend = map.style().legend() == null ? null : new LegendPainter(shapes, symbols, spaces, art);
        reaches = map.spaces().stream().map(spaces::reach).toList();
        lines = map.connections().stream()
                .filter(connection -> !connection.fromGrid())
                .toList();
    }

    /** Whether a painter of this map is quick to make, and a change to a space shows only near that space. */
    public static boolean isLocal(GameMap map) {
        long loose = map.spaces().stream()
                .filter(space -> space.cell() == null)
                .limit(SpaceLabels.MOST_PLACED + 1)
                .count();
        return loose == 0 || loose > SpaceLabels.MOST_PLACED;
    }

    /** Where everything is, for hit testing and for drawing over the map. */
    public MapShapes shapes() {
        return shapes;
    }

    /** Where a space's name is written, if it is. Any thread may ask. */
    public Optional<Rectangle2D> name(String id) {
        return shapes.space(id)
                .filter(space -> space.cell() == null || !space.name().equalsIgnoreCase(shapes.label(space)))
                .map(space ->
                        space.cell() == null ? labels.of(space).frame().getBounds2D() : spaces.cellNameFrame(space));
    }

    /** The space outside the grid whose name is under a point, if names show at this scale. */
    public Optional<Space> namedAt(Point2D point, double scale) {
        return labels.within(Surfaces.around(point.getX(), point.getY(), 1, 1), scale).stream()
                .filter(label -> label.frame().contains(point))
                .map(SpaceLabel::space)
                .findFirst();
    }

    public void paint(Graphics2D surface) {
        Graphics2D g = Surfaces.smooth(surface);
        tiles.draw(g, art.edition(), Surfaces.grown(shapes.bounds(), OVERHANG), this::draw);
        g.dispose();
    }

    /** Likewise, and keeps no pixels. */
    public void paintAfresh(Graphics2D surface) {
        Graphics2D g = Surfaces.smooth(surface);
        draw(g);
        g.dispose();
    }

    /** Paints at once, by stretching the last picture, which may not cover all. */
    public void paintRoughly(Graphics2D g) {
        g.setColor(ground);
        g.fill(shapes.bounds());
        tiles.stretch(g);
    }

    private void draw(Graphics2D g) {
        Rectangle2D visible = Surfaces.grown(Surfaces.visible(g, shapes.bounds()), 4);
        g.setColor(ground);
        g.fill(Surfaces.rounded(shapes.bounds(), 8));
        image(g);
        if (shows(Layer.REGIONS)) {
            regions.paintLand(g, visible, ground);
        }
        List<Space> cells = new ArrayList<>();
        List<Space> loose = new ArrayList<>();
        for (int i = 0; i < reaches.size() && shows(Layer.SPACES); i++) {
            if (reaches.get(i).intersects(visible)) {
                Space space = map.spaces().get(i);
                (space.cell() == null ? loose : cells).add(space);
            }
        }
        if (draws(MapStyle.Part.CELLS)) {
            spaces.cells(g, cells);
        }
        if (!draws(MapStyle.Part.SPACES)) {
            loose.clear();
        }
        if (shows(Layer.REGIONS)) {
            regions.paintBorders(
                    g,
                    visible,
                    cells,
                    Colours.alpha(map.allGrids().isEmpty() ? Colours.inkOn(ground) : Colours.INK, 90));
        }
        // An area within another is not lost under it.
        loose.stream()
                .filter(MapShapes::isArea)
                .sorted(Comparator.comparingDouble(space -> -shapes.expanse(space)))
                .forEach(space -> spaces.area(g, space));
        MarginPainter margins = new MarginPainter(shapes, ground);
        map.style().inscriptions().stream()
                .filter(words ->
                        shows(Layer.PANELS) && shapes.frame(words.area()).intersects(visible))
                .forEach(words -> margins.inscription(g, words));
        if (shows(Layer.CONNECTIONS)) {
            connections(g, visible);
        }
        double scale = Surfaces.scale(g);
        for (Space space : loose) {
            if (map.spaces().size() > CROWD && space.size() * scale < 4 && !MapShapes.isArea(space)) {
                spaces.dot(g, space);
            } else {
                spaces.loose(g, space);
            }
        }
        if (shows(Layer.NAMES)) {
            spaces.cellNames(g, cells, draws(MapStyle.Part.NAMES), draws(MapStyle.Part.COORDINATES));
            if (draws(MapStyle.Part.NAMES)) {
                labels.within(visible, Surfaces.scale(g)).forEach(label -> spaces.label(g, label));
            }
            if (draws(MapStyle.Part.COORDINATES)) {
                margins.coordinates(g, cells);
            }
        }
        if (shows(Layer.PANELS)) {
            panels(g, Surfaces.grown(visible, map.style().lettering()), margins);
        }
    }

    private boolean shows(Layer layer) {
        return !hidden.contains(layer);
    }

    private boolean draws(MapStyle.Part part) {
        return !undrawn.contains(part);
    }

    private void panels(Graphics2D g, Rectangle2D visible, MarginPainter margins) {
        map.boxes().stream()
                .filter(box -> shapes.frame(box.area()).intersects(visible))
                .forEach(box -> margins.box(g, box));
        map.tracks().stream()
                .filter(track -> shapes.frame(track.area()).intersects(visible)
                        || shapes.heading(track).intersects(visible))
                .forEach(track -> margins.track(g, track, visible));
        MapStyle.Legend key = map.style().legend();
        if (key != null && legend != null && shapes.frame(key.area()).intersects(visible)) {
            margins.legend(g, key, legend);
        }
    }

    private void image(Graphics2D g) {
        String image = map.image();
        if (map.isPictured() && shows(Layer.IMAGE)) {
            AffineTransform upright = g.getTransform();
            if (shapes.turned()) {
                g.rotate(Math.PI, map.width() / 2, map.height() / 2);
            }
            if (image != null) {
                art.stretch(g, image, new Rectangle2D.Double(0, 0, map.width(), map.height()));
            }
            map.style().pictures().forEach(picture -> picture(g, picture));
            g.setTransform(upright);
            if (!shows(Layer.BRIGHT_IMAGE)) {
                g.setColor(Colours.alpha(ground, 150));
                g.fill(new Rectangle2D.Double(0, 0, map.width(), map.height()));
            }
        }
    }

    private void picture(Graphics2D surface, MapStyle.Picture picture) {
        Area area = picture.area();
        Rectangle2D frame = new Rectangle2D.Double(area.x(), area.y(), area.width(), area.height());
        Graphics2D g = (Graphics2D) surface.create();
        if (picture.turned()) {
            g.rotate(Math.PI, frame.getCenterX(), frame.getCenterY());
        }
        art.stretch(g, picture.art(), frame);
        g.dispose();
    }

    private void connections(Graphics2D g, Rectangle2D visible) {
        Map<String, ConnectionKind> kinds = new HashMap<>();
        map.connectionKinds().forEach(kind -> kinds.put(kind.id(), kind));
        double scale = Surfaces.scale(g);
        Rectangle2D near = Surfaces.grown(visible, 20);
        if (lines.size() > CROWD && kinds.values().stream().allMatch(kind -> kind.width() * scale < 0.6)) {
            hairlines(g, near, scale);
            return;
        }
        Set<Connection> alongSides = sides(g, near, kinds);
        for (Connection connection : lines) {
            if (!shapes.mayCross(connection, near) || alongSides.contains(connection)) {
                continue;
            }
            ConnectionKind kind = kinds.get(connection.kind());
            double width = kind == null ? 3 : kind.width();
            boolean dashed = kind != null && kind.dashed() && width * scale >= 0.7;
            g.setColor(kind == null ? Colours.inkOn(ground) : Colours.parse(kind.color()));
            g.setStroke(dashed ? Surfaces.dashes(width) : Surfaces.line(width));
            g.draw(shapes.line(connection));
            if (connection.oneWay()) {
                List<Point2D> course = shapes.course(connection);
                int half = course.size() / 2;
                g.fill(arrowhead(course.get(half - 1), course.get(half), 6 + width * 1.5));
            }
        }
    }

    /** Draws what runs along the sides of cells, under the other lines. Gives the connections that need no more. */
    private Set<Connection> sides(Graphics2D g, Rectangle2D near, Map<String, ConnectionKind> kinds) {
        Set<Connection> done = Collections.newSetFromMap(new IdentityHashMap<>());
        for (Connection connection : lines) {
            ConnectionKind kind = kinds.get(connection.kind());
            ConnectionKind along =
                    kind == null ? null : CellSides.along(map, kind).orElse(null);
            if (along != null
                    && shapes.mayCross(connection, Surfaces.grown(near, CellSides.reach(shapes, connection)))) {
                CellSides.of(shapes, connection).ifPresent(side -> {
                    g.setColor(Colours.parse(along.color()));
                    g.setStroke(along.dashed() ? Surfaces.dashes(along.width()) : Surfaces.line(along.width()));
                    g.draw(side);
                    if (along.equals(kind)) {
                        done.add(connection);
                    }
                });
            }
        }
        return done;
    }

    /** Where even the widest is thinner than a pixel, smoothing thousands of lines takes long and shows nothing. */
    private void hairlines(Graphics2D surface, Rectangle2D near, double scale) {
        Map<String, Color> faint = new HashMap<>();
        map.connectionKinds()
                .forEach(kind -> faint.put(
                        kind.id(),
                        Colours.mix(ground, Colours.parse(kind.color()), Math.max(0.2, kind.width() * scale))));
        Graphics2D g = (Graphics2D) surface.create();
        g.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_OFF);
        g.setStroke(new BasicStroke(0));
        for (Connection connection : lines) {
            if (shapes.mayCross(connection, near)) {
                g.setColor(faint.getOrDefault(connection.kind(), ground));
                g.draw(shapes.line(connection));
            }
        }
        g.dispose();
    }

    private static Path2D arrowhead(Point2D from, Point2D to, double size) {
        Point2D middle = new Point2D.Double((from.getX() + to.getX()) / 2, (from.getY() + to.getY()) / 2);
        double heading = Math.atan2(to.getY() - from.getY(), to.getX() - from.getX());
        return MapShapes.polygon(MapShapes.ring(middle, 3, heading * 3 / (2 * Math.PI), corner -> size));
    }
}
