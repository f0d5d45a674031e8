package liege.engine;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A game replayed under another version of its module, with the same chance.
 *
 * @param game a new game, with every decision that came before the misfit
 * @param misfit the first decision that the new version refuses
 * @param drift the first that it allows, but to another effect
 * @param differences how the new game stands otherwise than the old did at that point. They may tell secrets
 */
public record Migration(
        Game game, @Nullable Step misfit, @Nullable Step drift, List<String> differences) {
    /**
     * A decision, as the old version recorded it, and what is the matter with it. Both may tell secrets.
     *
     * @param number counts from 1
     */
    public record Step(int number, Decision decision, String reason) {
        @Override
        public String toString() {
            return "decision " + number + " (" + decision + "): " + reason;
        }
    }

    /**
     * Replays a game, which stays as it is. Options that the new version has dropped are left out.
     *
     * @throws Refusal if the game cannot even begin under these rules
     */
    public static Migration of(Game old, Rules rules) throws Refusal {
        if (!old.module().id().equals(rules.module().id())) {
            throw new Refusal("the game is one of \"" + old.module().id() + "\", and this module is \""
                    + rules.module().id() + "\"");
        }
        Game before = old.at(0);
        if (before.length() > 0) {
            throw new Refusal("the game's record does not replay even under its own version, so it cannot be moved");
        }
        CompiledVariant variant = old.now().state.variant;
        Map<String, String> options = new LinkedHashMap<>();
        rules.module().options().stream()
                .filter(option -> variant.options().containsKey(option.id()))
                .forEach(option -> options.put(
                        option.id(), String.valueOf(variant.options().get(option.id()))));
        Game moved = rules.start(variant.scenario().id(), options, old.seed());
        Step drift = null;
        for (RecordedDecision recorded : old.history()) {
            Decision decision = recorded.decision();
            Moment was = before.now();
            Moment is = moved.now();
            before.replay(recorded);
            try {
                moved.replay(new RecordedDecision(DecisionMatcher.of(decision, was, is), recorded.chance()));
            } catch (Refusal refusal) {
                return new Migration(
                        moved, new Step(before.length(), decision, refusal.reason()), drift, differences(was, is));
            }
            if (drift == null) {
                drift = DecisionOutcome.of(was, before.now())
                        .differenceOf(DecisionOutcome.of(is, moved.now()))
                        .map(reason -> new Step(before.length(), decision, reason))
                        .orElse(null);
            }
        }
        return new Migration(moved, null, drift, differences(before.now(), moved.now()));
    }

    private static List<String> differences(Moment was, Moment is) {
        return DecisionOutcome.of(null, was).differencesOf(DecisionOutcome.of(null, is));
    }
}
