package liege.editor.scenario;

import java.awt.AlphaComposite;
import java.awt.Graphics2D;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import liege.editor.document.Edit;
import liege.editor.form.ValueCell;
import liege.engine.Display;
import liege.engine.Tabletop;
import liege.engine.View;
import liege.graph.Landings;
import liege.model.Placement;
import liege.model.Pose.WorkedOut;
import liege.model.Space;
import liege.model.Table;
import liege.model.Track;
import liege.model.Value;
import liege.table.Arrangement;
import liege.table.MapShapes;
import liege.table.PieceLook;
import liege.table.PiecePainter;
import liege.table.PieceSpot;
import org.jspecify.annotations.Nullable;

/** A scenario's opening position on one map. All is in map units. */
final class SetupPicture {

    private static final float FADED = 0.5f;

    /**
     * One piece of a place's stack.
     *
     * @param at its centre, if it lies freely and is drawn there
     */
    record Held(
            String place,
            int index,
            PieceLook look,
            @Nullable Point2D at) {}

    private final ScenarioSetup setup;
    private final PiecePainter pieces;
    private final @Nullable MapShapes map;
    private final @Nullable Arrangement arrangement;

    /** @param fanned names a place, or the handle of a {@link PlacedPiece} */
    SetupPicture(
            ScenarioSetup setup,
            PiecePainter pieces,
            @Nullable MapShapes map,
            double least,
            Arrangement.@Nullable Fan fanned) {
        this.setup = setup;
        this.pieces = pieces;
        this.map = map;
        arrangement = map == null ? null : arrange(map, least, fanned);
    }

    private Arrangement arrange(MapShapes shapes, double least, Arrangement.@Nullable Fan fanned) {
        View view = view(shapes);
        Arrangement plain = new Arrangement(shapes, pieces, view, least, null);
        return fanned == null
                ? plain
                : plain.spots().stream()
                        .flatMap(spot -> plain.stack(spot).stream())
                        .filter(stack -> stack.pieces().size() > 1)
                        .filter(stack -> stack.place().equals(fanned.place())
                                || stack.pieces().stream()
                                        .anyMatch(piece -> piece.handle().equals(fanned.place())))
                        .findFirst()
                        .map(stack -> new Arrangement(
                                shapes,
                                pieces,
                                view,
                                least,
                                new Arrangement.Fan(stack.key(), fanned.side(), fanned.room())))
                        .orElse(plain);
    }

    private View view(MapShapes shapes) {
        Map<String, Integer> markers = new HashMap<>();
        for (Track track : shapes.map().tracks()) {
            if (track.perSeat()) {
                setup.module()
                        .seats()
                        .forEach(seat -> markers.put(
                                track.id() + "." + seat.id(), setup.file().step(track, seat.id())));
            } else {
                markers.put(track.id(), setup.file().step(track, null));
            }
        }
        List<View.Place> places = setup.filled().stream()
                .filter(id ->
                        setup.landings().map(id).equals(Optional.of(shapes.map().id())))
                .map(id -> place(
                        id,
                        shapes.space(id).isPresent()
                                ? View.Role.SPACE
                                : id.endsWith(Table.GROUND) ? View.Role.MAP : View.Role.BOX))
                .toList();
        return new View(
                null,
                setup.file().scenario().id(),
                Map.of(),
                0,
                List.of(),
                null,
                List.of(),
                places,
                markers,
                Map.of(),
                List.of(),
                null,
                Display.NONE.marked(holders(shapes)),
                setup.isFree()
                        ? new Tabletop(
                                !setup.isRuleless(),
                                "",
                                null,
                                "",
                                "",
                                null,
                                List.of(),
                                List.of(),
                                List.of(),
                                WorkedOut.NOTHING,
                                List.of())
                        : null);
    }

    private View.Place place(String id, View.Role role) {
        List<View.Piece> stack = new ArrayList<>();
        for (Placement placed : setup.at(id)) {
            String set = pieces.front(placed.kind(), placed.owner()).set();
            stack.add(new View.Piece(
                    new PlacedPiece(setup, id, stack.size()).handle(),
                    placed.kind(),
                    placed.owner(),
                    set,
                    placed.kind(),
                    placed.face(),
                    false,
                    placed.pose()));
        }
        return new View.Place(id, role, id, null, false, stack, 0, Map.of());
    }

    Rectangle2D bounds() {
        return map == null ? new Rectangle2D.Double() : map.bounds();
    }

    Optional<String> placeAt(Point2D at) {
        return map == null
                ? Optional.empty()
                : map.placeAt(at).or(() -> pieceAt(at).map(Held::place));
    }

    /** The space whose middle is nearest a point, if one is in reach. */
    Optional<String> spaceNear(Point2D at, double reach) {
        ToDoubleFunction<Space> distance =
                space -> at.distance(space.at().x(), space.at().y());
        return Stream.ofNullable(map)
                .flatMap(shapes -> shapes.map().spaces().stream())
                .filter(space -> distance.applyAsDouble(space) <= reach)
                .min(Comparator.comparingDouble(distance))
                .map(Space::id);
    }

