package liege.vassal;

import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import liege.model.Point;

/** Reads the traits that name something else in the module: a deck, a place, or a piece to put down. */
final class Destinations {
    private static final Pattern NEARBY =
            Pattern.compile("\\{\\s*Current[XY]\\s*(?:([-+])\\s*(\\d{1,5})\\s*)?}|\\$Current[XY]\\$");

    private final ImportedMaps atlas;
    private final PieceSlots stock;

    Destinations(ImportedMaps atlas, PieceSlots stock) {
        this.atlas = atlas;
        this.stock = stock;
    }

    /** One field plus the product of two others, as VASSAL gives a coordinate. */
    static Optional<Integer> sum(TraitUse use, VassalPiece piece, int base, int index, int step) {
        Function<Integer, Optional<Integer>> number = field -> use.text(field).isBlank()
                ? Optional.of(0)
                : piece.always().text(use.text(field)).flatMap(EncodedValues::whole);
        return number.apply(base)
                .flatMap(from ->
                        number.apply(index).flatMap(times -> number.apply(step).map(by -> from + (long) times * by)))
                .flatMap(total -> EncodedValues.whole(total.toString()));
    }

    Stream<TraitAction> toDeck(TraitUse use, VassalPiece piece) {
        boolean modern = use.fields().number(6, 0) >= 2;
        String name = use.text(modern ? 8 : 3);
        Optional<KeyCommand> key = KeyCommand.of(use.text(2));
        if (modern ? use.fields().flag(7) : name.isEmpty()) {
            return TraitAction.step(
                    use, use.text(1), key, () -> "return", "it goes to its own deck, and nobody is asked which");
        }
        return piece.always()
                .text(name)
                .flatMap(stock::deck)
                .map(deck -> TraitAction.step(use, use.text(1), key, "return " + deck.id))
                .orElseGet(() -> TraitAction.lost(
                        use,
                        use.text(1),
                        key,
                        TraitAction.Sort.BAR,
                        "its deck is an expression, or is not in the module"));
    }

    Stream<TraitAction> send(TraitUse use, VassalPiece piece) {
        Optional<KeyCommand> key = KeyCommand.of(use.text(2));
        return Stream.concat(
                nearby(use)
                        .or(() -> position(use, piece).map(this::step))
                        .map(step -> TraitAction.step(use, use.text(1), key, step))
                        .orElseGet(() -> TraitAction.lost(
                                use,
                                use.text(1),
                                key,
                                TraitAction.Sort.BAR,
                                "its destination is an expression or another piece, or is not in the module")),
                TraitAction.lost(
                        use,
                        use.text(7),
                        KeyCommand.of(use.text(8)),
                        TraitAction.Sort.BAR,
                        "it cannot send a piece back"));
    }

    private static Optional<String> nearby(TraitUse use) {
        Matcher x = NEARBY.matcher(use.text(5));
        Matcher y = NEARBY.matcher(use.text(6));
        boolean here = use.text(14).matches("L?")
                && use.text(3).matches("|.CurrentMap.")
                && use.text(5).contains("X")
                && use.text(6).contains("Y");
        return here && x.matches() && y.matches()
                ? Optional.of("shift " + distance(x) + "," + distance(y))
                : Optional.empty();
    }

    private static int distance(Matcher found) {
        return found.group(1) == null ? 0 : Integer.parseInt(found.group(1) + found.group(2));
    }

    private Optional<ImportedMaps.Position> position(TraitUse use, VassalPiece piece) {
        VassalPiece.Moment known = piece.always();
        Optional<MapWindow> window = known.text(use.text(3))
                .flatMap(name -> name.isEmpty() && atlas.windows.size() == 1
                        ? Optional.of(atlas.windows.get(0))
                        : atlas.window(name));
        String board = known.text(use.text(4)).orElse("");
        ImportedMap sheet = window.flatMap(each -> each.sheet(board)).orElse(null);
        if (sheet == null) {
            return window.map(hand -> new ImportedMaps.Position(hand, null, new Point(0, 0)));
        }
        Optional<Point> at = switch (use.text(14)) {
            case "", "L" ->
                sum(use, piece, 5, -1, -1)
                        .flatMap(x -> sum(use, piece, 6, -1, -1).map(y -> new Point(x, y)))
                        .map(point -> sheet.board(board)
                                .map(laid -> new Point(laid.x() + point.x(), laid.y() + point.y()))
                                .orElse(point));
            case "Z" -> known.text(use.text(15)).flatMap(sheet::zone);
            case "R" -> known.text(use.text(16)).flatMap(sheet::region);
            case "G" -> known.text(use.text(18)).flatMap(label -> sheet.locate(board, label));
            default -> Optional.empty();
        };
        return at.flatMap(point -> sum(use, piece, -1, 9, 11)
                        .flatMap(right -> sum(use, piece, -1, 10, 12)
                                .map(down -> new Point(point.x() + right, point.y() + down))))
                .map(point -> new ImportedMaps.Position(window.orElseThrow(), sheet, point));
    }

    private String step(ImportedMaps.Position position) {
        ImportedMaps.Place place = position.place();
        ImportedMap sheet = position.sheet();
        return stock.deckAt(position)
                .map(deck -> "return " + deck.id)
                .orElseGet(() -> place.at() == null || sheet == null
                        ? "send " + place.id()
                        : "put " + Math.round(position.at().x()) + ","
                                + Math.round(position.at().y()) + " " + sheet.id);
    }

    Stream<TraitAction> marker(TraitUse use) {
        Optional<KeyCommand> key = KeyCommand.of(use.text(2));
        String flaw = use.fields().number(5, 0) != 0 || use.fields().number(6, 0) != 0
                ? "the new piece lands on the old one, and not beside it"
                : KeyCommand.of(use.text(8)).isPresent() ? "no command is sent to the new piece" : "";
        return stock.marker(use)
                .map(kind -> TraitAction.step(
                        use, use.text(1), key, () -> (use.is("replace") ? "replace " : "add ") + kind.get().id, flaw))
                .orElseGet(() -> TraitAction.lost(
                        use, use.text(1), key, TraitAction.Sort.BAR, "the piece that it places is not in the module"));
    }
}
