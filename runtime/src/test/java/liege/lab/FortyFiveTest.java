package liege.lab;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import liege.Games;
import liege.load.Loaded;
import liege.yaml.ModuleFiles;
import org.junit.jupiter.api.Test;

class FortyFiveTest {
    @Test
    void theSampleHasNoRulesFileAndBothSeatsWinIt() throws Exception {
        ModuleFiles sample = ModuleFiles.open(Games.ROOT.resolve("samples/forty-five"));
        assertThat(sample.paths()).noneMatch(path -> path.endsWith(".rules"));
        SimulationResult tally =
                new Simulation(Games.rules(Loaded.from(sample)), "rising", Map.of(), 1).run(100, 1, played -> {});
        assertThat(tally.failures()).isEmpty();
        assertThat(tally.draws()).isZero();
        assertThat(tally.wins())
                .hasSize(2)
                .allSatisfy((seat, wins) -> assertThat(wins).isGreaterThan(5));
    }
}
