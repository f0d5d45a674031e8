package liege.editor.scenario;

import static liege.editor.widget.EditorWords.say;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import javax.swing.JPanel;
import liege.editor.map.MapPicture;
import liege.editor.session.EditorSession;
import liege.editor.widget.CanvasBackdrop;
import liege.editor.widget.CanvasMarks;
import liege.graph.Landings;
import liege.model.GameMap;
import liege.model.Point;
import liege.model.Table;
import liege.table.Arrangement;
import liege.table.Art;
import liege.table.MapShapes;
import liege.table.PieceLook;
import liege.table.PiecePainter;
import liege.ui.FreeCamera;
import liege.ui.Theme;
import liege.ui.Widgets;
import org.jspecify.annotations.Nullable;

/** Shows a scenario's opening position, and the piece that is being carried over it. */
public final class SetupCanvas extends JPanel {
    private static final long serialVersionUID = 1L;
    private static final int CARRIED = 52;
    private static final int SMALLEST = 18;
    private static final int REACH = 12;

    private final transient EditorSession session;
    private final transient FreeCamera viewport = new FreeCamera();
    private final transient SetupPiles piles;
    private transient ScenarioSetup setup;
    private transient PiecePainter pieces;
    private transient SetupPicture picture;
    private final transient MapPicture ground = new MapPicture(this::repaint);
    private transient @Nullable MapShapes map;
    private transient Art art;
    private transient @Nullable PieceLook carried;
    private transient @Nullable Point2D pointer;
    private transient @Nullable Rectangle2D box;
    private boolean fade;

    SetupCanvas(EditorSession session, ScenarioSetup setup, SetupPiles piles) {
        this.piles = piles;
        this.session = session;
        this.setup = setup;
        art = session.art();
        pieces = session.painter(setup.module());
        picture = new SetupPicture(setup, pieces, null, 0, null);
        setFocusable(true);
        Widgets.named(this, "setup", say("Opening position"));
    }

    ScenarioSetup setup() {
        return setup;
    }

    SetupPicture picture() {
        return picture;
    }

    PiecePainter pieces() {
        return pieces;
    }

    public FreeCamera viewport() {
        return viewport;
    }

    void show(ScenarioSetup now, @Nullable GameMap shown, boolean fadeInherited) {
        boolean sameArt = art == session.art();
        art = session.art();
        if (now != setup || !sameArt) {
            pieces = session.painter(now.module());
        }
        GameMap before = map == null ? null : map.map();
        if (!Objects.equals(shown, before)) {
            map = shown == null ? null : new MapShapes(shown, false);
        }
        setup = now;
        fade = fadeInherited;
        arrange();
        if (shown != null && (before == null || !shown.id().equals(before.id()))) {
            fit();
        }
    }

    /** Lays the pieces out for the zoom, so that they stay large enough to be picked up. */
    void arrange() {
        Set<String> selected = session.selection().spaceIds();
        Rectangle2D room = new Rectangle2D.Double();
        room.setFrameFromDiagonal(
                viewport.toMap(new Point2D.Double()), viewport.toMap(new Point2D.Double(getWidth(), getHeight())));
        Arrangement.Fan fan = PlacedPiece.of(setup, session.selection())
                .map(PlacedPiece::handle)
                .or(() -> selected.stream().findFirst().filter(place -> selected.size() == 1))
                .map(what -> new Arrangement.Fan(what, UIScale.scale(CARRIED) / viewport.scale(), room))
                .orElse(null);
        picture = new SetupPicture(setup, pieces, map, UIScale.scale(SMALLEST) / viewport.scale(), fan);
        repaint();
    }

    /** Shows a piece under the pointer, which is in pixels; null for none. */
    void carry(@Nullable PieceLook look, @Nullable Point2D at) {
        carried = look;
        pointer = at;
        piles.light(at == null ? null : piles.placeAt(this, at).orElse(null));
        repaint();
    }

    /** Shows a selection box; null for none. */
    void box(@Nullable Rectangle2D onMap) {
        box = onMap;
        repaint();
    }

