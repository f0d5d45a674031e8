package liege.table;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.geom.Path2D;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import liege.engine.Display;
import liege.engine.View;
import liege.model.Seat;
import liege.model.Shape;
import liege.model.Space;
import liege.model.Table;
import liege.model.Track;
import org.jspecify.annotations.Nullable;

/** What a view puts on one map: pieces on spaces, in boxes and anywhere else, decks, screens, and the markers of tracks. */
public final class Arrangement {
    private static final int DEEPEST_STACK = 5;
    private static final int FAN_COLUMNS = 6;
    private static final double WIDEST_APART = 80;

    private final MapShapes shapes;
    private final PiecePainter painter;
    private final View view;
    private final List<PieceSpot> spots = new ArrayList<>();
    private final List<PieceSpot> fan = new ArrayList<>();
    private final Path2D screens = new Path2D.Double();

    private final RuleMarks marks;
    private final List<String> highlighted;
    private final Path2D fanGround = new Path2D.Double();
    private final FreeArrangement scatter;
    private final Map<PieceSpot, Stack> stacks;
    private final Map<Stack, List<Drawn>> ofStacks;
    private final List<Rectangle2D> reaches;
    private final List<PieceSpot> all;
    private @Nullable Stack spread;

    /**
     * A stack that is spread out over everything else.
     *
     * @param place its {@link Stack#key}, which for the pieces in the middle of a space under rules is the space
     * @param side the least size of its pieces, so that they can be read however small the map is drawn
     * @param room the part of the map that shows
     */
    public record Fan(String place, double side, Rectangle2D room) {}

    /** An area of effect, in a colour that lets the map show through. */
    public record Shade(java.awt.Shape outline, Color colour) {}

    private record Drawn(PieceSpot spot, @Nullable Stack stack, Rectangle2D reach, int layer) {}

    /** Lays the view out. */
    public Arrangement(MapShapes shapes, PiecePainter painter, View view) {
        this(shapes, painter, view, 0, null, null);
    }

    /** Likewise, with the stacks off a grid grown towards the size {@code least}, so that they show on a small map. */
    public Arrangement(MapShapes shapes, PiecePainter painter, View view, double least, @Nullable Fan fanned) {
        this(shapes, painter, view, least, fanned, null);
    }

    /** Likewise, taking over from an earlier arrangement by the same painter whatever has not changed. */
    public Arrangement(
            MapShapes shapes,
            PiecePainter painter,
            View view,
            double least,
            @Nullable Fan fanned,
            @Nullable Arrangement last) {
        Arrangement earlier = last != null && last.shapes == shapes ? last : null;
        this.shapes = shapes;
        this.painter = painter;
        this.view = view;
        marks = new RuleMarks(shapes, painter, view.display().marks());
        highlighted = view.display().highlighted();
        scatter = new FreeArrangement(shapes, painter, view);
        stacks = new IdentityHashMap<>(earlier == null ? 0 : earlier.stacks.size());
        spots.addAll(scatter.decks());
        for (View.Place place : view.places()) {
            if (earlier != null && scatter.takeAsIn(earlier.scatter, place)) {
                continue;
            }
            Space space = shapes.space(place.id()).orElse(null);
            if (place.screened()) {
                shapes.outline(place.id()).ifPresent(outline -> screens.append(outline, false));
            } else if (space != null) {
                inSpace(scatter.take(place, space), space, least, fanned);
            } else if (place.id().equals(shapes.map().id() + Table.GROUND)) {
                scatter.take(place, null);
            } else if (place.role() == View.Role.BOX) {
                shapes.outline(place.id()).ifPresent(box -> fill(scatter.take(place, null), box.getBounds2D()));
            }
        }
        List<Drawn> ordered = new ArrayList<>();
        spots.forEach(spot -> ordered.add(drawn(spot, null)));
        List<Stack> lying = scatter.stacks();
        ofStacks = new IdentityHashMap<>(lying.size());
        for (Stack stack : lying) {
            List<Drawn> known = earlier == null ? null : earlier.ofStacks.get(stack);
            List<Drawn> shown = known != null
                    ? known
                    : scatter.spots(stack).stream()
                            .map(spot -> drawn(spot, stack))
                            .toList();
            ofStacks.put(stack, shown);
            ordered.addAll(shown);
            if (fanned != null
                    && stack.key().equals(fanned.place())
                    && stack.pieces().size() > 1) {
                spread(stack, shown.get(shown.size() - 1).spot().frame().getHeight(), scatter::size, fanned);
            }
        }
        ordered.sort(Comparator.comparingInt(Drawn::layer));
        spots.clear();
        reaches = new ArrayList<>(ordered.size());
        for (Drawn each : ordered) {
            spots.add(each.spot());
            reaches.add(each.reach());
            if (each.stack() != null) {
                stacks.put(each.spot(), each.stack());
            }
        }
        all = Stream.concat(spots.stream(), fan.stream()).toList();
    }

