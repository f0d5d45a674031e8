package liege.lab.study;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Map;
import java.util.Random;
import liege.Games;
import liege.engine.Refusal;
import liege.engine.Seed;
import liege.lab.Bot;
import liege.lab.BotKind;
import liege.lab.BotStrength;
import liege.load.Loaded;
import org.junit.jupiter.api.Test;

class BotTuningTest {
    /** Only gold wins, and the advice overrates tin. Each go ends with a choice, so the bot plans no further. */
    private static final String RULES = """
            var seat.gold = 0
            var seat.tin = 0
            def game():
                for round in range(4):
                    for seat in seats:
                        choose seat "Take":
                            option gold: seat.gold += 1
                            option tin: seat.tin += 1
                        choose seat "Rest":
                            option rest: pass
                for seat in seats:
                    choose seat "Count":
                        option count: pass
                if seats[0].gold == seats[1].gold:
                    tie("level")
                win(seats[0] if seats[0].gold > seats[1].gold else seats[1], "more gold")
            on bot_worth(seat):
                return weigh("gold", 100 * seat.gold) + weigh("tin", 120 * seat.tin)
            """;

    private static BotTuning tuning(Loaded loaded, int threads, Progress progress) throws Refusal {
        StudyPlan plan = new StudyPlan("", null, Map.of(), Map.of(), 1, List.of());
        return new BotTuning(PreparedPlan.of(loaded, plan), BotKind.QUICK, threads, progress);
    }

    private static String choice(Loaded loaded) throws Refusal {
        return Bot.search(new Random(1), BotStrength.NORMAL)
                .choose(Games.rules(loaded).start(null, Map.of(), Seed.of(1)), "red");
    }

    @Test
    void itLearnsWhatWinsWhateverTheThreadsAndTheModuleKeepsThat() throws Exception {
        TunedWeights tuned = tuning(Games.load(RULES), 2, new Progress()).run(160);
        assertThat(tuning(Games.load(RULES), 1, new Progress()).run(160)).isEqualTo(tuned);
        assertThat(tuned.games()).isEqualTo(40);
        assertThat(tuned.score().low()).isGreaterThan(0.5);
        assertThat(choice(Games.load(RULES))).isEqualTo("tin");
        Loaded taught = Games.load(RULES, TunedWeights.FILE, tuned.yaml());
        assertThat(taught.problems()).isEmpty();
        assertThat(choice(taught)).isEqualTo("gold");
    }

    @Test
    void shardsTrainApartAndAreAveraged() throws Exception {
        BotTuning tuning = tuning(Games.load(RULES), 1, new Progress());
        Map<String, Integer> mean =
                tuning.mean(List.of(tuning.train(200, new Shard(1, 2)), tuning.train(200, new Shard(2, 2))));
        assertThat(tuning.measure(mean, 20).score().value()).isEqualTo(1);
    }

    @Test
    void aStoppedRunKeepsWhatItHasAndSaysThatItIsUnmeasured() throws Exception {
        Progress stopped = new Progress();
        stopped.stop();
        TunedWeights tuned = tuning(Games.load(RULES, TunedWeights.FILE, "bot-weights: {gold: 300}"), 1, stopped)
                .run(80);
        assertThat(tuned.weights()).isEqualTo(Map.of("gold", 300, "tin", 100));
        assertThat(tuned.yaml()).contains("stopped before");
    }

    @Test
    void aWeightThatNoLongerFitsIsIgnoredWithAWarning() throws Refusal {
        Loaded loaded = Games.load(RULES, TunedWeights.FILE, "bot-weights:\n  gold: 300\n  lead: 900\n");
        assertThat(loaded.problems()).singleElement().asString().contains("rules/bot.yaml:3:", "warning", "\"lead\"");
        assertThat(choice(loaded)).isEqualTo("gold");
    }

    @Test
    void itRefusesToWriteOverOtherRulesOrToTuneNothing() {
        Loaded shared = Games.load(RULES, TunedWeights.FILE, "variables: {luck: integer}");
        assertThatThrownBy(() -> TunedWeights.requireRoom(shared.module())).hasMessageContaining("nothing else");
        assertThatThrownBy(
                        () -> tuning(Games.load(RULES.substring(0, RULES.indexOf("on bot_worth"))), 1, new Progress()))
                .hasMessage(BotTuning.NOTHING_TO_TUNE);
    }
}
