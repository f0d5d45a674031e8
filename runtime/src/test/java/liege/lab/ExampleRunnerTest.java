package liege.lab;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import liege.check.Examples;
import liege.check.ModuleReader;
import liege.engine.Game;
import liege.engine.Refusal;
import liege.engine.Seed;
import liege.load.Loaded;
import liege.model.Problem;
import liege.yaml.ModuleFiles;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ExampleRunnerTest {
    private static final Map<String, String> GAME = Map.of(
            "module.yaml", "{format: 1, id: raid, version: 1.0.0, title: Raid, seats: [red, blue]}",
            "maps/land.yaml", """
            spaces: {a: {at: [50, 50]}, b: {at: [150, 50]}, c: {at: [250, 50]}}
            connections: [{between: [a, b]}, {between: [b, c]}]
            tracks: {score: {area: [0, 100, 300, 40], min: 0, max: 20}}
            """,
            "pieces/army.yaml", "{owners: [red], pieces: {foot: {count: 2, faces: {full: {}, worn: {}}}, chief: {}}}",
            "decks/fate.yaml", "cards: {sun: {}, moon: {}, rain: {count: 30}}",
            "scenarios/main.yaml", "{setup: {a: [chief, foot]}, variables: {burnt: {a: true}}}",
            "rules/raid.rules", """
            var space.burnt = False
            var link.cut = False
            var piece.tired = False
            var last: piece

            def game():
                while True:
                    choose "red" "Your orders":
                        for piece in pieces():
                            for link in piece.space.links:
                                if not piece.tired and not link.border.cut:
                                    option march(piece, link.end):
                                        move(piece, link.end)
                                        last = piece
                                        log "{piece} marches"
                        option throw:
                            set_marker("score", marker("score") + roll(6))
                        for seat in seats:
                            option draw(seat):
                                deal("fate", seat.hand)
                        option mix:
                            shuffle(deck("fate").pile)
                        option yield:
                            win("blue", "Red gave up")
                        explain march(piece: piece, to: space):
                            refuse "{piece} cannot go there"
            """);

    private static ModuleFiles files(String examples) {
        Map<String, byte[]> files = new HashMap<>();
        GAME.forEach((path, text) -> files.put(path, text.getBytes(StandardCharsets.UTF_8)));
        files.put("examples/all.yaml", examples.getBytes(StandardCharsets.UTF_8));
        return ModuleFiles.of(files);
    }

    private static List<String> failures(String examples) {
        ModuleFiles files = files(examples);
        Loaded loaded = Loaded.from(files);
        assertThat(loaded.problems()).isEmpty();
        Examples read = ModuleReader.examples(files);
        ExampleRunner runner = new ExampleRunner(loaded.rules().orElseThrow());
        return Stream.concat(
                        read.problems().stream(), read.examples().stream().flatMap(each -> runner.run(each).stream()))
                .map(Problem::toString)
                .toList();
    }

    private static List<String> failuresOfOne(String keys) {
        return failures("examples: [{name: One, extends: main, " + keys + "}]");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "setup: {c: chief}, expect: {places: {a: foot, c: chief}}",
                "setup: {c: foot}, steps: [red march foot@c b], expect: {places: {a: [foot, chief], b: foot, c: []}}",
                "setup: {red.out: {piece: foot, face: worn}}, expect: {has: {red.out: foot}, lacks: {red.out: chief}}",
                "variables: {burnt: {b: true}}, expect: {variables: {burnt: {a: true, b: true, c: false}, last: none}}",
                "variables: {tired: {chief: true}}, expect: {offered: red march foot, not-offered: [red march chief, blue mix]}",
                "variables: {cut: {b/a: true}}, steps: [{do: red march foot b, refused: CANNOT go}]",
                "steps: [red march chief b], expect: {variables: {last: chief}, log: marches, not-log: foot, prompt: orders}",
                "rolls: [6, 2, 1], steps: [{do: red throw, times: 3}], expect: {tracks: {score: 9}, asked: red}",
                "decks: {fate: [sun, moon]}, steps: [red draw red, red draw blue], expect: {places: {blue.hand: moon}}",
                "hands: {red: sun}, deals: {red: moon}, steps: [red mix, red draw red], expect: {places: {red.hand: [sun, moon]}}",
                "deals: {blue: sun}, steps: [{do: red draw red, times: 31}, red draw blue], expect: {counts: {red.hand: {fate: 31}}}",
                "steps: [red yield], expect: {winners: blue, reason: gave up}"
            })
    void aTrueExampleHolds(String keys) {
        assertThat(failuresOfOne(keys)).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        expect: {places: {a: chief}}                       | a should not hold foot; it holds chief, foot
        setup: {b: {piece: foot, face: worn}}, expect: {places: {b: foot}} | b lacks foot and should not hold foot (worn)
        expect: {has: {a: {piece: foot, count: 2}}}        | a lacks 2 of foot
        expect: {lacks: {a: chief}}                        | a should not hold chief
        expect: {counts: {fate.deck: 3}}                   | fate.deck holds 32, not 3
        expect: {counts: {a: {armi: 0}}}                   | did you mean "army"?
        expect: {tracks: {score: 4}}                       | score is at 0, not 4
        expect: {variables: {burnt: false}}                | burnt of a is true, not false
        expect: {variables: {burn: false}}                 | did you mean "burnt"?
        variables: {cut: {a/c: true}}, steps: [red mix]    | it cannot start: no link "a/c"
        expect: {asked: blue}                              | blue should be asked, but red is asked "Your orders"
        expect: {offered: red march chief c}               | is not offered; red is asked
        expect: {not-offered: red march chief}             | "red march chief" is offered
        expect: {not-offered: red marsh}                   | did you mean "march"?
        expect: {not-offered: red march chef}              | no action that starts "march chef"
        expect: {log: marches}                             | the log lacks "marches"
        steps: [red march chief b], expect: {not-log: chief} | the log should not say "chief marches"
        expect: {winners: []}                              | the game is not over
        steps: [red yield], expect: {winners: red}         | the winners are blue, not red
        steps: [red march chief c]                         | was refused: chief cannot go there
        steps: [{do: red mix, refused: no}]                | was allowed, and should be refused
        steps: [{do: red march chief c, refused: tired}]   | was refused without the words "tired"
        rolls: [], steps: [{do: red throw, refused: roll}] | the example has no roll left
        rolls: 7, steps: [red throw]                       | cannot show 7
        rolls: [1, 2], steps: [red throw]                  | these rolls were never made: [2]
        deals: {red: sun}, steps: [red mix]                | sun was never dealt to red.hand
        hands: {blue: sun}, deals: {red: sun}, steps: [red draw red] | the deck holds no sun
        hands: {red: [sun, sun]}, steps: [red mix]         | places 2 of "sun"
        steps: [rde mix]                                   | no seat "rde"
        expect: {places: {d: []}}                          | no space or box "d"
        steps: [red mix], expekt: {}                       | did you mean "expect"?
        rule: 1.1                                          | this example checks nothing
        """)
    void aFalseOrMistakenExampleSaysWhatIsWrong(String keys, String words) {
        assertThat(failuresOfOne(keys)).singleElement().asString().contains(words);
    }

    @Test
    void aFailureNamesItsLineAndLeavesTheOtherExamplesAlone() {
        assertThat(failures("""
                common:
                  setup: {a: chief}
                  steps: [red march chief b]
                examples:
                  - name: Too far
                    rule: 1.10
                    expect:
                      places:
                        c: chief
                  - name: Onward
                    steps: [red march chief c]
                    expect: {places: {a: [], c: chief}}
                """))
                .containsExactly("examples/all.yaml:9:9: error: §1.10 Too far: c lacks chief; it holds none");
    }

    @Test
    void aRealGameIgnoresBrokenExamplesAndTheirWayOfNamingPieces() throws Refusal {
        Game game = Loaded.from(files("examples: [")).rules().orElseThrow().start(null, Map.of(), Seed.of(1));
        assertThatThrownBy(() -> game.apply("red", "march foot@a b")).isInstanceOf(Refusal.class);
    }
}
