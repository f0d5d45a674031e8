package liege.rules;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.regex.Pattern;
import liege.Games;
import liege.engine.Game;
import liege.engine.Refusal;
import liege.engine.Seed;
import liege.load.Loaded;
import liege.load.Resumed;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Events and variables in YAML, and the effects that every module has. */
class YamlEventsTest {
    private static final String PACK = """
            hook opening()
            hook closing()
            hook begins(seat: seat)
            hook actions(seat: seat)
            hook bonus(unit: piece) -> [modifier]
            hook barred(seat: seat) -> text
            def game():
                opening()
                while True:
                    for seat in seats:
                        begins(seat)
                        choose seat "Act":
                            actions(seat)
                            if not barred(seat):
                                option count:
                                    log "{[bonus(unit) for unit in pieces(seat)]}"
                            option wait:
                                pass
            """;

    private static final String HIDDEN = """
            owners: [red, blue]
            seen-by: owner
            pieces:
              pawn: {name: Pawn, count: 2, arm: foot}
              rider: {name: Rider, power: 3, arm: horse}
            """;

    private static Loaded load(String yaml, String... more) {
        List<String> files = new ArrayList<>(List.of(
                "module.yaml", Games.MANIFEST + "packs: [war]", "rules/war.rules", PACK, "rules/events.yaml", yaml));
        files.addAll(List.of(more));
        return Games.load("", files.toArray(String[]::new));
    }

    private static Game start(String yaml, String... more) throws Refusal {
        Loaded loaded = load(yaml, more);
        assertThat(loaded.problems()).isEmpty();
        return Games.rules(loaded).start(null, Map.of(), Seed.of(1));
    }

    /** A game that opens with these effects, for Red. */
    private static Game opening(String effects, String... more) throws Refusal {
        return start("""
                variables:
                  gold: {of: seat, type: 0..5, name: Gold}
                  trench: {of: space}
                  target: {type: space}
                  flooded: {of: space, type: boolean}
                tables:
                  luck: {name: Luck, columns: [1, 2+], rows: {1-6: [0, W]}, legend: {W: {name: Windfall, number: 2, do: [add: gold]}}}
                events:
                  first:
                    on: opening
                    for: red
                    do:
                """ + effects.indent(6), more);
    }

    private static List<String> log(Game game) {
        return Games.log(game, "red");
    }

    @Test
    void anEventHappensAtItsHookForTheHooksSeatIfItsConditionHolds() throws Refusal {
        Game game = start("""
                events:
                  dawn: {on: begins, name: Dawn, once: true, for: enemy, do: [say: "{player()} wakes"]}
                  levy: {on: begins, when: = player() == "blue", do: [say: "{seat} levies"]}
                  never: {on: begins, do: [require: false, say: Never]}
                """);
        assertThat(log(Games.play(game, "red wait", "blue wait", "red wait")))
                .containsExactly("Dawn", "Blue wakes", "Blue levies", "Blue levies");
    }

    @Test
    void anEventAnswersAHookEvenWhileOptionsAreListed() throws Refusal {
        Game game = start("""
                events:
                  charge: {on: bonus, name: Charge, when: = unit.arm == "horse" and player() == "red", gives: = unit.power}
                  fog: {on: barred, when: = player() == "blue", gives: "Fog hides {seat}"}
                """);
        assertThat(log(Games.play(game, "red count"))).containsExactly("+3 Charge, ");
        assertThat(game.choices("blue")).containsExactly("wait");
    }

    @Test
    void anOptionalEventIsAnActionWhileItWouldDoSomething() throws Refusal {
        Game game = start("""
                variables: {gold: {of: seat, type: 0..1, name: Gold}}
                events:
                  raise-taxes: {on: actions, optional: true, do: [add: gold]}
                """);
        assertThat(log(Games.play(game, "red raise-taxes", "blue raise-taxes")))
                .containsExactly("Gold (Red): 1", "Gold (Blue): 1");
        assertThat(game.choices("red")).containsExactly("count", "wait");
    }

    @Test
    void variablesAreSetAndAddedToWithinTheirRanges() throws Refusal {
        assertThat(log(opening("""
                - add: {variable: gold, of: each, by: = 2 * len(pieces(seat)) + 2}
                - set: {variable: target, to: b2}
                - add: {variable: trench, of: = target.neighbors, by: = space.row}
                - say: "{[space.trench for space in spaces]}"
                """))).containsExactly("Gold (Red): 5", "Gold (Blue): 4", "0, 1, 0, 2, 0, 2, 0, 3, 0");
    }

