package liege.table;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Shape;
import java.awt.geom.Line2D;
import java.awt.geom.Path2D;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import liege.engine.View;
import liege.model.Layout;
import liege.model.Point;
import liege.model.Space;
import liege.model.Table;
import liege.model.Trait;
import org.jspecify.annotations.Nullable;

/** What lies on one map as on a real table: decks, stacks at any position, and the trails that pieces have left. */
final class FreeArrangement {
    private static final int DEEPEST = 5;
    private static final Color TRAIL = new Color(0xf59a23);

    private static final Comparator<View.Piece> BY_HEIGHT =
            Comparator.comparingInt(piece -> piece.pose().height());

    private final MapShapes shapes;
    private final PiecePainter painter;
    private final boolean whole;
    private final double room;
    private final List<Stack> stacks = new ArrayList<>();
    private final Map<String, Rectangle2D> piles = new LinkedHashMap<>();
    private final Map<String, String> titles = new HashMap<>();
    private final List<PieceSpot> decks = new ArrayList<>();
    private final Set<List<Point2D>> trails = new LinkedHashSet<>();

    private final EffectAreas areas;

    /** The stacks of each place all of whose pieces lie freely, without a trail. A later view may have the same place. */
    private final Map<View.Place, List<Stack>> laid;

    /** Whether the map is a hand, whose cards lie side by side. */
    private final boolean hand;

    FreeArrangement(MapShapes shapes, PiecePainter painter, View view) {
        this.shapes = shapes;
        this.painter = painter;
        areas = new EffectAreas(shapes, painter);
        laid = new IdentityHashMap<>(view.places().size());
        hand = painter.table().mat(shapes.map().id()).filter(Table.Mat::hand).isPresent();
        whole = view.table() != null && !view.table().assisted();
        room = shapes.map().spaces().stream()
                .filter(space -> space.cell() != null)
                .findFirst()
                .map(cell -> cell.size() * (cell.shape() == liege.model.Shape.SQUARE ? 0.89 : 0.68))
                .orElse(Double.MAX_VALUE);
        for (Table.Pile pile : painter.table().decks()) {
            if (shapes.map().id().equals(pile.map())) {
                piles.put(pile.deck() + ".deck", shapes.frame(pile.area()));
                titles.put(pile.deck() + ".deck", painter.deckName(pile.deck()));
                if (pile.discards() != null) {
                    piles.put(pile.deck() + ".discards", shapes.frame(pile.discards()));
                }
            }
        }
        view.places().stream().filter(place -> piles.containsKey(place.id())).forEach(this::pile);
    }

    /** Takes those pieces of a place that lie freely, and gives back the place with the others. */
    View.Place take(View.Place place, @Nullable Space space) {
        List<View.Piece> left = new ArrayList<>();
        Map<String, Stack> own = new LinkedHashMap<>();
        for (View.Piece piece : place.pieces()) {
            Point at = piece.pose().at();
            Point2D centre = shapes.seen(at != null ? at : space != null ? space.at() : middle());
            if (at != null || space != null) {
                areas.add(piece, centre, space);
            }
            if (at == null && (space == null ? place.role() != View.Role.MAP : !whole)) {
                left.add(piece);
                continue;
            }
            Trait trait = painter.trait(piece.kind());
            String key = trait.stacks() && !trait.fixed()
                    ? place.id() + " " + Math.round(centre.getX()) + " " + Math.round(centre.getY()) + " "
                            + trait.layer()
                    : " " + piece.handle();
            own.computeIfAbsent(key, unused -> new Stack(key, place.id(), new ArrayList<>(), centre))
                    .pieces()
                    .add(piece);
            if (!piece.pose().trail().isEmpty()) {
                trails.add(Stream.concat(piece.pose().trail().stream().map(shapes::seen), Stream.of(centre))
                        .toList());
            }
        }
        own.values().forEach(stack -> stack.pieces().sort(BY_HEIGHT));
        stacks.addAll(own.values());
        if (left.isEmpty()
                && place.unseen() == 0
                && place.pieces().stream()
                        .allMatch(piece -> piece.pose().trail().isEmpty())) {
            laid.put(place, List.copyOf(own.values()));
        }
        return left.size() == place.pieces().size()
                ? place
                : new View.Place(
                        place.id(),
                        place.role(),
                        place.name(),
                        place.owner(),
                        false,
                        left,
                        place.unseen(),
                        place.backs());
    }

