package liege.engine;

import static org.assertj.core.api.Assertions.assertThat;

import liege.Games;
import org.junit.jupiter.api.Test;

class DisplayTest {
    private static final String GAME = "def game():\n    choose 'red' '?':\n        option stop: pass\n";

    @Test
    void theHookDrawsForEachViewerAndChangesNothing() throws Refusal {
        Game game = Games.start(GAME + """
                var visits = 0
                on displayed(viewer):
                    visits += 1
                    status("Hello, {viewer}")
                    mark(space("a1"), "red")
                    mark(link("a1", "a2"), "x", "Shut")
                    highlight(pieces("blue") + deck("events").pile.cards)
                    stage(space("b2"), "Duel")
                    stage(seats[0], pieces("red"), "Two")
                    draw_in(pieces("red")[0], "b2")
                """);
        View view = game.view("blue");
        assertThat(view.display().status()).containsExactly("Hello, Blue");
        assertThat(view.display().marks())
                .containsExactly(
                        new Display.Mark("a1", null, "red", "", "Red"),
                        new Display.Mark("a1", "a2", null, "x", "Shut"));
        assertThat(view.display().highlighted())
                .containsExactly(Games.pieces(game, "blue", "c3").get(0).handle());
        assertThat(view.display().stage().sides().get(0).pieces())
                .extracting(View.Piece::kind)
                .containsExactly("rider", "pawn");
        assertThat(Games.pieces(game, "blue", "b2"))
                .extracting(View.Piece::kind)
                .containsExactly("rider");
        assertThat(game.view(null).variables()).containsEntry("visits", 0);
        assertThat(game.playout().positions(0)).containsExactly(0, 1);
    }

    @Test
    void aFaultInTheHookIsShownAndTheGameGoesOn() throws Refusal {
        Game game = Games.start(GAME + "on displayed(viewer):\n    status('{viewer.hand}')\n");
        assertThat(game.view(null).display().status())
                .singleElement()
                .asString()
                .startsWith("rules/game.rules:5:");
        assertThat(Games.play(game, "red stop").result()).isNotNull();
    }
}
