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
import liege.graph.Landings.Landing;
import liege.model.Audience;
import liege.model.GameMap;
import liege.model.Point;
import liege.model.Pose;
import liege.model.Table;
import liege.model.Trait;
import org.jspecify.annotations.Nullable;

/** Carries pieces from place to place by hand, and settles what that does to their secrets and marks. */
final class PieceCarrier {
    private static final int LONGEST_TRAIL = 32;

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
        return furniture.landings.drop(
                sheet.id(), new Point(within(x, sheet.width()), within(y, sheet.height())), snap);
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
        return Math.abs(point.x() - centre.x()) <= size.x() / 2 && Math.abs(point.y() - centre.y()) <= size.y() / 2;
    }

    private static double within(double coordinate, double most) {
        return Math.round(Math.max(0, Math.min(most, coordinate)) * 100) / 100.0;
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

    /** Moves the pieces, keeping the order in which they lie. */
    void move(int[] pieces, IntFunction<Landing> where, Way way) {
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
                + IntStream.range(0, stacks.count())
                        .filter(piece -> open
                                ? furniture.map(stacks.place(piece)) == map && isOpen(stacks.place(piece))
                                : stacks.place(piece) == place)
                        .filter(piece -> felt.pose(piece).onlyFor() == null)
                        .map(piece -> felt.pose(piece).height())
                        .max()
                        .orElse(0);
    }

    boolean isOpen(int place) {
        return catalog.places.get(place).seenBy() == Audience.ALL && stacks.screen(place) < 0;
    }

    private void move(int piece, Landing landing, Way way, int height) {
        int from = stacks.place(piece);
        int to = catalog.place(landing.place());
        if (Sight.screened(state, hand.seat, to)) {
            throw hand.refuse("{0} is behind another seat's screen", hand.name(to));
        }
        boolean stowed = isStowage(to);
        if (stowed || !isOpen(to) || way == Way.FACE_DOWN) {
            hand.requireAccess(piece);
        }
        Pose pose = FaceVisibility.in(place(to), felt.pose(piece));
        Point left = position(piece).orElse(null);
        boolean onward = furniture.map(from) >= 0 && furniture.map(from) == furniture.map(to) && !isStowage(from);
        if (stowed || !onward || isOpen(from) != isOpen(to)) {
            pose = pose.marked(false, List.of());
        } else if (from != to || !Objects.equals(pose.at(), landing.at())) {
            pose = marked(pose, outward(piece), left);
        }
        if (from != to || way == Way.FACE_DOWN) {
            turn(piece, from, to, way);
        }
        felt.pose(piece, stowed ? pose.lying(landing.at(), 0).turned(0) : pose.lying(landing.at(), height));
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
                && catalog.places.get(from).seenBy() == Audience.NOBODY
                && role != Role.OUT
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
