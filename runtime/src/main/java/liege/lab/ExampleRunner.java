package liege.lab;

import static liege.text.ProblemWords.say;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import liege.engine.Decision;
import liege.engine.ExampleGame;
import liege.engine.ExampleGames;
import liege.engine.Refusal;
import liege.engine.Rules;
import liege.model.Example;
import liege.model.Expectation;
import liege.model.Problem;
import liege.model.Source;

/** Plays a module's examples, and says where they and the rules disagree. */
public final class ExampleRunner {
    private final ExampleGames rehearsals;

    public ExampleRunner(Rules rules) {
        rehearsals = new ExampleGames(rules);
    }

    /** What went wrong, which is nothing if the example holds. No action is taken after the first failure. */
    public List<Problem> run(Example example) {
        List<Problem> failures = new ArrayList<>();
        BiConsumer<Source, String> fail = (source, what) -> failures.add(
                Problem.error(source, (title(example) + ": " + what).replaceAll("[\\p{Cc}\\p{Zl}\\p{Zp}]+", " ")));
        try {
            ExampleGame game = rehearsals.start(example);
            ExpectationCheck outcome = new ExpectationCheck(game);
            for (Example.Step step : example.steps()) {
                if (step instanceof Expectation expected) {
                    outcome.differences(expected).forEach(what -> fail.accept(step.source(), what));
                } else if (step instanceof Example.Act act && failures.isEmpty()) {
                    take(act, game, outcome).ifPresent(what -> fail.accept(step.source(), what));
                    if (!failures.isEmpty()) {
                        break;
                    }
                } else {
                    break;
                }
            }
            if (failures.isEmpty()) {
                game.unused().forEach(what -> fail.accept(example.source(), what));
            }
        } catch (Refusal refusal) {
            fail.accept(example.source(), say("it cannot start: {0}", refusal.reason()));
        }
        return failures;
    }

    /** Its rule's number, if it has one, and its name. */
    public static String title(Example example) {
        return (example.rule().isEmpty() ? "" : "§" + example.rule() + " ") + example.name();
    }

    private static Optional<String> take(Example.Act act, ExampleGame game, ExpectationCheck outcome) {
        String quoted = "\"" + act.decision() + "\"";
        String words = act.refused();
        try {
            game.apply(Decision.parse(act.decision()));
            return words == null
                    ? Optional.empty()
                    : Optional.of(say("{0} was allowed, and should be refused", quoted));
        } catch (Refusal refusal) {
            if (refusal.fault().isPresent()) {
                return Optional.of(say("{0} broke off at {1}", quoted, refusal.reason()));
            } else if (words == null) {
                return Optional.of(say("{0} was refused: {1}; {2}", quoted, refusal.reason(), outcome.question()));
            }
            return ExpectationCheck.says(refusal.reason(), words)
                    ? Optional.empty()
                    : Optional.of(
                            say("{0} was refused without the words \"{1}\": {2}", quoted, words, refusal.reason()));
        }
    }
}
