package liege.engine;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.IntStream;
import liege.engine.PieceCarrier.Way;
import liege.engine.View.Role;
import liege.graph.Landings.Landing;
import liege.model.Area;
import liege.model.GameMap;
import liege.model.Point;
import liege.model.Zone;
import liege.rules.type.Builtin;

/** The builtins that say where pieces lie on the free table, and put them elsewhere. Maps go by their names or ids. */
final class TablePlaces {
    private TablePlaces() {}

    private static Optional<GameMap> map(int piece, TableRun run) {
        int map = run.state.catalog.furniture().map(run.values.place(piece));
        return map < 0
                ? Optional.empty()
                : Optional.of(run.state.catalog.module.maps().get(map));
    }

    static String mapName(int piece, TableRun run) {
        return map(piece, run).map(GameMap::name).orElse("");
    }

    static String zoneName(int piece, TableRun run) {
        return at(
                piece,
                run,
                (map, point) -> run.state
                        .catalog
                        .furniture()
                        .landings
                        .zones(map)
                        .zoneAt(point)
                        .map(Zone::name));
    }

    private static String at(int piece, TableRun run, BiFunction<String, Point, Optional<String>> name) {
        run.state.spend(200);
        return map(piece, run)
                .flatMap(map -> run.values.position(piece).flatMap(point -> name.apply(map.id(), point)))
                .orElse("");
    }

    private static int[] text(State state, Function<TableRun, String> words) {
        return TextBuiltins.text(TableRun.of(state, words), state);
    }

    @Builtin(".map_name(piece) -> text")
    static int[] mapName(int piece, State state) {
        return text(state, run -> mapName(piece, run));
    }

    @Builtin(".zone_name(piece) -> text")
    static int[] zoneName(int piece, State state) {
        return text(state, run -> zoneName(piece, run));
    }

    @Builtin(".board_name(piece) -> text")
    static int[] boardName(int piece, State state) {
        return text(
                state,
                run -> at(
                        piece,
                        run,
                        (map, point) -> state.catalog
                                .furniture()
                                .landings
                                .zones(map)
                                .boardAt(point)
                                .map(Zone::name)));
    }

    @Builtin(".place_name(piece) -> text")
    static int[] placeName(int piece, State state) {
        return text(state, run -> at(piece, run, state.catalog.furniture().landings::locationName));
    }

    @Builtin(".deck_name(piece) -> text")
    static int[] deckName(int piece, State state) {
        return text(state, run -> {
            ModuleIndex.Place place = state.catalog.places.get(run.values.place(piece));
            return place.role() == Role.DECK ? place.name() : "";
        });
    }

    @Builtin(".x(piece) -> int")
    static int across(int piece, State state) {
        return TableRun.of(
                state,
                run -> run.values
                        .position(piece)
                        .map(at -> (int) Math.round(at.x()))
                        .orElse(0));
    }

    @Builtin(".y(piece) -> int")
    static int down(int piece, State state) {
        return TableRun.of(
                state,
                run -> run.values
                        .position(piece)
                        .map(at -> (int) Math.round(at.y()))
                        .orElse(0));
    }

    @Builtin(".in_play(piece) -> bool")
    static boolean inPlay(int piece, State state) {
        return TableRun.of(state, run -> isInPlay(run.values.place(piece), state));
    }

    private static boolean isInPlay(int place, State state) {
        Role role = state.catalog.places.get(place).role();
        return role != Role.SUPPLY && role != Role.OUT;
    }

    /** By map and from the bottom up, but each deck from its top. */
    @Builtin("table_pieces() -> [piece]")
    static int[] all(State state) {
        state.spend(5 * state.stacks.count() + state.catalog.places.size() / 8);
        FreeTableFacts facts = state.catalog.furniture();
        return TableRun.of(
                state,
                run -> IntStream.range(0, state.catalog.places.size())
                        .filter(place -> state.stacks.size(place) > 0 && isInPlay(place, state))
                        .flatMap(place -> {
                            int[] stack = state.stacks.at(place);
                            boolean deck = state.catalog.places.get(place).role() == Role.DECK;
                            return IntStream.range(0, stack.length).map(i -> stack[deck ? stack.length - 1 - i : i]);
                        })
                        .filter(piece -> run.values.isNoticed(piece) && !Sight.isInvisible(state, run.hand.seat, piece))
                        .boxed()
                        .sorted(Comparator.comparingInt((Integer piece) -> facts.map(state.stacks.place(piece)))
                                .thenComparingInt(
                                        piece -> run.values.pose(piece).height()))
                        .mapToInt(piece -> piece)
                        .toArray());
    }

    /** Those that lie just where it does, from the bottom up. */
    @Builtin("stack_of(piece) -> [piece]")
    static int[] stack(int piece, State state) {
        int[] there = state.stacks.at(state.stacks.place(piece));
        state.spend(5 * there.length);
        return TableRun.of(state, run -> {
            boolean piled = state.catalog.places.get(state.stacks.place(piece)).role() == Role.DECK;
            PieceCarrier mover = new PieceCarrier(run.hand);
            return IntStream.of(there)
                    .filter(other -> other == piece
                            || (run.values.isNoticed(other)
                                    && (piled
                                            || (run.values.position(other).equals(run.values.position(piece))
                                                    && mover.outward(other).stacks()
                                                    && mover.outward(piece).stacks()
                                                    && mover.outward(other).layer()
                                                            == mover.outward(piece)
                                                                    .layer()))))
                    .toArray();
        });
    }

    /** The topmost mat under a piece of cargo. */
    @Builtin("mat_of(piece) -> piece")
    static int mat(int piece, State state) {
        return TableRun.of(state, run -> mat(piece, run));
    }