    Optional<Held> pieceAt(Point2D at) {
        return Optional.ofNullable(arrangement)
                .flatMap(laid -> laid.spotAt(at))
                .filter(spot -> !spot.pieces().isEmpty())
                .map(this::held);
    }

    /** The positions in their place of the pieces of the stack at a point, from the bottom up. None in a fan or a box. */
    List<Integer> stackedAt(Point2D at) {
        return Stream.ofNullable(arrangement)
                .flatMap(laid -> laid.spotAt(at).filter(spot -> !laid.isOnFan(at)).flatMap(laid::stack).stream())
                .flatMap(stack -> stack.pieces().stream())
                .map(SetupPicture::index)
                .sorted()
                .toList();
    }

    private static int index(View.Piece piece) {
        return Integer.parseInt(piece.handle().split(" ", 2)[0]);
    }

    private Held held(PieceSpot spot) {
        View.Piece piece = spot.pieces().get(0);
        Point2D at = Optional.ofNullable(piece.pose().at())
                .<Point2D>map(point -> new Point2D.Double(point.x(), point.y()))
                .filter(spot.frame()::contains)
                .orElse(null);
        return new Held(spot.place(), index(piece), spot.look(), at);
    }

    /** The stack of freely lying pieces that another joins if it is dropped on a point. */
    Optional<Landings.Landing> stackAt(Point2D point, @Nullable Held moving) {
        Predicate<@Nullable String> stacks =
                kind -> pieces.trait(kind).stacks() && !pieces.trait(kind).fixed();
        return pieceAt(point)
                .filter(under -> under.at() != null
                        && (moving == null
                                || (stacks.test(moving.look().kind()) && !Objects.equals(under.at(), moving.at()))))
                .map(under -> setup.at(under.place()).get(under.index()))
                .filter(under -> stacks.test(under.kind()))
                .map(under -> new Landings.Landing(under.place(), under.pose().at()));
    }

    /** The rim of a piece, in the fan if it is spread out. */
    Optional<java.awt.Shape> outline(PlacedPiece piece) {
        return Stream.ofNullable(arrangement)
                .flatMap(laid -> Stream.concat(laid.fan().stream(), laid.spots().stream()))
                .filter(spot ->
                        spot.pieces().stream().anyMatch(each -> each.handle().equals(piece.handle())))
                .findFirst()
                .map(spot -> spot.turned(spot.frame()));
    }

    Rectangle2D size(PieceLook look) {
        return arrangement == null ? pieces.size(look) : arrangement.size(look);
    }

    Optional<java.awt.Shape> outline(String place) {
        return map == null ? Optional.empty() : map.outline(place);
    }

    List<String> spacesIn(Rectangle2D box) {
        return map == null
                ? List.of()
                : map.map().spaces().stream()
                        .filter(space -> box.contains(space.at().x(), space.at().y()))
                        .map(Space::id)
                        .toList();
    }

    /** The edit that a click on a step of a track with one marker makes. */
    Optional<Edit> markAt(Point2D at) {
        if (map != null) {
            for (Track track : map.map().tracks()) {
                for (int step = track.min(); !track.perSeat() && step <= track.max(); step++) {
                    if (map.step(track, step).contains(at)) {
                        return Optional.of(setup.file().mark(track, null, step));
                    }
                }
            }
        }
        return Optional.empty();
    }

    void paint(Graphics2D g, boolean fadeInherited) {
        if (arrangement != null) {

            arrangement.paintGround(g);
            Graphics2D faint = (Graphics2D) g.create();
            faint.setComposite(AlphaComposite.SrcOver.derive(fadeInherited ? FADED : 1));
            arrangement.paintPieces(faint, spot -> setup.isInherited(spot.place()));
            faint.dispose();
            arrangement.paintPieces(g, spot -> !setup.isInherited(spot.place()));
            arrangement.paintMarks(g);
        }
    }

    void paintFan(Graphics2D g) {
        if (arrangement != null) {
            arrangement.paintFan(g);
        }
    }

    /** A seat's sign for each space that a variable, such as control, gives to it. */
    private List<Display.Mark> holders(MapShapes shapes) {
        List<Display.Mark> marks = new ArrayList<>();
        for (Value.Entry variable : setup.file().scenario().variables().entries()) {
            if (ValueCell.plain(variable.value()) instanceof Map<?, ?> bySpace) {
                bySpace.forEach((space, holder) -> setup.module().seats().stream()
                        .filter(seat -> seat.id().equals(holder)
                                && shapes.space(space.toString()).isPresent())
                        .forEach(seat ->
                                marks.add(new Display.Mark(space.toString(), null, seat.id(), "", seat.name()))));
            }
        }
        return marks;
    }
}
