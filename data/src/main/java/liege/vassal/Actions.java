package liege.vassal;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;

/** Reads what each trait of a kind does on which key. */
final class Actions {
    private static final String FREELY = "it turns in steps of 15 degrees";
    private static final String COMPUTED = "its value is asked for, or comes from an expression";

    private final Kind kind;
    private final Piece piece;
    private final Destinations destinations;

    Actions(Kind kind, Destinations destinations) {
        this.kind = kind;
        this.destinations = destinations;
        piece = kind.piece;
    }

    Stream<Action> of(Use use) {
        String text = use.text(1);
        Optional<Stroke> key = Stroke.of(use.text(2));
        return switch (use.id()) {
            case "piece" ->
                Stream.concat(
                        Action.step(use, "Clone", Stroke.letter(text, 2), "clone"),
                        Action.step(use, "Delete", Stroke.letter(use.text(2), 2), "delete"));
            case "delete", "clone" -> Action.step(use, text, key, use.id());
            case "emb2", "emb" -> piece.dial(use).stream().flatMap(this::layer);
            case "PROP" -> piece.dial(use).stream().flatMap(this::property);
            case "obs" -> Action.step(use, use.text(3), Stroke.of(text), "turn-over");
            case "hide" ->
                Action.step(
                        use,
                        use.text(2),
                        Stroke.of(text),
                        () -> "turn-over",
                        "the piece turns face down, and others still see where it is");
            case "label" ->
                Labels.isEditable(use) ? Action.step(use, use.text(2), Stroke.of(text), "label") : Stream.empty();
            case "rotate" -> rotate(use);
            case "markmoved" ->
                Stream.of(
                                Action.step(use, use.text(4), Stroke.of(use.text(5)), "toggle-mark"),
                                Action.step(use, use.text(8), Stroke.of(use.text(9)), "mark"),
                                Action.step(use, use.text(10), Stroke.of(use.text(11)), "unmark"))
                        .flatMap(Function.identity());
            case "return" -> destinations.toDeck(use, piece);
            case "sendto" -> destinations.send(use, piece);
            case "translate" -> shift(use);
            case "placemark", "replace" -> destinations.marker(use);
            case "macro" -> trigger(use);
            case "globalkey", "pivot" -> Action.lost(use, text, key, Action.Sort.BAR, Behaviour.why(use));
            default -> Stream.empty();
        };
    }

    private Stream<Action> layer(Dial dial) {
        Layer layer = Objects.requireNonNull(dial.layer());
        return layer.controls().stream().flatMap(control -> {
            Optional<Stroke> key = Optional.of(control.key());
            String flaw = !layer.always() && dial.size() > 2 ? "off has become one more of its levels" : "";
            Optional<String> step = switch (control.turn()) {
                case TOGGLE -> Optional.of(step(dial, 1));
                // A single level has nowhere to step to.
                case UP -> Optional.of(layer.images().size() > 1 ? step(dial, 1) : "");
                case DOWN -> Optional.of(layer.images().size() > 1 ? step(dial, -1) : "");
                case RANDOM -> Optional.of("roll " + dial.id());
                case RESET ->
                    piece.always()
                            .text(layer.use().text(12))
                            .flatMap(Texts::whole)
                            .map(level -> set(
                                    dial,
                                    Math.max(0, Math.min(dial.max(), layer.always() ? Math.abs(level) - 1 : level))));
            };
            // One key often both switches a layer on and steps it.
            boolean doubled = control.turn() == Layer.Turn.UP
                    && layer.controls().stream()
                            .anyMatch(other -> other.turn() == Layer.Turn.TOGGLE
                                    && other.key().equals(control.key()));
            return step.map(words -> words.isEmpty() || doubled
                            ? Stream.<Action>empty()
                            : Action.step(dial.use(), control.text(), key, () -> words, flaw))
                    .orElseGet(() -> Action.lost(dial.use(), control.text(), key, Action.Sort.BAR, COMPUTED));
        });
    }

