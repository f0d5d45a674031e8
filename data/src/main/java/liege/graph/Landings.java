package liege.graph;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import liege.model.Area;
import liege.model.GameMap;
import liege.model.Module;
import liege.model.Point;
import liege.model.Space;
import liege.model.Table;
import org.jspecify.annotations.Nullable;

/** Where the places of a module lie, and which of them takes a piece that is dropped at a point. */
public final class Landings {

    /**
     * Where a dropped piece ends up.
     *
     * @param at null where the place decides, as for a piece in the middle of a space
     */
    public record Landing(String place, @Nullable Point at) {}

    private record Tray(String place, Area area, boolean pile) {}

    private record Board(
            GameMap map,
            List<Tray> trays,
            boolean snaps,
            boolean secret,
            Set<String> loose,
            double unit,
            MapZones zones,
            SpaceFinder shapes) {}

    private final Map<String, Board> boards = new HashMap<>();
    private final Map<String, String> maps = new HashMap<>();
    private final Map<String, Point> centres = new HashMap<>();

    /** For each map that is not in play, the one that is used in its place. */
    private final Map<String, String> replaced = new HashMap<>();

    /** By a seat's hand, the map that serves as it. */
    private final Map<String, String> hands = new HashMap<>();

    private final Map<String, String> deckNames = new HashMap<>();

    public Landings(Module module) {
        module.decks().forEach(deck -> deckNames.put(deck.id() + ".deck", deck.name()));
        for (Table.Mat mat : module.table().maps()) {
            Optional.ofNullable(mat.insteadOf()).ifPresent(used -> replaced.put(mat.map(), used));
            if (mat.hand() && mat.insteadOf() == null) {
                hands.putIfAbsent(mat.owner() + ".hand", mat.map());
            }
        }
        for (GameMap map : module.maps()) {
            List<Tray> trays = new ArrayList<>();
            for (Table.Pile pile : module.table().decks()) {
                if (map.id().equals(pile.map())) {
                    trays.add(new Tray(pile.deck() + ".deck", reach(pile, module), true));
                    Optional.ofNullable(pile.discards())
                            .ifPresent(area -> trays.add(new Tray(pile.deck() + ".discards", area, true)));
                }
            }
            map.boxes().forEach(box -> trays.add(new Tray(box.id(), box.area(), false)));
            trays.forEach(tray -> note(tray.place(), map, centre(tray.area())));
            map.spaces().forEach(space -> note(space.id(), map, space.at()));
            note(map.id() + Table.GROUND, map, new Point(map.width() / 2, map.height() / 2));
            Optional<Table.Mat> mat = module.table().mat(map.id());
            boards.put(
                    map.id(),
                    new Board(
                            map,
                            trays,
                            mat.map(Table.Mat::snap).orElse(true),
                            mat.map(Table.Mat::owner).isPresent(),
                            new HashSet<>(mat.map(Table.Mat::loose).orElse(List.of())),
                            mat.map(Table.Mat::unit).orElse(0.0),
                            new MapZones(map, mat.map(Table.Mat::boards).orElse(List.of())),
                            new SpaceFinder(map)));
        }
    }

    /** On a map with boards, a deck that has cards of its own takes a drop only over them. */
    private static Area reach(Table.Pile pile, Module module) {
        Point centre = centre(pile.area());
        return module.decks().stream()
                .filter(deck -> deck.id().equals(pile.deck()))
                .filter(deck -> module.table()
                        .mat(String.valueOf(pile.map()))
                        .filter(mat -> !mat.boards().isEmpty())
                        .isPresent())
                .flatMap(deck -> deck.cards().stream().limit(1))
                .flatMap(card -> module.layouts().stream()
                        .filter(layout -> layout.id().equals(card.faces().get(0).layout())))
                .findFirst()
                .map(card -> new Area(
                        centre.x() - card.width() / 2, centre.y() - card.height() / 2, card.width(), card.height()))
                .orElse(pile.area());
    }

    private void note(String place, GameMap map, Point centre) {
        maps.put(place, map.id());
        centres.put(place, centre);
    }

    /** The map that a place is on; nothing for a hand or any other place beside the table. */
    public Optional<String> map(String place) {
        return Optional.ofNullable(maps.get(place));
    }

    public Optional<Point> centre(String place) {
        return Optional.ofNullable(centres.get(place));
    }

