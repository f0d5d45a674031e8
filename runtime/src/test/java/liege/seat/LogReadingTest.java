package liege.seat;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import liege.Games;
import liege.engine.Game;
import liege.engine.Refusal;
import liege.engine.View;
import org.junit.jupiter.api.Test;

/** How a log folds, and which of its rolls wait to be seen. */
class LogReadingTest {
    private static Game game() throws Refusal {
        return Games.start("""
                def game():
                    for turn in range(1, 9):
                        heading(1)
                        log "turn {turn}"
                        choose "red" "Go":
                            option fight:
                                heading(4, "red")
                                log "battle"
                                log "before"
                                show_dice("red", turn, 6)
                                log "roll {turn}"
                                log "loss"
                                end_heading(4)
                                log "after"
                            option rest:
                                log "rest"
                """);
    }

    private static List<String> texts(FoldedLog log) {
        return log.rows().stream().map(row -> row.line().text()).toList();
    }

    private static List<String> unseen(UnseenResults results, View view) {
        return results.in(view).stream().map(View.Line::text).toList();
    }

    @Test
    void olderTurnsFoldByThemselvesAndAReadersChoiceStays() throws Refusal {
        Game game = Games.play(game(), "red rest", "red fight");
        FoldedLog log = new FoldedLog();
        log.show(game.view("red").log());
        assertThat(texts(log))
                .containsExactly("turn 1", "turn 2", "battle", "before", "roll 2", "loss", "after", "turn 3");
        assertThat(log.rows().get(3).seats()).containsExactly("", "red");

        log.set(log.rows().get(2), false);
        log.set(log.rows().get(1), true);
        log.set(log.rows().get(0), true);
        log.show(Games.play(game, "red rest").view("red").log());
        assertThat(texts(log))
                .containsExactly("turn 1", "rest", "turn 2", "battle", "after", "turn 3", "rest", "turn 4");
    }

    @Test
    void aRollWaitsWithItsHeadingAndItsOutcomeUntilEachViewerHasSeenIt() throws Refusal {
        Game game = game();
        UnseenResults results = new UnseenResults();
        assertThat(unseen(results, game.view("red"))).isEmpty();
        assertThat(unseen(results, game.view("blue"))).isEmpty();
        Games.play(game, "red fight", "red rest");
        assertThat(unseen(results, game.view("red"))).containsExactly("battle", "roll 1", "loss");

        results.markSeen(game.view("red"));
        Games.play(game, "red fight");
        assertThat(unseen(results, game.view("red"))).containsExactly("battle", "roll 3", "loss");
        assertThat(unseen(results, game.view("blue"))).contains("roll 1", "roll 3");
    }

    @Test
    void aRollThatIsTakenBackAndMadeAgainIsShownAgain() throws Refusal {
        Game game = Games.play(game(), "red fight");
        UnseenResults results = new UnseenResults();
        results.markSeen(game.view("red"));
        assertThat(unseen(results, game.at(0).view("red"))).isEmpty();
        assertThat(unseen(results, game.view("red"))).contains("roll 1");
    }

    @Test
    void onlyWhatIsCertainReadsAsCertain() {
        assertThat(List.of(0.0, 0.001, 0.372, 0.999, 1.0).stream().map(Outlook::percent))
                .containsExactly("0%", "<1%", "37%", ">99%", "100%");
    }
}
