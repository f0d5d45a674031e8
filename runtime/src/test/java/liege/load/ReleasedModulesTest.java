package liege.load;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Random;
import liege.Games;
import liege.check.ModuleReader;
import liege.engine.Game;
import liege.engine.Refusal;
import liege.engine.Seed;
import liege.lab.Perft;
import liege.model.Module;
import liege.model.Scenario;
import liege.model.Table;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * Modules as each release wrote them, with the counts that it gave. They are never rewritten. The first three are from the
 * first release; the others use the keys and packs that format 1 has gained since.
 */
class ReleasedModulesTest {
    private static Loaded load(String name) throws IOException {
        return Loaded.from(Games.ROOT.resolve("runtime/src/test/resources/modules/format-1/" + name + ".liege"));
    }

    @ParameterizedTest
    @CsvSource({
        "stratego,   100, 180, 12, 3, 480",
        "forty-five,  20,  29, 53, 1,   5",
        "cards,        0,   0,  6, 1,   3",
        "hexes,       96, 249,  5, 1, 216",
        "table,      112, 263, 10, 1,   0"
    })
    void aReleasedModuleOpensWholeAndPlays(
            String name, int spaces, int connections, int kinds, int scenarios, long openings)
            throws IOException, Refusal {
        Loaded loaded = load(name);
        Module module = loaded.module();
        assertThat(loaded.problems()).isEmpty();
        assertThat(ModuleReader.examples(loaded.files()).problems()).isEmpty();
        assertThat(module.maps().stream().flatMap(map -> map.connections().stream()))
                .hasSize(connections);
        assertThat(List.of(
                        module.spaces().size(),
                        module.kinds().size(),
                        module.scenarios().size()))
                .containsExactly(spaces, kinds, scenarios);
        assertThat(Perft.count(Games.rules(loaded).playout(null, Map.of(), Seed.of(0)), 1))
                .containsExactly(openings);
        for (Scenario scenario : openings == 0 ? List.<Scenario>of() : module.scenarios()) {
            Game game = Games.rules(loaded).start(scenario.id(), Map.of(), Seed.of(1));
            assertThat(Games.wander(game, 10, new Random(1)).length()).isEqualTo(10);
        }
    }

    @Test
    void aReleasedFreeTableKeepsItsTraitsAndFurniture() throws IOException, Refusal {
        Loaded loaded = load("table");
        Table table = loaded.module().table();
        assertThat(List.of(
                        table.traits(), table.decks(), table.palette(), table.dice(), table.counters(), table.charts()))
                .map(List::size)
                .containsExactly(2, 1, 2, 2, 1, 1);
        Game game = Games.rules(loaded).start(null, Map.of(), Seed.of(1));
        Games.play(
                game, "red command " + Games.pieces(game, "red", "0206").get(0).handle() + " eliminate");
        assertThat(Games.pieces(game, "blue", "losses"))
                .singleElement()
                .matches(piece -> "cavalry".equals(piece.kind()));
    }
}
