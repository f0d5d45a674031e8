package liege.player.board;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Color;
import java.awt.Container;
import java.awt.Dimension;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.Point;
import java.awt.geom.AffineTransform;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.swing.JScrollPane;
import javax.swing.SwingUtilities;
import liege.engine.View;
import liege.seat.Highlights;
import liege.seat.Hit;
import liege.table.Colours;
import liege.table.PieceSpot;
import liege.table.Trays;
import liege.ui.FullWidthScrollable;
import liege.ui.Theme;
import liege.ui.Widgets;
import org.jspecify.annotations.Nullable;

/** Trays for places off the map: reserves, captured pieces, hands, decks and discards. */
public final class TrayRack extends PieceSurface implements FullWidthScrollable {
    private static final long serialVersionUID = 1L;
    private static final int MARGIN = 10;

    private final transient Set<String> opened = new HashSet<>();
    private int cardHeight;
    private final boolean onDesk;
    private transient List<View.Place> places = List.of();
    private transient Trays trays;

    /** A rack {@code onDesk} takes the place of a map. */
    public TrayRack(GameDisplay kit, String name, String accessibleName, int cardHeight, boolean onDesk) {
        super(kit, name, accessibleName);
        this.cardHeight = cardHeight;
        this.onDesk = onDesk;
        trays = new Trays(places, kit.pieces(), 0, cardHeight, Map.of());
    }

    public void show(View now, List<View.Place> shown) {
        view = now;
        places = shown;
        doLayout();
        revalidate();
        repaint();
    }

    public boolean isEmpty() {
        return places.isEmpty();
    }

    /** Where the tray of a place is, or its line if it is folded. */
    @Override
    public Optional<Rectangle2D> frame(@Nullable String place) {
        return Stream.concat(trays.all().stream(), trays.chips().stream())
                .filter(tray -> tray.place().id().equals(place))
                .findFirst()
                .map(tray -> toScreen(tray.frame()));
    }

    public void setCardHeight(int height) {
        if (height != cardHeight) {
            cardHeight = height;
            doLayout();
            invalidate();
            Optional.ofNullable(SwingUtilities.getAncestorOfClass(JScrollPane.class, this))
                    .ifPresent(Container::invalidate);
        }
    }

    @Override
    public void light(Highlights now) {
        super.light(now);
        doLayout();
    }

    @Override
    public boolean unfold(Hit hit) {
        String place = hit.place();
        if (place == null
                || !hit.pieces().isEmpty()
                || trays.chips().stream().noneMatch(chip -> chip.place().id().equals(place))) {
            return false;
        }
        if (!opened.remove(place)) {
            opened.clear();
            opened.add(place);
        }
        doLayout();
        repaint();
        return true;
    }

    /** A folded tray opens by itself while something in it is wanted. */
    private Map<String, Boolean> folds() {
        Set<String> bulky = onDesk ? Set.of() : Trays.bulky(places, kit.pieces());
        return places.stream()
                .filter(place -> bulky.contains(place.id()))
                .collect(Collectors.toMap(
                        View.Place::id,
                        place -> opened.contains(place.id())
                                || lights.isLit(new Hit(place.id(), place.pieces(), null))
                                || lights.picks().stream()
                                        .anyMatch(pick -> place.id().equals(pick.place()))));
    }

    @Override
    public void doLayout() {
        double before = trays.height();
        int width = getWidth() == 0 ? 320 : UIScale.unscale(getWidth());
        trays = new Trays(places, kit.pieces(), width - 2.0 * MARGIN, cardHeight, folds());
        if (trays.height() != before) {
            // A scroll pane would keep the news to itself, but its own height follows ours.
            SwingUtilities.invokeLater(() -> {
                if (SwingUtilities.getAncestorOfClass(JScrollPane.class, this) instanceof JScrollPane pane) {
                    invalidate();
                    pane.getParent().revalidate();
                }
            });
        }
    }

