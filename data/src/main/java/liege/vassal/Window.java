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
final class Window {
    private static final int MOST_BOARDS = 400;

    final Element element;

    /** The seat that alone sees it. */
    final @Nullable String owner;

    /** None if it becomes its owner's hand. */
    final List<Sheet> sheets = new ArrayList<>();

    private final List<Board> boards = new ArrayList<>();
    private final Map<List<Laid.Slot>, @Nullable Sheet> arrangements = new LinkedHashMap<>();

    Window(Element element, @Nullable String owner) {
        this.element = element.take();
        this.owner = owner;
    }

    /** Reads the boards, and finds each way that the module or one of its set-ups arranges them. */
    void arrange(List<SavedGame> saves, Images images, Ledger ledger) {
        element.all("Board").forEach(board -> boards.add(new Board(board, images, ledger)));
        List<Laid.Slot> usual = element.all("setup").stream()
                .map(setup -> slots(setup.take().text().strip()))
                .filter(slots -> !slots.isEmpty())
                .findFirst()
                .orElseGet(() -> boards.stream().limit(1).map(Window::alone).toList());
        arrangements.put(usual, null);
        for (Element holder : element.all("SetupStack", "DrawPile")) {
            boards.stream()
                    .filter(board -> board.name().equals(holder.get("owningBoard")))
                    .findFirst()
                    .or(() -> boards.stream().findFirst())
                    .ifPresent(board -> board.hold(
                            holder.number("x", 0) + holder.number("width", 0) / 2.0,
                            holder.number("y", 0) + holder.number("height", 0) / 2.0));
        }
        for (SavedGame save : saves) {
            List<Laid.Slot> slots = slots(save);
            arrangements.put(slots, null);
            if (slots.size() == 1) {
                save.pieces().stream()
                        .filter(piece -> piece.map().equals(element.get("mapName")))
                        .forEach(piece -> slots.get(0).board().hold(piece.x(), piece.y()));
            }
        }
        Set<Board> used = arrangements.keySet().stream()
                .flatMap(List::stream)
                .map(Laid.Slot::board)
                .collect(Collectors.toSet());
        boards.stream()
                .filter(board -> !used.contains(board))
                .forEach(board -> arrangements.put(List.of(alone(board)), null));
    }

    private static Laid.Slot alone(Board board) {
        return new Laid.Slot(board, 0, 0, false);
    }

    private List<Laid.Slot> slots(SavedGame save) {
        List<Laid.Slot> slots = slots(save.boards().getOrDefault(element.get("mapName"), ""));
        return slots.isEmpty() ? arrangements.keySet().iterator().next() : slots;
    }

    private List<Laid.Slot> slots(String command) {
        Sequence words = Sequence.of(command, '\t');
        Map<List<Integer>, Laid.Slot> slots = new LinkedHashMap<>();
        for (int i = 1; i + 2 < words.size() && slots.size() < MOST_BOARDS; i += 3) {
            Sequence name = Sequence.of(words.text(i), '/');
            int column = words.number(i + 1, 0);
            int row = words.number(i + 2, 0);
            boards.stream()
                    .filter(board -> board.name().equals(name.text(0)))
                    .findFirst()
                    .ifPresent(board -> slots.put(
                            List.of(column, row),
                            new Laid.Slot(board, column, row, name.text(1).equals("rev"))));
        }
        return List.copyOf(slots.values());
    }

    void makeSheets(Ids ids, Ledger ledger) {
        arrangements.replaceAll((slots, unused) -> {
            String name = Texts.name(element.name(), "Map");
            if (!sheets.isEmpty()) {
                name = Texts.name(name + ": "
                        + slots.stream().map(slot -> slot.board().name()).collect(Collectors.joining(", ")));
                ledger.skip(
                        "map added for another choice of boards",
                        "a map's boards are fixed, so each choice is a map",
                        name);
            }
            List<Laid> laid = Laid.arrange(
                    slots, Math.max(0, element.number("edgeWidth", 0)), Math.max(0, element.number("edgeHeight", 0)));
            Sheet sheet = new Sheet(ids.take(name, "map"), name, element, laid);
            sheets.add(sheet);
            return sheet;
        });
    }

    /** The map that has the boards as a set-up arranges them. */
    Optional<Sheet> sheet(SavedGame save) {
        return sheets.isEmpty() ? Optional.empty() : Optional.ofNullable(arrangements.get(slots(save)));
    }

    /** The first map that has this board, or else the usual one. */
    Optional<Sheet> sheet(String board) {
        return sheets.stream()
                .filter(sheet -> sheet.board(board).isPresent())
                .findFirst()
                .or(() -> sheets.stream().findFirst());
    }
}
