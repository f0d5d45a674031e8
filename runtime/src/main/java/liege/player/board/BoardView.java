package liege.player.board;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.Point;
import java.awt.Rectangle;
import java.awt.RenderingHints;
import java.awt.Shape;
import java.awt.event.ComponentAdapter;
import java.awt.event.ComponentEvent;
import java.awt.event.MouseEvent;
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
import java.util.Set;
import java.util.stream.Stream;
import javax.swing.Timer;
import liege.engine.Display;
import liege.engine.View;
import liege.model.GameMap;
import liege.model.Space;
import liege.seat.Hit;
import liege.seat.MapSurface;
import liege.seat.RecentEvents;
import liege.table.Arrangement;
import liege.table.MapPainter;
import liege.table.MapShapes;
import liege.table.PieceSpot;
import liege.table.Stack;
import liege.ui.Theme;
import liege.ui.Widgets;
import org.jspecify.annotations.Nullable;

/** One map with a view's pieces on it. */
public final class BoardView extends PieceSurface implements MapSurface {
    private static final long serialVersionUID = 1L;
    /** How wide a space must be drawn for its counters and name to be read. */
    private static final int READABLE = 46;

    private static final int FANNED = 58;
    private static final int SMALLEST_STACK = 17;

    public final transient MapOverlays overlays = new MapOverlays(this);
    private final transient GameMap map;
    private final transient StillPieces still = new StillPieces(this);
    private final transient BoardPointers pointers = new BoardPointers(this);
    private final Timer frames = new Timer(15, event -> animate());
    private transient MapPainter painter;
    private transient BoardCamera camera;
    private BoardMinimap minimap;
    private transient @Nullable Arrangement arrangement;
    private transient MoveAnimation glide = new MoveAnimation(List.of(), List.of(), null);
    private transient List<String> lastMove = List.of();
    private @Nullable String fanned;
    private double arrangedAt;
    private boolean bare;

    public BoardView(GameDisplay kit, GameMap map) {
        super(kit, "map:" + map.id(), kit.names().text(map.name()));
        this.map = kit.names().translation().map(map);
        painter = new MapPainter(this.map, kit.art());
        camera = new BoardCamera(this, painter.shapes().bounds());
        minimap = new BoardMinimap(this, camera, new MapPainter(this.map, kit.art()));
        add(minimap);
        addMouseWheelListener(event -> zoom(Math.pow(1.15, -event.getPreciseWheelRotation()), event.getPoint()));
        addComponentListener(new ComponentAdapter() {
            @Override
            public void componentResized(ComponentEvent event) {
                moved();
            }
        });
    }

    /** Shows a view. Pieces glide from where {@code before} has them, but for the one that was just dropped. */
    public void show(@Nullable View before, View now, @Nullable String dropped) {
        boolean changed = before == null || !before.places().equals(now.places());
        if (changed) {
            fanned = byHand && before != null ? fanned : null;
            lastMove = RecentEvents.lastMove(before, now);
        }
        if (view != null
                && RecentEvents.scene(view).isEmpty() != RecentEvents.scene(now).isEmpty()) {
            // A fan would hide where the force just chosen from it can go.
            fanned = null;
        }
        // What is selected was moved by whoever looks, and needs no showing.
        Arrangement was =
                before == null || !changed || !isShowing() ? null : before.equals(view) ? arrangement : arrange(before);
        view = now;
        arrangement = arrange(now);
        List<PieceSpot> earlier = was == null
                ? List.of()
                : was.spotsUnlike(arrangement).stream()
                        .filter(spot -> !isSelected(spot))
                        .toList();
        pointers.show(now);
        lying().forEach(spot -> camera.cover(spot.frame()));
        if (changed) {
            glide = new MoveAnimation(earlier, was == null ? earlier : arrangement.spotsUnlike(was), dropped);
            if (!glide.isOver()) {
                frames.restart();
            }
        }
        fanned = arrangement.spread().isPresent() ? fanned : null;
        repaint();
    }

