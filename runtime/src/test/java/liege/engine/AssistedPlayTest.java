package liege.engine;

import static liege.engine.FreeTables.handle;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Map;
import liege.Games;
import org.junit.jupiter.api.Test;

class AssistedPlayTest {
    private static Game start(String packs, String rules) throws Refusal {
        return Games.rules(FreeTables.load(rules, "module.yaml", Games.MANIFEST + "packs: {" + packs + "}\n"))
                .start(null, Map.of(), Seed.of(1));
    }

    @Test
    void anySeatMovesByHandAndTheRulesTakeItFromThere() throws Refusal {
        Game game = start("turns: {}, grid-movement: {}, free-table: {}", "");
        handle(game, "blue", "a1", "table put % 40,60");

        assertThat(game.toAct()).containsExactly("red");
        assertThat(game.view("red").table().assisted()).isTrue();
        assertThat(Games.log(game, null)).containsExactly("By hand: Blue moves Rider from a1 to a3");
        assertThat(game.legal("red", false))
                .contains("move a3 b3", "end-turn")
                .noneMatch(text -> text.startsWith("table"));
        assertThat(game.legal("blue", true)).contains("table roll combat");

        game.apply("red", "move a3 b3");
        assertThat(FreeTables.top(game, null, "b3").pose().at()).isNull();
    }

    @Test
    void aSeatWithNothingOnTheSpacesCanStillEndItsTurn() throws Refusal {
        Game game = start("turns: {}, grid-movement: {}, free-table: {}", "");
        handle(game, "red", "c3", "table drag % 400,300");
        Games.play(game, "red end-turn");
        assertThat(game.legal("blue", false)).containsExactly("end-turn");
    }

    @Test
    void theTableIsShutWithoutThePackOrWithItsSettingOff() throws Refusal {
        for (String table : new String[] {"", ", free-table: {assisted: false}"}) {
            Game game = start("turns: {}, grid-movement: {}" + table, "");
            assertThat(game.view("red").table()).isNull();
            assertThatThrownBy(() -> game.apply("red", "table roll combat"))
                    .hasMessageContaining("is not possible now");
        }
    }

    @Test
    void theTableStaysOpenWhenHalfWrittenRulesRunOut() throws Refusal {
        Game game = start("free-table: {}", """
                def game():
                    choose "red" "Roll":
                        option roll:
                            set_marker("gold", "red", 3)
                """);
        Games.play(game, "red roll", "blue count gold.red +1");

        assertThat(game.result()).isNull();
        assertThat(game.view(null).tracks()).containsEntry("gold.red", 4);
    }

    @Test
    void rulesCanOpenTheTableForASetUpAndShutItAgain() throws Refusal {
        Game game = start("", """
                def game():
                    free_table(True)
                    choose "red" "Set up":
                        option ready:
                            free_table(False)
                    choose "blue" "Play":
                        option pass:
                            pass
                """);
        Games.play(game, "blue table place pawn 150,150", "red ready");
        assertThatThrownBy(() -> game.apply("red", "table place pawn 50,50")).hasMessage("it is not Red's turn");
        assertThat(Games.pieces(game, null, "b2")).hasSize(1);
    }
}
