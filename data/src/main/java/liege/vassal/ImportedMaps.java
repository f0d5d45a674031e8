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
final class ImportedMaps {
    /** @param at the position, unless it is the centre of the space or the place is a hand */
    record Place(String id, @Nullable Point at) {}

    /** A point of a map, or with no map a hand. */
    record Position(MapWindow window, @Nullable ImportedMap sheet, Point at) {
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

    final List<MapWindow> windows = new ArrayList<>();

    /** The main one first. */
    final List<ImportedMap> sheets = new ArrayList<>();

    private final ImportAccount ledger;

    ImportedMaps(
            BuildElement module,
            ImportedSeats seats,
            List<SavedGame> saves,
            ModuleImages images,
            ImportAccount ledger) {
        this.ledger = ledger;
        UniqueIds ids = new UniqueIds("table", "my");
        Set<String> handed = new HashSet<>();
        for (BuildElement map : module.all("Map", "PrivateMap", "PlayerHand", "WidgetMap")) {
            MapWindow window = new MapWindow(map, seats.owner(map).orElse(null));
            windows.add(window);
            if (map.is("PlayerHand")
                    && window.owner != null
                    && map.all("DrawPile", "Region", "Zone", "HexGrid", "SquareGrid")
                            .isEmpty()
                    && handed.add(window.owner)) {
                map.all("Board", "setup").forEach(BuildElement::take);
                ledger.skip(
                        "map that became a hand", "every seat has a hand, which needs no map or board", map.where());
            } else {
                window.arrange(saves, images, ledger);
                window.makeSheets(ids, ledger);
                sheets.addAll(window.sheets);
            }
        }
        List<ImportedMap> open = windows.stream()
                .filter(window -> window.element.is("Map"))
                .map(window -> window.sheets.get(0))
                .toList();
        double largest = open.stream().mapToDouble(ImportedMaps::area).max().orElse(0);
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
            throw new ImportTooLarge("it has more than " + Limits.SPACES + " regions and zones");
        }
        UniqueIds spaces = new UniqueIds();
        for (ImportedMap sheet : sheets) {
            room = sheet.addGrids(spaces, room, ledger);
        }
        sheets.forEach(sheet -> sheet.addSpaces(spaces));
    }

    private static double area(ImportedMap sheet) {
        return sheet.size().x() * sheet.size().y();
    }

    /** The map that stands in for the main one where a set-up chooses other boards for it. */
    Optional<ImportedMap> replacingMain(SavedGame save) {
        return windows.stream()
                .filter(window -> !sheets.isEmpty() && window.sheets.contains(sheets.get(0)))
                .flatMap(window -> window.sheet(save).stream())
                .filter(sheet -> sheet != sheets.get(0))
                .findFirst();
    }

    Optional<MapWindow> window(String name) {
        // Old versions wrote Map0, Map1 and so on for a map's name.
        return windows.stream()
                .filter(window -> window.element.get("mapName").equals(name))
                .findFirst()
                .or(() -> Optional.of(name)
                        .filter(id -> id.startsWith("Map"))
                        .flatMap(id -> EncodedValues.whole(id.substring(3)))
                        .filter(i -> i >= 0 && i < windows.size())
                        .map(windows::get));
    }

    /** Where an at-start stack or a deck lies. */
    Optional<Position> position(BuildElement holder) {
        List<BuildElement> around = holder.ancestors();
        return windows.stream()
                .filter(window -> around.contains(window.element))
                .reduce((outer, inner) -> inner)
                .map(window -> {
                    String board = holder.get("owningBoard");
                    ImportedMap sheet = window.sheet(board).orElse(null);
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
                                    holder.where() + ": " + EncodedValues.name(holder.get("location")));
                        }
                        at = named.orElse(at);
                    }
                    return new Position(window, sheet, at);
                });
    }

    /** The entries of the table's section on maps. */
    YamlWriter mats() {
        YamlWriter mats = new YamlWriter();
        windows.forEach(window -> window.sheets.forEach(sheet ->
                mats.put(sheet.id, new YamlWriter().put("owner", window.owner).put("loose", sheet.loose()))));
        return mats;
    }
}