    /** Takes all pieces out of sight, to show the map beneath, or brings them back. */
    public void setBare(boolean now) {
        bare = now;
        if (view != null) {
            show(null, view, null);
        }
    }

    /** Brings a point into view, without coming closer. */
    public void reveal(liege.model.Point point) {
        Point2D seen = camera.transform().transform(shapes().seen(point), null);
        reveal(new Rectangle2D.Double(seen.getX() - 1, seen.getY() - 1, 2, 2));
    }

    public void turn(boolean turned) {
        if (turned != painter.shapes().turned()) {
            painter = new MapPainter(map, kit.art(), turned);
            camera = new BoardCamera(this, painter.shapes().bounds());
            remove(minimap);
            minimap = new BoardMinimap(this, camera, new MapPainter(map, kit.art(), turned));
            add(minimap);
            minimap.setVisible(false);
            if (view != null) {
                show(null, view, null);
            }
        }
    }

    public void zoom(double factor) {
        zoom(factor, new Point(getWidth() / 2, getHeight() / 2));
    }

    private void zoom(double factor, Point about) {
        closeFanByHand();
        camera.zoom(factor, about);
        still.startZoom();
        moved();
    }

    @Override
    Optional<Rectangle2D> frame(@Nullable String place) {
        return frames(Stream.ofNullable(place)).stream().findFirst().map(camera::toScreen);
    }

    /** Catches up with the camera. */
    void moved() {
        minimap.setVisible(!camera.showsAll());
        if (view != null
                && (fanned != null
                        || (arrangedAt != camera.scale()
                                && (view.table() == null || view.table().assisted())))) {
            arrangement = arrange(view);
        }
        repaint();
    }

    /** Brings the action into view. */
    public void follow(@Nullable View before) {
        if (view != null && getWidth() > 0) {
            new ActionFollower(this).follow(before, view, lastMove);
            moved();
        }
    }

    /** Whether the map has too many spaces to be read whole. */
    public static boolean isLarge(GameMap map) {
        return map.width() > 30 * smallestSpace(map);
    }

    double readable() {
        return UIScale.scale(READABLE) / smallestSpace(map);
    }

    boolean isTooSmall() {
        return camera.scale() < readable() * 0.6;
    }

    @Override
    public GameMap map() {
        return map;
    }

    public BoardCamera camera() {
        return camera;
    }

    @Override
    public MapShapes shapes() {
        return painter.shapes();
    }

    @Override
    public Arrangement arrangement() {
        return Objects.requireNonNull(arrangement);
    }

    @Override
    public double scale() {
        return camera.scale();
    }

    @Override
    public Rectangle2D extent() {
        return camera.extent();
    }

    @Override
    public Point2D toMap(Point2D onSurface) {
        return camera.toMap(onSurface);
    }

    @Override
    public Shape toSurface(Shape onMap) {
        return camera.transform().createTransformedShape(onMap);
    }

    public Point middle() {
        return new Point(getWidth() / 2, getHeight() / 2);
    }

    /** Comes close enough to read a piece, and fans out the stack that it is in. */
    public void goTo(View.Piece piece) {
        fan(null);
        Optional<Stack> stack = arrangement().stackOf(piece);
        spots().stream()
                .filter(spot -> stack.isPresent()
                        ? stack.equals(arrangement().stack(spot))
                        : spot.pieces().contains(piece))
                .findFirst()
                .map(PieceSpot::frame)
                .ifPresent(frame ->
                        camera.show(frame, UIScale.scale(READABLE) / Math.min(frame.getWidth(), frame.getHeight())));
        fanned =
                stack.filter(found -> found.pieces().size() > 1).map(Stack::key).orElse(null);
        moved();
    }

