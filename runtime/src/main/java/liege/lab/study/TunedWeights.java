package liege.lab.study;

import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import liege.engine.Refusal;
import liege.model.Module;
import liege.model.ResultTable;
import liege.model.RuleData;

/**
 * What tuning the bot has found.
 *
 * @param score its share of the games against the weights that the module had, a draw being half a win
 * @param games how many those were; 0 if it was stopped before them
 */
public record TunedWeights(Map<String, Integer> weights, Estimate score, int games) {
    /** Where a module keeps them. */
    public static final String FILE = "rules/bot.yaml";

    /** Refuses a module whose weights could not be stored without loss, or would then be given twice. */
    public static void requireRoom(Module module) throws Refusal {
        RuleData data = module.ruleData();
        boolean shared = Stream.of(
                        data.tables().stream().map(ResultTable::source),
                        data.events().stream().map(RuleData.Event::source),
                        data.variables().stream().map(RuleData.GameVariable::source))
                .flatMap(sources -> sources)
                .anyMatch(source -> source.file().equals(FILE));
        if (shared
                || data.botWeights().stream()
                        .anyMatch(weight -> !weight.source().file().endsWith(FILE))) {
            throw new Refusal(
                    "tuning writes " + FILE + " anew, so that file must hold the bot-weights and nothing else");
        }
    }

    /** Whether to store them: they were not measured to be worse. */
    public boolean areWorthKeeping() {
        return games == 0 || score.value() > 0.5;
    }

    public String gain() {
        return games == 0
                ? "The run was stopped before these weights were measured against the earlier ones."
                : String.format(
                        Locale.ROOT,
                        "These weights scored %.0f%% (%.0f to %.0f) in %d games against the earlier ones, on seeds that were not trained on.",
                        100 * score.value(),
                        100 * score.low(),
                        100 * score.high(),
                        games);
    }

    /** The text of {@link #FILE}. */
    public String yaml() {
        return weights.entrySet().stream()
                .map(weight -> "  " + weight.getKey() + ": " + weight.getValue() + "\n")
                .collect(Collectors.joining(
                        "",
                        "# How much the bot makes of what the rules measure, in percent. Tuning it writes this file anew.\n# "
                                + gain() + "\nbot-weights:\n",
                        ""));
    }
}
