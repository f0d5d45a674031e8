package liege.rules;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import liege.Games;
import liege.engine.Game;
import liege.engine.Refusal;
import liege.engine.Seed;
import liege.load.Loaded;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PacksTest {
    private static final String FIRST = """
            setting bonus: 0..9 = 1
            setting seat.home: space = "a1"
            attribute piece.speed: int = 4
            var rounds = 0
            hook extra(seat: seat) -> int
            hook objection() -> text
            on extra(seat): return bonus
            def _private(): return 1
            effect gain(seat: seat, points: int = 2): log "{seat} gains {points}"
            effect when(gold: space, then: effects):
                if gold.gold: run(then)
            def describe(seat): log "{seat.home} {pieces(seat)[0].speed} {extra(seat)} {objection()}"
            """;

    private static Loaded load(String settings, String rules, String... more) {
        return Games.load(
                rules,
                Stream.concat(
                                Stream.of(
                                        "module.yaml",
                                        Games.MANIFEST + "packs:\n  first: " + settings + "\n  second:\n",
                                        "rules/first.rules",
                                        FIRST,
                                        "rules/second.rules",
                                        "on extra(seat): return 10\non objection(): return 'second says no'\n"),
                                Stream.of(more))
                        .toArray(String[]::new));
    }

    private static List<String> log(Loaded loaded, Map<String, String> options) throws Refusal {
        return Games.log(Games.rules(loaded).start(null, options, Seed.of(1)), null);
    }

    @Test
    void hooksRunInTheOrderOfThePacksAndSettingsMayFollowOptions() throws Refusal {
        Loaded loaded = load("{bonus: {option: size}, home: {blue: c3}}", """
                on extra(seat): return 100 if seat == "blue" else 0
                on objection(): return "too late"
                def game():
                    for seat in seats: describe(seat)
                """);
        assertThat(log(loaded, Map.of("size", "5")))
                .containsExactly("a1 4 15 second says no", "c3 4 115 second says no");
    }

    @Test
    void aPacksNamesNeverCaptureTheModules() throws Refusal {
        Loaded loaded = load("{}", """
                def roll(n): return 42
                def game():
                    rounds = roll(6)
                    first.rounds += 2
                    log "{rounds} {first.rounds} {first.bonus}"
                """, "scenarios/main.yaml", "variables: {rounds: 5}\npacks: {first: {bonus: 7}}\n");
        assertThat(log(loaded, Map.of())).containsExactly("42 7 7");
    }

    @Test
    void aCardsEventIsAListOfEffects() throws Refusal {
        Loaded loaded = load(
                "{}",
                "def game():\n    run(piece('ace').event)\n    run(piece('two').event)\n",
                "decks/events.yaml",
                """
                cards:
                  two: {}
                  ace:
                    event:
                      - gain: red
                      - when: {gold: b2, then: [gain: {seat: blue, points: 5}]}
                      - when: {gold: a1, then: [gain: blue]}
                """);
        assertThat(log(loaded, Map.of())).containsExactly("Red gains 2", "Blue gains 5");
    }

    @ParameterizedTest
    @CsvSource(delimiterString = "=>", textBlock = """
            {bonsu: 1}               => has no setting "bonsu"; did you mean "bonus"?
            {bonus: many}            => "many" is not a whole number from 0 to 9
            {bonus: {option: mode}}  => the option mode has a value that does not fit here
            {home: {green: a1}}      => no seat "green"
            """)
    void aWrongSettingIsFoundInTheYaml(String settings, String words) {
        assertThat(load(settings, "def game(): pass").problems())
                .singleElement()
                .asString()
                .startsWith("module.yaml:14:")
                .contains(words);
    }

    @ParameterizedTest
    @CsvSource(delimiterString = "=>", textBlock = """
            [gian: red]              => no effect "gian"; did you mean "gain"?
            [gain: {points: 1}]      => needs "seat"
            [gain: {seat: red, x: 1}] => has no "x"
            """)
    void aWrongEffectIsFoundOnItsCard(String event, String words) {
        assertThat(load("{}", "def game(): pass", "decks/events.yaml", "cards:\n  ace: {event: " + event + "}\n")
                        .problems())
                .singleElement()
                .asString()
                .startsWith("decks/events.yaml:2:")
                .contains(words);
    }

    @ParameterizedTest
    @CsvSource(delimiterString = "=>", textBlock = """
            {turn: {}}          => def game(): pass          => no pack "turn"; did you mean "turns"?
            {turns: {}}         => def game(): pass          => both the pack turns and the module's rules define game()
            {grid-movement: {}} => def game(): pass          => needs the pack turns
            {turns: {}}         => on turn_option(s): pass   => did you mean "turn_options"?
            {turns: {}}         => on turn_options(): pass   => this hook is turn_options(seat: seat)
            {}                  => var n = 1                 => nothing to play yet
            """)
    void packsThatDoNotFitTogetherSaySo(String packs, String rules, String words) {
        assertThat(Games.load(rules, "module.yaml", Games.MANIFEST + "packs: " + packs + "\n")
                        .problems())
                .singleElement()
                .asString()
                .contains(words);
    }

    @Test
    void everyScenariosSettingsAndVariablesAreChecked() {
        assertThat(load(
                                "{}",
                                "var opening: effects\ndef game(): run(opening)",
                                "scenarios/second.yaml",
                                "packs: {first: {bonus: 77}}\nvariables: {round: 1, opening: [gian]}\n")
                        .problems())
                .extracting(problem -> problem.source().toString())
                .containsExactly(
                        "scenarios/second.yaml:1:24", "scenarios/second.yaml:2:13", "scenarios/second.yaml:2:33");
    }

    @Test
    void aRulesFileNamedAfterASharedPackReplacesIt() throws Refusal {
        Game game = Games.start(
                "",
                "module.yaml",
                Games.MANIFEST + "packs: {turns: {}}\n",
                "rules/turns.rules",
                "def game(): tie('ours')");
        assertThat(game.result().reason()).isEqualTo("ours");
    }
}
