package liege.table;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.geom.Line2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import liege.model.ConnectionKind;
import liege.model.GameMap;
import liege.model.Layout;
import liege.model.Region;
import liege.model.Space;
import liege.model.SpaceStyle;
import liege.model.Terrain;

/** Paints the entries of a map's legend: its named styles, its terrain, its kinds of connection and its regions. */
final class LegendPainter {
    private static final int MOST_ENTRIES = 200;

    /** How many times wider than high an entry should be. */
    private static final double PROPORTION = 6;

    private final MapShapes shapes;
    private final SpaceSymbols symbols;
    private final SpacePainter spaces;
    private final Art art;
    private final List<Entry> entries = new ArrayList<>();

    private record Entry(String name, BiConsumer<Graphics2D, Rectangle2D> sample) {}

    LegendPainter(MapShapes shapes, SpaceSymbols symbols, SpacePainter spaces, Art art) {
        this.shapes = shapes;
        this.symbols = symbols;
        this.spaces = spaces;
        this.art = art;
        GameMap map = shapes.map();
        for (SpaceStyle style : map.style().spaces()) {
            if (!style.name().isBlank()) {
                example(style).ifPresent(space -> add(style.name(), (g, frame) -> style(g, frame, style, space)));
            }
        }
        map.terrain().forEach(terrain -> add(terrain.name(), (g, frame) -> terrain(g, frame, terrain)));
        if (map.connections().stream().anyMatch(connection -> !connection.fromGrid())) {
            map.connectionKinds().forEach(kind -> add(kind.name(), (g, frame) -> connection(g, frame, kind)));
        }
        map.regions().stream()
                .filter(region -> region.color() != null)
                .forEach(region -> add(region.name(), (g, frame) -> region(g, frame, region)));
    }

    List<String> names() {
        return entries.stream().map(Entry::name).toList();
    }

    /** Fills the area from the top down, in as many columns as suit its shape. */
    void paint(Graphics2D g, Rectangle2D area, Color ink) {
        if (entries.isEmpty() || area.isEmpty()) {
            return;
        }
        double suits = Math.sqrt(entries.size() * area.getWidth() / area.getHeight() / PROPORTION);
        int columns = (int) Math.max(1, Math.min(entries.size(), Math.round(suits)));
        int rows = (entries.size() + columns - 1) / columns;
        double lettering = shapes.map().style().lettering();
        double wide = area.getWidth() / columns;
        double high = Math.min(area.getHeight() / rows, Math.min(wide / 3, lettering * 3));
        for (int i = 0; i < entries.size(); i++) {
            int column = i / rows;
            double x = area.getX() + column * wide;
            double y = area.getY() + i % rows * high;
            entries.get(i).sample().accept(g, new Rectangle2D.Double(x, y + high * 0.08, high * 1.2, high * 0.84));
            if (lettering * Surfaces.scale(g) >= SpacePainter.SMALLEST_TEXT) {
                g.setColor(ink);
                Rectangle2D words = new Rectangle2D.Double(x + high * 1.4, y, wide - high * 1.5, high);
                TextPainter.fitted(g, entries.get(i).name(), words, lettering * 0.85, false, Layout.Align.LEFT);
            }
        }
    }

    private void add(String name, BiConsumer<Graphics2D, Rectangle2D> sample) {
        if (entries.size() < MOST_ENTRIES) {
            entries.add(new Entry(name, sample));
        }
    }

    /** The plainest space that has the style. */
    private Optional<Space> example(SpaceStyle style) {
        List<String> terrain = shapes.map().terrain().stream().map(Terrain::id).toList();
        return shapes.map().spaces().stream()
                .filter(space -> symbols.of(space).styles().contains(style))
                .min(Comparator.<Space>comparingInt(
                                space -> symbols.of(space).styles().size())
                        .thenComparingInt(space -> space.terrain() == null ? 0 : terrain.indexOf(space.terrain())));
    }

    private void style(Graphics2D g, Rectangle2D frame, SpaceStyle style, Space space) {
        SpaceSymbol symbol = symbols.of(space);
        int badge = symbol.styles().stream()
                .filter(each -> each.badge() != null)
                .limit(SpaceSymbols.MOST_BADGES)
                .toList()
                .indexOf(style);
        if (badge >= 0 && style.border() == null && style.shape() == null && style.fill() == null) {
            spaces.badge(
                    g,
                    symbol.badges().get(badge),
                    Surfaces.fitted(1, 1, Surfaces.grown(frame, -frame.getHeight() / 10)));
            return;
        }
        Rectangle2D own = shapes.footprint(space);
        Rectangle2D shown = Surfaces.fitted(own.getWidth(), own.getHeight(), frame);
        Graphics2D moved = (Graphics2D) g.create();
        moved.translate(shown.getX(), shown.getY());
        moved.scale(shown.getWidth() / own.getWidth(), shown.getHeight() / own.getHeight());
        moved.translate(-own.getX(), -own.getY());
        spaces.loose(moved, space);
        moved.dispose();
        if (badge >= 0) {
            double size = frame.getHeight() * 0.4;
            spaces.badge(
                    g,
                    symbol.badges().get(badge),
                    Surfaces.around(shown.getMaxX(), shown.getY() + size / 2, size, size));
        }
    }

    private void terrain(Graphics2D g, Rectangle2D frame, Terrain terrain) {
        Rectangle2D square = Surfaces.fitted(1, 1, Surfaces.grown(frame, -frame.getHeight() / 10));
        g.setColor(Colours.parse(terrain.color()));
        g.fill(square);
        String picture = terrain.art();
        if (picture != null) {
            art.fit(g, picture, square);
        }
        g.setColor(Colours.alpha(Colours.INK, 130));
        g.setStroke(Surfaces.line(square.getWidth() / 32));
        g.draw(square);
    }

    private static void connection(Graphics2D g, Rectangle2D frame, ConnectionKind kind) {
        double width = Math.min(kind.width(), frame.getHeight() / 2);
        g.setColor(Colours.parse(kind.color()));
        g.setStroke(kind.dashed() ? Surfaces.dashes(width) : Surfaces.line(width));
        g.draw(new Line2D.Double(
                frame.getX() + width / 2, frame.getCenterY(), frame.getMaxX() - width / 2, frame.getCenterY()));
    }

    private static void region(Graphics2D g, Rectangle2D frame, Region region) {
        Rectangle2D disc = Surfaces.fitted(1, 1, Surfaces.grown(frame, -frame.getHeight() / 5));
        g.setColor(Colours.parse(region.color()));
        g.fill(Surfaces.rounded(disc, disc.getWidth()));
    }
}
