package liege.engine;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import liege.engine.View.Role;
import liege.graph.Landings;
import liege.graph.Landings.Landing;
import liege.model.GameMap;
import liege.model.Point;
import liege.model.Pose;
import liege.model.Table;
import liege.model.Trait;
import org.jspecify.annotations.Nullable;

/** Carries pieces from place to place by hand, and settles what that does to their secrets and marks. */
final class PieceCarrier {
    private static final int LONGEST_TRAIL = 32;
    private static final int FARTHEST = 999_999;

    /** How far each piece of a stack reaches beyond the one under it. */
    private static final Point SPREAD = new Point(2, -4);

    private static final int FARTHEST_SPREAD = 100;

    /** How the pieces are put down. */
    enum Way {
        ON_TOP,
        UNDER,
        FACE_DOWN
    }

    private final TableAccess hand;
    private final State state;
    private final PieceArrays stacks;
    private final ModuleIndex catalog;
    private final FreeTableFacts furniture;
    private final FreeTableState felt;

    PieceCarrier(TableAccess hand) {
        this.hand = hand;
        state = hand.state;
        stacks = state.stacks;
        catalog = state.catalog;
        furniture = catalog.furniture();
        felt = state.felt();
    }

    /** Where a piece's centre is, if it is on a map. */
    Optional<Point> position(int piece) {
        return Optional.ofNullable(felt.pose(piece).at())
                .or(() -> furniture.landings.centre(place(stacks.place(piece)).id()));
    }

    /** Where a piece lands that is dropped at a point, or as near to it as the map reaches. */
    Landing drop(int map, double x, double y, boolean snap) {
        GameMap sheet = furniture.landings.inPlay(catalog.module.maps().get(map).id());
        hand.spend(sheet.spaces().size() / 8);
        // Boards have their own bounds, and the module's effects may put a piece out of sight.
        boolean free = hand.automatic
                || furniture.landings.zones(sheet.id()).boardAt(new Point(x, y)).isPresent();
        return furniture.landings.drop(
                sheet.id(),
                free
                        ? new Point(within(x, -FARTHEST, FARTHEST), within(y, -FARTHEST, FARTHEST))
                        : new Point(within(x, 0, sheet.width()), within(y, 0, sheet.height())),
                snap);
    }

    /** Where a piece of a kind goes that is let go at a point: onto the stack that it is over, where boards let it. */
    Point joining(int map, Point point, Trait trait, int[] carried) {
        String sheet =
                furniture.landings.inPlay(catalog.module.maps().get(map).id()).id();
        if (!trait.stacks() || !furniture.landings.zones(sheet).isLoose(point)) {
            return point;
        }
        hand.spend(stacks.count());
        int ground = furniture.map(catalog.place(sheet + Table.GROUND));
        Set<Integer> lifted = IntStream.of(carried).boxed().collect(Collectors.toSet());
        return stacks.inOrder()
                .filter(piece -> furniture.map(stacks.place(piece)) == ground && isOnTheTable(piece))
                .filter(piece ->
                        !lifted.contains(piece) && Sight.distinguishes(state, hand.seat, piece) && covers(piece, point))
                .filter(piece -> outward(piece).stacks()
                        && !outward(piece).fixed()
                        && outward(piece).layer() == trait.layer())
                .boxed()
                .reduce((under, over) ->
                        felt.pose(over).height() < felt.pose(under).height() ? under : over)
                .flatMap(this::position)
                .orElse(point);
    }

    private boolean covers(int piece, Point point) {
        Point centre = position(piece).orElseThrow();
        Point size = furniture.size(
                stacks.get(piece, PieceArrays.KIND),
                !FaceVisibility.isDown(stacks, piece) && Sight.knows(state, hand.seat, piece));
        double right = point.x() - centre.x();
        double down = point.y() - centre.y();
        if (Math.abs(right) > size.x() + FARTHEST_SPREAD || Math.abs(down) > size.y() + FARTHEST_SPREAD) {
            return false;
        }
        long under = IntStream.of(stacks.at(stacks.place(piece)))
                .takeWhile(other -> other != piece)
                .filter(other -> Sight.distinguishes(state, hand.seat, other)
                        && position(other).filter(centre::equals).isPresent())
                .count();
        return Math.abs(right - under * SPREAD.x()) <= size.x() / 2
                && Math.abs(down - under * SPREAD.y()) <= size.y() / 2;
    }

    private static double within(double coordinate, double least, double most) {
        return Math.round(Math.max(least, Math.min(most, coordinate)) * 100) / 100.0;
    }

