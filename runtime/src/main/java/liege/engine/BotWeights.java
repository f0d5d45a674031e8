package liege.engine;

import static liege.text.ProblemWords.say;

import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import liege.model.Module;
import liege.model.Problem;
import liege.model.RuleData;
import liege.model.RulesFile;
import liege.rules.run.Vocabulary;
import liege.rules.type.Builtin;

/** How much the bot makes of each thing that the rules measure for it, in percent. */
final class BotWeights {
    static final int USUAL = 100;

    private static final Pattern MEASURE = Pattern.compile("\\bweigh\\(\\s*[\"']([a-z][a-z0-9-]*)[\"']");

    private BotWeights() {}

    @Builtin("weigh(word, int) -> int")
    static int weigh(int measure, int amount, State state) {
        int[] weights = state.weights;
        if (measure < 0 || measure >= weights.length || weights[measure] == USUAL) {
            return amount;
        }
        long weighed = (long) amount * weights[measure] / USUAL;
        return (int) Math.max(Integer.MIN_VALUE, Math.min(Integer.MAX_VALUE, weighed));
    }

    /** The names that a module's packs and own rules give to {@code weigh}, in alphabetical order. */
    static List<String> measures(Module module, Collection<String> packSources) {
        return Stream.concat(packSources.stream(), module.rules().stream().map(RulesFile::text))
                .flatMap(source -> MEASURE.matcher(source).results())
                .map(found -> found.group(1))
                .distinct()
                .sorted()
                .toList();
    }

    static void check(Module module, Collection<String> packSources, List<Problem> problems) {
        List<RuleData.BotWeight> weights = module.ruleData().botWeights();
        List<String> measures = weights.isEmpty() ? List.of() : measures(module, packSources);
        weights.stream()
                .filter(weight -> !measures.contains(weight.measure()))
                .forEach(weight -> problems.add(Problem.warning(
                        weight.source(),
                        say(
                                "the rules no longer measure \"{0}\" for the bot, so this weight is ignored; tune the bot again",
                                weight.measure()))));
    }

    /** By the numbers of their words. */
    static int[] numbered(Map<String, Integer> weights, Vocabulary vocabulary) {
        int[] numbered = new int
                [weights.keySet().stream().mapToInt(vocabulary::knownWord).max().orElse(-1) + 1];
        Arrays.fill(numbered, USUAL);
        weights.forEach((measure, weight) -> {
            if (vocabulary.knownWord(measure) >= 0) {
                numbered[vocabulary.knownWord(measure)] = weight;
            }
        });
        return numbered;
    }
}
