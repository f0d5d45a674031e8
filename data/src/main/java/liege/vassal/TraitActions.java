package liege.vassal;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;

/** Reads what each trait of a kind does on which key. */
final class TraitActions {
    private static final String FREELY = "it turns in steps of 15 degrees";
    private static final String COMPUTED = "its value is asked for, or comes from an expression";

    private final ImportedKind kind;
    private final VassalPiece piece;
    private final Destinations destinations;

    TraitActions(ImportedKind kind, Destinations destinations) {
        this.kind = kind;
        this.destinations = destinations;
        piece = kind.piece;
    }

    Stream<TraitAction> of(TraitUse use) {
        String text = use.text(1);
        Optional<KeyCommand> key = KeyCommand.of(use.text(2));
        return switch (use.id()) {
            case "piece" ->
                Stream.concat(
                        TraitAction.step(use, "Clone", KeyCommand.letter(text, 2), "clone"),
                        TraitAction.step(use, "Delete", KeyCommand.letter(use.text(2), 2), "delete"));
            case "delete", "clone" -> TraitAction.step(use, text, key, use.id());
            case "emb2", "emb" -> piece.dial(use).stream().flatMap(this::layer);
            case "PROP" -> piece.dial(use).stream().flatMap(this::property);
            case "obs" -> TraitAction.step(use, use.text(3), KeyCommand.of(text), "turn-over");
            case "hide" ->
                TraitAction.step(
                        use,
                        use.text(2),
                        KeyCommand.of(text),
                        () -> "turn-over",
                        "the piece turns face down, and others still see where it is");
            case "label" ->
                LabelElements.isEditable(use)
                        ? TraitAction.step(use, use.text(2), KeyCommand.of(text), "label")
                        : Stream.empty();
            case "rotate" -> rotate(use);
            case "markmoved" ->
                Stream.of(
                                TraitAction.step(use, use.text(4), KeyCommand.of(use.text(5)), "toggle-mark"),
                                TraitAction.step(use, use.text(8), KeyCommand.of(use.text(9)), "mark"),
                                TraitAction.step(use, use.text(10), KeyCommand.of(use.text(11)), "unmark"))
                        .flatMap(Function.identity());
            case "return" -> destinations.toDeck(use, piece);
            case "sendto" -> destinations.send(use, piece);
            case "translate" -> shift(use);
            case "placemark", "replace" -> destinations.marker(use);
            case "macro" -> trigger(use);
            case "globalkey", "pivot" -> TraitAction.lost(use, text, key, TraitAction.Sort.BAR, KindBehaviour.why(use));
            default -> Stream.empty();
        };
    }