    /** Takes a place as an earlier arrangement had it, if that had the very same. */
    boolean takeAsIn(FreeArrangement earlier, View.Place place) {
        List<Stack> known = whole && earlier.isLocal() ? earlier.laid.get(place) : null;
        if (known != null) {
            stacks.addAll(known);
            laid.put(place, known);
        }
        return known != null;
    }

    /** The stacks, the lowest first. */
    List<Stack> stacks() {
        return stacks.stream()
                .flatMap(stack -> hand ? sideBySide(stack) : Stream.of(stack))
                .sorted(Comparator.comparing(
                        stack -> stack.pieces().get(stack.pieces().size() - 1), BY_HEIGHT))
                .toList();
    }

    /** Layers are a board's business. In a hand, the cards lie over whatever does not stack. */
    int layer(PieceSpot spot) {
        Trait trait = painter.trait(spot.look().kind());
        return !hand ? trait.layer() : trait.stacks() && !trait.fixed() ? 1 : 0;
    }

    private Stream<Stack> sideBySide(Stack stack) {
        List<View.Piece> cards = stack.pieces();
        if (cards.size() == 1) {
            return Stream.of(stack);
        }
        double wide = size(PieceLook.of(cards.get(0))).getWidth();
        double span = Math.min(
                wide * 1.06 * (cards.size() - 1), Math.max(wide, shapes.map().width() - wide));
        double left =
                Math.max(wide / 2, Math.min(stack.centre().getX(), shapes.map().width() - wide / 2 - span));
        return IntStream.range(0, cards.size())
                .mapToObj(i -> new Stack(
                        " " + cards.get(i).handle(),
                        stack.place(),
                        List.of(cards.get(i)),
                        new Point2D.Double(
                                left + span * i / (cards.size() - 1),
                                stack.centre().getY())));
    }

    /** The top few pieces of a stack, each a little up and to the right of the last. Only the top one bears its label. */
    List<PieceSpot> spots(Stack stack) {
        List<View.Piece> pieces = stack.pieces();
        int depth = Math.min(pieces.size(), DEEPEST);
        List<PieceSpot> spots = new ArrayList<>(depth);
        for (int i = 0; i < depth; i++) {
            View.Piece piece = pieces.get(pieces.size() - depth + i);
            PieceLook look = PieceLook.of(piece);
            Rectangle2D size = size(look);
            double shift = (i - (depth - 1) / 2.0) * Math.min(5, Math.min(size.getWidth(), size.getHeight()) * 0.07);
            boolean top = i == depth - 1;
            spots.add(new PieceSpot(
                    stack.place(),
                    List.of(piece),
                    look,
                    Surfaces.around(
                            stack.centre().getX() + shift,
                            stack.centre().getY() - shift,
                            size.getWidth(),
                            size.getHeight()),
                    top ? pieces.size() : 1,
                    top ? piece.pose() : piece.pose().labelled("")));
        }
        return spots;
    }

    /** A piece has its layout's size. One without a layout, or one that rules put into cells, is no larger than a cell. */
    Rectangle2D size(PieceLook look) {
        Rectangle2D own = painter.size(look);
        boolean keeps = Math.max(own.getWidth(), own.getHeight()) <= room
                || painter.isCard(look)
                || (painter.isLaidOut(look) && (whole || painter.isRuleless()));
        return keeps ? own : painter.fitted(look, new Rectangle2D.Double(0, 0, room, room));
    }

    /** Whether a change to a piece shows only where it lies, and along its trail. */
    boolean isLocal() {
        return whole && areas.isEmpty();
    }

    /** The bounds of each stretch of the trails that another arrangement lacks. */
    Stream<Rectangle2D> trailsUnlike(FreeArrangement other) {
        return trails.stream()
                .filter(trail -> !other.trails.contains(trail))
                .flatMap(trail -> IntStream.range(1, trail.size())
                        .mapToObj(i -> new Line2D.Double(trail.get(i - 1), trail.get(i)).getBounds2D()))
                .map(stretch -> Surfaces.grown(stretch, 12));
    }

    EffectAreas areas() {
        return areas;
    }

