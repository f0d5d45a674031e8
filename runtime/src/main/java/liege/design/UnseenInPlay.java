package liege.design;

import static liege.text.ProblemWords.say;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.function.BooleanSupplier;
import liege.engine.DesignSurvey;
import liege.engine.Refusal;
import liege.engine.Rules;
import liege.engine.TracedPlayout;
import liege.load.Loaded;
import liege.model.Card;
import liege.model.Kind;
import liege.model.Module;
import liege.model.PackUse;
import liege.model.Problem;
import liege.model.Scenario;
import liege.model.Seat;
import liege.model.Source;
import liege.yaml.ModuleFiles;

/**
 * Plays games at random until nothing is missed or its effort is spent, and says what they never saw. That proves nothing, so each finding is worded as just that.
 * The same module always gives the same games, since the effort is counted in the rules' own steps.
 */
public final class UnseenInPlay {
    private static final int MOST_SCENARIOS = 4;
    private static final int MOST_GAMES = 200;
    private static final int ENOUGH_GAMES = 12;
    private static final long MOST_STEPS = 150_000_000;

    /** How often something must have had its chance before it is missed. */
    private static final int CHANCES = 50;

    private static final int FEWEST_GAMES = 4;
    private static final int GAMES_TO_WIN = 100;

    private static final int LONGEST_QUOTE = 70;

    private final Module module;
    private final ModuleFiles files;
    private final Sightings seen = new Sightings();

    private UnseenInPlay(Loaded loaded) {
        module = loaded.module();
        files = loaded.files();
    }

    /** @param wanted asked between decisions; once it says no, there are no findings */
    public static List<Problem> of(Loaded loaded, BooleanSupplier wanted) {
        UnseenInPlay play = new UnseenInPlay(loaded);
        loaded.rules().ifPresent(rules -> play.run(rules, wanted));
        // While a module has no pieces or no spaces yet, it is no news that nothing happens.
        boolean begun = !play.seen.choosers.isEmpty()
                || !(loaded.module().kinds().isEmpty()
                        || loaded.module().spaces().isEmpty());
        return !begun || play.seen.games < FEWEST_GAMES || !wanted.getAsBoolean()
                ? List.of()
                : new OnPurpose(loaded.files()).without(play.findings());
    }

    private void run(Rules rules, BooleanSupplier wanted) {
        List<TracedPlayout> scenarios = new ArrayList<>();

        for (Scenario scenario :
                module.scenarios().stream().limit(MOST_SCENARIOS).toList()) {
            try {
                if (scenarios.isEmpty()
                        && !DesignSurvey.of(rules, scenario.id(), new NamedWords(module))
                                .refereed()) {
                    return;
                } else if (wanted.getAsBoolean()) {
                    scenarios.add(TracedPlayout.probed(rules, scenario.id()));
                }
            } catch (Refusal refusal) {
                // The design check tells of a scenario that does not open.
            }
        }
        SplittableRandom random = new SplittableRandom(0);
        for (int game = 0; game < MOST_GAMES && !scenarios.isEmpty() && wanted.getAsBoolean(); game++) {
            if (game >= FEWEST_GAMES
                    && (seen.steps > MOST_STEPS
                            || (game >= ENOUGH_GAMES
                                    && losers().isEmpty()
                                    && findings().isEmpty()))) {
                break;
            }
            seen.play(scenarios.get(game % scenarios.size()), random, MOST_STEPS / FEWEST_GAMES, wanted);
        }
    }

    /** The seats that play and have not won. */
    private List<Seat> losers() {
        return module.seats().stream()
                .filter(seat -> seen.choosers.contains(seat.id()) && !seen.winners.contains(seat.id()))
                .toList();
    }

    private List<Problem> findings() {
        Map<Source, String> found = new HashMap<>();
        Source packs = module.packs().stream().map(PackUse::source).findFirst().orElse(Source.of(ModuleFiles.MANIFEST));
        List<Problem> all = new ArrayList<>();
        if (seen.finished >= FEWEST_GAMES && seen.winners.isEmpty()) {
            all.add(unseen(packs, say("nobody won")));
        }
        if (seen.couldFight && !seen.fought) {
            all.add(unseen(packs, say("there was no fight")));
        }
        if (seen.finished >= GAMES_TO_WIN && !seen.winners.isEmpty()) {
            losers().forEach(seat -> found.put(seat.source(), say("{0} never won", seat.name())));
        }
        if (seen.finished > 0) {
            module.seats().stream()
                    .filter(seat -> !seen.choosers.contains(seat.id()))
                    .forEach(seat -> found.put(seat.source(), say("{0} never had a choice to make", seat.name())));

            seen.unread()
                    .forEach(probe -> found.put(probe.at(), say("no rule read the setting \"{0}\"", probe.setting())));
            module.ruleData().events().stream()
                    .filter(event -> !seen.ran.contains(event.source()))
                    .forEach(event ->
                            found.put(event.source(), say("the hook of the event \"{0}\" never came", event.id())));
            module.kinds().forEach(kind -> addKind(kind, found));
        }
        seen.refusals(Math.min(CHANCES, seen.games))
                .forEach(at -> found.put(at, say("a formula was asked and never said yes: {0}", formula(at))));
        found.forEach((at, what) -> all.add(unseen(at, what)));
        return all.stream().sorted(Comparator.comparing(Problem::source)).toList();
    }

    /** As it is written, to the end of its first line. */
    private String formula(Source at) {
        String line = OnPurpose.text(files, at.file())
                .lines()
                .skip(at.line() - 1L)
                .findFirst()
                .orElse("");
        String rest = line.substring(Math.min(line.length(), at.column() - 1));
        return rest.length() > LONGEST_QUOTE ? rest.substring(0, LONGEST_QUOTE) + "…" : rest;
    }

    private void addKind(Kind kind, Map<Source, String> found) {
        if (kind instanceof Card card) {
            boolean happened = card.event().items().isEmpty()
                    || card.event().items().stream().anyMatch(effect -> seen.ranOn(effect.source()));
            if (!happened && seen.named.getOrDefault(card.id(), 0) >= CHANCES) {
                found.put(card.source(), say("{0} was often held, but its event never happened", card.name()));
            }
        } else if (seen.stood.getOrDefault(kind.id(), 0) >= FEWEST_GAMES
                && !seen.named.containsKey(kind.id())
                && !seen.stirred.contains(kind.id())) {
            found.put(kind.source(), say("{0} never moved, acted or was lost", kind.name()));
        }
    }

    private Problem unseen(Source at, String what) {
        return Problem.warning(at, say("in {0} random games, {1}", seen.games, what));
    }
}
