package liege.engine;

import static liege.engine.FreeTables.handle;
import static liege.engine.FreeTables.top;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import liege.Games;
import liege.load.Loaded;
import liege.model.Point;
import liege.model.Problem;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TableAutomationTest {
    private static final String TABLE = """
            values:
              Weather: Sun
              Losses: {start: 0, max: 3}
              Riders: = len([each for each in table_pieces() if each["arm"] == "horse"])
            reactions:
              dawn: {on: start, do: [set-table-value: {name: Weather, to: Mist}]}
            buttons:
              rest:
                name: Rest all
                when: = table_value("Weather") != "Rain"
                reason: Nobody rests in the rain
                do: [command-all: {id: heal, where: '= other["hits"] != "0"'}]
              weather:
                asks: [{prompt: Which, choices: [Sun, Rain]}]
                do: [set-table-value: {name: Weather, to: = answer_to(1)}]
                log: 'Now {table_value("Weather")}, {table_value("Losses")} lost, {table_value("Riders")} riders'
              peek: {log: 'On top: {events_top()["points"]}!'}
              gossip: {log: 'On top: {events_top().points}'}
            traits:
              unit:
                rosters: army
                states: {hits: {max: 2}}
                values:
                  Left: = piece.power - as_number(piece["hits"])
                overlays:
                  left: {text: '{piece["Left"]} left', start: '?'}
                  wet: {levels: [Wet], when: '= piece["Weather"] == "Rain"'}
                bans:
                  mired: {commands: charge, moves: true, when: '= piece["Weather"] == "Rain"', reason: Mud}
                commands:
                  hit:
                    name: Take a hit
                    do:
                      - step hits 1
                      - if: {that: '= piece["Left"] == "0"', then: [add-table-value: Losses, remove]}
                    log: '{piece} has {piece["Left"]} left of {value_before(piece, "Left")}'
                  heal: {hidden: '= piece["hits"] == "0"', do: set hits 0}
                  charge: {do: [repeat: {times: 3, then: [rotate 10]}]}
                  spin: {do: [repeat: {then: [add-value: Spins]}]}
                  echo: {do: [add-value: Spins, command: echo]}
                  ponder: {do: [either: {A: [mark], B: [unmark]}]}
                reactions:
                  march: {on: move, log: '{piece} marches to {piece.x},{piece.y}'}
              raft: {pieces: rider, mat: [-60, -60, 120, 120]}
              load: {pieces: pawn, cargo: true}
              card:
                decks: events
                reactions:
                  drawn: {on: draw, log: 'Worth {piece["points"]}.'}
            """;
    private static final String RULES = "def events_top() -> card:\n    return deck(\"events\").pile.card\n";

    private static Loaded load(String rules, String table) {
        return Games.load(
                rules,
                "table/table.yaml",
                table,
                "maps/board.yaml",
                "size: [800, 600]\ngrid: {columns: 3, rows: 3, size: 100, at: [0, 0]}\n");
    }

    private final Game game = Games.rules(load(RULES, TABLE)).start(null, Map.of(), Seed.of(1));

    TableAutomationTest() throws Refusal {}

    private String lastLine(String seat) {
        List<String> log = Games.log(game, seat);
        return log.get(log.size() - 1);
    }

    @Test
    void aTableWithFormulasHasNothingToWarnOf() {
        assertThat(load(RULES, TABLE).problems()).isEmpty();
    }

    @Test
    void aCommandMixesStepsAndEffectsWordsItsLineAndUndoesAsOne() throws Refusal {
        handle(game, "red", "b1", "command % hit");
        assertThat(Games.log(game, "blue")).containsExactly("Pawn is taken out of play", "Pawn has 0 left of 1");
        game.apply("red", "press weather Sun");
        assertThat(lastLine("blue")).isEqualTo("Now Sun, 1 lost, 2 riders");
        game.undo("red");
        game.undo("red");
        assertThat(top(game, "red", "b1").pose().states()).isEmpty();
    }

    @Test
    void overlaysAndMenusFollowTheirFormulas() throws Refusal {
        assertThat(top(game, "red", "a1").pose().workedOut().overlays()).containsExactly("3 left", "-1");
        assertThat(top(game, "red", "a1").pose().workedOut().hidden()).containsExactly("heal");
        handle(game, "red", "a1", "command % hit");
        game.apply("blue", "press weather Rain");
        assertThat(top(game, "red", "a1").pose().workedOut().overlays()).containsExactly("2 left", "1");
        assertThat(top(game, "red", "a1").pose().workedOut().hidden()).isEmpty();
        assertThat(top(game, "red", "a1").pose().workedOut().disabled()).containsExactly(Map.entry("charge", "Mud"));
        assertThat(game.legal("red", true)).doesNotContain("press rest").contains("press weather <text>");
    }

    @Test
    void whatIsBannedIsRefusedWithItsReason() throws Refusal {
        game.apply("blue", "press weather Rain");
        assertThatThrownBy(() -> handle(game, "red", "a1", "command % charge")).hasMessage("Mud");
        assertThatThrownBy(() -> handle(game, "red", "a1", "drag % 150,150")).hasMessage("Mud");
        assertThatThrownBy(() -> game.apply("red", "press rest")).hasMessage("Nobody rests in the rain");
        assertThatThrownBy(() -> game.apply("red", "press weather Snow")).hasMessageContaining("Snow");
    }

    @Test
    void aButtonCommandsEveryPieceThatMatches() throws Refusal {
        handle(game, "red", "a1", "command % hit");
        handle(game, "blue", "c3", "command % hit");
        game.apply("red", "press rest");
        assertThat(List.of(top(game, "red", "a1"), top(game, "red", "c3")))
                .allMatch(piece -> piece.pose().states().isEmpty());
    }

    @Test
    void aLoopRunsItsStepsSoOften() throws Refusal {
        handle(game, "red", "a1", "command % charge");
        assertThat(top(game, "red", "a1").pose().angle()).isEqualTo(30);
    }

    @Test
    void aCommandThatNeverEndsIsNamedAndChangesNothing() {
        assertThatThrownBy(() -> handle(game, "red", "a1", "command % spin"))
                .hasMessageContainingAll("never ends", "under spin", "table/table.yaml");
        assertThatThrownBy(() -> handle(game, "red", "a1", "command % echo"))
                .hasMessageContainingAll("never ends", "under echo");
        assertThatThrownBy(() -> handle(game, "red", "a1", "command % ponder")).hasMessageContaining("cannot wait");
        assertThat(game.length()).isZero();
    }

    @Test
    void aMatTakesItsCargoAlongAndBothReact() throws Refusal {
        handle(game, "red", "b1", "put % 70,260");
        String pawn = top(game, "red", "a1").handle();
        game.apply("red", "drag " + Games.pieces(game, "red", "a1").get(0).handle() + " 150,150");
        assertThat(top(game, "red", "b2").handle()).isEqualTo(pawn);
        assertThat(top(game, "red", "b2").pose().at()).isEqualTo(new Point(170, 160));
        assertThat(Games.log(game, "blue")).endsWith("Rider marches to 150,150", "Pawn marches to 170,160");
    }

    @Test
    void aLineNeverTellsWhatItsReaderCannotSee() throws Refusal {
        game.apply("red", "draw events");
        assertThat(lastLine("red")).matches("Worth \\d\\.");
        assertThat(lastLine("blue")).isEqualTo("Worth .");
        game.apply("red", "press peek");
        assertThat(lastLine("red")).isEqualTo("On top: !");
        game.apply("red", "press gossip");
        assertThat(lastLine("red")).isEqualTo("On top: !");
    }

    @Test
    void aFaceDownPieceShowsNoOverlayToOthers() throws Refusal {
        handle(game, "red", "a1", "hide %");
        assertThat(top(game, "red", "a1").pose().worked()).isNotNull();
        assertThat(top(game, "blue", "a1").pose().worked()).isNull();
    }

    @Test
    void valuesOutlastASaveAndGoIntoAPosition(@TempDir Path folder) throws Refusal, IOException {
        handle(game, "red", "b1", "command % hit");
        game.save(folder.resolve("a.game"));
        assertThat(SaveFile.read(folder.resolve("a.game"))
                        .resume(game.rules())
                        .game()
                        .view("red"))
                .isEqualTo(game.view("red"));
        assertThat(game.position().get("values")).isEqualTo(Map.of("Weather", "Mist", "Losses", "1"));
    }

    @Test
    void rulesSeeAndChangeTheTable() throws Refusal {
        Game ruled = Games.rules(load("""
                def game():
                    rider = space("a1").piece
                    step_("rotate 90", rider)
                    command("hit", rider)
                    put([250, 150], rider)
                    choose "red" "{rider.angle} {rider.x} {rider['hits']} {rider.space}":
                        option pass:
                            pass
                """ + RULES, TABLE)).start(null, Map.of(), Seed.of(1));
        assertThat(ruled.view("red").prompt()).isEqualTo("90 250 1 c2");
    }

    @Test
    void mistakesAreNamedByTheirLines() {
        assertThat(load("", """
                traits:
                  unit:
                    rosters: army
                    includes: units
                    reactions:
                      idle: {do: mark}
                """).problems())
                .map(Problem::toString)
                .anyMatch(text -> text.contains(":4:") && text.contains("did you mean"))
                .anyMatch(text -> text.contains(":6:"));
        assertThat(load("", "traits: {unit: {rosters: army, commands: {go: {when: = peice.marked, do: mark}}}}")
                        .problems())
                .singleElement()
                .asString()
                .contains("table/table.yaml:1:", "did you mean \"piece\"");
    }
}