    @Test
    void aSeatChoosesAmongWhatMatchesAndTheNamesOutlastASave(@TempDir Path folder) throws Exception {
        Game game = opening("""
                - choose-piece:
                    where: = piece.owner == player()
                    then:
                      - choose-space:
                          as: goal
                          seat: enemy
                          where: = goal.empty and goal in piece.space.neighbors
                          then: [move: {pieces: = piece, to: = goal}]
                """);
        assertThat(game.choices("red")).hasSize(2);
        Games.play(game, "red " + game.choices("red").get(1)).save(folder.resolve("a.game"));
        Resumed resumed = Resumed.from(folder.resolve("a.game"));
        assertThat(resumed.notice()).isNull();
        assertThat(resumed.game().choices("blue")).containsExactlyInAnyOrder("pick c1", "pick b2");
        assertThat(log(Games.play(resumed.game(), "blue pick b2")))
                .containsExactly("Red chooses Pawn", "Blue chooses b2", "Pawn goes to b2");
    }

    @Test
    void aChoiceOfSeveralMayStopEarlyAndLeavesOutWhatWouldDoNothing() throws Refusal {
        Game game = opening("""
                - set: {variable: flooded, of: a1}
                - choose-space: {count: 2, optional: true, where: = space.row == 1, then: [set: {variable: flooded, of: = space}]}
                """);
        assertThat(game.choices("red")).containsExactly("pick b1", "pick c1", "done");
        assertThat(Games.play(game, "red pick b1").choices("red")).containsExactly("pick c1", "done");
        assertThat(Games.play(game, "red done").choices("red")).containsExactly("count", "wait");
    }

    @Test
    void eitherOffersWhatCanBeDone() throws Refusal {
        Game game = opening("""
                - either:
                    Pay: [add: {variable: gold, by: -1}]
                    Earn: [add: gold]
                    Boast: [require: {that: = player().gold > 2, reason: Too poor}, say: Rich]
                    Rest: []
                """);
        assertThat(game.choices("red")).containsExactly("choice 2", "choice 4");
        assertThat(log(Games.play(game, "red choice 2"))).containsExactly("Red chooses: Earn", "Gold (Red): 1");
    }

    @Test
    void conditionsLoopsAndRollsRunTheirEffects() throws Refusal {
        assertThat(log(opening("""
                - if: {that: = marker("clock") > 0, then: [say: Late], else: [say: Early]}
                - for-each-seat: [say: "{player()} stirs"]
                - for-each-piece: {where: = piece.power > 1, then: [flip: = piece]}
                - for-each-space: {where: = space.gold, then: [say: "{space} glitters"]}
                - roll: {needs: 11, modifiers: [{name: Luck, by: 4}], else: [say: "Short {rolled > 4}"]}
                - roll-on: {table: luck, strength: 5, seat: enemy, then: [say: "{result.number}"]}
                - remove: pawn
                """)).stream().map(line -> line.replaceAll("(?<=oll:? )\\d+", "N")))
                .containsExactly(
                        "Early",
                        "Red stirs",
                        "Blue stirs",
                        "Rider is turned over",
                        "Rider is turned over",
                        "b2 glitters",
                        "Roll: N, needing 11 or more",
                        "Short yes",
                        "Luck, column 2+, roll N: Windfall",
                        "Gold (Blue): 1",
                        "2",
                        "Pawn is taken out of play");
    }

    @Test
    void somethingLastsUntilAHookHasPassedForASeat(@TempDir Path folder) throws Exception {
        Game game = start("""
                events:
                  storm:
                    on: opening
                    for: red
                    do:
                      - lasting: {id: mud, name: Mud, seat: enemy, until: begins, of: player, times: 2, then: [say: "{player()} dries"]}
                      - lasting: peace
                  stuck: {on: barred, when: '= in_force("peace") and in_force_for("mud", seat)', gives: Stuck}
                """);
        assertThat(game.choices("red")).contains("count");
        assertThat(game.view("red").display().toString()).contains("In force: Mud (Blue)");
        Games.play(game, "red wait").save(folder.resolve("a.game"));
        Resumed resumed = Resumed.from(folder.resolve("a.game"));
        assertThat(resumed.notice()).isNull();
        assertThat(resumed.game().choices("blue")).containsExactly("wait");
        assertThat(log(Games.play(resumed.game(), "blue wait", "red wait")))
                .endsWith("No longer in force: Mud (Blue)", "Red dries");
        assertThat(resumed.game().choices("blue")).contains("count");
    }

