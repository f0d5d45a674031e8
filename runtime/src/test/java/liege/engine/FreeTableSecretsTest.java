package liege.engine;

import static liege.engine.FreeTables.handle;
import static liege.engine.FreeTables.top;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import liege.Games;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class FreeTableSecretsTest {
    private final Game game = FreeTables.start(1);

    FreeTableSecretsTest() throws Refusal {}

    @Test
    void aFaceDownCardIsMovedWithoutBeingNamed() throws Refusal {
        game.apply("red", "drag events.deck 150,150");
        handle(game, "red", "b2", "label % secret");
        handle(game, "blue", "b2", "drag % 50,50");

        assertThat(top(game, "red", "a3").kind()).isNotNull();
        assertThat(top(game, "blue", "a3").kind()).isNull();
        assertThat(top(game, "blue", "a3").pose().label()).isEmpty();
        assertThat(top(game, "blue", "a3").pose().keeper()).isEqualTo("red");
        assertThat(Games.log(game, "blue"))
                .containsExactly("Red moves a card from events to b2", "Blue moves a card from b2 to a3");

        handle(game, "red", "a3", "turn-over %");
        assertThat(top(game, null, "a3").pose().label()).isEqualTo("secret");
        assertThat(game.whyNoUndo("red")).contains("cannot undo: something was revealed");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "reveal %",
                "turn-over %",
                "flip %",
                "label % x",
                "step % hits 1",
                "clone %",
                "command % rout",
                "send % my.hand",
                "send % events.discards",
                "send % bag",
                "return %",
                "lay % 50,50",
                "replace % fort",
                "shuffle a1",
                "draw a1"
            })
    void onlyItsKeeperCanDoWhatWouldShowAFaceDownPiece(String action) throws Refusal {
        handle(game, "red", "a1", "hide %");
        assertThatThrownBy(() -> handle(game, "blue", "a1", action))
                .hasMessage("only Red may do that with this face-down piece");
    }

    @Test
    void aCardThatIsRemovedFromAHandStaysSecret() throws Refusal {
        game.apply("red", "draw events");
        handle(game, "red", "red.hand", "delete %");
        assertThat(top(game, "blue", "table.out").kind()).isNull();
        assertThat(top(game, "red", "table.out").kind()).isNotNull();
    }

    @Test
    void aSearchShowsADeckToOneSeatUntilItIsShuffledAndEverybodyIsTold() throws Refusal {
        Games.play(game, "red search events", "red lower events.deck");
        assertThat(Games.pieces(game, "red", "events.deck")).hasSize(6).allMatch(card -> card.kind() != null);
        assertThat(Games.pieces(game, "blue", "events.deck")).isEmpty();
        assertThat(Games.log(game, "blue"))
                .containsExactly("Red looks through events", "Red puts a card at the bottom");

        game.apply("blue", "shuffle events");
        assertThat(Games.pieces(game, "red", "events.deck")).isEmpty();
    }

    @Test
    void whatIsDoneOnAPrivateMapLeavesNoTraceForOthers() throws Refusal {
        Game other = FreeTables.start(1);
        for (Game each : List.of(game, other)) {
            handle(each, "red", "a1", "drag % 50,50 plans");
        }
        for (String action : List.of("drag % 150,50", "put % 20,20", "raise %", "drag % 50,50")) {
            handle(other, "red", "plans.map", action);
        }
        for (Game each : List.of(game, other)) {
            handle(each, "red", "plans.map", "drag % 150,150 board");
        }
        assertThat(other.view("blue")).isEqualTo(game.view("blue"));
    }

    /** Red holds other cards in each game, and for as long as Blue has seen none of them the games look alike to Blue. */
    @Test
    void viewsAndRefusalsOweNothingToCardsThatWereNotSeen() throws Refusal {
        int compared = 0;
        for (int seed = 0; seed < 40; seed++) {
            List<Game> games = List.of(FreeTables.start(seed), FreeTables.start(seed + 100));
            for (Game each : games) {
                Games.play(each, "red draw events 3");
                handle(each, "red", "red.hand", "lay % 150,150");
            }
            Random random = new Random(seed);
            while (games.get(0).length() < 40) {
                String action = FreeTables.anyAction(games.get(0), "blue", random);
                List<String> answers =
                        games.stream().map(each -> answer(each, action)).toList();
                if (action.startsWith("roll")
                        || action.matches(".*(bag|shuffle spent).*")
                        || games.stream().anyMatch(this::blueSeesACard)) {
                    break;
                }
                assertThat(answers.get(1)).as(action).isEqualTo(answers.get(0));
                assertThat(games.get(1).view("blue"))
                        .as(action)
                        .isEqualTo(games.get(0).view("blue"));
                compared++;
            }
        }
        assertThat(compared).isGreaterThan(100);
    }

    private boolean blueSeesACard(Game each) {
        return each.view("blue").places().stream()
                .flatMap(place -> place.pieces().stream())
                .anyMatch(piece -> piece.set().equals("events") && piece.kind() != null);
    }

    private static String answer(Game game, String action) {
        try {
            game.apply("blue", action);
            return "";
        } catch (Refusal refusal) {
            return refusal.reason();
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"command red.hand ro", "flip red.hand", "discard red.hand", "step red.hand hits 1"})
    void aRefusalTellsNothingOfThePickAtRandom(String action) throws Refusal {
        Set<String> reasons = new HashSet<>();
        for (int seed = 0; seed < 20; seed++) {
            Game each = Games.play(FreeTables.start(seed), "red draw events 6");
            handle(each, "red", "a1", "send % my.hand");
            reasons.add(catchThrowableOfType(() -> each.apply("red", action), Refusal.class)
                    .reason());
        }
        assertThat(reasons).hasSize(1);
    }

    @Test
    void chanceIsNeverUsedWithoutEverybodyBeingTold() throws Refusal {
        Games.play(game, "red draw events 2", "red unmark red.hand");

        assertThat(Games.log(game, "blue")).endsWith("Red leaves something to chance, out of sight");
    }

    @Test
    void neitherWhatIsPlacedOnAPrivateMapNorWhereShowsToOthers() throws Refusal {
        String[] works = {
            "pieces/works.yaml",
            "pieces: {fort: {name: Fort}, mine: {name: Mine}}\n",
            "table/table.yaml",
            FreeTables.TABLE.replace("{pieces: fort, unlimited", "{rosters: works, unlimited")
        };
        Game one = Games.play(FreeTables.start(1, works), "red place fort 50,50 plans");
        Game other = Games.play(FreeTables.start(1, works), "red place mine 150,50 plans");
        handle(other, "red", "plans.map", "send % plan-a1");

        assertThat(Games.log(one, "red")).singleElement().asString().startsWith("Red places Fort in");
        assertThat(Games.log(one, "blue")).containsExactly("Red places a hidden piece in Plans");
        assertThat(other.view("blue")).isEqualTo(one.view("blue"));
        assertThat(other.view(null)).isEqualTo(one.view(null));
    }

    @Test
    void whereTheRulesPutAPieceOnAPrivateMapDoesNotShowToOthers() throws Refusal {
        String rules =
                "def game():\n    move(pieces()[0], \"%s\")\n    choose seats[0] \"?\":\n        option go: pass\n";
        List<View> views = new ArrayList<>();
        for (String space : List.of("plan-a1", "plan-b1")) {
            views.add(Games.rules(FreeTables.load(rules.formatted(space)))
                    .start(null, Map.of(), Seed.of(1))
                    .view("blue"));
        }

        assertThat(views.get(0)).isEqualTo(views.get(1));
    }
}
