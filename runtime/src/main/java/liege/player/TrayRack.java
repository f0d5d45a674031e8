package liege.player;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Color;
import java.awt.Dimension;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.Point;
import java.awt.Rectangle;
import java.awt.geom.AffineTransform;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import javax.swing.JScrollPane;
import javax.swing.Scrollable;
import javax.swing.SwingUtilities;
import liege.engine.Action;
import liege.engine.View;
import liege.model.Deck;
import liege.table.Spot;
import liege.table.Trays;

/** Trays for places off the map: reserves, captured pieces, hands, decks and discards. */
final class TrayRack extends Surface implements Scrollable {
    private static final long serialVersionUID = 1L;
    private static final int MARGIN = 10;

    private final int cardHeight;
    private final boolean onDesk;
    private transient List<View.Place> places = List.of();
    private transient Trays trays;

    /** A rack {@code onDesk} takes the place of a map. */
    TrayRack(Kit kit, String name, String accessibleName, int cardHeight, boolean onDesk) {
        super(kit, name, accessibleName);
        this.cardHeight = cardHeight;
        this.onDesk = onDesk;
        trays = new Trays(places, kit.pieces(), 0, cardHeight);
    }

    /** The places of a view that are off the map, and those that an action leads to, each with its title. */
    static List<View.Place> placesOf(View view, Kit kit) {
        Map<String, View.Place> places = new LinkedHashMap<>();
        for (Deck deck : kit.module().decks()) {
            places.put(deck.id() + ".deck", empty(deck.id() + ".deck", View.Role.DECK));
            places.put(deck.id() + ".discards", empty(deck.id() + ".discards", View.Role.DISCARDS));
        }
        view.places().stream().filter(Trays::holds).forEach(place -> places.put(place.id(), place));
        view.actions().stream()
                .flatMap(action -> action.arguments().stream())
                .filter(argument -> argument.sort() == Action.Sort.SPACE && !argument.open())
                .filter(argument -> !kit.names().isOnMap(argument.id()))
                .forEach(argument -> places.putIfAbsent(argument.id(), empty(argument.id(), View.Role.DISCARDS)));
        return places.values().stream()
                .sorted(Comparator.comparing((View.Place place) -> place.role() == View.Role.OUT)
                        .thenComparing(place ->
                                place.role() != View.Role.SUPPLY || !Objects.equals(place.owner(), view.seat())))
                .map(place -> titled(place, kit))
                .toList();
    }

    static View.Place titled(View.Place place, Kit kit) {
        String title = kit.names().place(place.id());
        return new View.Place(
                place.id(), place.role(), title, place.owner(), false, place.pieces(), place.unseen(), place.backs());
    }

    void show(View now, List<View.Place> shown) {
        view = now;
        places = shown;
        doLayout();
        revalidate();
        repaint();
    }

    @Override
    public void doLayout() {
        double before = trays.height();
        int width = getWidth() == 0 ? 320 : UIScale.unscale(getWidth());
        trays = new Trays(places, kit.pieces(), width - 2.0 * MARGIN, cardHeight);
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
    Hit hitAt(Point point) {
        return spotAt(point)
                .map(spot -> new Hit(spot.place(), spot.pieces(), null))
                .orElseGet(() -> new Hit(
                        trays.all().stream()
                                .filter(tray -> toScreen(tray.frame()).contains(point))
                                .findFirst()
                                .map(tray -> tray.place().id())
                                .orElse(null),
                        List.of(),
                        null));
    }

    @Override
    Optional<Spot> spotAt(Point point) {
        return trays.all().stream()
                .flatMap(tray -> tray.spots().stream())
                .map(spot -> spot.at(toScreen(spot.frame())))
                .filter(spot -> spot.frame().contains(point))
                .findFirst();
    }

    @Override
    List<Target> targets() {
        List<Target> targets = new ArrayList<>();
        for (Trays.Tray tray : trays.all()) {
            String place = tray.place().id();
            tray.spots()
                    .forEach(spot ->
                            targets.add(new Target(new Hit(place, spot.pieces(), null), toScreen(spot.frame()))));
            if (tray.spots().isEmpty()) {
                targets.add(new Target(new Hit(place, List.of(), null), toScreen(tray.frame())));
            }
        }
        return targets;
    }

    @Override
    void reveal(Rectangle2D area) {
        scrollRectToVisible(area.getBounds());
    }

    @Override
    protected void paintComponent(Graphics surface) {
        Graphics2D g = Kit.smooth(surface);
        Color ground = onDesk ? Theme.desk() : getBackground();
        g.setColor(ground);
        g.fillRect(0, 0, getWidth(), getHeight());
        AffineTransform component = g.getTransform();
        g.transform(transform());
        trays.paint(g, ground);
        for (Trays.Tray tray : trays.all()) {
            if (lights.places().contains(tray.place().id())) {
                Lights.outline(g, tray.frame(), 2);
            }
            tray.spots().forEach(spot -> lights.rim(g, spot, kit.pieces()));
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
    public int getScrollableUnitIncrement(Rectangle visible, int orientation, int direction) {
        return UIScale.scale(24);
    }

    @Override
    public int getScrollableBlockIncrement(Rectangle visible, int orientation, int direction) {
        return visible.height;
    }

    @Override
    public boolean getScrollableTracksViewportWidth() {
        return true;
    }

    @Override
    public boolean getScrollableTracksViewportHeight() {
        return getParent() != null && getParent().getHeight() > getPreferredSize().height;
    }

    static View.Place empty(String id, View.Role role) {
        return new View.Place(id, role, id, null, false, List.of(), 0, Map.of());
    }

    private static AffineTransform transform() {
        AffineTransform transform = AffineTransform.getScaleInstance(UIScale.scale(1f), UIScale.scale(1f));
        transform.translate(MARGIN, MARGIN);
        return transform;
    }

    private static Rectangle2D toScreen(Rectangle2D area) {
        return transform().createTransformedShape(area).getBounds2D();
    }
}
