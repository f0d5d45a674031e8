package liege.engine;

import static liege.engine.FreeTables.handle;
import static liege.engine.FreeTables.top;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Random;
import liege.Games;
import liege.load.Resumed;
import liege.model.Point;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What the seats of a free table show each other, and keep from each other. */
class TableCompanyTest {
    private final Game game = FreeTables.start(1);

    TableCompanyTest() throws Refusal {}

    private static Game refereed() throws Refusal {
        return FreeTables.start(
                1,
                "module.yaml",
                Games.MANIFEST.replaceFirst("(?s)\\nseats:.*?\\n(?=\\w|$)", "\nseats: [red, blue, green, judge]\n"),
                "table/seats.yaml",
                "seats: {judge: {sees-all: true}}\n");
    }

    @Test
    void anInvisiblePieceLeavesNoTraceUntilItAppears() throws Refusal {
        handle(game, "red", "a1", "vanish %");
        View gone = game.view("blue");
        handle(game, "red", "a1", "drag % 150,150");
        handle(game, "red", "b2", "clone %");

        assertThat(game.view("blue")).isEqualTo(gone);
        assertThat(gone.places()).extracting(View.Place::id).doesNotContain("a1");
        assertThat(Games.log(game, "blue")).singleElement().asString().endsWith("invisible");
        assertThat(top(game, "red", "b2").pose().onlyFor()).isEqualTo("red");
        handle(game, "red", "b2", "toggle-invisible %");
        assertThat(Games.pieces(game, "blue", "b2")).hasSize(1);
        assertThat(game.whyNoUndo("red")).contains("cannot undo: something was revealed");
    }

    @Test
    void viewsAndRefusalsOweNothingToWhereAnInvisiblePieceIs() throws Refusal {
        for (int seed = 0; seed < 15; seed++) {
            List<Game> games = List.of(FreeTables.start(seed), FreeTables.start(seed));
            for (Game each : games) {
                handle(each, "red", "a1", "vanish %");
            }
            handle(games.get(0), "red", "a1", "lay % 150,150");
            handle(games.get(1), "red", "a1", "put % 400,500");
            Random random = new Random(seed);
            for (int tried = 0; tried < 40; tried++) {
                String action = tried % 8 == 0
                        ? List.of("draw b2 3", "shuffle b2", "deal b2", "flip board.map", "draw sea")
                                .get(tried / 8)
                        : FreeTables.anyAction(games.get(0), "blue", random);

                assertThat(answer(games.get(1), action)).as(action).isEqualTo(answer(games.get(0), action));
                assertThat(games.get(1).view("blue"))
                        .as(action)
                        .isEqualTo(games.get(0).view("blue"));
            }
        }
    }

    private static String answer(Game game, String action) {
        try {
            game.apply("blue", action);
            return game.whyNoUndo("blue").orElse("");
        } catch (Refusal refusal) {
            return refusal.reason();
        }
    }

    @Test
    void aLineOfSightShowsToAllWithItsRangeUntilItsSeatGoesOn() throws Refusal {
        Games.play(game, "red sight 50,250 250,250", "blue ping 150,150");

        assertThat(game.view(null).table().pointers())
                .containsExactly(
                        new Tabletop.Pointer(1, "red", "board", new Point(50, 250), new Point(250, 250), 2),
                        new Tabletop.Pointer(2, "blue", "board", new Point(150, 150), null, 0));
        assertThat(Games.log(game, "blue"))
                .containsExactly("Red checks the line of sight from a1 to c1: range 2", "Blue points at b2");
        Games.play(game, "red own-notes psst", "blue roll combat");
        assertThat(game.view(null).table().pointers())
                .extracting(Tabletop.Pointer::seat)
                .containsExactly("red");
        assertThatThrownBy(() -> game.apply("red", "ping 5,5 plans")).hasMessage("the others do not see Plans");
    }

    @Test
    void aSealedNoteIsReadByItsWriterAloneUntilItIsOpened(@TempDir Path folder) throws Refusal, IOException {
        Games.play(game, "red seal Landing\\nAt dawn", "red ping 5,5");
        handle(game, "red", "a1", "vanish %");
        game.save(folder.resolve("a.game"));
        Resumed resumed = Resumed.from(folder.resolve("a.game"));

        assertThat(resumed.notice()).isNull();
        assertThat(game.view("blue").table().sealed())
                .containsExactly(new Tabletop.Sealed(1, "red", "Landing", "", false));
        assertThat(game.view("blue").toString()).doesNotContain("dawn");
        assertThat(resumed.game().view("red").table().sealed().get(0).text()).isEqualTo("At dawn");
        assertThatThrownBy(() -> game.apply("blue", "unseal 1")).hasMessage("only its writer may open that note");
        game.apply("red", "unseal 1");
        assertThat(Games.log(game, "blue")).endsWith("Red opens note 1 (Landing): At dawn");
        assertThat(game.whyNoUndo("red")).contains("cannot undo: something was revealed");
    }

    @Test
    void aRefereeSeesWhateverAnySeatDoesButNotTheDeck() throws Refusal {
        Game table = Games.play(refereed(), "red draw events", "red drag events.deck 150,150");
        handle(table, "red", "a1", "vanish %");

        assertThat(List.of("red.hand", "b2", "a1"))
                .allMatch(place -> top(table, "judge", place).kind() != null);
        assertThat(Games.pieces(table, "judge", "events.deck")).isEmpty();
        handle(table, "judge", "red.hand", "drag % 50,50 plans");
        assertThat(Games.pieces(table, "red", "plans.map")).hasSize(1);
    }

    @Test
    void refereesAndEmptySeatsAreNeitherDealtToNorGivenATurn() throws Refusal {
        Game table = Games.play(refereed(), "red leave", "judge deal events");

        assertThat(table.emptySeats()).containsExactly("red");
        assertThat(Map.of("red", 0, "blue", 1, "green", 1, "judge", 0))
                .allSatisfy((seat, cards) ->
                        assertThat(Games.pieces(table, seat, seat + ".hand")).hasSize(cards));
        assertThat(table.view(null).table().turnSeat()).isEqualTo("blue");
        Games.play(table, "blue next-turn", "blue next-turn", "blue next-turn", "blue next-turn");
        assertThat(table.view(null).table().turn()).isEqualTo("Turn 2 · blue · Move");
        table.apply("red", "roll combat");
        assertThat(table.emptySeats()).isEmpty();
    }

    @Test
    void diceKeepTheirBestAndTurnsStepAndComeRound() throws Refusal {
        Game table = FreeTables.start(
                3,
                "table/table.yaml",
                "dice: {best: {count: 3, keep: 2}}\nturn: {name: Year, first: 1805, step: 5, last: 1815, by-seat: false}\n");
        Games.play(table, "red roll best", "red next-turn", "red next-turn");

        Tabletop.Roll roll = table.view(null).table().roll();
        assertThat(roll.total())
                .isEqualTo(roll.faces().stream()
                        .sorted()
                        .skip(1)
                        .mapToInt(face -> face)
                        .sum());
        assertThat(table.view(null).table().turn()).isEqualTo("Year 1815");
        assertThat(Games.play(table, "red next-turn").view(null).table().turn()).isEqualTo("Year 1805");
    }
}
