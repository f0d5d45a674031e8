package liege.table;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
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

    private static final double CHIP = 24;
    private static final int MOST_PILES = 16;
    private static final int MOST_TRAYS = 6;

    private final PiecePainter painter;
    private final Map<String, Boolean> folds;
    private final List<Tray> chips = new ArrayList<>();
    private final double cardHeight;
    private final List<Tray> trays = new ArrayList<>();
    private double height;

    /** One place and what lies in it. */
    public record Tray(View.Place place, Rectangle2D frame, List<PieceSpot> spots) {}

    /**
     * Lays the places out. Their names are the titles.
     *
     * @param folds the places that are a line with a count, each with whether its tray is open below as well
     */
    public Trays(
            List<View.Place> places,
            PiecePainter painter,
            double width,
            double cardHeight,
            Map<String, Boolean> folds) {
        this.painter = painter;
        this.cardHeight = cardHeight;
        this.folds = folds;
        int columns = Math.max(1, (int) (width / 145));
        double across = (width + GAP / 2) / columns;
        for (View.Place place : places) {
            if (folds.containsKey(place.id()) && count(place) > 0) {
                int row = chips.size() / columns;
                Rectangle2D frame = new Rectangle2D.Double(
                        chips.size() % columns * across, row * (CHIP + GAP / 2), across - GAP / 2, CHIP);
                chips.add(new Tray(place, frame, List.of()));
                height = frame.getMaxY();
            }
        }
        double x = 0;
        double y = chips.isEmpty() ? 0 : height + GAP;
        for (View.Place place : places) {
            if (!folds.getOrDefault(place.id(), true)) {
                continue;
            }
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
        return place.role() != View.Role.SPACE
                && place.role() != View.Role.BOX
                && place.role() != View.Role.MAP
                && !place.screened();
    }

    /** The places that would crowd a narrow column: any with very many things, or all where there are many places. */
    public static Set<String> bulky(List<View.Place> places, PiecePainter painter) {
        return places.stream()
                .filter(place ->
                        place.role() != View.Role.HAND || place.pieces().isEmpty())
                .filter(place -> places.size() > MOST_TRAYS
                        || contents(place, painter, false).size() > MOST_PILES)
                .map(View.Place::id)
                .collect(Collectors.toSet());
    }

    /** The lines that stand for the places that fold. */
    public List<Tray> chips() {
        return List.copyOf(chips);
    }

    /** The trays that are open. */
    public List<Tray> all() {
        return List.copyOf(trays);
    }

    public double height() {
        return height;
    }

    /** Paints the trays, in a shade of the ground that they lie on. */
    public void paint(Graphics2D surface, Color ground) {
        paintEmpty(surface, ground);
        trays.forEach(tray -> tray.spots().forEach(spot -> spot.paint(surface, painter)));
    }

    /** Paints them without what lies in them. */
    public void paintEmpty(Graphics2D surface, Color ground) {
        Graphics2D g = Surfaces.smooth(surface);
        Color ink = Colours.inkOn(ground);
        for (Tray chip : chips) {
            Rectangle2D frame = chip.frame();
            boolean open = folds.getOrDefault(chip.place().id(), false);
            g.setColor(Colours.mix(ground, ink, open ? 0.2 : 0.07));
            g.fill(Surfaces.rounded(frame, 6));
            g.setColor(Colours.mix(ground, ink, 0.85));
            g.fill(MapShapes.polygon(MapShapes.ring(
                    new Point2D.Double(frame.getX() + 9, frame.getCenterY()), 3, open ? 0.75 : 0, corner -> 3.6)));
            Rectangle2D name =
                    new Rectangle2D.Double(frame.getX() + 17, frame.getY() + 1, frame.getWidth() - 41, CHIP - 2);
            TextPainter.fitted(g, chip.place().name(), name, 11.5, false, Layout.Align.LEFT);
            Rectangle2D number = new Rectangle2D.Double(frame.getMaxX() - 26, frame.getY(), 20, CHIP);
            TextPainter.fitted(g, String.valueOf(count(chip.place())), number, 11.5, true, Layout.Align.RIGHT);
        }
        for (Tray tray : trays) {
            Rectangle2D frame = tray.frame();
            g.setColor(Colours.mix(ground, ink, 0.07));
            g.fill(Surfaces.rounded(frame, 8));
            g.setColor(Colours.mix(ground, ink, 0.8));
            Rectangle2D title =
                    new Rectangle2D.Double(frame.getX() + PAD, frame.getY() + 5, frame.getWidth() - 2 * PAD, 16);
            TextPainter.fitted(g, tray.place().name(), title, 12, true, Layout.Align.LEFT);
        }
        g.dispose();
    }

    /**
     * What a place shows, each thing at its own size and at the origin. Pieces that look alike are one pile, in their
     * roster's order, so the order in which hidden pieces arrived tells nothing.
     */
    public static List<PieceSpot> contents(View.Place place, PiecePainter painter, boolean spread) {
        List<List<View.Piece>> piles = new ArrayList<>();
        List<View.Piece> pieces = place.pieces();
        if (place.role() == View.Role.DISCARDS || place.role() == View.Role.DECK) {
            List<View.Piece> topFirst = new ArrayList<>(pieces);
            Collections.reverse(topFirst);
            if (spread) {
                topFirst.forEach(piece -> piles.add(List.of(piece)));
            } else if (!topFirst.isEmpty()) {
                piles.add(topFirst);
            }
        } else if (place.role() == View.Role.HAND) {
            piles.addAll(pieces.stream()
                    .collect(Collectors.groupingBy(Trays::shown, LinkedHashMap::new, Collectors.toList()))
                    .values());
        } else if (pieces.stream().anyMatch(piece -> painter.isCard(PieceLook.of(piece)))) {
            pieces.forEach(piece -> piles.add(List.of(piece)));
        } else {
            piles.addAll(pieces.stream()
                    .sorted(Comparator.comparingInt(piece -> painter.rank(piece.kind())))
                    .collect(Collectors.groupingBy(Trays::shown, LinkedHashMap::new, Collectors.toList()))
                    .values());
        }
        List<PieceSpot> spots = new ArrayList<>();
        painter.backs(place)
                .forEach((back, count) ->
                        spots.add(new PieceSpot(place.id(), List.of(), back, painter.size(back), count)));
        for (List<View.Piece> pile : piles) {
            PieceLook look = PieceLook.of(pile.get(0));
            // That a piece out of play has been seen is no news.
            int count = pile.size() == 1 && place.role() == View.Role.OUT ? 0 : pile.size();
            spots.add(new PieceSpot(place.id(), pile, look, painter.size(look), count));
        }
        return spots;
    }

    private static List<Object> shown(View.Piece piece) {
        return List.of(
                PieceLook.of(piece),
                piece.pose().label(),
                piece.pose().states(),
                piece.pose().faceDown());
    }

    private static double span(Stream<PieceSpot> cards) {
        return cards.mapToDouble(card -> card.frame().getWidth() + GAP).sum();
    }

    private static int count(View.Place place) {
        return place.pieces().size() + place.unseen();
    }

    /** The hand before a seat, which has no title, keeps to one row. Where that is too long, each card lies partly under the next. */
    private Tray hold(View.Place place, double left, double top, double width) {
        List<PieceSpot> cards = contents(place, painter, false).stream()
                .map(spot -> {
                    double side = painter.isCard(spot.look()) ? cardHeight : COUNTER;
                    return spot.at(painter.fitted(spot.look(), new Rectangle2D.Double(0, 0, side, side)));
                })
                .toList();
        double last = cards.isEmpty() ? 0 : cards.get(cards.size() - 1).frame().getWidth();
        // Cards of another deck than the newest, such as those left aside for a battle, give up their room first.
        Predicate<PieceSpot> newest = card ->
                card.look().set().equals(cards.get(cards.size() - 1).look().set());
        double near = span(cards.stream().filter(newest)) - last - GAP;
        double far = span(cards.stream().filter(newest.negate()));
        double room = width - 2 * PAD - last;
        double tight = far <= 0 ? 1 : Math.max(0.15, Math.min(1, (room - near) / far));
        double loose = near <= 0 ? 1 : Math.max(0, Math.min(1, (room - far * tight) / near));
        double y = place.name().isEmpty() || cards.isEmpty() ? PAD : TITLE;
        double x = PAD;
        double right = NARROWEST;
        List<PieceSpot> spots = new ArrayList<>();
        for (PieceSpot card : cards) {
            Rectangle2D size = card.frame();
            spots.add(card.at(new Rectangle2D.Double(left + x, top + y, size.getWidth(), size.getHeight())));
            right = Math.max(right, x + size.getWidth() + PAD);
            x += (size.getWidth() + GAP) * (newest.test(card) ? loose : tight);
        }
        return new Tray(place, new Rectangle2D.Double(left, top, right, y + cardHeight + PAD), spots);
    }

    private Tray lay(View.Place place, double left, double top, double width) {
        if (place.role() == View.Role.HAND
                && (place.name().isEmpty() || place.pieces().isEmpty())) {
            return hold(place, left, top, width);
        }
        List<PieceSpot> spots = new ArrayList<>();
        double x = PAD;
        double y = TITLE;
        double right = NARROWEST;
        boolean ofCards = place.role() != View.Role.SUPPLY && place.role() != View.Role.OUT;
        boolean folding = folds.containsKey(place.id());
        double counter = folding || place.role() == View.Role.OUT ? SMALL_COUNTER : COUNTER;
        double bottom = TITLE + (ofCards ? cardHeight : counter);
        for (PieceSpot spot : contents(place, painter, folding)) {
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