    private Drawn drawn(PieceSpot spot, @Nullable Stack stack) {
        return new Drawn(spot, stack, spot.reach(painter), scatter.layer(spot));
    }

    /** The stack that a piece is drawn in, unless it lies by itself in a box, a deck or the fan. */
    public Optional<Stack> stack(PieceSpot spot) {
        return Optional.ofNullable(stacks.get(spot));
    }

    /** The stack that holds a piece, however deep. */
    public Optional<Stack> stackOf(View.Piece piece) {
        return Stream.concat(Stream.ofNullable(spread), stacks.values().stream())
                .filter(stack ->
                        stack.pieces().stream().anyMatch(each -> each.handle().equals(piece.handle())))
                .findFirst();
    }

    /** The stack that is spread out. */
    public Optional<Stack> spread() {
        return Optional.ofNullable(spread);
    }

    /** The pieces of the stack that is spread out. */
    public List<PieceSpot> fan() {
        return Collections.unmodifiableList(fan);
    }

    /** Where each deck and discard pile lies, by its place. */
    public Map<String, Rectangle2D> piles() {
        return Collections.unmodifiableMap(scatter.piles());
    }

    /** The size that something would have if it were dropped on this map. */
    public Rectangle2D size(PieceLook look) {
        return scatter.size(look);
    }

    /** Everything to draw, from the bottom up. */
    public List<PieceSpot> spots() {
        return all;
    }

    /** What is drawn for the places that an arrangement of another view lacks, or has otherwise. */
    public List<PieceSpot> spotsUnlike(Arrangement other) {
        Set<View.Place> same = Collections.newSetFromMap(
                new IdentityHashMap<>(other.view.places().size()));
        same.addAll(other.view.places());
        Set<String> changed = view.places().stream()
                .filter(place -> !same.contains(place))
                .map(View.Place::id)
                .collect(Collectors.toSet());
        return spots.stream().filter(spot -> changed.contains(spot.place())).toList();
    }

    /** The only areas in which a free table's picture differs from an earlier one's, if it can be told. */
    public Optional<List<Rectangle2D>> changesSince(Arrangement earlier) {
        if (!scatter.isLocal()
                || !earlier.scatter.isLocal()
                || !view.tracks().equals(earlier.view.tracks())
                || !view.display().equals(earlier.view.display())
                || shapes != earlier.shapes) {
            return Optional.empty();
        }
        Set<PieceSpot> now = new HashSet<>(spotsUnlike(earlier));
        Set<PieceSpot> then = new HashSet<>(earlier.spotsUnlike(this));
        return Optional.of(Stream.concat(
                        Stream.concat(
                                        now.stream().filter(spot -> !then.contains(spot)),
                                        then.stream().filter(spot -> !now.contains(spot)))
                                .map(spot -> Surfaces.grown(spot.reach(painter), 12)),
                        Stream.concat(scatter.trailsUnlike(earlier.scatter), earlier.scatter.trailsUnlike(scatter)))
                .toList());
    }