    /** Fans out the stack that was hit, or closes it if it is open. Says whether it is open now. */
    @Override
    public boolean toggleFan(Hit hit) {
        return fan(isSpread(hit) || hit.pieces().size() < 2 ? null : hit);
    }

    /** Whether what was hit is the whole of the stack that is fanned out. */
    boolean isSpread(Hit hit) {
        return hit.pieces().size() > 1
                && arrangement()
                        .spread()
                        .filter(stack -> stack.pieces().contains(hit.pieces().get(0)))
                        .isPresent();
    }

    public boolean isOnFan(Point point) {
        return arrangement().isOnFan(camera.toMap(point));
    }

    static double smallestSpace(GameMap map) {
        return map.spaces().stream().mapToDouble(Space::size).min().orElse(map.width());
    }

    /** Where the lit places are, and those with a lit piece. */
    public List<Rectangle2D> litFrames() {
        return lights.isDark()
                ? List.of()
                : frames(Stream.concat(
                        lights.places().stream(),
                        stacks().entrySet().stream()
                                .filter(stack -> lights.isLit(new Hit(null, stack.getValue(), null)))
                                .map(Map.Entry::getKey)));
    }

    List<Rectangle2D> frames(Stream<String> places) {
        return places.flatMap(place -> painter.shapes().outline(place).stream())
                .map(Shape::getBounds2D)
                .toList();
    }

    @Override
    public @Nullable String getToolTipText(MouseEvent event) {
        List<Display.Mark> marks =
                arrangement == null ? List.of() : arrangement.marksAt(camera.toMap(event.getPoint()));
        return marks.isEmpty() ? super.getToolTipText(event) : kit.names().mark(marks.get(0));
    }

    @Override
    public void pan(int dx, int dy) {
        closeFanByHand();
        camera.pan(dx, dy);
        moved();
    }

    /** A fan follows the camera, which would lay a crowded table out anew for every frame. */
    private void closeFanByHand() {
        if (byHand) {
            fan(null);
        }
    }

    @Override
    public boolean fan(@Nullable Hit hit) {
        String place = hit == null || hit.pieces().isEmpty() ? null : hit.place();
        Optional<Stack> stack = hit == null || place == null
                ? Optional.empty()
                : arrangement().stackOf(hit.pieces().get(0));
        if (!byHand && place != null && stack.isEmpty() && !isSpace(place) && isLarge(map) && isTooSmall()) {
            // A box has its pieces spread out already, and only needs to be seen from closer.
            fanned = null;
            frames(Stream.of(place)).forEach(box -> camera.show(box, readable()));
            arrangedAt = 0;
            moved();
            return true;
        }
        String key = stack.map(Stack::key).orElse(place);
        if (view == null || Objects.equals(key, fanned)) {
            return false;
        }
        fanned = hit != null && hit.pieces().size() > 1 && stack.isPresent() ? key : null;
        arrangement = arrange(view);
        repaint();
        return fanned != null;
    }

    @Override
    public Hit hitAt(Point point) {
        Point2D onMap = camera.toMap(point);
        Arrangement shown = arrangement;
        if (shown == null) {
            return new Hit(null, List.of(), null);
        }
        Optional<PieceSpot> spot = shown.spotAt(onMap);
        if (spot.filter(shown.fan()::contains).isEmpty() && shown.isOnFan(onMap)) {
            return new Hit(null, List.of(), null);
        }
        String place = spot.map(PieceSpot::place)
                .or(() -> shown.piles().entrySet().stream()
                        .filter(pile -> pile.getValue().contains(onMap))
                        .map(Map.Entry::getKey)
                        .findFirst())
                .or(() -> painter.shapes().placeAt(onMap))
                .orElse(null);
        List<View.Piece> pieces = spot.map(new BoardTargets(this)::pointedAt)
                .orElseGet(() -> !byHand && isSpace(place) && !Objects.equals(place, fanned)
                        ? stacks().getOrDefault(place, List.of())
                        : List.of());
        return new Hit(place, pieces, painter.shapes().bounds().contains(onMap) ? written(onMap) : null);
    }