    @Override
    public Hit hitAt(Point point) {
        return spotAt(point)
                .map(spot -> new Hit(spot.place(), spot.pieces(), null))
                .orElseGet(() -> new Hit(
                        Stream.concat(trays.chips().stream(), trays.all().stream())
                                .filter(tray -> toScreen(tray.frame()).contains(point))
                                .findFirst()
                                .map(tray -> tray.place().id())
                                .orElse(null),
                        List.of(),
                        null));
    }

    @Override
    public Optional<PieceSpot> spotAt(Point point) {
        return trays.all().stream()
                .flatMap(tray -> tray.spots().stream())
                .map(spot -> spot.at(toScreen(spot.frame())))
                .filter(spot -> spot.frame().contains(point))
                .reduce((under, over) -> over);
    }

    @Override
    public List<Target> targets() {
        List<Target> targets = new ArrayList<>();
        for (Trays.Tray tray : trays.all()) {
            String place = tray.place().id();
            targets.addAll(uncovered(tray.spots().stream()
                    .map(spot -> spot.at(toScreen(spot.frame())))
                    .toList()));
            if (tray.spots().isEmpty()) {
                targets.add(new Target(new Hit(place, List.of(), null), toScreen(tray.frame())));
            }
        }
        trays.chips()
                .forEach(chip ->
                        targets.add(new Target(new Hit(chip.place().id(), List.of(), null), toScreen(chip.frame()))));
        return targets;
    }

    @Override
    void reveal(Rectangle2D area) {
        scrollRectToVisible(area.getBounds());
    }

    @Override
    protected void paintComponent(Graphics surface) {
        Graphics2D g = Widgets.smooth(surface);
        Color ground = onDesk ? Theme.desk() : getBackground();
        g.setColor(ground);
        g.fillRect(0, 0, getWidth(), getHeight());
        AffineTransform component = g.getTransform();
        g.transform(transform());
        trays.paintEmpty(g, ground);
        for (Trays.Tray tray : trays.all()) {
            if (lights.places().contains(tray.place().id())) {
                HighlightPainter.outline(g, tray.frame(), 2);
            }
            boolean choice = tray.place().role() == View.Role.HAND
                    && tray.spots().stream().anyMatch(lights::isLit);
            for (PieceSpot spot : tray.spots()) {
                spot.paint(g, kit.pieces());
                if (choice && !byHand && !lights.isLit(spot) && lights.picks().isEmpty()) {
                    g.setColor(Colours.alpha(ground, 120));
                    g.fill(spot.rim(0.5, kit.pieces()));
                }
                HighlightPainter.rim(lights, g, spot, kit.pieces());
                if (isSelected(spot)) {
                    paintSelected(g, spot);
                }
            }
            for (PieceSpot spot : tray.spots()) {
                spot.paintCorner(g);
                if (!kit.pieces().isCard(spot.look())) {
                    HighlightPainter.note(lights, g, spot);
                }
            }
        }
        g.setTransform(component);
        paintCursor(g);
        g.dispose();
    }

    @Override
    public Dimension getPreferredSize() {
        return UIScale.scale(new Dimension(200, places.isEmpty() ? 0 : (int) trays.height() + 2 * MARGIN));
    }

    @Override
    public Dimension getPreferredScrollableViewportSize() {
        return getPreferredSize();
    }

    @Override
    public boolean getScrollableTracksViewportHeight() {
        return getParent() != null && getParent().getHeight() > getPreferredSize().height;
    }

    private static AffineTransform transform() {
        AffineTransform transform = AffineTransform.getScaleInstance(UIScale.scale(1f), UIScale.scale(1f));
        transform.translate(MARGIN, MARGIN);
        return transform;
    }

    private static Rectangle2D toScreen(Rectangle2D area) {
        return transform().createTransformedShape(area).getBounds2D();
    }

    @Override
    public boolean isTray() {
        return true;
    }
}
