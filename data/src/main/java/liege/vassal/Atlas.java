package liege.vassal;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import liege.model.Point;
import liege.yaml.Limits;
import org.jspecify.annotations.Nullable;

/** All the maps of a module, and the places that VASSAL's positions come to on them. */
final class Atlas {
    /** @param at the position, unless it is the centre of the space or the place is a hand */
    record Place(String id, @Nullable Point at) {}

    /** A point of a map, or with no map a hand. */
    record Position(Window window, @Nullable Sheet sheet, Point at) {
        /** The place, for a piece that starts here. */
        Place occupy() {
            if (sheet != null) {
                sheet.hold(at);
            }
            return place();
        }

        Place place() {
            if (sheet == null) {
                return new Place(window.owner + ".hand", null);
            }
            return sheet.spaceAt(at)
                    .map(spot -> new Place(spot.id(), spot.isAt(at) ? null : at))
                    .orElse(new Place(sheet.id + ".map", at));
        }
    }

    final List<Window> windows = new ArrayList<>();

    /** The main one first. */
    final List<Sheet> sheets = new ArrayList<>();

    private final Ledger ledger;

    Atlas(Element module, Seats seats, List<SavedGame> saves, Images images, Ledger ledger) {
        this.ledger = ledger;
        Ids ids = new Ids("table", "my");
        Set<String> handed = new HashSet<>();
        for (Element map : module.all("Map", "PrivateMap", "PlayerHand", "WidgetMap")) {
            Window window = new Window(map, seats.owner(map).orElse(null));
            windows.add(window);
            if (map.is("PlayerHand")
                    && window.owner != null
                    && map.all("DrawPile", "Region", "Zone", "HexGrid", "SquareGrid")
                            .isEmpty()
                    && handed.add(window.owner)) {
                map.all("Board", "setup").forEach(Element::take);
                ledger.skip(
                        "map that became a hand", "every seat has a hand, which needs no map or board", map.where());
            } else {
                window.arrange(saves, images, ledger);
                window.makeSheets(ids, ledger);
                sheets.addAll(window.sheets);
            }
        }
        List<Sheet> open = windows.stream()
                .filter(window -> window.element.is("Map"))
                .map(window -> window.sheets.get(0))
                .toList();
        double largest = open.stream().mapToDouble(Atlas::area).max().orElse(0);
        // VASSAL's main map is its first, but some modules put a stub there.
        open.stream()
                .filter(sheet -> area(sheet) >= largest / 10)
                .findFirst()
                .ifPresent(main -> Collections.rotate(sheets.subList(0, sheets.indexOf(main) + 1), 1));
        int room = Limits.SPACES
                - sheets.stream()
                        .flatMap(sheet -> sheet.boards.stream())
                        .mapToInt(laid ->
                                laid.board().element.all("Region", "Zone").size())
                        .sum();
        if (room < 0) {
            throw new Excess("it has more than " + Limits.SPACES + " regions and zones");
        }
        Ids spaces = new Ids();
        for (Sheet sheet : sheets) {
            room = sheet.addGrids(spaces, room, ledger);
        }
        sheets.forEach(sheet -> sheet.addSpaces(spaces));
    }

    private static double area(Sheet sheet) {
        return sheet.size().x() * sheet.size().y();
    }

    /** The map that stands in for the main one where a set-up chooses other boards for it. */
    Optional<Sheet> replacingMain(SavedGame save) {
        return windows.stream()
                .filter(window -> !sheets.isEmpty() && window.sheets.contains(sheets.get(0)))
                .flatMap(window -> window.sheet(save).stream())
                .filter(sheet -> sheet != sheets.get(0))
                .findFirst();
    }

    Optional<Window> window(String name) {
        // Old versions wrote Map0, Map1 and so on for a map's name.
        return windows.stream()
                .filter(window -> window.element.get("mapName").equals(name))
                .findFirst()
                .or(() -> Optional.of(name)
                        .filter(id -> id.startsWith("Map"))
                        .flatMap(id -> Texts.whole(id.substring(3)))
                        .filter(i -> i >= 0 && i < windows.size())
                        .map(windows::get));
    }

    /** Where an at-start stack or a deck lies. */
    Optional<Position> position(Element holder) {
        List<Element> around = holder.ancestors();
        return windows.stream()
                .filter(window -> around.contains(window.element))
                .reduce((outer, inner) -> inner)
                .map(window -> {
                    String board = holder.get("owningBoard");
                    Sheet sheet = window.sheet(board).orElse(null);
                    Point written = new Point(holder.number("x", 0), holder.number("y", 0));
                    if (sheet == null) {
                        return new Position(window, null, written);
                    }
                    // VASSAL measures from the board's corner or the map's margins, even if the board is turned.
                    Point corner = sheet.board(board)
                            .map(laid -> new Point(laid.x(), laid.y()))
                            .orElse(sheet.margins());
                    Point at = new Point(corner.x() + written.x(), corner.y() + written.y());
                    if (holder.flag("useGridLocation")
                            && !holder.get("location").isBlank()) {
                        Optional<Point> named = sheet.locate(board, holder.get("location"));
                        if (named.isEmpty()) {
                            ledger.skip(
                                    "grid location",
                                    "the map has no such place, so the stored coordinates are used",
                                    holder.where() + ": " + Texts.name(holder.get("location")));
                        }
                        at = named.orElse(at);
                    }
                    return new Position(window, sheet, at);
                });
    }

    /** The entries of the table's section on maps. */
    Yaml mats() {
        Yaml mats = new Yaml();
        windows.forEach(window -> window.sheets.forEach(sheet ->
                mats.put(sheet.id, new Yaml().put("owner", window.owner).put("loose", sheet.loose()))));
        return mats;
    }
}
