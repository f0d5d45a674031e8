package liege.vassal;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import liege.model.Point;
import liege.vassal.encoding.EncodedValues;
import liege.vassal.encoding.ImportTooLarge;
import liege.vassal.encoding.UniqueIds;
import liege.vassal.encoding.YamlWriter;
import liege.yaml.Limits;
import org.jspecify.annotations.Nullable;

/** All the maps of a module, and the places that VASSAL's positions come to on them. */
final class ImportedMaps {
    private static final int MOST_CHOICES = 40;
    private static final int MOST_NEW_GAMES = 200;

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

    /** Before VASSAL 3.4.6 a deck on no board lay where its numbers said, and the boards of such a module are drawn for that. */
    private final boolean beforeMargins;

    ImportedMaps(
            BuildElement module,
            ImportedSeats seats,
            List<SavedGame> saves,
            ModuleImages images,
            ImportAccount ledger) {
        this.ledger = ledger;
        beforeMargins = module.get("VassalVersion").matches("(?s)([12]|3\\.[0-3]|3\\.4\\.[0-5])(\\D.*)?");
        UniqueIds ids = new UniqueIds("table", "my");
        for (BuildElement map : module.all("Map", "PrivateMap", "PlayerHand", "WidgetMap")) {
            MapWindow window = new MapWindow(map, seats.owner(map).orElse(null));
            windows.add(window);
            window.arrange(saves, images, ledger);
            window.makeSheets(ids);
            sheets.add(window.sheets.get(0));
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
        // Ids are handed out in this order, so that one more choice of boards changes none of them.
        List<List<ImportedMap>> tiers = List.of(
                sheets.stream().filter(sheet -> !sheet.map.isAdded()).toList(),
                windows.stream()
                        .filter(window -> !window.element.isAdded())
                        .flatMap(window -> window.offered().stream().skip(1))
                        .toList(),
                windows.stream()
                        .flatMap(window -> window.sheets.stream()
                                .skip(
                                        window.element.isAdded()
                                                ? 0
                                                : window.offered().size()))
                        .toList());
        windows.forEach(window -> sheets.addAll(window.sheets.subList(1, window.sheets.size())));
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
        for (List<ImportedMap> tier : tiers) {
            for (ImportedMap sheet : tier) {
                room = sheet.addGrids(spaces, room, ledger);
            }
            tier.forEach(sheet -> sheet.addSpaces(spaces));
        }
    }

    private static double area(ImportedMap sheet) {
        return sheet.size().x() * sheet.size().y();
    }

    /** The maps that a set-up has in place of the usual ones. */
    List<ImportedMap> chosen(SavedGame save) {
        return windows.stream()
                .flatMap(window -> window.sheet(save).filter(sheet -> sheet != window.sheets.get(0)).stream())
                .toList();
    }

    /** The ways to choose boards for a new game, the usual one first. Where they are too many, one map varies at a time. */
    List<List<ImportedMap>> choices() {
        List<List<ImportedMap>> choices = new ArrayList<>(List.of(List.of()));
        for (MapWindow window : windows) {
            List<ImportedMap> others =
                    window.offered().subList(1, window.offered().size());
            boolean few = (long) choices.size() * window.offered().size() <= MOST_CHOICES;
            for (List<ImportedMap> earlier : List.copyOf(few ? choices : choices.subList(0, 1))) {
                others.forEach(sheet -> choices.add(
                        Stream.concat(earlier.stream(), Stream.of(sheet)).toList()));
            }
        }
        return choices.stream().limit(MOST_NEW_GAMES).toList();
    }

    /** The boards in play on the maps that offer a choice, by name. */
    String describe(List<ImportedMap> chosen) {
        return windows.stream()
                .filter(window -> window.offered().size() > 1)
                .map(window -> PlacedBoard.names(inPlay(window, chosen).boards))
                .collect(Collectors.joining("; "));
    }

    private static ImportedMap inPlay(MapWindow window, List<ImportedMap> chosen) {
        return chosen.stream().filter(window.sheets::contains).findFirst().orElse(window.sheets.get(0));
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

    private Optional<MapWindow> windowOf(BuildElement holder) {
        List<BuildElement> around = holder.ancestors();
        return windows.stream()
                .filter(window -> around.contains(window.element))
                .reduce((outer, inner) -> inner);
    }

    private static String board(BuildElement holder) {
        return holder.get("owningBoard").replace("<any>", "");
    }

    /** Where an at-start stack or a deck lies, on the first map that has its board. */
    Optional<Position> position(BuildElement holder) {
        Optional<Position> position = windowOf(holder)
                .flatMap(window -> window.sheet(board(holder)).flatMap(sheet -> position(holder, window, sheet)));
        if (position.isEmpty()) {
            holder.all("PieceSlot", "CardSlot")
                    .forEach(slot -> ledger.skip(
                            "piece that is not laid out",
                            "its board is not one of its map's, so VASSAL does not lay it out either",
                            slot.where()));
        } else if (isLocated(holder)
                && Objects.requireNonNull(position.get().sheet())
                        .locate(board(holder), holder.get("location"))
                        .isEmpty()) {
            ledger.skip(
                    "grid location",
                    "the map has no such place, so the stored coordinates are used",
                    holder.where() + ": " + EncodedValues.name(holder.get("location")));
        }
        return position;
    }

    /** Likewise for one choice of boards; nothing if its board is not in play. */
    Optional<Position> position(BuildElement holder, List<ImportedMap> chosen) {
        return windowOf(holder).flatMap(window -> position(holder, window, inPlay(window, chosen)));
    }

    private static boolean isLocated(BuildElement holder) {
        return holder.flag("useGridLocation") && !holder.get("location").isBlank();
    }

    private Optional<Position> position(BuildElement holder, MapWindow window, ImportedMap sheet) {
        String board = board(holder);
        // VASSAL measures from the board's corner, even if the board is turned. Without one, it measures from the
        // margins.
        Optional<Point> corner = board.isEmpty()
                ? Optional.of(beforeMargins && holder.is("DrawPile") ? new Point(0, 0) : sheet.margins())
                : sheet.board(board).map(laid -> new Point(laid.x(), laid.y()));
        return corner.map(from -> new Point(from.x() + holder.number("x", 0), from.y() + holder.number("y", 0)))
                .map(at -> isLocated(holder)
                        ? sheet.locate(board, holder.get("location")).orElse(at)
                        : at)
                .map(at -> new Position(window, sheet, at));
    }

    /** The entries of the table's section on maps. */
    YamlWriter mats(Function<BuildElement, String> deckIds) {
        YamlWriter mats = new YamlWriter();
        for (MapWindow window : windows) {
            for (ImportedMap sheet : window.sheets) {
                List<String> own = window.element.all("DrawPile").stream()
                        .filter(deck -> window.sheets.size() > 1)
                        .filter(deck -> window.sheets.stream()
                                .filter(each -> each.board(board(deck)).isPresent())
                                .toList()
                                .equals(List.of(sheet)))
                        .map(deckIds)
                        .toList();
                mats.put(
                        sheet.id,
                        new YamlWriter()
                                .put("instead-of", sheet == window.sheets.get(0) ? "" : window.sheets.get(0).id)
                                .put("own-decks", own)
                                .put("owner", window.owner)
                                .put("hand", window.owner != null && window.element.is("PlayerHand"), false)
                                .put("unit", window.unit(), 0)
                                .put("boards", new BoardZones(sheet).yaml()));
            }
        }
        return mats;
    }
}
