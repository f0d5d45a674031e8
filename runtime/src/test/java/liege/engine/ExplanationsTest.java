package liege.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import liege.Games;
import liege.load.Resumed;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What rules can say of their numbers: in the log, before an action, and over the map. */
class ExplanationsTest {
    private static final String WAIT = """
                choose "red" "Wait":
                    option go:
                        pass
            """;

    private static List<String> outline(Game game, String seat) {
        return game.view(seat).log().stream()
                .map(line -> " ".repeat(line.detail().depth())
                        + line.text()
                        + (line.detail().heading() ? ":" : ""))
                .toList();
    }

    private static List<String> remarks(Game game, String seat, int action) {
        return game.view(seat).actions().get(action).preview().remarks().stream()
                .map(ActionPreview.Remark::text)
                .toList();
    }

    @Test
    void aHeadingLastsUntilItsEndOrTheNextOfItsLevelAcrossASave(@TempDir Path folder) throws Refusal, IOException {
        Game game = Games.start("""
                def game():
                    heading(1)
                    log "turn"
                    heading(2, "red")
                    log "card"
                    heading(4)
                    log "battle"
                    heading(5)
                    log "secret" to "blue"
                    choose "red" "Fight":
                        option fight:
                            log "round"
                    end_heading(4)
                    log "march"
                    heading(1)
                    log "next"
                """ + WAIT);
        game.save(folder.resolve("a.game"));
        Resumed resumed = Resumed.from(folder.resolve("a.game"));
        assertThat(resumed.notice()).isNull();
        Game later = Games.play(resumed.game(), "red fight");
        assertThat(outline(later, "red"))
                .containsExactly("turn:", " card:", "  battle:", "   round", "  march", "next:");
        assertThat(outline(later, "blue")).contains("   secret:", "    round");
        assertThat(later.view("red").log().get(1).detail().seat()).isEqualTo("red");

        Moment restored = StateSnapshot.restore(StateSnapshot.of(game.now()), game.now().state.variant);
        assertThat(ViewBuilder.of(restored, 0, "")).isEqualTo(game.view("red"));
        assertThat(restored.memory(0).headings).isEqualTo(0b10110);
    }

    @Test
    void diceAndPartsGoWithTheNextLineAndOnlyToItsReaders() throws Refusal {
        Game game = Games.start("""
                def game():
                    show_dice("blue", 4, 10)
                    log "hidden roll" to "blue"
                    show_dice("red", [6, 1], 6, [True, False])
                    show_parts(part("{piece('ace').kind}", 2) + part("Mud", -1))
                    log "rolled"
                    log "{piece('two')} and {kind('six')}"
                """ + WAIT);
        List<LineDetail> red =
                game.view("red").log().stream().map(View.Line::detail).toList();
        assertThat(red.get(0).dice())
                .containsExactly(new LineDetail.Dice("red", 6, List.of(6, 1), List.of(true, false)));
        assertThat(red.get(0).parts()).containsExactly(new NumberPart("Ace", 2), new NumberPart("Mud", -1));
        assertThat(red.get(1)).isEqualTo(new LineDetail(0, false, null, List.of(), List.of(), List.of("six"), null));
        assertThat(game.view("blue").log().get(0).detail().dice().get(0).faces())
                .containsExactly(4);
    }

    @Test
    void aPreviewDescribesTheNextOptionAndBotsNeverWorkItOut() throws Refusal {
        Game game = Games.start("""
                def game():
                    while True:
                        choose "red" "Move":
                            option stay:
                                pass
                            if previewing():
                                preview_route([link("a1", "a2"), link("a2", "a3")])
                                preview("Costs 3", part("Wood", 3))
                                preview_chance("Wins", 1, 4)
                                preview("{1 // marker('clock')}")
                            option move(space("a3")):
                                pass
                """);
        View view = Games.play(game, "red stay").view("red");
        assertThat(view.actions().get(0).preview()).isEqualTo(ActionPreview.NONE);
        assertThat(view.actions().get(1).preview())
                .isEqualTo(new ActionPreview(
                        List.of(
                                new ActionPreview.Remark("Costs 3", List.of(new NumberPart("Wood", 3)), null),
                                new ActionPreview.Remark("Wins", List.of(), 0.25)),
                        List.of("a1", "a2", "a3")));
        assertThat(view.display().status()).singleElement().asString().contains("game.rules:10");
        assertThat(game.playout().count(0)).isEqualTo(2);
    }

    @Test
    void aPreviewStopsWhereItReadsASecret() throws Refusal {
        Game game = Games.start("""
                var seat.bid = 0 seen by owner
                def game():
                    conceal(space("c3").piece)
                    together for seat in seats:
                        choose seat "Attack":
                            if previewing():
                                preview("Mine {space('a1').piece.power}")
                                preview("Theirs {space('c3').piece.power}")
                                preview("After")
                            option attack:
                                pass
                            if previewing():
                                preview("Bid {seats[0].bid}")
                            option bid:
                                pass
                """);
        assertThat(remarks(game, "red", 0)).containsExactly("Mine 3");
        assertThat(remarks(game, "red", 1)).containsExactly("Bid 0");
        assertThat(remarks(game, "blue", 0)).containsExactly("Mine 3", "Theirs 3", "After");
        assertThat(remarks(game, "blue", 1)).isEmpty();
    }

    @Test
    void previewsThatNeverEndAreLeftOutAndTheGameGoesOn() throws Refusal {
        Game game = Games.start("""
                def game():
                    choose "red" "Wait":
                        while previewing():
                            pass
                        option go:
                            pass
                """);
        assertThat(Games.actions(game, "red")).containsExactly("go");
    }

    @Test
    void aCardOrButtonThatIsWithheldComesWithItsReason() throws Refusal {
        Game game = Games.start("""
                def game():
                    move(piece("ace"), seats[0].hand)
                    move(piece("two"), seats[0].hand)
                    choose "red" "Play":
                        option event(piece("two")):
                            pass
                        explain event(card: card):
                            refuse "{card} is too weak"
                        explain end_turn():
                            refuse "Play a card first"
                """);
        assertThat(game.view("red").display().withheld())
                .containsExactly(
                        new Display.Withheld("event", "Event", "ace", "Ace is too weak"),
                        new Display.Withheld("end-turn", "End turn", null, "Play a card first"));
        assertThat(game.view("blue").display().withheld()).isEmpty();
    }

    @Test
    void anOverlayNamesItsSpaces() throws Refusal {
        Game game = Games.start("""
                on displayed(viewer):
                    overlay("Supply", viewer, ["a1", "a2", "a1"], "In supply")
                def game():
                """ + WAIT);
        assertThat(game.view("red").display().overlays())
                .containsExactly(new Display.Tint("Supply", "red", List.of("a1", "a2"), "In supply"));
    }

    @Test
    void aWrongLevelOrCountOfHitsIsAFault() {
        assertThatThrownBy(() -> Games.start("def game():\n    heading(0)\n")).hasMessageContaining("from 1 to 9");
        assertThatThrownBy(() -> Games.start("def game():\n    show_dice(None, [1, 2], 6, [True])\n"))
                .hasMessageContaining("2 dice, but 1 hits");
    }
}
