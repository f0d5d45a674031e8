package liege.model;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A worked example of a rule: a position, what the seats do, and what should come of it.
 *
 * @param rule the rule's number, or empty
 * @param language that of the words that it looks for, or empty for the usual one
 * @param position its variables are those of the scenario that it extends
 * @param variables its own, to be set in order over those
 * @param decks the cards on top of the decks, the top ones first
 * @param deals the next cards that are dealt to some places
 * @param rolls every roll that is made, or null if the dice are left alone
 * @param seed what all other chance comes from
 */
public record Example(
        String name,
        String rule,
        String language,
        Scenario position,
        List<Value.Entry> variables,
        List<Placement> decks,
        List<Placement> deals,
        @Nullable List<Integer> rolls,
        int seed,
        List<Step> steps,
        Source source) {

    /** Something to do or to check. */
    public sealed interface Step permits Act, Expectation {
        Source source();
    }

    /**
     * A decision, written {@code SEAT ACTION}.
     *
     * @param refused if it must be refused, words of the reason
     */
    public record Act(String decision, @Nullable String refused, Source source) implements Step {}
}
