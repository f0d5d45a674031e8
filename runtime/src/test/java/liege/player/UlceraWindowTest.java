package liege.player;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.Map;
import java.util.Optional;
import liege.Games;
import liege.engine.Action;
import liege.engine.Game;
import liege.engine.Refusal;
import liege.engine.Seed;
import liege.engine.View;
import liege.load.Loaded;
import liege.yaml.ModuleFiles;
import org.junit.jupiter.api.Test;

/** La Úlcera's own map, cards and rules, from a small position that is the tests' own. */
class UlceraWindowTest extends WindowTest {
    private static final String POSITION = """
            setup:
              burgos: [fr-1, fr-2, fr-3, fr-4, napoleon]
              benavente: [es-1, es-2, es-3, cuesta]
              lisboa: [moore]
            """;

    /** Spain has passed, and France is to play a card. */
    private static Game game(String position) throws IOException, Refusal {
        ModuleFiles files = ModuleFiles.open(Games.ROOT.resolve("samples/ulcera"))
                .with(Map.of("scenarios/duel.yaml", position.getBytes(StandardCharsets.UTF_8)));
        Game game = Games.rules(Loaded.from(files)).start("duel", Map.of(), Seed.of(3));
        game.apply("spain", "operate-without-card");
        game.apply("spain", "done");
        return game;
    }

    private Optional<Action> offered(String verb) {
        return view().actions().stream()
                .filter(action -> action.verb().equals(verb))
                .findFirst();
    }

    private void untilOffered(String verb) {
        until(verb, () -> offered(verb).isPresent());
    }

    private void activateNapoleon() {
        Action operations = offered("operations").orElseThrow();
        clickFor(operations, "hand");
        assertThat(shows("card")).isTrue();
        pick("choice:" + operations.text());
        untilOffered("activate");
        click("burgos");
        click("burgos/napoleon");
        untilOffered("march");
    }

    @Test
    void aCardIsPlayedForOperationsAndAForceMarchesAndFightsABattleByMouse() throws IOException, Refusal {
        sit(game(POSITION.replace(", cuesta", "")), "france");
        activateNapoleon();
        assertThat(read(() -> surface("map:iberia").lights.notes()))
                .containsEntry("palencia", "1")
                .containsEntry("benavente", "3");
        assertThat(shows("minimap")).isTrue();
        drag("burgos", "palencia");
        until("the first step", () -> kindsOn("palencia").contains("napoleon"));
        click("benavente");
        press("action:go-on");
        until("the battle", () -> shows("battle") && offered("lead").isPresent());
        assertThat(read(() -> surface("battle").targets())).hasSize(8);

        while (view().display().stage() != null) {
            int decided = view().at();
            Action action = view().actions().get(0);
            if (action.arguments().isEmpty()) {
                press("action:" + action.text());
            } else {
                clickFor(action, action.verb().equals("lose") ? "battle" : "hand");
                if (action.arguments().size() > 1) {
                    pick("choice:" + action.text());
                }
            }
            until(
                    "the next decision",
                    () -> view().at() > decided && !view().actions().isEmpty());
        }
        assertThat(view().log())
                .extracting(View.Line::text)
                .anyMatch(line -> line.startsWith("France leads"))
                .anyMatch(line -> line.contains("wins at Benavente"));
        assertThat(shows("battle")).isFalse();
    }

    @Test
    void anInterceptionIsAskedWithNoCurtainAndNoHandButBattleEventsBehindOne() throws IOException, Refusal {
        sit(game(POSITION), "france", "spain", "britain");
        press("lift-curtain");
        untilOffered("operations");
        activateNapoleon();
        click("rioseco");
        untilOffered("intercept");
        assertThat(view().seat()).isEqualTo("spain");
        assertThat(shows("curtain")).isFalse();
        assertThat(view().places())
                .filteredOn(place -> place.role() == View.Role.HAND)
                .hasSize(3)
                .allMatch(place -> place.pieces().isEmpty());
        assertThat(shows("action:intercept cuesta")).isTrue();
        press("show-secrets");
        assertThat(kindsOn("spain.hand")).hasSize(5);
        press("action:decline");

        untilOffered("march");
        assertThat(kindsOn("spain.hand")).isEmpty();
        assertThat(shows("curtain")).isFalse();
        click("benavente");
        press("action:stand");
        until("the curtain", () -> shows("curtain"));
        assertThat(view().seat()).isNull();
    }
}
