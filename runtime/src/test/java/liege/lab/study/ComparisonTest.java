package liege.lab.study;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Map;
import liege.Games;
import liege.engine.Game;
import liege.engine.Refusal;
import liege.load.Loaded;
import org.junit.jupiter.api.Test;

class ComparisonTest {
    private static final String BIASED =
            Planted.with("played", "if seat == \"red\":\n    seat.total += options.size - 3");

    private static Comparison compare(PreparedPlan before, PreparedPlan after, int games, int threads)
            throws Exception {
        return Comparison.of(before, after, games, threads, new Progress());
    }

    @Test
    void aFairGameComparedWithItselfShowsNoDifference() throws Exception {
        Comparison same = compare(Planted.trial(Planted.FAIR), Planted.trial(Planted.FAIR), 500, 2);
        assertThat(same.differing()).isZero();
        assertThat(same.beyondNoise()).isFalse();
        assertThat(same.changes()).allMatch(change -> change.p() == 1);
    }

    @Test
    void aPlantedBiasIsFoundWhateverTheThreads() throws Exception {
        PreparedPlan before = Planted.trial(BIASED);
        PreparedPlan after = PreparedPlan.of(Games.load(BIASED), Planted.PLAN.with(Map.of("size", "4")));
        Comparison biased = compare(before, after, 300, 3);
        assertThat(biased.changes())
                .filteredOn(change -> change.beyondNoise() && change.measure() == Comparison.Measure.WINS)
                .extracting(change -> change.seat() + (change.difference().low() > 0 ? " up" : " down"))
                .containsExactly("red up", "blue down");
        assertThat(compare(before, after, 300, 1).changes()).isEqualTo(biased.changes());
    }

    @Test
    void aChangeThatOnlyStirsTheDiceIsSeldomCalledADifference() throws Exception {
        Loaded fair = Games.load(Planted.FAIR);
        Loaded stirred = Games.load(Planted.with("dealt", "for n in range(5):\n    roll(6)"));
        int alarms = 0;
        for (int seed = 0; seed < 100; seed++) {
            StudyPlan plan = new StudyPlan("", null, Map.of(), Map.of(), seed, List.of());
            Comparison noise = compare(PreparedPlan.of(fair, plan), PreparedPlan.of(stirred, plan), 80, 1);
            assertThat(noise.differing()).isPositive();
            alarms += noise.beyondNoise() ? 1 : 0;
        }
        assertThat(alarms).isLessThanOrEqualTo(8);
    }

    @Test
    void theTestsAndIntervalsGiveTheKnownValues() {
        assertThat(Estimate.signTest(9, 1)).isCloseTo(22.0 / 1024, within(1e-12));
        assertThat(Estimate.signTest(5, 5)).isEqualTo(1);
        assertThat(Estimate.signTest(500_980, 499_020)).isCloseTo(0.05, within(0.001));
        assertThat(Estimate.share(50, 100).low()).isCloseTo(0.4038, within(1e-4));
        assertThat(Estimate.share(0, 20).high()).isCloseTo(0.1611, within(1e-4));
    }

    @Test
    void oneSeatsSettingCanBeChangedWhereTheModuleGivesOneForAll() throws Exception {
        StudyPlan plan = Planted.PLAN.with(Map.of("card-driven.hand-size.jacobites", "1"));
        Loaded loaded = Loaded.from(Games.ROOT.resolve("samples/forty-five"));
        Game usual = PreparedPlan.of(loaded, Planted.PLAN).replay(1).at(0);
        Game changed = PreparedPlan.of(loaded, plan).replay(1).at(0);
        assertThat(Games.pieces(changed, "jacobites", "jacobites.hand")).hasSize(1);
        assertThat(Games.pieces(changed, "government", "government.hand"))
                .hasSameSizeAs(Games.pieces(usual, "government", "government.hand"))
                .hasSizeGreaterThan(1);
    }

    @Test
    void aSweepFollowsTheBias() throws Exception {
        List<String> values = Sweep.values("1..9:4");
        List<PreparedPlan> trials = Sweep.trials(Games.load(BIASED), Planted.PLAN, "size", values);
        List<WinCounts> counts =
                Sweep.of("size", values, trials, 200, 2, new Progress()).counts();
        assertThat(values).containsExactly("1", "5", "9");
        assertThat(counts.stream().map(each -> each.wins().get("red")).toList())
                .isSorted()
                .doesNotHaveDuplicates();
        assertThat(counts.get(1).written())
                .isEqualTo(Planted.study(trials.get(1), 200).counts().written());
        for (String wrong : List.of("5..1", "1..5:0", "1..1000", "a")) {
            assertThatThrownBy(() -> Sweep.values(wrong)).isInstanceOf(Refusal.class);
        }
    }
}