    /** The top card of each deck and discard pile that has one. */
    List<PieceSpot> decks() {
        return decks;
    }

    /** Where each deck and discard pile lies, by its place. */
    Map<String, Rectangle2D> piles() {
        return piles;
    }

    /** Paints the areas of effect, the outlines of the piles, which show once they are empty, and the trails. */
    void paintGround(Graphics2D g) {
        areas.paint(g);
        piles.forEach((place, frame) -> {
            double side = Math.min(frame.getWidth(), frame.getHeight());
            Shape outline = Surfaces.rounded(frame, side / 14);
            g.setColor(Colours.alpha(Colours.PAPER, 90));
            g.fill(outline);
            g.setColor(Colours.alpha(Colours.INK, 190));
            g.setStroke(Surfaces.dashes(side / 60));
            g.draw(outline);
            if (isCovered(frame)) {
                return;
            } else if (titles.containsKey(place)) {
                TextPainter.fitted(
                        g, titles.get(place), Surfaces.grown(frame, -side / 10), side / 7, true, Layout.Align.CENTER);
            } else {
                Rectangle2D sign = Surfaces.around(frame.getCenterX(), frame.getCenterY(), side / 4, side / 4);
                g.setStroke(Surfaces.line(side / 30));
                g.draw(new Line2D.Double(sign.getMinX(), sign.getMinY(), sign.getMaxX(), sign.getMaxY()));
                g.draw(new Line2D.Double(sign.getMinX(), sign.getMaxY(), sign.getMaxX(), sign.getMinY()));
            }
        });
        Rectangle2D visible = Surfaces.visible(g, shapes.bounds());
        double pen = Math.max(3, 1.5 / Surfaces.scale(g));
        for (List<Point2D> trail : trails) {
            if (touches(trail, Surfaces.grown(visible, 3 * pen))) {
                Path2D line = new Path2D.Double();
                line.moveTo(trail.get(0).getX(), trail.get(0).getY());
                trail.forEach(point -> line.lineTo(point.getX(), point.getY()));
                trail(g, line, trail, pen * 1.7, Colours.alpha(Colours.INK, 170));
                trail(g, line, trail, pen, TRAIL);
            }
        }
    }

    /** Whether something lies in the middle of a pile's outline, such as a module's own caption for it. */
    private boolean isCovered(Rectangle2D frame) {
        Rectangle2D middle = Surfaces.grown(frame, -Math.min(frame.getWidth(), frame.getHeight()) / 3);
        return stacks.stream().anyMatch(stack -> middle.contains(stack.centre()));
    }

    private static boolean touches(List<Point2D> trail, Rectangle2D area) {
        return IntStream.range(1, trail.size())
                .anyMatch(i -> area.intersectsLine(new Line2D.Double(trail.get(i - 1), trail.get(i))));
    }

    private static void trail(Graphics2D g, Path2D line, List<Point2D> stops, double pen, Color colour) {
        g.setColor(colour);
        g.setStroke(Surfaces.line(pen));
        g.draw(line);
        if (8 * Surfaces.scale(g) > 2) {
            stops.forEach(stop ->
                    g.fill(Surfaces.rounded(Surfaces.around(stop.getX(), stop.getY(), pen + 8, pen + 8), pen + 8)));
        }
    }

    private void pile(View.Place place) {
        int count = place.pieces().size() + place.unseen();
        boolean open = !place.pieces().isEmpty();
        List<View.Piece> top = open ? List.of(place.pieces().get(place.pieces().size() - 1)) : List.of();
        Stream<PieceLook> looks = open ? top.stream().map(PieceLook::of) : painter.backs(place).keySet().stream();
        Rectangle2D area = Objects.requireNonNull(piles.get(place.id()));
        looks.limit(1).forEach(look -> {
            Rectangle2D own = painter.size(look);
            Rectangle2D frame = painter.isLaidOut(look)
                    ? Surfaces.around(area.getCenterX(), area.getCenterY(), own.getWidth(), own.getHeight())
                    : painter.fitted(look, area);
            decks.add(new PieceSpot(place.id(), top, look, frame, count));
        });
    }

    private Point middle() {
        return new Point(shapes.map().width() / 2, shapes.map().height() / 2);
    }
}
