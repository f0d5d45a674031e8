package liege.vassal;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** One of VASSAL's maps, and the maps or the hand that it becomes. */
final class MapWindow {
    private static final int MOST_BOARDS = 400;

    final BuildElement element;

    /** The seat that alone sees it. */
    final @Nullable String owner;

    /** None if it becomes its owner's hand. */
    final List<ImportedMap> sheets = new ArrayList<>();

    private final List<VassalBoard> boards = new ArrayList<>();
    private final Map<List<PlacedBoard.Slot>, @Nullable ImportedMap> arrangements = new LinkedHashMap<>();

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
        for (SavedGame save : saves) {
            List<PlacedBoard.Slot> slots = slots(save);
            arrangements.put(slots, null);
            if (slots.size() == 1) {
                save.pieces().stream()
                        .filter(piece -> piece.map().equals(element.get("mapName")))
                        .forEach(piece -> slots.get(0).board().hold(piece.x(), piece.y()));
            }
        }
        Set<VassalBoard> used = arrangements.keySet().stream()
                .flatMap(List::stream)
                .map(PlacedBoard.Slot::board)
                .collect(Collectors.toSet());
        boards.stream()
                .filter(board -> !used.contains(board))
                .forEach(board -> arrangements.put(List.of(alone(board)), null));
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

    void makeSheets(UniqueIds ids, ImportAccount ledger) {
        arrangements.replaceAll((slots, unused) -> {
            String name = EncodedValues.name(element.name(), "Map");
            if (!sheets.isEmpty()) {
                name = EncodedValues.name(name + ": "
                        + slots.stream().map(slot -> slot.board().name()).collect(Collectors.joining(", ")));
                ledger.skip(
                        "map added for another choice of boards",
                        "a map's boards are fixed, so each choice is a map",
                        name);
            }
            List<PlacedBoard> laid = PlacedBoard.arrange(
                    slots, Math.max(0, element.number("edgeWidth", 0)), Math.max(0, element.number("edgeHeight", 0)));
            ImportedMap sheet = new ImportedMap(ids.take(name, "map"), name, element, laid);
            sheets.add(sheet);
            return sheet;
        });
    }

    /** The map that has the boards as a set-up arranges them. */
    Optional<ImportedMap> sheet(SavedGame save) {
        return sheets.isEmpty() ? Optional.empty() : Optional.ofNullable(arrangements.get(slots(save)));
    }

    /** The first map that has this board, or else the usual one. */
    Optional<ImportedMap> sheet(String board) {
        return sheets.stream()
                .filter(sheet -> sheet.board(board).isPresent())
                .findFirst()
                .or(() -> sheets.stream().findFirst());
    }
}