    /** The topmost thing under a point. */
    public Optional<PieceSpot> spotAt(Point2D point) {
        return all.stream().filter(spot -> spot.covers(point)).reduce((under, over) -> over);
    }

    /** Whether a point is on the stack that is spread out, or between its pieces. */
    public boolean isOnFan(Point2D point) {
        return fanGround.contains(point);
    }

    /** The marks on a connection whose badges lie under a point. */
    public List<Display.Mark> marksAt(Point2D point) {
        return marks.onConnectionAt(point);
    }

    public List<Shade> shades() {
        return scatter.areas().shades();
    }

    /** The markers of tracks, who holds each space, and the rules' badges. */
    public List<MapSign> signs() {
        return Stream.concat(markers(), marks.signs()).toList();
    }

    /** Paints who holds each space and the rules' badges, which lie over the pieces. */
    public void paintMarks(Graphics2D surface) {
        Graphics2D g = Surfaces.smooth(surface);
        marks.paintOver(g);
        g.dispose();
    }

    /** Paints screens and markers, which lie under the pieces. */
    public void paintGround(Graphics2D surface) {
        Graphics2D g = Surfaces.smooth(surface);
        g.setColor(Colours.alpha(Colours.INK, 105));
        g.fill(screens);
        marks.paintUnder(g);
        scatter.paintGround(g);
        markers().forEach(marker -> paintMarker(g, marker));
        g.dispose();
    }

    /** Paints those of the pieces that the clip shows and the test lets through. */
    public void paintPieces(Graphics2D g, Predicate<PieceSpot> wanted) {
        Rectangle2D visible = Surfaces.grown(Surfaces.visible(g, shapes.bounds()), 12);
        for (int i = 0; i < spots.size(); i++) {
            if (reaches.get(i).intersects(visible) && wanted.test(spots.get(i))) {
                spots.get(i).paint(g, painter);
            }
        }
    }

    /** Paints the stack that is spread out. */
    public void paintFan(Graphics2D surface) {
        Graphics2D g = Surfaces.smooth(surface);
        g.setColor(Colours.alpha(Colours.INK, 230));
        g.fill(fanGround);
        fan.forEach(spot -> spot.paint(g, painter));
        g.dispose();
    }

    private void inSpace(View.Place place, Space space, double least, @Nullable Fan fanned) {
        Stack stack = new Stack(place.id(), place.id(), place.pieces(), shapes.seen(space.at()));
        if (fanned != null
                && place.id().equals(fanned.place())
                && place.pieces().size() > 1) {
            spread(stack, space.size(), look -> frame(look, space, 0, 0), fanned);
        } else {
            int first = spots.size();
            stacks(place, space, least);
            spots.subList(first, spots.size()).forEach(spot -> stacks.put(spot, stack));
        }
    }

    /** Off a grid, the pieces of each seat stand apart, so that a besieger does not hide a garrison. */
    private void stacks(View.Place place, Space space, double least) {
        // Highlighted pieces come to the top, the first of them uppermost.
        List<List<View.Piece>> stacks = List.copyOf(place.pieces().stream()
                .sorted(Comparator.comparingInt(piece -> highlighted.contains(piece.handle())
                        ? -highlighted.indexOf(piece.handle())
                        : Integer.MIN_VALUE))
                .collect(Collectors.groupingBy(
                        piece -> space.cell() != null || painter.isCard(PieceLook.of(piece))
                                ? ""
                                : String.valueOf(piece.owner()),
                        LinkedHashMap::new,
                        Collectors.toList()))
                .values());
        Point2D centre = shapes.seen(space.at());
        double side = space.cell() == null ? Math.min(least, space.size() * 1.7) : 0;
        for (int i = 0; i < stacks.size(); i++) {
            double aside = (i - (stacks.size() - 1) / 2.0) * Math.min(space.size(), WIDEST_APART) * 0.6;
            stack(
                    stacks.get(i),
                    i == 0 ? place.unseen() : 0,
                    space,
                    new Point2D.Double(centre.getX() + aside, centre.getY() + aside / 3),
                    side);
        }
        if (stacks.isEmpty()) {
            painter.backs(place).keySet().stream()
                    .limit(1)
                    .forEach(back -> spots.add(new PieceSpot(
                            place.id(),
                            List.of(),
                            back,
                            frame(back, space, centre.getX(), centre.getY()),
                            place.unseen())));
        }
    }