    @Override
    public Optional<PieceSpot> spotAt(Point point) {
        Point2D onMap = camera.toMap(point);
        if (arrangement == null || (isOnFan(point) && hitAt(point).place() == null)) {
            return Optional.empty();
        }
        String space =
                byHand ? "" : painter.shapes().spaceAt(onMap).map(Space::id).orElse("");
        return arrangement
                .spotAt(onMap)
                .or(() -> spots().stream()
                        .filter(spot -> spot.place().equals(space))
                        .reduce((under, over) -> over))
                .map(spot -> spot.at(camera.toScreen(spot.frame())));
    }

    @Override
    public List<Target> targets() {
        List<Target> targets = new ArrayList<>(new BoardTargets(this).targets());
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
    public List<Target> stops() {
        return byHand ? new BoardTargets(this).targets() : targets();
    }

    @Override
    void reveal(Rectangle2D area) {
        if (!new Rectangle(getSize()).contains(area)) {
            pan((int) (getWidth() / 2.0 - area.getCenterX()), (int) (getHeight() / 2.0 - area.getCenterY()));
        }
    }

    @Override
    protected void paintComponent(Graphics surface) {
        surface.setColor(Theme.desk());
        surface.fillRect(0, 0, getWidth(), getHeight());
        Graphics2D g = Widgets.smooth(surface);
        AffineTransform component = g.getTransform();
        g.transform(camera.transform());
        boolean rough = still.canPaintRoughly();
        if (rough) {
            g.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_OFF);
            painter.paintRoughly(g);
            still.paintRoughly(g);
        } else {
            painter.paint(g);
        }
        if (arrangement != null && !rough) {
            BoardHighlights lit = new BoardHighlights(lights, painter.shapes(), kit.pieces());
            overlays.paintTints(g);
            still.paint(g, glide, lastMove);
            overlays.paintRoute(g);
            glide.paint(g, lying(), kit.pieces());
            List<PieceSpot> fan = arrangement.fan();
            List<PieceSpot> lying = lying();
            lit.paint(g, lights.isDark() ? List.of() : lying, spot -> !glide.isCarrying(spot));
            still.paintSelection(g, lying);
            arrangement.paintMarks(g);
            lit.paintNotes(g, lights.notes().isEmpty() ? Set.of() : stacks().keySet());
            arrangement.paintFan(g);
            fan.forEach(spot -> HighlightPainter.rim(lights, g, spot, kit.pieces()));
            fan.forEach(spot -> HighlightPainter.note(lights, g, spot));
            fan.stream().filter(this::isSelected).forEach(spot -> paintSelected(g, spot));
        }
        g.setTransform(component);
        pointers.paint(g);
        paintCursor(g);
        PrivateMapVeil.paint(g, this);
        g.dispose();
    }

    /** Ends a zoom. */
    public void sharpen() {
        still.endZoom();
        repaint();
    }

    private void animate() {
        if (glide.isOver()) {
            frames.stop();
            glide = new MoveAnimation(List.of(), List.of(), null);
        }
        repaint();
    }

    private Arrangement arrange(View shown) {
        arrangedAt = camera.scale();
        return new Arrangement(
                painter.shapes(),
                kit.pieces(),
                bare ? shown.withPlaces(List.of()) : shown,
                UIScale.scale(SMALLEST_STACK) / camera.scale(),
                fanned == null
                        ? null
                        : new Arrangement.Fan(fanned, UIScale.scale(FANNED) / camera.scale(), camera.visible()),
                arrangement);
    }

    List<PieceSpot> spots() {
        return arrangement == null ? List.of() : arrangement.spots();
    }

    /** All but the pieces of the fan. */
    private List<PieceSpot> lying() {
        return spots().subList(0, spots().size() - arrangement().fan().size());
    }

    boolean isSpace(@Nullable String place) {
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
