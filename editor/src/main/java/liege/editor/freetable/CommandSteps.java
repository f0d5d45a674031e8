package liege.editor.freetable;

import static liege.editor.widget.EditorWords.say;

import java.text.Collator;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import liege.editor.form.PickerOption;
import liege.model.Deck;
import liege.model.Handling;
import liege.model.Module;
import liege.model.Seat;
import liege.model.Trait;
import liege.model.ValueType;
import liege.yaml.Uneditable;
import org.jspecify.annotations.Nullable;

/** The steps of a trait's commands in a designer's words, and what each of their blanks can be filled with. */
public record CommandSteps(Module module, Trait trait) {
    public static final String KEY = "do";

    static String title(Handling.Verb verb) {
        return switch (verb) {
            case DRAG -> say("Move to a point");
            case PUT -> say("Move, without snapping");
            case LAY -> say("Move, face down");
            case SHIFT -> say("Move by so much");
            case SEND -> say("Send to a place");
            case TUCK -> say("Put under a pile");
            case RETURN -> say("Return");
            case DISCARD -> say("Discard");
            case DELETE -> say("Delete");
            case FLIP -> say("Flip");
            case FACE -> say("Show a face");
            case TURN_OVER -> say("Hide or reveal");
            case HIDE -> say("Turn face down");
            case REVEAL -> say("Turn face up");
            case VANISH -> say("Make invisible");
            case APPEAR -> say("Make visible");
            case TOGGLE_INVISIBLE -> say("Make invisible or visible");
            case ROTATE -> say("Rotate");
            case STEP -> say("Add to a state");
            case SET -> say("Set a state");
            case ROLL -> say("Roll for a state");
            case LABEL -> say("Write a label");
            case MARK -> say("Mark as moved");
            case UNMARK -> say("Clear the moved mark");
            case TOGGLE_MARK -> say("Mark or unmark");
            case RAISE -> say("To the top of the stack");
            case LOWER -> say("To the bottom of the stack");
            case CLONE -> say("Clone");
            case ADD -> say("Add a piece on top");
            case REPLACE -> say("Replace with a piece");
        };
    }

    static List<PickerOption> verbs() {
        return Stream.of(Handling.Verb.values())
                .map(verb -> new PickerOption(verb.word(), title(verb)))
                .sorted(Comparator.comparing(PickerOption::name, Collator.getInstance()))
                .toList();
    }

    static String label(Handling.Verb verb, Handling.Slot slot) {
        return switch (slot) {
            case NUMBER ->
                switch (verb) {
                    case ROTATE -> say("Degrees");
                    case FLIP -> say("Faces on");
                    case SET -> say("Value");
                    default -> say("Amount");
                };
            case POINT -> say("Across, down");
            case FACE -> say("Face");
            case STATE -> say("State");
            case PLACE -> say("Place");
            case MAP -> say("Map");
            case DECK -> say("Deck");
            case KIND -> say("Piece");
            case TEXT -> say("Text");
        };
    }

    /** A command's steps on one line. */
    static String describe(Trait.Command command) {
        return command.script().effects() != null
                ? say("Effects")
                : command.steps().stream()
                        .map(step -> title(step.verb())
                                + (step.words().isEmpty() ? "" : ": " + String.join(" ", step.words())))
                        .collect(Collectors.joining("; "));
    }

    /** A quarter turn, or a sixth where the maps have hexes. */
    int turn() {
        return module.maps().stream()
                        .flatMap(map -> map.spaces().stream().limit(1))
                        .anyMatch(space -> space.shape().name().endsWith("HEX"))
                ? 60
                : 90;
    }

    /** A step whose blanks are filled with what an earlier one had, or else with the first thing that fits. */
    Handling start(Handling.Verb verb, @Nullable Handling earlier) {
        List<String> words = new ArrayList<>();
        for (Handling.Slot slot : verb.slots().subList(0, verb.needed())) {
            words.add(Optional.ofNullable(earlier)
                    .filter(old -> slot != Handling.Slot.NUMBER)
                    .flatMap(old -> old.word(slot))
                    .orElseGet(() -> first(verb, slot)));
        }
        return new Handling(verb, words);
    }

    private String first(Handling.Verb verb, Handling.Slot slot) {
        return switch (slot) {
            case NUMBER -> String.valueOf(verb == Handling.Verb.ROTATE ? turn() : verb == Handling.Verb.SET ? 0 : 1);
            case POINT -> "0,0";
            default ->
                options(slot).stream()
                        .findFirst()
                        .map(PickerOption::id)
                        .orElseThrow(() -> new Uneditable(
                                slot == Handling.Slot.STATE
                                        ? say("These pieces have no state yet. Add one under States.")
                                        : say("Give this trait to some pieces first.")));
        };
    }

    /** The trait's own states, then those that its pieces have from other traits. */
    List<Trait.State> states() {
        Map<String, Trait.State> states = new LinkedHashMap<>();
        Stream.concat(Stream.of(trait), KeyClashes.sharing(module.table(), trait))
                .forEach(each -> each.states().forEach(state -> states.putIfAbsent(state.id(), state)));
        return List.copyOf(states.values());
    }

    /** A state's values by their names, if it has a level for each. */
    public static Optional<List<PickerOption>> values(Trait.State state) {
        return state.levels().size() <= state.max() - state.min()
                ? Optional.empty()
                : Optional.of(IntStream.rangeClosed(state.min(), state.max())
                        .mapToObj(value -> new PickerOption(
                                String.valueOf(value),
                                (value + " " + state.level(value).orElseThrow().name()).strip()))
                        .toList());
    }

    List<PickerOption> options(Handling.Slot slot) {
        Set<String> members = Set.copyOf(trait.kinds());
        Stream<PickerOption> all = switch (slot) {
            case FACE ->
                module.kinds().stream()
                        .filter(kind -> members.contains(kind.id()))
                        .flatMap(kind -> kind.faces().stream())
                        .map(face -> new PickerOption(face.id(), face.id()));
            case STATE -> states().stream().map(state -> new PickerOption(state.id(), state.name()));
            case PLACE -> places();
            case MAP -> PickerOption.maps(module).stream();
            case DECK -> PickerOption.of(ValueType.Target.DECK, module).stream();
            case KIND -> module.kinds().stream().map(kind -> new PickerOption(kind.id(), kind.name()));
            default -> Stream.of();
        };
        return all.distinct().toList();
    }

    private Stream<PickerOption> places() {
        List<PickerOption> places = new ArrayList<>();
        module.maps().forEach(map -> map.boxes().forEach(box -> places.add(new PickerOption(box.id(), box.name()))));
        places.add(new PickerOption("my.hand", say("The hand of whoever acts")));
        for (Deck deck : module.decks()) {
            places.add(new PickerOption(deck.id() + ".deck", say("Deck: {0}", deck.name())));
            places.add(new PickerOption(deck.id() + ".discards", say("Discards: {0}", deck.name())));
        }
        for (Seat seat : module.seats()) {
            places.add(new PickerOption(seat.id() + ".hand", say("{0}: hand", seat.name())));
            places.add(new PickerOption(seat.id() + ".supply", say("{0}: supply", seat.name())));
            places.add(new PickerOption(seat.id() + ".out", say("{0}: out of play", seat.name())));
        }
        return Stream.concat(places.stream(), PickerOption.of(ValueType.Target.SPACE, module).stream());
    }
}
