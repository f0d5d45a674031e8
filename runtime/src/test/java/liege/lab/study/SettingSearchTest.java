package liege.lab.study;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Map;
import liege.Games;
import liege.engine.Refusal;
import liege.load.Loaded;
import org.junit.jupiter.api.Test;

/** Red wins on a roll of a twenty-sided die that is no higher than the option. */
class SettingSearchTest {
    private static final Loaded GAME = Games.load(
            """
            def game():
                choose "red" "Go":
                    option go: win(seats[0] if roll(20) <= options.edge else seats[1], "the die")
            """,
            "module.yaml",
            Games.MANIFEST.replaceFirst("(?m)^options:.*\\n(  .*\\n)*", "")
                    + "options: {edge: {type: 0..20, default: 10}}\n");

    private static final StudyPlan PLAN = new StudyPlan("", null, Map.of(), Map.of(), 1, List.of());

    private static SettingSearch.Found find(String range, double target, int threads) throws Exception {
        return new SettingSearch(GAME, PLAN, "edge", Sweep.values(range), "red", target)
                .run(3_000, threads, new Progress());
    }

    @Test
    void itFindsTheValueAndLeavesTheFarOnesEarlyWhateverTheThreads() throws Exception {
        SettingSearch.Found found = find("0..20:2", 0.3, 2);
        assertThat(found.value()).isEqualTo("6");
        assertThat(found.reached()).isTrue();
        assertThat(found.tried().values()).hasSizeLessThan(8);
        assertThat(found.tried().counts().get(0).games()).isEqualTo(24);
        assertThat(find("0..20:2", 0.3, 1).share()).isEqualTo(found.share());
        assertThat(find("20,16,12,8,4", 0.6, 1).value()).isEqualTo("12");
    }

    @Test
    void itSaysWhenTheRangeDoesNotHoldTheTarget() throws Exception {
        SettingSearch.Found found = find("1..4", 0.5, 1);
        assertThat(found.reached()).isFalse();
        assertThat(found.value()).isEqualTo("4");
        assertThatThrownBy(() -> new SettingSearch(GAME, PLAN, "edge", List.of("1", "2"), "rde", 0.5))
                .isInstanceOf(Refusal.class)
                .hasMessageContaining("red, blue");
    }

    @Test
    void aComparisonStopsOnceItIsClearAndNotBefore() throws Exception {
        PreparedPlan even = PreparedPlan.of(GAME, PLAN);
        PreparedPlan ahead = PreparedPlan.of(GAME, PLAN.with(Map.of("edge", "13")));
        Comparison clear = Comparison.of(even, ahead, 5_000, true, 2, new Progress());
        assertThat(clear.beyondNoise()).isTrue();
        assertThat(clear.before().games()).isLessThan(300).isEqualTo(clear.planned());
        assertThat(Comparison.of(even, even, 500, true, 2, new Progress())
                        .before()
                        .games())
                .isEqualTo(500);
    }
}
