package liege.player;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.Point;
import java.awt.Rectangle;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import javax.swing.Timer;
import liege.engine.View;
import liege.model.GameMap;
import liege.model.Space;
import liege.table.Arrangement;
import liege.table.Colours;
import liege.table.MapPainter;
import liege.table.Spot;
import org.jspecify.annotations.Nullable;

/** One map with a view's pieces on it. */
final class BoardView extends Surface {
    private static final long serialVersionUID = 1L;
    private static final Color LAST_MOVE = new Color(0xf59a23);

    private final transient GameMap map;
    private final Timer frames = new Timer(15, event -> animate());
    private transient MapPainter painter;
    private transient Camera camera;
    private Minimap minimap;
    private transient @Nullable Arrangement arrangement;
    private transient Glide glide = new Glide(List.of(), List.of(), null);
    private transient List<String> lastMove = List.of();
    private @Nullable String fanned;

    BoardView(Kit kit, GameMap map) {
        super(kit, "map:" + map.id(), kit.names().text(map.name()));
        this.map = map;
        painter = new MapPainter(map, kit.art());
        camera = new Camera(this, painter.shapes().bounds());
        minimap = new Minimap(this, camera, new MapPainter(map, kit.art()));
        add(minimap);
        addMouseWheelListener(event -> zoom(Math.pow(1.15, -event.getPreciseWheelRotation()), event.getPoint()));
    }

    /** Shows a view. Pieces glide from where {@code before} has them, but for the one that was just dropped. */
    void show(@Nullable View before, View now, @Nullable String dropped) {
        if (before == null || !before.places().equals(now.places())) {
            fanned = null;
            lastMove = News.lastMove(before, now);
            List<Spot> earlier = before == null ? List.of() : arrange(before).spots();
            glide = new Glide(earlier, arrange(now).spots(), dropped);
            frames.restart();
        }
        view = now;
        arrangement = arrange(now);
        repaint();
    }

    void turn(boolean turned) {
        if (turned != painter.shapes().turned()) {
            painter = new MapPainter(map, kit.art(), turned);
            camera = new Camera(this, painter.shapes().bounds());
            remove(minimap);
            minimap = new Minimap(this, camera, new MapPainter(map, kit.art(), turned));
            add(minimap);
            if (view != null) {
                show(null, view, null);
            }
        }
    }

    void zoom(double factor) {
        zoom(factor, new Point(getWidth() / 2, getHeight() / 2));
    }

    private void zoom(double factor, Point about) {
        camera.zoom(factor, about);
        minimap.setVisible(!camera.showsAll());
        repaint();
    }

    @Override
    void pan(int dx, int dy) {
        camera.pan(dx, dy);
        repaint();
    }

    @Override
    boolean fan(@Nullable Hit hit) {
        String place = hit == null ? null : hit.place();
        if (view == null || Objects.equals(place, fanned)) {
            return false;
        }
        boolean stack = hit != null && hit.pieces().size() > 1 && isSpace(place);
        fanned = stack ? place : null;
        arrangement = arrange(view);
        repaint();
        return stack;
    }

    @Override
    Hit hitAt(Point point) {
        Point2D onMap = camera.toMap(point);
        Point2D unturned = painter.shapes().seen(new liege.model.Point(onMap.getX(), onMap.getY()));
        liege.model.Point written = new liege.model.Point(unturned.getX(), unturned.getY());
        Optional<Spot> spot = arrangement == null ? Optional.empty() : arrangement.spotAt(onMap);
        String place =
                spot.map(Spot::place).or(() -> painter.shapes().placeAt(onMap)).orElse(null);
        List<View.Piece> pieces = isSpace(place) && !Objects.equals(place, fanned)
                ? stacks().getOrDefault(place, List.of())
                : spot.map(Spot::pieces).orElse(List.of());
        return new Hit(place, pieces, painter.shapes().bounds().contains(onMap) ? written : null);
    }

    @Override
    Optional<Spot> spotAt(Point point) {
        Point2D onMap = camera.toMap(point);
        if (arrangement == null) {
            return Optional.empty();
        }
        String space = painter.shapes().spaceAt(onMap).map(Space::id).orElse("");
        return arrangement
                .spotAt(onMap)
                .or(() -> spots().stream()
                        .filter(spot -> spot.place().equals(space))
                        .reduce((under, over) -> over))
                .map(spot -> spot.at(camera.toScreen(spot.frame())));
    }

