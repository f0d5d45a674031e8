package liege.lab;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.Map;
import liege.Games;
import liege.engine.Refusal;
import liege.engine.Seed;
import liege.engine.View;
import liege.load.Loaded;
import liege.yaml.ModuleFiles;
import org.junit.jupiter.api.Test;

class ReinforceTest {
    @Test
    void ofARosterThatSeatsShareOnlyTheNamedSeatGetsThePiece() throws IOException, Refusal {
        String event =
                "events: {guards: {on: turn-begins, for: league, do: [reinforce: {pieces: [guard], of: player}]}}";
        ModuleFiles files = ModuleFiles.open(
                        Games.ROOT.resolve("runtime/src/main/resources/liege/load/templates/card-driven"))
                .with(Map.of("rules/guards.yaml", event.getBytes(UTF_8)));
        View view = Games.rules(Loaded.from(files))
                .start(null, Map.of(), Seed.of(1))
                .view(null);
        assertThat(view.places())
                .filteredOn(place -> place.pieces().stream().anyMatch(piece -> "guard".equals(piece.kind())))
                .extracting(View.Place::id)
                .containsExactlyInAnyOrder("league-reserve", "duchy.supply");
    }
}