    /** The map that is used in this game for one of a choice of boards. */
    public GameMap inPlay(String map) {
        return board(map).map();
    }

    /** The place that holds a seat's cards: its hand, or the ground of the map that serves as that. */
    public String holder(String place) {
        return hands.containsKey(place) ? hands.get(place) + Table.GROUND : place;
    }

    /** The length that counts as 1 on a map. */
    public double unit(String map) {
        return board(map).unit() > 0 ? board(map).unit() : 1;
    }

    /** The boards and zones of a map, or of the one that is used in its place. */
    public MapZones zones(String map) {
        return board(map).zones();
    }

    private Board board(String map) {
        return Optional.ofNullable(boards.get(replaced.getOrDefault(map, map))).orElseThrow();
    }

    /** What a position is called: by the deck that lies just there, or by its zone or board, or else by its space. */
    public Optional<String> locationName(String map, Point point) {
        Board board = board(map);
        return board.trays().stream()
                .filter(tray -> tray.pile() && centre(tray.area()).equals(point))
                .flatMap(tray -> Stream.ofNullable(deckNames.get(tray.place())))
                .findFirst()
                .or(() -> board.zones().isEmpty()
                        ? spaceAt(map, point).map(Space::name)
                        : board.zones().label(point));
    }

    /** The space that a point is in, also on a private map. */
    public Optional<Space> spaceAt(String map, Point point) {
        Board board = board(map);
        return board.zones().isEmpty()
                ? Optional.ofNullable(board.shapes().at(point))
                : board.zones().spaceAt(point);
    }

    /** Where a piece lands that is sent to a place. One on a board that is not in play stands for its namesake. */
    public Landing into(String wanted) {
        String place = holder(wanted);
        Board board = boards.get(maps.getOrDefault(place, ""));
        boolean pile = place.endsWith(".deck") || place.endsWith(".discards");
        if (board != null && !pile && replaced.containsKey(board.map().id())) {
            return board.map().spaces().stream()
                    .filter(space -> space.id().equals(place))
                    .flatMap(space -> board(board.map().id()).map().spaces().stream()
                            .filter(other -> other.name().equals(space.name())))
                    .findFirst()
                    .map(namesake -> into(namesake.id()))
                    .orElseGet(() -> drop(board.map().id(), centre(place).orElseThrow(), false));
        }
        return board != null && !pile && (board.secret() || place.endsWith(Table.GROUND))
                ? new Landing(board.map().id() + Table.GROUND, centres.get(place))
                : new Landing(place, null);
    }

    /**
     * Where a piece lands. Decks come first, then boxes, then the nearest space that holds the point, then the first
     * area that does; on a map with boards, those decide. On a private map every piece is on the ground, since others may count what each place holds.
     *
     * @param snap false to keep the piece where it is dropped, and off any deck
     */
    public Landing drop(String wanted, Point point, boolean snap) {
        Board board = board(wanted);
        String map = board.map().id();
        for (Tray tray : board.trays()) {
            if (tray.pile() && snap && holds(tray.area(), point)) {
                return new Landing(tray.place(), null);
            } else if (!tray.pile() && !board.secret() && holds(tray.area(), point)) {
                return new Landing(tray.place(), snap && board.snaps() ? null : point);
            }
        }
        if (!board.zones().isEmpty()) {
            Point at = snap && board.snaps() ? board.zones().snap(point) : point;
            Space space = board.secret() ? null : board.zones().spaceAt(at).orElse(null);
            return space == null
                    ? new Landing(map + Table.GROUND, at)
                    : new Landing(space.id(), MapZones.distance(space, at) < MapZones.CENTRED ? null : at);
        }
        Space space = board.shapes().at(point);
        boolean centred = space != null
                && snap
                && board.snaps()
                && space.outline().isEmpty()
                && !board.loose().contains(space.id());
        if (space == null || board.secret()) {
            return new Landing(map + Table.GROUND, space != null && centred ? space.at() : point);
        }
        return new Landing(space.id(), centred ? null : point);
    }

    private static Point centre(Area area) {
        return new Point(area.x() + area.width() / 2, area.y() + area.height() / 2);
    }

    private static boolean holds(Area area, Point point) {
        return point.x() >= area.x()
                && point.x() <= area.x() + area.width()
                && point.y() >= area.y()
                && point.y() <= area.y() + area.height();
    }
}
