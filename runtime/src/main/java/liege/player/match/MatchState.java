package liege.player.match;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import liege.engine.View;
import liege.seat.DiscreetViews;
import org.jspecify.annotations.Nullable;

/**
 * A game at one instant, as the worker thread hands it to the window.
 *
 * @param views those of the seats that people hold
 * @param discreet for those of them who can decide in front of the others, the view to do it on
 * @param open a spectator's view
 * @param length the number of decisions so far
 * @param undo the last decision that a person made, if any
 */
public record MatchState(
        Map<String, View> views,
        Map<String, View> discreet,
        View open,
        int length,
        @Nullable Undo undo) {
    /**
     * A decision that could be taken back.
     *
     * @param index how many decisions came before it
     * @param obstacle why taking it back needs everybody's consent, if it does
     */
    public record Undo(String seat, int index, @Nullable String obstacle) {}

    public View view(@Nullable String seat) {
        return seat == null ? open : views.getOrDefault(seat, open);
    }

    /** Whether any person sees something that a spectator does not. */
    public boolean hasSecrets() {
        return views.values().stream()
                .anyMatch(view -> !facts(view).equals(facts(open)) || !showsTheSame(view.places(), open.places()));
    }

    /** Handles are left out, since each seat may have its own for the same piece. */
    private static boolean showsTheSame(List<View.Place> some, List<View.Place> others) {
        return some.size() == others.size()
                && IntStream.range(0, some.size()).allMatch(i -> DiscreetViews.showTheSame(some.get(i), others.get(i)));
    }

    private static List<Object> facts(View view) {
        List<Object> facts = new ArrayList<>();
        view.log().forEach(line -> facts.add(line.text()));
        facts.add(view.variables().keySet());
        facts.add(view.table() == null ? "" : view.table().ownNotes());
        facts.add(view.table() == null ? List.of() : view.table().sealed());
        return facts;
    }
}