    private Stream<TraitAction> layer(ChangingValue dial) {
        LayerTrait layer = Objects.requireNonNull(dial.layer());
        return layer.controls().stream().flatMap(control -> {
            Optional<KeyCommand> key = Optional.of(control.key());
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
                            .flatMap(EncodedValues::whole)
                            .map(level -> set(
                                    dial,
                                    Math.max(0, Math.min(dial.max(), layer.always() ? Math.abs(level) - 1 : level))));
            };
            // One key often both switches a layer on and steps it.
            boolean doubled = control.turn() == LayerTrait.Turn.UP
                    && layer.controls().stream()
                            .anyMatch(other -> other.turn() == LayerTrait.Turn.TOGGLE
                                    && other.key().equals(control.key()));
            return step.map(words -> words.isEmpty() || doubled
                            ? Stream.<TraitAction>empty()
                            : TraitAction.step(dial.use(), control.text(), key, () -> words, flaw))
                    .orElseGet(() -> TraitAction.lost(dial.use(), control.text(), key, TraitAction.Sort.BAR, COMPUTED));
        });
    }

    private Stream<TraitAction> property(ChangingValue dial) {
        return ChangingValue.changes(dial.use()).stream().flatMap(command -> {
            EncodedList change = ChangingValue.change(command);
            Optional<String> value = piece.always().text(change.text(1));
            Optional<String> step = switch (change.text(0)) {
                case "P" -> value.flatMap(dial::position).map(position -> set(dial, position));
                case "I" -> value.flatMap(EncodedValues::whole).map(by -> step(dial, by));
                default -> Optional.empty();
            };
            Optional<KeyCommand> key = KeyCommand.of(command.text(1));
            return step.map(words -> TraitAction.step(dial.use(), command.text(0), key, words))
                    .orElseGet(() -> TraitAction.lost(
                            dial.use(),
                            command.text(0),
                            key,
                            kind.appearance.shows(dial) ? TraitAction.Sort.BAR : TraitAction.Sort.ASIDE,
                            COMPUTED));
        });
    }

    private String step(ChangingValue dial, int by) {
        if (!dial.equals(kind.appearance.faces)) {
            return "step " + dial.id() + " " + by;
        }
        return !dial.wraps() ? set(dial, by > 0 ? dial.max() : dial.min()) : by == 1 ? "flip" : "flip " + by;
    }

    private String set(ChangingValue dial, int position) {
        return dial.equals(kind.appearance.faces)
                ? "face " + kind.appearance.faceIds().get(position)
                : "set " + dial.id() + " " + position;
    }

    private static Stream<TraitAction> rotate(TraitUse use) {
        int facings = use.fields().number(1, 1);
        int rest = facings <= 1 ? 4 : 6;
        Stream<TraitAction> turns;
        if (facings <= 1) {
            turns = TraitAction.step(use, use.text(3), KeyCommand.of(use.text(2)), () -> "rotate 15", FREELY);
        } else {
            long degrees = Math.max(1, Math.round(360.0 / facings));
            String flaw = 360 % facings == 0 ? "" : "it turns by whole degrees";
            turns = Stream.concat(
                    TraitAction.step(use, use.text(4), KeyCommand.of(use.text(2)), () -> "rotate " + degrees, flaw),
                    TraitAction.step(use, use.text(5), KeyCommand.of(use.text(3)), () -> "rotate -" + degrees, flaw));
        }
        return Stream.concat(
                turns,
                Stream.of(rest, rest + 4)
                        .flatMap(at -> TraitAction.lost(
                                use,
                                use.text(at + 1),
                                KeyCommand.of(use.text(at)),
                                TraitAction.Sort.ASIDE,
                                "it cannot turn at random or to a computed facing")));
    }

    private Stream<TraitAction> shift(TraitUse use) {
        Optional<KeyCommand> key = KeyCommand.of(use.text(2));
        Optional<Integer> right = Destinations.sum(use, piece, 3, 6, 8);
        Optional<Integer> up = Destinations.sum(use, piece, 4, 7, 9);
        if (right.isEmpty() || up.isEmpty()) {
            return TraitAction.lost(use, use.text(1), key, TraitAction.Sort.BAR, "its distance is an expression");
        }
        return TraitAction.step(
                use,
                use.text(1),
                key,
                () -> "shift " + right.get() + "," + -up.get(),
                piece.first("rotate").isPresent() ? "it moves the same way however the piece is turned" : "");
    }

    private static Stream<TraitAction> trigger(TraitUse use) {
        boolean plain = Set.of("", "{}", "{true}").contains(use.text(4).strip())
                && !use.fields().flag(7);
        String why = use.fields().flag(7) ? "it loops" : "it has a condition";
        List<KeyCommand> chain = KeyCommand.all(use.text(6));
        return Stream.concat(
                KeyCommand.of(use.text(3)).stream()
                        .map(key -> new TraitAction(
                                use,
                                use.text(2),
                                key,
                                plain ? TraitAction.Sort.CHAIN : TraitAction.Sort.BAR,
                                null,
                                chain,
                                plain ? "" : why)),
                KeyCommand.all(use.text(5)).stream()
                        .map(key -> new TraitAction(
                                use,
                                "",
                                key,
                                plain ? TraitAction.Sort.CHAIN : TraitAction.Sort.ASIDE,
                                null,
                                chain,
                                plain ? "" : why)));
    }
}
