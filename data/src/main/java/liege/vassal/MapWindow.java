package liege.vassal;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import liege.vassal.encoding.EncodedList;
import liege.vassal.encoding.EncodedValues;
import liege.vassal.encoding.UniqueIds;
import org.jspecify.annotations.Nullable;

/** One of VASSAL's maps, and the map that each choice of its boards becomes. */
final class MapWindow {
    private static final int MOST_BOARDS = 400;

    final BuildElement element;

    /** The seat that alone sees it. */
    final @Nullable String owner;

    /** The usual choice first. */
    final List<ImportedMap> sheets = new ArrayList<>();

    private final List<VassalBoard> boards = new ArrayList<>();
    private final Map<List<PlacedBoard.Slot>, @Nullable ImportedMap> arrangements = new LinkedHashMap<>();

    /** How many of the choices a new game has. The rest are those of saved games. */
    private int offered;

    MapWindow(BuildElement element, @Nullable String owner) {
        this.element = element.take();
        this.owner = owner;
    }

    /** Reads the boards, and finds each way that the module or one of its set-ups arranges them. */
    void arrange(List<SavedGame> saves, ModuleImages images, ImportAccount ledger) {
        element.all("Board").forEach(board -> boards.add(new VassalBoard(board, images, ledger)));
        List<PlacedBoard.Slot> usual = element.all("setup").stream()
                .map(setup -> slots(setup.take().text().strip()))
                .filter(slots -> !slots.isEmpty())
                .findFirst()
                .orElseGet(() -> boards.stream().limit(1).map(MapWindow::alone).toList());
        arrangements.put(usual, null);
        for (BuildElement holder : element.all("SetupStack", "DrawPile")) {
            boards.stream()
                    .filter(board -> board.name().equals(holder.get("owningBoard")))
                    .findFirst()
                    .or(() -> boards.stream().findFirst())
                    .ifPresent(board -> board.hold(
                            holder.number("x", 0) + holder.number("width", 0) / 2.0,
                            holder.number("y", 0) + holder.number("height", 0) / 2.0));
        }
        boards.stream()
                .filter(board -> !element.flag("allowMultiple")
                        || usual.stream().noneMatch(slot -> slot.board().equals(board)))
                .forEach(board -> arrangements.put(List.of(alone(board)), null));
        offered = arrangements.size();
        for (SavedGame save : saves) {
            List<PlacedBoard.Slot> slots = slots(save);
            arrangements.put(slots, null);
            if (slots.size() == 1) {
                save.pieces().stream()
                        .filter(piece -> piece.map().equals(element.get("mapName")))
                        .forEach(piece -> slots.get(0).board().hold(piece.x(), piece.y()));
            }
        }
    }

    private static PlacedBoard.Slot alone(VassalBoard board) {
        return new PlacedBoard.Slot(board, 0, 0, false);
    }

    private List<PlacedBoard.Slot> slots(SavedGame save) {
        List<PlacedBoard.Slot> slots = slots(save.boards().getOrDefault(element.get("mapName"), ""));
        return slots.isEmpty() ? arrangements.keySet().iterator().next() : slots;
    }

    private List<PlacedBoard.Slot> slots(String command) {
        EncodedList words = EncodedList.of(command, '\t');
        Map<List<Integer>, PlacedBoard.Slot> slots = new LinkedHashMap<>();
        for (int i = 1; i + 2 < words.size() && slots.size() < MOST_BOARDS; i += 3) {
            EncodedList name = EncodedList.of(words.text(i), '/');
            int column = words.number(i + 1, 0);
            int row = words.number(i + 2, 0);
            boards.stream()
                    .filter(board -> board.name().equals(name.text(0)))
                    .findFirst()
                    .ifPresent(board -> slots.put(
                            List.of(column, row),
                            new PlacedBoard.Slot(
                                    board, column, row, name.text(1).equals("rev"))));
        }
        return List.copyOf(slots.values());
    }

    void makeSheets(UniqueIds ids) {
        String name = EncodedValues.name(element.name(), "Map");
        arrangements.replaceAll((slots, unused) -> {
            List<PlacedBoard> laid = PlacedBoard.arrange(
                    slots, Math.max(0, element.number("edgeWidth", 0)), Math.max(0, element.number("edgeHeight", 0)));
            String id = ids.take(sheets.isEmpty() ? name : name + " " + PlacedBoard.names(laid), "map");
            ImportedMap sheet = new ImportedMap(id, name, element, laid);
            sheets.add(sheet);
            return sheet;
        });
    }

    /** The choices that a new game has, the usual one first. */
    List<ImportedMap> offered() {
        return sheets.subList(0, offered);
    }

    /** The length that its line of sight counts as 1, where that is not a cell. */
    int unit() {
        return element.all("LOS_Thread").stream()
                .map(thread -> thread.number("scale", 0))
                .filter(scale -> scale > 0)
                .findFirst()
                .orElse(0);
    }

    /** The map that has the boards as a set-up arranges them. */
    Optional<ImportedMap> sheet(SavedGame save) {
        return Optional.ofNullable(arrangements.get(slots(save)));
    }

    /** The first map that has this board, or else the usual one. */
    Optional<ImportedMap> sheet(String board) {
        return sheets.stream()
                .filter(sheet -> sheet.board(board).isPresent())
                .findFirst()
                .or(() -> sheets.stream().findFirst());
    }
}