    @Test
    void aHiddenPieceIsOfferedWhetherOrNotItMatches() throws Refusal {
        for (String arm : List.of("horse", "foot")) {
            Game game = opening(
                    "- choose-piece: {where: '= piece.owner == \"blue\" and piece.arm == \"" + arm
                            + "\"', then: [remove: = piece]}",
                    "pieces/army.yaml",
                    HIDDEN);
            assertThat(game.choices("red")).hasSize(1);
            assertThat(log(Games.play(game, "red " + game.choices("red").get(0))))
                    .containsExactly(
                            "Red chooses a hidden piece",
                            arm.equals("horse") ? "a hidden piece is taken out of play" : "Nothing comes of it");
        }
    }

    @Test
    void aSeatWithNoSuchCardIsAskedAllTheSame() throws Refusal {
        String effects =
                "- draw: {deck: events, count: 6}\n- choose-card: {where: = card.points == 2, then: [discard: = card, win: player]}";
        assertThat(opening(effects.replace("2", "3")).choices("red")).containsExactly("done");
        assertThat(Games.play(opening(effects), "red pick two").result().winners())
                .containsExactly("red");
    }

    @Test
    void aModulesOwnEffectOrFunctionComesFirst() throws Refusal {
        assertThat(log(opening("- say: 2\n- set: 3", "rules/war.rules", PACK + """
                def in_force(n):
                    return n * 2
                effect say(n: int):
                    log "said {n}"
                """, "rules/game.rules", """
                effect set(n: int):
                    say(in_force(n))
                """)))
                .containsExactly("said 2", "said 6");
    }

    @Test
    void theManualsExamplesPlay() throws Exception {
        List<String> files = new ArrayList<>(List.of("module.yaml", Games.MANIFEST + "packs: [turns]"));
        Pattern.compile("(?s)```yaml\n(# (rules/\\S+)|- either)(.*?)```")
                .matcher(Files.readString(Games.ROOT.resolve("docs/formulas.md")))
                .results()
                .forEach(block -> files.addAll(
                        block.group(2) == null
                                ? List.of(
                                        "rules/raid.yaml",
                                        "events:\n raid:\n  on: turn-options\n  optional: true\n  do:\n"
                                                + (block.group(1) + block.group(3)).indent(3))
                                : List.of(block.group(2), block.group(3))));
        Loaded loaded = Games.load("", files.toArray(String[]::new));
        assertThat(loaded.problems()).isEmpty();
        Game game = Games.wander(Games.rules(loaded).start(null, Map.of(), Seed.of(1)), 120, new Random(1));
        assertThat(String.join("\n", log(game)))
                .contains("Harvest", "Trench (", "No longer in force: Drought", "chooses: Raid");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            on: begin, do: [say: x]                             | 3:11 | did you mean "begins"
            on: begins                                          | 3:3  | either "do"
            on: barred, do: [say: x]                            | 3:3  | asks for a text
            on: begins, gives: 1                                | 3:26 | asks nothing
            on: barred, gives: = 1                              | 3:26 | must be a text
            on: begins, when: = unit.power, do: [say: x]        | 3:27 | this formula can use seat
            on: begins, when: = roll(6), do: [say: x]           | 3:27 | in a formula
            on: actions, do: [say: x]                           | 3:3  | optional: true
            on: begins, optional: true, do: [say: x]            | 3:3  | lists a seat's actions
            on: begins, do: [add: glod]                         | 3:29 | did you mean "gold"
            on: begins, do: [set: {variable: gold, to: a1}]     | 3:50 | not a whole number
            on: begins, do: [add: {variable: gold, of: red}]    | 3:50 | leave out "of"
            on: begins, do: [lasting: {id: a, until: never}]    | 3:48 | has a hook
            on: begins, do: [lasting: {id: a, until: actions}]  | 3:48 | changes the game
            on: begins, do: [end: mud]                          | 3:29 | no lasting "mud"
            on: closing, do: [draw: events]                     | 3:25 | needs a player
            on: begins, do: [either: [say: x]]                  | 3:32 | a mapping
            """)
    void aMistakeIsNamedAtItsOwnLine(String event, String place, String words) {
        assertThat(load("variables: {gold: integer}\nevents:\n  e: {" + event + "}")
                        .problems())
                .singleElement()
                .asString()
                .contains("rules/events.yaml:" + place, words);
    }
}