    static int mat(int piece, TableRun run) {
        Integer ridden = run.values.ridden.get(piece);
        if (ridden != null) {
            return ridden;
        }
        State state = run.state;
        FreeTableFacts facts = state.catalog.furniture();
        int place = run.values.place(piece);
        Point at = run.values.position(piece).orElse(null);
        if (at == null
                || !run.trait(piece).automation().cargo()
                || state.catalog.places.get(place).role() == Role.DECK) {
            return -1;
        }
        state.spend(state.stacks.count() / 4);
        int found = -1;
        for (int other = 0; other < state.stacks.count(); other++) {
            Area area = run.trait(other).automation().mat();
            if (area != null
                    && other != piece
                    && facts.map(state.stacks.place(other)) == facts.map(place)
                    && run.values.isSeen(other)) {
                int mat = other;
                boolean under = run.values
                        .position(other)
                        .map(centre -> turned(
                                at.x() - centre.x(),
                                at.y() - centre.y(),
                                -run.values.pose(mat).angle()))
                        .filter(off -> off.x() >= area.x()
                                && off.x() < area.x() + area.width()
                                && off.y() >= area.y()
                                && off.y() < area.y() + area.height())
                        .isPresent();
                found = under
                                && (found < 0
                                        || run.values.pose(other).height()
                                                >= run.values.pose(found).height())
                        ? other
                        : found;
            }
        }
        return found;
    }

    static Point turned(double x, double y, int degrees) {
        double angle = Math.toRadians(degrees);
        return new Point(x * Math.cos(angle) - y * Math.sin(angle), x * Math.sin(angle) + y * Math.cos(angle));
    }

    @Builtin("cargo_of(piece) -> [piece]")
    static int[] cargo(int mat, State state) {
        return TableRun.of(
                state,
                run -> run.trait(mat).automation().mat() == null
                        ? new int[0]
                        : IntStream.of(all(state))
                                .filter(piece -> mat(piece, run) == mat)
                                .toArray());
    }

    /** So far to the right and down, as seen by something that is turned by an angle. */
    @Builtin("turned_by(int, int, int) -> [int]")
    static int[] turnedBy(int x, int y, int degrees) {
        Point point = turned(x, y, degrees);
        return new int[] {(int) Math.round(point.x()), (int) Math.round(point.y())};
    }

    @Builtin("pixels_between(piece, piece) -> int")
    static int between(int one, int other, State state) {
        return (int) Math.round(
                Math.hypot(across(one, state) - across(other, state), down(one, state) - down(other, state)));
    }

    private static int map(int[] name, State state) {
        return state.catalog.furniture().mapNamed(TextBuiltins.string(name, state));
    }

    @Builtin("has_map(text) -> bool")
    static boolean hasMap(int[] name, State state) {
        return map(name, state) >= 0;
    }

    private static int[] point(int[] map, State state, Function<String, Optional<Point>> where) {
        int number = map(map, state);
        state.spend(500);
        return number < 0
                ? new int[0]
                : where.apply(state.catalog.module.maps().get(number).id())
                        .map(at -> new int[] {(int) Math.round(at.x()), (int) Math.round(at.y())})
                        .orElse(new int[0]);
    }

    /** These three give x and y, or an empty list. A board that the map lacks has the map's own corner. */
    @Builtin("place_point(text, text) -> [int]")
    static int[] placePoint(int[] map, int[] name, State state) {
        return point(
                map,
                state,
                id -> state.catalog.furniture().landings.zones(id).locate(TextBuiltins.string(name, state)));
    }

    @Builtin("zone_point(text, text) -> [int]")
    static int[] zonePoint(int[] map, int[] name, State state) {
        return point(
                map,
                state,
                id -> state.catalog
                        .furniture()
                        .landings
                        .zones(id)
                        .zone(TextBuiltins.string(name, state))
                        .map(Zone::middle));
    }

    @Builtin("board_point(text, text) -> [int]")
    static int[] boardPoint(int[] map, int[] name, State state) {
        return point(
                map,
                state,
                id -> state.catalog
                        .furniture()
                        .landings
                        .zones(id)
                        .board(TextBuiltins.string(name, state))
                        .map(board -> new Point(
                                board.outline().stream()
                                        .mapToDouble(Point::x)
                                        .min()
                                        .orElse(0),
                                board.outline().stream()
                                        .mapToDouble(Point::y)
                                        .min()
                                        .orElse(0)))
                        .or(() -> Optional.of(new Point(0, 0))));
    }

    /** The pile of the deck that has this name or id, or None. */
    @Builtin("deck_named(text) -> space")
    static int deck(int[] name, State state) {
        String wanted = TextBuiltins.string(name, state);
        List<ModuleIndex.Place> places = state.catalog.places;
        state.spend(state.catalog.piles.length);
        return IntStream.of(state.catalog.piles)
                .filter(pile -> places.get(pile).name().equals(wanted)
                        || places.get(pile).id().equals(wanted + ".deck"))
                .findFirst()
                .orElse(-1);
    }

    /** It goes into a deck only if it comes to lie on the deck's very centre. */
    @Builtin(value = "put_at(piece, text, int, int, bool)", changes = true)
    static void put(int piece, int[] map, int x, int y, boolean snap, State state) {
        int number = map(map, state);
        if (number >= 0) {
            TableBuiltins.act(state, run -> {
                state.spend(1_000);
                PieceCarrier mover = new PieceCarrier(run.hand);
                TableLog log = new TableLog(run.hand);
                Landing landing = mover.put(
                        number, x, y, snap && run.trait(piece).automation().snaps());
                mover.move(new int[] {piece}, unused -> landing, Way.ON_TOP);
                log.moved(new int[] {piece});
            });
        }
    }
}