    private void stack(List<View.Piece> pieces, int unseen, Space space, Point2D centre, double least) {
        int depth = Math.min(pieces.size(), DEEPEST_STACK);
        for (int i = 0; i < depth; i++) {
            View.Piece piece = pieces.get(pieces.size() - depth + i);
            double shift = (i - (depth - 1) / 2.0) * space.size() * 0.06;
            Rectangle2D frame = frame(PieceLook.of(piece), space, centre.getX() + shift, centre.getY() - shift);
            double lack = Math.max(0, least - Math.max(frame.getWidth(), frame.getHeight()));
            int count = i == depth - 1 ? pieces.size() + unseen : 1;
            spots.add(new PieceSpot(
                    space.id(),
                    List.of(piece),
                    PieceLook.of(piece),
                    Surfaces.grown(frame, lack / 2),
                    count,
                    piece.pose()));
        }
    }

    /** The fan starts with the top piece. It stands above its space, or below it where there is no room, and points at it. */
    private void spread(Stack stack, double height, Function<PieceLook, Rectangle2D> sizes, Fan how) {
        spread = stack;
        List<View.Piece> pieces = new ArrayList<>(stack.pieces());
        Collections.reverse(pieces);
        double largest = pieces.stream()
                .map(piece -> sizes.apply(PieceLook.of(piece)))
                .mapToDouble(frame -> Math.max(frame.getWidth(), frame.getHeight()))
                .max()
                .orElse(1);
        int columns = Math.min(pieces.size(), Math.max(FAN_COLUMNS, (int) Math.sqrt(pieces.size())));
        int rows = (pieces.size() + columns - 1) / columns;
        double fits =
                Math.min(how.room().getWidth() / (columns + 0.5), how.room().getHeight() / (rows * 1.14 + 0.5)) / 1.16;
        double grow = Math.min(Math.max(largest, how.side()), Math.max(fits, how.side() / 2)) / largest;
        double cell = largest * grow * 1.16;
        double pad = cell / 8;
        // Each row leaves room beneath it for notes.
        double line = cell * 1.14;
        Rectangle2D room = Surfaces.grown(how.room(), -pad);
        Point2D centre = stack.centre();
        double left =
                Math.max(room.getX(), Math.min(centre.getX() - columns * cell / 2, room.getMaxX() - columns * cell));
        double away = height / 2 + 2 * pad;
        boolean above = centre.getY() - away - rows * line >= room.getY();
        double top = above
                ? centre.getY() - away - rows * line
                : Math.max(room.getY(), Math.min(centre.getY() + away, room.getMaxY() - rows * line));
        for (int i = 0; i < pieces.size(); i++) {
            View.Piece piece = pieces.get(i);
            int row = i / columns;
            Rectangle2D own = sizes.apply(PieceLook.of(piece));
            Rectangle2D frame = Surfaces.around(
                    left + (i % columns + 0.5) * cell,
                    top + row * line + cell / 2,
                    own.getWidth() * grow,
                    own.getHeight() * grow);
            fan.add(new PieceSpot(stack.place(), List.of(piece), PieceLook.of(piece), frame, 1));
        }
        Rectangle2D ground = Surfaces.grown(new Rectangle2D.Double(left, top, columns * cell, rows * line), pad);
        double edge = above ? ground.getMaxY() : ground.getY();
        fanGround.append(Surfaces.rounded(ground, pad), false);
        fanGround.moveTo(centre.getX() - pad * 1.5, edge);
        fanGround.lineTo(centre.getX(), (centre.getY() + edge) / 2 + (above ? pad : -pad));
        fanGround.lineTo(centre.getX() + pad * 1.5, edge);
        fanGround.closePath();
    }