    /** The place under a pixel, which may be one of the piles outside the canvas. */
    Optional<String> placeAt(Point2D pixel) {
        Point2D at = viewport.toMap(pixel);
        return getVisibleRect().contains(pixel)
                ? picture.placeAt(at).or(() -> picture.spaceNear(at, UIScale.scale(REACH) / viewport.scale()))
                : piles.placeAt(this, pixel);
    }

    /**
     * Where a piece lands that is dropped on a pixel: as on the free table, if the game has that.
     *
     * @param moving the piece itself, if it is placed already
     */
    Optional<Landings.Landing> landing(Point2D pixel, boolean snap, SetupPicture.@Nullable Held moving) {
        Point2D at = viewport.toMap(pixel);
        boolean free = setup.isFree() || (moving != null && moving.place().endsWith(Table.GROUND));
        if (map == null || !free || !getVisibleRect().contains(pixel)) {
            return placeAt(pixel).map(setup::into);
        }
        Landings.Landing landing =
                setup.landings().drop(map.map().id(), new Point(Math.rint(at.getX()), Math.rint(at.getY())), snap);
        return picture.stackAt(at, moving)
                .filter(stack -> snap && landing.at() != null)
                .or(() -> Optional.of(landing).filter(found -> picture.bounds().contains(at)));
    }

    /** Zooms so that what is under a pixel stays there. */
    void zoom(Point2D pixel, double factor) {
        viewport.zoomAt(pixel, factor);
        arrange();
    }

    /** Whether the map was last painted in full detail. */
    public boolean isSharp() {
        return ground.isSharp();
    }

    /** Brings a point of the map into view; with {@code close}, to the middle and near enough to read the pieces. */
    void goTo(Point2D at, boolean close) {
        if (close) {
            viewport.zoomAt(new Point2D.Double(), Math.max(1, UIScale.scale(0.8f) / viewport.scale()));
        }
        if (close || !getVisibleRect().contains(viewport.toScreen(at))) {
            viewport.centre(at, getSize());
        }
        arrange();
    }

    void fit() {
        viewport.fit(picture.bounds(), getSize());
        arrange();
    }

    @Override
    public void setBounds(int x, int y, int width, int height) {
        boolean resized = width != getWidth() || session.document().revision() == 0;
        super.setBounds(x, y, width, height);
        if (resized && !viewport.isMoved()) {
            fit();
        }
    }

    @Override
    protected void paintComponent(Graphics surface) {
        Graphics2D g = CanvasBackdrop.lay(this, surface);
        if (map == null) {
            CanvasBackdrop.explain(this, g, say("The module has no map. Drag cards to the hands and piles below."));
        } else {
            ground.paint(
                    g,
                    new MapPicture.Scene(map, art, art.edition(), Set.of(), Theme.desk()),
                    viewport,
                    getSize(),
                    isPaintingForPrint());
        }
        g.transform(viewport.transform());
        picture.paint(g, fade);
        CanvasMarks marks = new CanvasMarks(g, viewport.scale());
        session.selection().spaceIds().forEach(place -> picture.outline(place).ifPresent(marks::selected));
        if (box != null) {
            marks.hovered(box, CanvasMarks.accent());
        }
        if (carried == null || pointer == null) {
            picture.paintFan(g);
            PlacedPiece.of(setup, session.selection()).flatMap(picture::outline).ifPresent(marks::selected);
        } else if (setup.isFree()) {
            landing(pointer, true, null)
                    .map(Landings.Landing::place)
                    .flatMap(picture::outline)
                    .ifPresent(marks::selected);
            Point2D at = viewport.toMap(pointer);
            Rectangle2D size = picture.size(carried);
            pieces.paint(
                    g,
                    carried,
                    new Rectangle2D.Double(
                            at.getX() - size.getWidth() / 2,
                            at.getY() - size.getHeight() / 2,
                            size.getWidth(),
                            size.getHeight()));
        } else {
            placeAt(pointer).flatMap(picture::outline).ifPresent(marks::selected);
            Point2D at = viewport.toMap(pointer);
            double size = UIScale.scale(CARRIED) / viewport.scale();
            pieces.paint(g, carried, new Rectangle2D.Double(at.getX() + size / 8, at.getY() + size / 8, size, size));
        }
        g.dispose();
    }
}
