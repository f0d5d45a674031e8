package liege.engine;

import static liege.text.ProblemWords.say;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import liege.model.Module;
import liege.model.Value;
import liege.rules.run.ValueCoding;
import liege.rules.type.ListedOption;
import liege.rules.type.RuleFault;
import liege.rules.type.Type;
import liege.rules.type.Verb;
import liege.text.Spelling;
import org.jspecify.annotations.Nullable;

/**
 * An example in play, with its fixed rolls and deals and with no secrets. It never gives out its {@link Game}, so no
 * game that can be saved, shown or refereed has fixed chance.
 */
public final class ExampleGame {
    /** A piece or a card, with the roster or deck that it comes from. */
    public record Piece(
            String kind,
            String face,
            boolean onFirstFace,
            @Nullable String owner,
            String set) {}

    final Game game;
    private final String language;

    ExampleGame(Game game, String language) {
        this.game = game;
        this.language = language;
        game.speak(language);
    }

    private State state() {
        return game.now().state;
    }

    public Module module() {
        return game.module();
    }

    /** Takes a decision, in which a piece may be named by its kind: the first on offer that fits is meant. */
    public void apply(Decision decision) throws Refusal {
        game.apply(decision.seat(), decision.action());
    }

    public List<String> toAct() {
        return game.toAct();
    }

    public @Nullable Result result() {
        return game.result();
    }

    /** What a seat that may act is being asked. */
    public String prompt(String seat) {
        int number = state().catalog.seat(seat);
        return game.now().names(number, language).text(state().prompt(number));
    }

    /** The lines of all the seats' logs. */
    public List<String> log() {
        return game.now()
                .viewers()
                .boxed()
                .flatMap(viewer -> game.now().memory(viewer).log().stream())
                .map(line -> line.in(language).text())
                .distinct()
                .toList();
    }

    public List<Piece> pieces(String place) {
        State state = state();
        ModuleIndex catalog = state.catalog;
        return IntStream.of(state.stacks.at(catalog.place(place)))
                .mapToObj(piece -> {
                    int kind = state.stacks.get(piece, PieceArrays.KIND);
                    int face = state.stacks.get(piece, PieceArrays.FACE);
                    return new Piece(
                            catalog.kinds.get(kind).id(),
                            catalog.kinds.get(kind).faces().get(face).id(),
                            face == 0,
                            catalog.seatId(state.stacks.get(piece, PieceArrays.OWNER)),
                            catalog.collection(kind).id());
                })
                .toList();
    }

    /** Where the markers stand, named as in a {@link View}. */
    public Map<String, Integer> markers() {
        Map<String, Integer> markers = new LinkedHashMap<>();
        state().catalog.markers.forEach(marker -> markers.put(marker.id(), state().markers[markers.size()]));
        return markers;
    }

    /** How a variable differs from what is written for it. Refuses one that the rules lack. */
    public List<String> differences(Value.Entry variable) throws Refusal {
        return new ExampleValues(state()).differences(variable);
    }

    /** A seat's actions, as an example would write them. */
    public List<String> actions(String seat) {
        int number = state().catalog.seat(seat);
        ViewerNames names = game.now().names(number, language);
        return offers(number)
                .map(offer -> {
                    StringBuilder text = new StringBuilder(offer.verb().name());
                    int listed = 0;
                    for (Verb.Slot slot : offer.verb().slots()) {
                        int value = slot.open() ? -1 : offer.values()[listed++];
                        text.append(' ')
                                .append(
                                        slot.open()
                                                ? "<" + slot.type().spelt() + ">"
                                                : slot.type().equals(Type.PIECE)
                                                        ? PieceName.of(value, state())
                                                        : names.id(slot.type(), value));
                    }
                    return text.toString();
                })
                .distinct()
                .toList();
    }

    private Stream<ListedOption> offers(int seat) {
        return IntStream.range(0, state().count(seat)).mapToObj(index -> state().offer(seat, index));
    }

    /** Whether an action that starts with these words is on offer. Refuses words that could start no action at all. */
    public boolean offers(Decision start) throws Refusal {
        List<String> words = List.of(start.action().split(" "));
        requireMeaning(words);
        int seat = state().catalog.seat(start.seat());
        if (!state().asks(seat)) {
            return false;
        }
        ActionCodec actions = new ActionCodec(game.now(), seat, language);
        if (offers(seat).anyMatch(offer -> starts(offer, words, actions))) {
            return true;
        }
        try {
            actions.find(start.action());
            return true;
        } catch (Refusal refusal) {
            return false;
        } catch (RuleFault fault) {
            throw new Refusal(fault);
        }
    }

    private static boolean starts(ListedOption offer, List<String> words, ActionCodec actions) {
        List<Verb.Slot> slots = offer.verb().slots();
        return offer.verb().name().equals(words.get(0))
                && words.size() <= slots.size() + 1
                && IntStream.range(0, words.size() - 1)
                        .allMatch(i -> !slots.get(i).open()
                                && actions.calls(words.get(i + 1), slots.get(i).type(), offer.values()[i]));
    }

    /** A misspelt action is never on offer, so to expect that of one would check nothing. */
    private void requireMeaning(List<String> words) throws Refusal {
        List<Verb> verbs = state().variant.program().verbs();
        List<String> known = verbs.stream().map(Verb::name).distinct().toList();
        if (!known.contains(words.get(0))) {
            throw new Refusal(
                    say("the rules have no action \"{0}\"{1}", words.get(0), Spelling.suggest(words.get(0), known)));
        } else if (verbs.stream()
                .noneMatch(verb -> verb.name().equals(words.get(0))
                        && IntStream.range(0, words.size() - 1).allMatch(i -> means(verb, i, words.get(i + 1))))) {
            throw new Refusal(say("the rules have no action that starts \"{0}\"", String.join(" ", words)));
        }
    }

    private boolean means(Verb verb, int position, String word) {
        if (verb.slots().stream()
                .limit(position + 1L)
                .anyMatch(slot -> slot.type().isArray())) {
            return true;
        } else if (position >= verb.slots().size()) {
            return false;
        }
        Type type = verb.slots().get(position).type();
        return type.equals(Type.PIECE)
                ? state().catalog.kind(PieceName.kind(word)) >= 0
                : new ValueCoding(state().variant.vocabulary()).hold(word, type).isPresent();
    }

    /** A sentence for the fixed rolls, and one for each fixed deal, that the rules have not used. */
    public List<String> unused() {
        FixedChance fixed = Objects.requireNonNull(state().fixed);
        ModuleIndex catalog = state().catalog;
        List<Integer> rolls = fixed.rolls();
        return Stream.concat(
                        rolls == null || rolls.isEmpty()
                                ? Stream.empty()
                                : Stream.of(say("these rolls were never made: {0}", rolls)),
                        fixed.deals().stream()
                                .map(deal -> say(
                                        "{0} was never dealt to {1}",
                                        catalog.kinds.get(deal.kind()).id(),
                                        catalog.places.get(deal.place()).id())))
                .distinct()
                .toList();
    }
}