    /** Where a piece lands that is put at a point. It goes into a deck only if it comes to lie on the deck's very centre. */
    Landing put(int map, double x, double y, boolean snap) {
        Landings landings = furniture.landings;
        String sheet = catalog.module.maps().get(map).id();
        boolean zoned = snap && landings.zones(sheet).boardAt(new Point(x, y)).isPresent();
        Point point = zoned ? landings.zones(sheet).snap(new Point(x, y)) : new Point(x, y);
        Landing dropped = drop(map, point.x(), point.y(), true);
        boolean piled = isStowage(catalog.place(dropped.place())) && dropped.at() == null;
        return (piled ? landings.centre(dropped.place()).filter(point::equals).isPresent() : snap && !zoned)
                ? dropped
                : drop(map, point.x(), point.y(), false);
    }

    /** Where a piece lands that is let go at a point. One that does not snap still goes into a deck. */
    Landing letGo(int map, Point point, Trait trait) {
        Landing dropped = drop(map, point.x(), point.y(), true);
        return trait.automation().snaps()
                        || catalog.places.get(catalog.place(dropped.place())).role() == Role.DECK
                ? dropped
                : drop(map, point.x(), point.y(), false);
    }

    Landing into(int place) {
        return furniture.landings.into(catalog.places.get(place).id());
    }

    /** What can be told of a piece's behaviour from what everybody sees of it. */
    Trait outward(int piece) {
        int kind = stacks.get(piece, PieceArrays.KIND);
        return FaceVisibility.isDown(stacks, piece) || !Sight.knows(state, hand.seat, piece)
                ? furniture.commonTo(kind)
                : furniture.trait(kind);
    }

    /** Moves the pieces, keeping the order in which they lie. A mat takes its cargo along, if it stays on the table. */
    void move(int[] pieces, IntFunction<Landing> where, Way way) {

        List<Load> loads = loads(pieces);
        carry(pieces, where, way);
        loads.stream().filter(load -> isOnTheTable(load.mat())).forEach(load -> follow(load, 0));
    }

    /** Turns the pieces. A mat swings its cargo round. */
    void rotate(int[] pieces, int degrees) {
        List<Load> loads = loads(pieces);
        IntStream.of(pieces)
                .forEach(piece -> felt.pose(
                        piece, felt.pose(piece).turned(felt.pose(piece).angle() + degrees)));
        loads.forEach(load -> follow(load, degrees));
    }

    /** A mat, where it was, and what lay on it then. */
    private record Load(int mat, Point from, List<Integer> cargo) {}

    private List<Load> loads(int[] pieces) {
        Set<Integer> lifted = IntStream.of(pieces).boxed().collect(Collectors.toSet());
        return IntStream.of(furniture.hasMats ? pieces : new int[0])
                .filter(mat -> isOnTheTable(mat) && outward(mat).automation().mat() != null)
                .mapToObj(mat -> new Load(
                        mat,
                        position(mat).orElseThrow(),
                        IntStream.of(TablePlaces.cargo(mat, state))
                                .filter(piece -> !lifted.contains(piece))
                                .boxed()
                                .toList()))
                .toList();
    }

    private void follow(Load load, int degrees) {
        Point to = position(load.mat()).orElseThrow();
        carry(
                load.cargo().stream().mapToInt(piece -> piece).toArray(),
                piece -> {
                    Point at = position(piece).orElseThrow();
                    Point off = TablePlaces.turned(
                            at.x() - load.from().x(), at.y() - load.from().y(), degrees);
                    return drop(furniture.map(stacks.place(load.mat())), to.x() + off.x(), to.y() + off.y(), false);
                },
                Way.ON_TOP);
        load.cargo().forEach(piece -> felt.pose(piece, TableValues.riding(felt.pose(piece))));
    }

    /** Puts a piece's stack in front of all others, as picking it up would. */
    void bringForward(int piece) {
        if (isOnTheTable(piece)
                && outward(piece).stacks()
                && !outward(piece).fixed()
                && isOpen(stacks.place(piece))
                && felt.pose(piece).onlyFor() == null) {
            int height = heightOver(stacks.place(piece));
            IntStream.of(TablePlaces.stack(piece, state))
                    .forEach(each -> felt.pose(
                            each, felt.pose(each).lying(felt.pose(each).at(), height)));
        }
    }

    private void carry(int[] pieces, IntFunction<Landing> where, Way way) {
        int[] ordered = hand.bottomUp(pieces);
        List<Landing> landings = IntStream.of(ordered).mapToObj(where).toList();
        Map<Integer, Integer> heights = new HashMap<>();
        for (int i = 0; i < ordered.length; i++) {
            int next = way == Way.UNDER ? ordered.length - 1 - i : i;
            int to = catalog.place(landings.get(next).place());
            int height = way == Way.UNDER || furniture.map(to) < 0
                    ? 0
                    : heights.computeIfAbsent(isOpen(to) ? -1 - furniture.map(to) : to, unused -> heightOver(to));
            move(ordered[next], landings.get(next), way, height);
        }
        landings.stream()
                .map(landing -> catalog.place(landing.place()))
                .distinct()
                .filter(this::isAlwaysShuffled)
                .forEach(pile -> GameBuiltins.shuffle(pile, state));
    }

