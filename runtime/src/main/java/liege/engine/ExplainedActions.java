package liege.engine;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import liege.rules.run.Machine;
import liege.rules.type.RuleFault;
import liege.rules.type.Type;
import liege.rules.type.Verb;
import org.jspecify.annotations.Nullable;

/**
 * A seat's actions with their previews, and the rules' reasons for those that it lacks. Both come from listing the
 * options again on copies of the game, so only a view pays for them.
 */
final class ExplainedActions {
    private final State state;
    private final int seat;
    private final ViewerNames names;
    private final ActionCodec codec;
    private final Map<String, Action> actions = new LinkedHashMap<>();

    /** Those that have an {@code explain} here. */
    private final Set<Verb> explained = new LinkedHashSet<>();

    private final List<String> faults = new ArrayList<>();
    private long worked;

    ExplainedActions(Moment moment, int seat, String language) {
        state = moment.state;
        this.seat = seat;
        names = moment.names(seat, language);
        codec = new ActionCodec(moment, seat, language);
        if (seat != Sight.SPECTATOR && state.asks(seat)) {
            List<Action> listed = codec.all().toList();
            PreviewBuiltins previews = preview();
            for (int index = 0; index < listed.size(); index++) {
                actions.putIfAbsent(listed.get(index).text(), listed.get(index).with(previews.of(index)));
            }
        }
    }

    List<Action> actions() {
        return List.copyOf(actions.values());
    }

    /** A fault in a preview is shown, and the game goes on. */
    List<String> faults() {
        return faults;
    }

    private PreviewBuiltins preview() {
        State copy = new State(state);
        PreviewBuiltins previews = new PreviewBuiltins(state, names);
        copy.previews = previews;
        copy.onlooker = previews;
        try {
            copy.explain(seat, verb -> {
                explained.add(verb);
                return null;
            });
        } catch (RuleFault fault) {
            if (!previews.hasReadASecret() && copy.worked() < Machine.STEPS) {
                faults.add(fault.problem().toString());
            }
        }
        return previews;
    }

    /** Tries each explained verb that takes nothing or one piece, the latter with each card in the seat's hand. */
    List<Display.Withheld> withheld() {
        List<Display.Withheld> found = new ArrayList<>();
        for (Verb verb : explained) {
            if (verb.slots().isEmpty()) {
                ask(verb, null, found);
            } else if (verb.slots().size() == 1 && verb.slots().get(0).type().equals(Type.PIECE)) {
                IntStream.of(state.stacks.at(state.catalog.hands[seat]))
                        .filter(card -> Sight.knows(state, seat, card))
                        .forEach(card -> ask(verb, card, found));
            }
        }
        return List.copyOf(found);
    }

    private void ask(Verb verb, @Nullable Integer card, List<Display.Withheld> found) {
        String id = card == null ? null : names.id(card);
        if (worked >= Machine.STEPS || actions.containsKey(verb.name() + (id == null ? "" : " " + id))) {
            return;
        }
        State copy = new State(state);
        Object[] arguments = card == null ? new Object[0] : new Object[] {card};
        try {
            int[] reason = copy.explain(seat, tried -> tried.equals(verb) ? arguments : null);
            if (reason.length > 0) {
                found.add(new Display.Withheld(verb.name(), codec.label(verb), id, names.text(reason)));
            }
        } catch (RuleFault fault) {
            faults.add(fault.problem().toString());
        }
        worked += copy.worked() + copy.size() + state.stacks.count();
    }
}