    private Stream<Action> property(Dial dial) {
        return Dial.changes(dial.use()).stream().flatMap(command -> {
            Sequence change = Dial.change(command);
            Optional<String> value = piece.always().text(change.text(1));
            Optional<String> step = switch (change.text(0)) {
                case "P" -> value.flatMap(dial::position).map(position -> set(dial, position));
                case "I" -> value.flatMap(Texts::whole).map(by -> step(dial, by));
                default -> Optional.empty();
            };
            Optional<Stroke> key = Stroke.of(command.text(1));
            return step.map(words -> Action.step(dial.use(), command.text(0), key, words))
                    .orElseGet(() -> Action.lost(
                            dial.use(),
                            command.text(0),
                            key,
                            kind.appearance.shows(dial) ? Action.Sort.BAR : Action.Sort.ASIDE,
                            COMPUTED));
        });
    }

    private String step(Dial dial, int by) {
        if (!dial.equals(kind.appearance.faces)) {
            return "step " + dial.id() + " " + by;
        }
        return !dial.wraps() ? set(dial, by > 0 ? dial.max() : dial.min()) : by == 1 ? "flip" : "flip " + by;
    }

    private String set(Dial dial, int position) {
        return dial.equals(kind.appearance.faces)
                ? "face " + kind.appearance.faceIds().get(position)
                : "set " + dial.id() + " " + position;
    }

    private static Stream<Action> rotate(Use use) {
        int facings = use.fields().number(1, 1);
        int rest = facings <= 1 ? 4 : 6;
        Stream<Action> turns;
        if (facings <= 1) {
            turns = Action.step(use, use.text(3), Stroke.of(use.text(2)), () -> "rotate 15", FREELY);
        } else {
            long degrees = Math.max(1, Math.round(360.0 / facings));
            String flaw = 360 % facings == 0 ? "" : "it turns by whole degrees";
            turns = Stream.concat(
                    Action.step(use, use.text(4), Stroke.of(use.text(2)), () -> "rotate " + degrees, flaw),
                    Action.step(use, use.text(5), Stroke.of(use.text(3)), () -> "rotate -" + degrees, flaw));
        }
        return Stream.concat(
                turns,
                Stream.of(rest, rest + 4)
                        .flatMap(at -> Action.lost(
                                use,
                                use.text(at + 1),
                                Stroke.of(use.text(at)),
                                Action.Sort.ASIDE,
                                "it cannot turn at random or to a computed facing")));
    }

    private Stream<Action> shift(Use use) {
        Optional<Stroke> key = Stroke.of(use.text(2));
        Optional<Integer> right = Destinations.sum(use, piece, 3, 6, 8);
        Optional<Integer> up = Destinations.sum(use, piece, 4, 7, 9);
        if (right.isEmpty() || up.isEmpty()) {
            return Action.lost(use, use.text(1), key, Action.Sort.BAR, "its distance is an expression");
        }
        return Action.step(
                use,
                use.text(1),
                key,
                () -> "shift " + right.get() + "," + -up.get(),
                piece.first("rotate").isPresent() ? "it moves the same way however the piece is turned" : "");
    }

    private static Stream<Action> trigger(Use use) {
        boolean plain = Set.of("", "{}", "{true}").contains(use.text(4).strip())
                && !use.fields().flag(7);
        String why = use.fields().flag(7) ? "it loops" : "it has a condition";
        List<Stroke> chain = Stroke.all(use.text(6));
        return Stream.concat(
                Stroke.of(use.text(3)).stream()
                        .map(key -> new Action(
                                use,
                                use.text(2),
                                key,
                                plain ? Action.Sort.CHAIN : Action.Sort.BAR,
                                null,
                                chain,
                                plain ? "" : why)),
                Stroke.all(use.text(5)).stream()
                        .map(key -> new Action(
                                use,
                                "",
                                key,
                                plain ? Action.Sort.CHAIN : Action.Sort.ASIDE,
                                null,
                                chain,
                                plain ? "" : why)));
    }
}