    private boolean isAlwaysShuffled(int place) {
        return furniture
                .pile(place)
                .filter(pile -> pile.shuffle() == Table.Shuffle.ALWAYS)
                .isPresent();
    }

    /** Only pieces in plain sight count, or the number would tell of moves made in private. */
    private int heightOver(int place) {
        hand.spend(stacks.count());
        int map = furniture.map(place);
        boolean open = isOpen(place);
        return 1
                + felt.highest(piece -> open
                        ? furniture.map(stacks.place(piece)) == map && isOpen(stacks.place(piece))
                        : stacks.place(piece) == place);
    }

    boolean isOpen(int place) {
        return Sight.seesInto(state, Sight.SPECTATOR, place);
    }

    private void move(int piece, Landing landing, Way way, int height) {
        int from = stacks.place(piece);
        int to = catalog.place(landing.place());
        if (hand.carried != null && !hand.automatic) {
            hand.carried.putIfAbsent(piece, TableValues.Lying.of(piece, state));
        }
        if (!hand.automatic && Sight.screened(state, hand.seat, to)) {
            throw hand.refuse("{0} is behind another seat's screen", hand.name(to));
        }
        boolean stowed = isStowage(to);
        if (stowed || !isOpen(to) || way == Way.FACE_DOWN) {
            hand.requireAccess(piece);
        }
        boolean scripted = outward(piece).automation().scripted();
        boolean moves = from != to || !Objects.equals(felt.pose(piece).at(), landing.at());
        Pose pose = furniture.automated && (moves || !hand.automatic)
                ? TableValues.leaving(felt.pose(piece), catalog.places.get(from).id())
                : felt.pose(piece);
        pose = FaceVisibility.in(place(to), pose);
        Point left = position(piece).orElse(null);
        boolean onward = furniture.map(from) >= 0 && furniture.map(from) == furniture.map(to) && !isStowage(from);
        if (stowed || !onward || isOpen(from) != isOpen(to)) {
            pose = pose.marked(scripted && pose.moved(), List.of());
        } else if (moves) {
            pose = marked(pose, outward(piece), left);
        }
        if (from != to || way == Way.FACE_DOWN) {
            turn(piece, from, to, way);
        }
        felt.pose(
                piece,
                stowed
                        ? pose.lying(landing.at(), 0).turned(scripted ? pose.angle() : 0)
                        : pose.lying(landing.at(), height));
        SeenFaces.follow(state, piece, to);
        if (way == Way.UNDER) {
            stacks.moveToBottom(piece, to);
        } else {
            stacks.moveToTop(piece, to);
        }
    }

    private static Pose marked(Pose pose, Trait trait, @Nullable Point left) {
        List<Point> trail = new ArrayList<>(pose.trail());
        if (trait.trail() && left != null) {
            trail.add(left);
        }
        return pose.marked(
                pose.moved() || trait.marksMoves(),
                trail.subList(Math.max(0, trail.size() - LONGEST_TRAIL), trail.size()));
    }

    boolean isOnTheTable(int piece) {
        return furniture.map(stacks.place(piece)) >= 0 && !isStowage(stacks.place(piece));
    }

    /** Whether the place itself decides which way up its pieces are. */
    private boolean isStowage(int place) {
        ModuleIndex.Place declared = catalog.places.get(place);
        return switch (declared.role()) {
            case HAND, DECK, DISCARDS, SUPPLY -> true;
            default -> !Sight.includes(state, declared.seenBy(), declared.owner(), hand.seat);
        };
    }

    private void turn(int piece, int from, int to, Way way) {
        Role role = catalog.places.get(to).role();
        boolean drawnBlind = catalog.places.get(from).role() == Role.DECK
                && !DeckBuiltins.isFaceUp(from, state)
                && role != Role.OUT
                && !(hand.automatic && outward(piece).automation().scripted())
                && !furniture.pile(from).map(Table.Pile::drawsFaceUp).orElse(false);
        if (role == Role.HAND || role == Role.DECK || role == Role.DISCARDS) {
            FaceVisibility.faceUp(stacks, piece);
        } else if (isStowage(to)) {
            FaceVisibility.usual(state, piece);
        } else if (way == Way.FACE_DOWN || drawnBlind) {
            FaceVisibility.faceDown(stacks, piece, hand.seat);
        } else if (role == Role.OUT
                && !Sight.knows(state, Sight.SPECTATOR, piece)
                && !FaceVisibility.isDown(stacks, piece)) {
            // Taking a secret out of play does not tell it.
            FaceVisibility.faceDown(stacks, piece, Sight.knows(state, hand.seat, piece) ? hand.seat : -1);
        } else if (isStowage(from) && catalog.places.get(from).role() != Role.SUPPLY) {
            FaceVisibility.usual(state, piece);
        }
    }

    private ModuleIndex.Place place(int number) {
        return catalog.places.get(number);
    }
}
