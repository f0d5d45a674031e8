package liege.engine;

import static liege.engine.FreeTables.handle;
import static liege.engine.FreeTables.top;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import liege.Games;
import liege.load.Resumed;
import liege.model.Point;
import liege.model.Pose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class FreeTableActionsTest {
    private final Game game = FreeTables.start(1);

    FreeTableActionsTest() throws Refusal {}

    private String lastLine(String seat) {
        List<String> log = Games.log(game, seat);
        return log.get(log.size() - 1);
    }

    @Test
    void aModuleWithoutRulesIsATableAtWhichEverybodyMayAct() {
        assertThat(FreeTables.load("").problems()).isEmpty();
        assertThat(game.result()).isNull();
        assertThat(game.toAct()).containsExactly("red", "blue");
        assertThat(game.legal("blue", false)).contains("roll combat", "draw events", "next-turn");
        assertThat(game.legal("blue", true))
                .contains("drag " + top(game, "blue", "a1").handle() + " <point>", "rotate <pieces> <number>");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            drag % 130,170      | b2              |
            put % 130,170       | b2              | 130,170
            drag % 230,170      | c2              | 230,170
            drag % 420,490      | sea             | 420,490
            drag % 310,580      | board.map       | 310,580
            drag % 9000,-5      | board.map       | 800,0
            drag % 610,90       | events.discards |
            shift % 100,-100    | b2              |
            drag % 130,20 plans | plans.map       | 150,50
            send % plan-a1      | plans.map       | 50,50
            return %            | red.supply      |
            delete %            | red.out         |
            """)
    void aPieceLandsWhereItsDropSays(String action, String place, String at) throws Refusal {
        handle(game, "red", "a1", action);
        View.Piece landed = top(game, "red", place);
        Point point = landed.pose().at();
        assertThat(landed.kind()).isEqualTo("rider");
        assertThat(point == null ? null : (int) point.x() + "," + (int) point.y())
                .isEqualTo(at);
    }

    @Test
    void piecesDraggedTogetherKeepTheirDistanceAndLeaveMarksUntilThoseAreCleared() throws Refusal {
        handle(game, "blue", "a1", "drag %," + top(game, "blue", "b1").handle() + " 50,150");

        assertThat(top(game, null, "b2").kind()).isEqualTo("pawn");
        assertThat(top(game, null, "a2").pose().moved()).isTrue();
        assertThat(top(game, null, "a2").pose().trail()).containsExactly(new Point(50, 250));
        assertThat(Games.log(game, null))
                .containsExactly("Blue moves Rider from a1 to a2", "Blue moves Pawn from b1 to b2");

        game.apply("red", "clear-marks");
        assertThat(top(game, null, "a2").pose().moved()).isFalse();
        assertThat(top(game, null, "a2").pose().trail()).isEmpty();
    }

    @Test
    void aStackKeepsItsOrderHoweverItsPiecesAreNamed() throws Refusal {
        handle(game, "red", "b1", "send % a1");
        List<View.Piece> stack = Games.pieces(game, "red", "a1");
        game.apply("red", "drag " + stack.get(1).handle() + "," + stack.get(0).handle() + " 150,150");
        assertThat(Games.pieces(game, "red", "b2")).extracting(View.Piece::kind).containsExactly("rider", "pawn");

        handle(game, "red", "b2", "lower %");
        assertThat(Games.pieces(game, "red", "b2")).extracting(View.Piece::kind).containsExactly("pawn", "rider");
    }

    @Test
    void aCopyHasTheFaceAngleLabelAndStatesOfItsOriginal() throws Refusal {
        for (String action :
                List.of("flip %", "rotate % -60", "label % 1st Horse", "step % hits 9", "step % mood -1")) {
            handle(game, "red", "a1", action);
        }
        handle(game, "red", "a1", "clone %");

        assertThat(Games.pieces(game, null, "a1")).hasSize(2).allSatisfy(piece -> {
            assertThat(piece.face()).isEqualTo("worn");
            assertThat(piece.pose())
                    .isEqualTo(Pose.PLAIN.turned(300).labelled("1st Horse").inStates(Map.of("hits", 2, "mood", 2)));
        });
        assertThat(Games.log(game, null)).contains("Red sets Mood of Rider to Broken");
    }

    @Test
    void aCommandRunsItsStepsAsOneDecisionAndPassesOverWhatAPieceLacks() throws Refusal {
        List<View> before = Games.views(game);
        handle(game, "red", "a1", "command %," + top(game, "red", "b1").handle() + " rout");

        assertThat(Games.pieces(game, null, "c1")).extracting(View.Piece::face).containsExactly("worn", "front");
        assertThat(top(game, null, "c1").pose().states()).isEqualTo(Map.of("mood", 2));
        game.undo("red");
        assertThat(Games.views(game)).isEqualTo(before);

        handle(game, "red", "a1", "command % name Old Guard");
        assertThat(top(game, null, "a1").pose().label()).isEqualTo("Old Guard");
        handle(game, "red", "a1", "command % dig");
        assertThatThrownBy(() -> handle(game, "red", "a1", "drag % 150,150"))
                .hasMessage("that piece is fixed in place");
    }

    @Test
    void aCommandThatWouldHoldTheGameUpIsRefused() throws Refusal {
        Game crowded = FreeTables.start(
                1,
                "pieces/works.yaml",
                "pieces: {fort: {name: Fort, count: 2000}}",
                "table/more.yaml",
                "traits: {busy: {pieces: fort, commands: {spin: {do: [" + "rotate 1, ".repeat(99) + "mark]}}}}");
        String all = String.join(
                ",",
                Games.pieces(crowded, "red", "table.supply").stream()
                        .map(View.Piece::handle)
                        .toList());

        assertThatThrownBy(() -> crowded.apply("red", "command " + all + " spin"))
                .hasMessage("that is too much at once; choose fewer pieces");
        crowded.apply("red", "send " + all + " b2");
        assertThat(Games.log(crowded, null)).containsExactly("Red moves Fort ×2000 from Table: supply to b2");
    }

    @Test
    void thePaletteRunsOutUnlessItsPageIsUnlimited() throws Refusal {
        Games.play(game, "red place pawn 150,150", "red place fort 150,150", "red place fort 150,150");
        Games.play(game, "red place pawn 150,150 board blue");

        assertThat(Games.pieces(game, null, "b2"))
                .extracting(View.Piece::owner)
                .containsExactly("red", null, null, "blue");
        assertThatThrownBy(() -> game.apply("red", "place pawn 50,50")).hasMessage("there is no Pawn for you to take");
    }

    @Test
    void decksDealDrawAndReshuffle() throws Refusal {
        assertThat(top(game, null, "spent.deck").kind()).isEqualTo("last");
        Games.play(game, "red deal events 2", "blue draw events 5");
        assertThat(Games.pieces(game, "red", "red.hand")).hasSize(2);
        assertThat(Games.pieces(game, "blue", "blue.hand")).hasSize(4);
        assertThatThrownBy(() -> game.apply("red", "draw events")).hasMessage("events is empty");

        handle(game, "red", "red.hand", "discard %");
        Games.play(game, "red reshuffle events", "red reshuffle spent");
        assertThat(game.view(null).places())
                .filteredOn(place -> place.role() == View.Role.DECK || place.role() == View.Role.DISCARDS)
                .extracting(place -> place.id() + " " + place.unseen())
                .containsExactly("events.deck 3");
        assertThat(game.whyNoUndo("red")).contains("cannot undo: something was rolled or shuffled");
    }

    @Test
    void diceCountersNotesAndTheTurnMarkerAreKept() throws Refusal {
        game.apply("red", "roll combat");
        Tabletop.Roll roll = game.view("blue").table().roll();
        assertThat(roll.total()).isEqualTo(roll.faces().get(0) + roll.faces().get(1) + 1);
        assertThat(lastLine(null))
                .isEqualTo(
                        "Red rolls Combat: %d + %d + 1 = %d",
                        roll.faces().get(0), roll.faces().get(1), roll.total());
        game.apply("red", "roll sky");
        assertThat(lastLine(null)).isEqualTo("Red rolls Sky: Rain");

        Games.play(game, "red count gold.red 7", "red count gold.red -2", "red count gold.blue =-9");
        assertThat(game.view(null).tracks()).isEqualTo(Map.of("gold.red", 5, "gold.blue", -5));

        List<String> turns = new ArrayList<>();
        for (int step = 0; step < 5; step++) {
            turns.add(game.view(null).table().turn());
            game.apply("blue", "next-turn");
        }
        assertThat(turns)
                .containsExactly(
                        "Spring · Red · Move",
                        "Spring · Red · Fight",
                        "Spring · Blue · Move",
                        "Spring · Blue · Fight",
                        "Turn 2 · Red · Move");

        Games.play(game, "red notes one\\ntwo \\\\n", "red own-notes attack");
        assertThat(game.view("blue").table().notes()).isEqualTo("one\ntwo \\n");
        assertThat(game.view("red").table().ownNotes()).isEqualTo("attack");
        assertThat(game.view("blue").table().ownNotes()).isEmpty();

        game.apply("red", "finish blue");
        assertThat(game.result().winners()).containsExactly("blue");
        assertThat(game.toAct()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            darg p1 1,1      | there is no "darg" here; did you mean "drag"?
            drag p99 1,1     | there is no "p99" here
            drag p1 north    | write it as "drag <pieces> <point> [<map>]"
            send p1 bagg     | there is no "bagg" here; did you mean "bag"?
            draw event       | there is no "event" here; did you mean "events"?
            draw events 0    | write it as "draw <deck> [<1..9999>]"
            deal events 4    | events holds too few to deal 4 to each seat
            roll 0d6         | there is no "0d6" here
            face p2 worn     | that does nothing to these pieces
            discard p1       | only a card can be discarded
            previous-turn    | the turn marker is at its start
            drag p1 9,9 plans | Plans belongs to another seat
            """)
    void aSlipIsRefusedWithItsCauseAndChangesNothing(String action, String reason) {
        List<View> before = Games.views(game);
        assertThatThrownBy(() -> game.apply("blue", action)).hasMessage(reason);
        assertThat(Games.views(game)).isEqualTo(before);
    }

    @Test
    void aScenarioSetsPosesUpAndAPositionWritesThemBack() throws Refusal {
        Game posed = FreeTables.start(1, "scenarios/main.yaml", """
                tracks: {gold: {red: 4}}
                setup:
                  board.map: {piece: rider, owner: red, at: [410, 320.5], angle: 90, label: "no", states: {hits: 1}, seen-by: blue}
                """);

        assertThat(top(posed, "red", "board.map").kind()).isNull();
        assertThat(top(posed, "blue", "board.map").pose().label()).isEqualTo("no");
        assertThat(posed.view(null).tracks()).containsEntry("gold.red", 4);
        assertThat(posed.position().get("setup").toString())
                .isEqualTo(
                        "{board.map=[{piece=rider, owner=red, at=[410, 320.5], angle=90, label=no, states={hits=1}, face-down=true, seen-by=blue}]}");
    }

    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3})
    void anyPlayIsUndoneExactlyAndSurvivesASaveAndASnapshot(long seed, @TempDir Path folder) throws Exception {
        Random random = new Random(seed);
        for (int tried = 0; tried < 300; tried++) {
            String seat = random.nextBoolean() ? "red" : "blue";
            List<View> before = Games.views(game);
            String action = FreeTables.anyAction(game, seat, random);
            try {
                game.apply(seat, action);
            } catch (Refusal refusal) {
                assertThat(Games.views(game)).as(action).isEqualTo(before);
                continue;
            }
            assertThat(game.view("red").places())
                    .filteredOn(place -> place.role() == View.Role.MAP)
                    .flatExtracting(View.Place::pieces)
                    .as(action)
                    .allMatch(piece -> piece.pose().at() != null);
            if (tried % 5 == 0 && game.whyNoUndo(seat).isEmpty()) {
                game.undo(seat);
                assertThat(Games.views(game)).as(action).isEqualTo(before);
            }
        }
        assertThat(game.length()).isGreaterThan(100);

        game.save(folder.resolve("table.game"));
        Resumed resumed = Resumed.from(folder.resolve("table.game"));
        assertThat(resumed.notice()).isNull();
        assertThat(Games.views(resumed.game())).isEqualTo(Games.views(game));
        ObjectMapper json = new ObjectMapper();
        Moment restored = StateSnapshot.restore(
                json.readValue(json.writeValueAsBytes(StateSnapshot.of(game.now())), StateSnapshot.Form.class),
                game.now().state.variant);
        assertThat(ViewBuilder.of(restored, 0, "")).isEqualTo(game.view("red"));
    }
}