    /** A piece keeps its layout's size, unless that would overflow a cell of a grid. */
    private Rectangle2D frame(PieceLook look, Space space, double x, double y) {
        Rectangle2D own = painter.size(look);
        double room = space.size() * (space.shape() == Shape.SQUARE ? 0.89 : space.cell() == null ? 0.8 : 0.68);
        boolean keeps =
                painter.isLaidOut(look) && (space.cell() == null || Math.max(own.getWidth(), own.getHeight()) <= room);
        return keeps
                ? Surfaces.around(x, y, own.getWidth(), own.getHeight())
                : painter.fitted(look, Surfaces.around(x, y, room, room));
    }

    /** A box shows its pieces side by side, as large as lets them all in. */
    private void fill(View.Place place, Rectangle2D box) {
        List<PieceSpot> all = Trays.contents(place, painter, false);
        if (all.isEmpty()) {
            return;
        }
        Rectangle2D room = new Rectangle2D.Double(
                box.getX() + 4, box.getY() + shapes.title(), box.getWidth() - 8, box.getHeight() - shapes.title() - 4);
        double wide =
                all.stream().mapToDouble(spot -> spot.frame().getWidth()).max().orElse(0) + 6;
        double high =
                all.stream().mapToDouble(spot -> spot.frame().getHeight()).max().orElse(0) + 6;
        double scale = 1;
        while (scale > 0.02
                && Math.floor(room.getWidth() / (wide * scale)) * Math.floor(room.getHeight() / (high * scale))
                        < all.size()) {
            scale *= 0.95;
        }
        int columns = Math.max(1, (int) (room.getWidth() / (wide * scale)));
        for (int i = 0; i < all.size(); i++) {
            PieceSpot spot = all.get(i);
            int row = i / columns;
            spots.add(spot.at(Surfaces.around(
                    room.getX() + (i % columns + 0.5) * wide * scale,
                    room.getY() + (row + 0.5) * high * scale,
                    spot.frame().getWidth() * scale,
                    spot.frame().getHeight() * scale)));
        }
    }

    private void paintMarker(Graphics2D g, MapSign marker) {
        String seat = marker.seat();
        if (seat != null) {
            painter.paintToken(g, seat, marker.frame());
            return;
        }
        g.setColor(new Color(0x50f2b01e, true));
        g.fill(Surfaces.rounded(marker.frame(), 6));
        g.setColor(new Color(0xd98f00));
        g.setStroke(Surfaces.line(3));
        g.draw(Surfaces.rounded(marker.frame(), 6));
    }

    private Stream<MapSign> markers() {
        return shapes.map().tracks().stream().flatMap(track -> markers(track).stream());
    }

    private List<MapSign> markers(Track track) {
        List<MapSign> markers = new ArrayList<>();
        Integer shared = view.tracks().get(track.id());
        if (shared != null) {
            markers.add(new MapSign(null, "", null, Surfaces.grown(shapes.step(track, shared), -2)));
        }
        List<Seat> seats = painter.seats();
        for (int i = 0; i < seats.size(); i++) {
            Seat seat = seats.get(i);
            Integer value = view.tracks().get(track.id() + "." + seat.id());
            if (value != null) {
                // Along the step's lower edge, so that markers on one step hide neither each other nor its number.
                Rectangle2D step = shapes.step(track, value);
                double size = Math.min(step.getHeight() * 0.5, step.getWidth() / Math.max(2, seats.size()) * 1.1);
                double x = step.getX() + step.getWidth() * (i + 0.5) / seats.size();
                double y = step.getMaxY() - size * 0.42;
                markers.add(new MapSign(seat.id(), "", null, Surfaces.around(x, y, size, size)));
            }
        }
        return markers;
    }
}
