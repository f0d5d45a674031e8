package liege.table;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.stream.Collectors;
import liege.engine.View;
import liege.model.Layout;

/** The places off the map, as titled trays that flow into a given width. */
public final class Trays {
    private static final double PAD = 10;
    private static final double GAP = 8;
    private static final double TITLE = 31;
    private static final double NARROWEST = 97;
    private static final double COUNTER = 64;
    private static final double SMALL_COUNTER = 41;

    private final PiecePainter painter;
    private final double cardHeight;
    private final List<Tray> trays = new ArrayList<>();
    private double height;

    /** One place and what lies in it. */
    public record Tray(View.Place place, Rectangle2D frame, List<Spot> spots) {}

    /** Lays the places out. Their names are the titles. */
    public Trays(List<View.Place> places, PiecePainter painter, double width, double cardHeight) {
        this.painter = painter;
        this.cardHeight = cardHeight;
        double x = 0;
        double y = 0;
        for (View.Place place : places) {
            Tray tray = lay(place, x, y, width);
            if (x > 0 && tray.frame().getMaxX() > width) {
                y = height + GAP;
                tray = lay(place, 0, y, width);
            }
            trays.add(tray);
            x = tray.frame().getMaxX() + GAP;
            height = Math.max(height, tray.frame().getMaxY());
        }
    }

    /** Whether a place belongs in a tray, being on no map and not behind a screen. */
    public static boolean holds(View.Place place) {
        return place.role() != View.Role.SPACE && place.role() != View.Role.BOX && !place.screened();
    }

    public List<Tray> all() {
        return List.copyOf(trays);
    }

    public double height() {
        return height;
    }

    /** Paints the trays, in a shade of the ground that they lie on. */
    public void paint(Graphics2D surface, Color ground) {
        Graphics2D g = Canvas.smooth(surface);
        Color ink = Colours.inkOn(ground);
        for (Tray tray : trays) {
            Rectangle2D frame = tray.frame();
            g.setColor(Colours.mix(ground, ink, 0.07));
            g.fill(Canvas.rounded(frame, 8));
            g.setColor(Colours.mix(ground, ink, 0.8));
            Rectangle2D title =
                    new Rectangle2D.Double(frame.getX() + PAD, frame.getY() + 5, frame.getWidth() - 2 * PAD, 16);
            Lettering.fitted(g, tray.place().name(), title, 12, true, Layout.Align.LEFT);
            tray.spots().forEach(spot -> spot.paint(g, painter));
        }
        g.dispose();
    }

    /**
     * What a place shows, each thing at its own size and at the origin. Pieces that look alike are one pile, in their
     * roster's order, so the order in which hidden pieces arrived tells nothing.
     */
    static List<Spot> contents(View.Place place, PiecePainter painter) {
        List<List<View.Piece>> piles = new ArrayList<>();
        List<View.Piece> pieces = place.pieces();
        if (place.role() == View.Role.DISCARDS || place.role() == View.Role.DECK) {
            List<View.Piece> topFirst = new ArrayList<>(pieces);
            Collections.reverse(topFirst);
            if (!topFirst.isEmpty()) {
                piles.add(topFirst);
            }
        } else if (place.role() == View.Role.HAND
                || pieces.stream().anyMatch(piece -> painter.isCard(Look.of(piece)))) {
            pieces.forEach(piece -> piles.add(List.of(piece)));
        } else {
            piles.addAll(pieces.stream()
                    .sorted(Comparator.comparingInt(piece -> painter.rank(piece.kind())))
                    .collect(Collectors.groupingBy(Look::of, LinkedHashMap::new, Collectors.toList()))
                    .values());
        }
        List<Spot> spots = new ArrayList<>();
        if (place.unseen() > 0) {
            Look back = painter.pile(place);
            spots.add(new Spot(place.id(), List.of(), back, painter.size(back), place.unseen()));
        }
        for (List<View.Piece> pile : piles) {
            Look look = Look.of(pile.get(0));
            // That a piece out of play has been seen is no news.
            int count = pile.size() == 1 && place.role() == View.Role.OUT ? 0 : pile.size();
            spots.add(new Spot(place.id(), pile, look, painter.size(look), count));
        }
        return spots;
    }

    private Tray lay(View.Place place, double left, double top, double width) {
        List<Spot> spots = new ArrayList<>();
        double x = PAD;
        double y = TITLE;
        double right = NARROWEST;
        boolean ofCards = place.role() != View.Role.SUPPLY && place.role() != View.Role.OUT;
        double counter = place.role() == View.Role.OUT ? SMALL_COUNTER : COUNTER;
        double bottom = TITLE + (ofCards ? cardHeight : counter);
        for (Spot spot : contents(place, painter)) {
            double side = painter.isCard(spot.look()) ? cardHeight : counter;
            Rectangle2D size = painter.fitted(spot.look(), new Rectangle2D.Double(0, 0, side, side));
            if (x > PAD && x + size.getWidth() + PAD > width) {
                x = PAD;
                y = bottom + GAP;
            }
            spots.add(spot.at(new Rectangle2D.Double(left + x, top + y, size.getWidth(), size.getHeight())));
            right = Math.max(right, x + size.getWidth() + PAD);
            bottom = Math.max(bottom, y + size.getHeight());
            x += size.getWidth() + GAP;
        }
        // A tray of counters takes a whole row, so that it does not change shape with every piece.
        double wide = ofCards ? right : Math.max(right, Math.min(width, 8 * COUNTER));
        return new Tray(place, new Rectangle2D.Double(left, top, wide, bottom + PAD), spots);
    }
}