    @Override
    List<Target> targets() {
        List<Target> targets = new ArrayList<>();
        spots().stream()
                .filter(spot -> spot.place().equals(fanned) || !isSpace(spot.place()))
                .forEach(spot -> targets.add(
                        new Target(new Hit(spot.place(), spot.pieces(), null), camera.toScreen(spot.frame()))));
        Map<String, List<View.Piece>> stacks = stacks();
        for (Space space : map.spaces()) {
            if (!space.id().equals(fanned)) {
                Hit hit = new Hit(space.id(), stacks.getOrDefault(space.id(), List.of()), space.at());
                targets.add(new Target(hit, camera.toScreen(painter.shapes().frame(space))));
            }
        }
        map.boxes()
                .forEach(box -> targets.add(new Target(
                        new Hit(box.id(), List.of(), null),
                        camera.toScreen(painter.shapes().frame(box.area())))));
        return targets;
    }

    @Override
    void reveal(Rectangle2D area) {
        if (!new Rectangle(getSize()).contains(area)) {
            pan((int) (getWidth() / 2.0 - area.getCenterX()), (int) (getHeight() / 2.0 - area.getCenterY()));
        }
    }

    @Override
    protected void paintComponent(Graphics surface) {
        Graphics2D g = Kit.smooth(surface);
        g.setColor(Theme.desk());
        g.fillRect(0, 0, getWidth(), getHeight());
        AffineTransform component = g.getTransform();
        g.transform(camera.transform());
        painter.paint(g);
        if (arrangement != null) {
            arrangement.paintGround(g);
            paintLastMove(g);
            List<Spot> spots = arrangement.spots();
            arrangement.paintPieces(g, spot -> !glide.carries(spot) && !lights.isLifted(spot));
            glide.paint(g, spots, kit.pieces());
            paintLights(g, spots);
            arrangement.paintFan(g);
            spots.stream()
                    .filter(spot -> spot.place().equals(fanned))
                    .forEach(spot -> lights.rim(g, spot, kit.pieces()));
        }
        g.setTransform(component);
        paintCursor(g);
        g.dispose();
    }

    private void paintLastMove(Graphics2D g) {
        for (String place : lastMove) {
            painter.shapes().outline(place).ifPresent(outline -> {
                g.setColor(Colours.alpha(LAST_MOVE, 110));
                g.fill(outline);
                g.setColor(LAST_MOVE.darker());
                g.setStroke(new BasicStroke(2));
                g.draw(outline);
            });
        }
    }

    private void paintLights(Graphics2D g, List<Spot> spots) {
        Rectangle visible = g.getClipBounds();
        Map<String, Spot> tops = new HashMap<>();
        for (Spot spot : spots) {
            if (!isSpace(spot.place())) {
                lights.rim(g, spot, kit.pieces());
            } else if (!spot.place().equals(fanned)) {
                // A closed stack has one rim, which speaks for every piece in it.
                tops.merge(
                        spot.place(),
                        spot,
                        (under, over) -> new Spot(
                                over.place(),
                                Stream.concat(under.pieces().stream(), over.pieces().stream())
                                        .toList(),
                                over.look(),
                                over.frame(),
                                over.count()));
            }
        }
        tops.values().stream()
                .filter(top -> top.frame().intersects(visible) && !glide.isCarrying(top))
                .forEach(top -> lights.rim(g, top, kit.pieces()));
        for (String place : lights.places()) {
            Shape outline = painter.shapes().outline(place).orElse(null);
            if (outline == null || tops.containsKey(place) || !outline.intersects(visible)) {
                continue;
            }
            if (isSpace(place)) {
                Lights.dot(g, outline.getBounds2D());
            } else {
                Lights.outline(g, outline, 3);
            }
        }
        Stream<String> pickedEmpty = lights.picks().stream()
                .filter(hit -> hit.pieces().isEmpty())
                .flatMap(hit -> Stream.ofNullable(hit.place()));
        Stream.concat(lights.noted().stream(), pickedEmpty)
                .flatMap(place -> painter.shapes().outline(place).stream())
                .forEach(outline -> Lights.stroke(g, outline, new BasicStroke(4), Color.WHITE));
    }

    private void animate() {
        if (glide.isOver()) {
            frames.stop();
        }
        repaint();
    }

    private Arrangement arrange(View shown) {
        return new Arrangement(painter.shapes(), kit.pieces(), shown, fanned);
    }

    private List<Spot> spots() {
        return arrangement == null ? List.of() : arrangement.spots();
    }

    private boolean isSpace(@Nullable String place) {
        return place != null && painter.shapes().space(place).isPresent();
    }

    /** The pieces of each place, the top one first. */
    private Map<String, List<View.Piece>> stacks() {
        Map<String, List<View.Piece>> stacks = new HashMap<>();
        for (View.Place place : view == null ? List.<View.Place>of() : view.places()) {
            List<View.Piece> pieces = new ArrayList<>(place.pieces());
            Collections.reverse(pieces);
            stacks.put(place.id(), pieces);
        }
        return stacks;
    }
}
