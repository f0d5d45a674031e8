package liege.rules;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import liege.Games;
import liege.model.Problem;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MistakesTest {
    private static List<String> problems(String rules, String... more) {
        return Games.load(rules, more).problems().stream()
                .map(Problem::toString)
                .toList();
    }

    /** Each case is the body of game(), with "|" for a new line. */
    @ParameterizedTest
    @CsvSource(delimiterString = "=>", quoteCharacter = '`', textBlock = """
            move(pieces()[0], "a11")                 => 2:23 => no space "a11"; did you mean "a1"?
            where = "b22"|move(pieces()[0], where)   => 3:23 => there is no space "b22"; did you mean "b2"?
            x = ["a1", "a2", "a33"]                  => 2:22 => no space "a33"
            x = pieces()[0].powr                     => 2:21 => a piece has no "powr"; did you mean "power"?
            x = pieces()[0].arm == "hors"            => 2:28 => "hors" is not one of foot, horse
            x = pieces()[0] == "pawn"                => 2:24 => piece.kind == "pawn"
            x = options.sise                         => 2:17 => did you mean "size"?
            x = red                                  => 2:9  => an id goes in quotes
            x = true                                 => 2:9  => did you mean "True"?
            mov(1)                                   => 2:5  => no function "mov"; did you mean "move"?
            move(pieces()[0], pieces()[0])           => 2:31 => did you mean its .space?
            x = 1 + seats[0]                         => 2:11 => does not work on a number and a seat
            x = 1|x = seats                          => 3:9  => must be a number, but this is a list of seats
            x = 1 / 2                                => 2:11 => write "//"
            if 1 = 2:|    pass                       => 2:10 => write "==" to compare
            log "a {x"                               => 2:13 => never closed
            log "{nobody}"                           => 2:11 => nothing is called "nobody"
            x = (1 +                                 => 2:9  => never closed
            log “hi”                                 => 2:9  => straight quotes
            for n in 3:|    pass                     => 2:14 => write range(...)
            break                                    => 2:5  => no loop
            if roll(2) == 1:|    x = 1|log "{x}"     => 3:9  => before it has a value
            x = x.owner                              => 2:5  => before it has a value
            x = None|y = x.owner                     => 3:11 => cannot tell
            space("a1").terrain = "wood"             => 2:17 => cannot be assigned
            x = remove(pieces()[0])                  => 2:9  => no result
            log "{roll(6)}"                          => 2:11 => cannot happen in a line of the log
            option go: pass                          => 2:5  => an option belongs in a "choose"
            choose "red" "?":|    x = roll(6)|    option go: pass => 3:13 => while options are being listed
            choose "red" "?":|    return             => 3:9  => "return" cannot happen
            choose "red" "?":|    option go(seats): pass => 3:19 => cannot list a list of seats
            n = 0|together for s in seats:|    n = 1|log "{n}" => 3:5 => own copy of "n"
            a, b = 1, 2                              => 2:6  => no tuples
            if 1: pass|else if 2: pass               => 3:10 => write "elif"
            refuse "no"                              => 2:5  => inside an "explain"
            """)
    void aMistakeIsNamedOnceWithItsPlace(String body, String place, String words) {
        assertThat(problems("def game():\n    " + body.replace("|", "\n    ") + "\n"))
                .singleElement()
                .asString()
                .startsWith("rules/game.rules:" + place + ": error: ")
                .contains(words);
    }

    @Test
    void allMistakesAreFoundInOnePassBesideTheData() {
        List<String> found =
                problems("""
                def broken():
                    x = = 1
                    y = 2 +
                def never_called(a):
                    return a + nothing
                def game():
                    broken()
                    win("gren", "{wrong}")
                """, "pieces/army.yaml", "owners: [red, blue]\npieces: {pawn: {power: 99}, rider: {}}\n");
        assertThat(found)
                .extracting(problem -> problem.replaceAll(":\\d+: error.*", ""))
                .containsExactly(
                        "pieces/army.yaml:2",
                        "rules/game.rules:2",
                        "rules/game.rules:3",
                        "rules/game.rules:5",
                        "rules/game.rules:8",
                        "rules/game.rules:8");
    }

    @Test
    void aFunctionThatCanEndWithoutItsNumberIsAnError() {
        assertThat(problems("def f(n):\n    if n:\n        return 1\ndef game():\n    x = f(1)\n"))
                .singleElement()
                .asString()
                .contains("1:5", "without returning a number");
    }

    @Test
    void anOptionThatForgetsItsArgumentIsAWarning() {
        assertThat(
                        problems(
                                "def game():\n    choose 'red' '?':\n        for s in spaces:\n            option place: log '{s}'\n"))
                .singleElement()
                .asString()
                .contains("4:13: warning", "place(s)");
    }

    @Test
    void anAttributeThatHidesABuiltInPropertyIsAWarning() {
        assertThat(problems(
                        "def game(): pass",
                        "module.yaml",
                        Games.MANIFEST.replace("gold: boolean", "gold: boolean, empty: boolean")))
                .singleElement()
                .asString()
                .contains("warning", "hides the built-in space.empty");
    }

    @Test
    void mixedTabsAndSpacesAreNamedAsTheCause() {
        assertThat(problems("def game():\n    pass\n\tpass\n"))
                .singleElement()
                .asString()
                .contains("3:2", "tabs and spaces");
    }

    @Test
    void aLocalFromASecretThatIsKeptAcrossAChoiceIsAWarning() {
        String rules = """
                def game():
                    top = %s
                    choose "red" "?":
                        option go: pass
                    log "{top}"
                """;
        assertThat(problems(rules.formatted("deck('events').pile.card.points + 1")))
                .singleElement()
                .asString()
                .contains("2:5: warning", "\"top\" comes from a secret");
        assertThat(problems(rules.formatted("public(deck('events').pile.card.points)")))
                .isEmpty();
        assertThat(problems(rules.formatted("deck('events').pile.card"))).isEmpty();
    }

    @Test
    void aBrokenMapDoesNotMakeEveryIdInTheRulesWrong() {
        assertThat(problems("def game():\n    x = space('b2')\n", "maps/board.yaml", "grid: {shape: [\n"))
                .isNotEmpty()
                .allMatch(problem -> problem.startsWith("maps/"));
    }

    @Test
    void rulesThatAreNestedWithoutEndAreRefused() {
        for (String expression : List.of(
                "(".repeat(5_000) + "1" + ")".repeat(5_000), "1" + " + 1".repeat(5_000), "not ".repeat(5_000) + "1")) {
            assertThat(problems("def game():\n    x = " + expression + "\n"))
                    .singleElement()
                    .asString()
                    .contains("too deeply nested");
        }
    }

    @Test
    void shortRulesCannotMakeTheCheckRunForEver() {
        assertThat(problems("def game():\n    x = " + "1 < (".repeat(25) + "1" + ") < 1".repeat(25) + "\n"))
                .isNotEmpty();
        String deep = "[".repeat(40) + "int" + "]".repeat(40);
        assertThat(problems("var x: " + deep + "\ndef game():\n    if x: x" + "[0]".repeat(40) + " += 1\n"))
                .isEmpty();
        String uses = IntStream.range(0, 3_000)
                .mapToObj(n -> "    f(" + "[".repeat(n % 55) + "1" + "]".repeat(n % 55) + ", " + "[".repeat(n / 55)
                        + "1" + "]".repeat(n / 55) + ")\n")
                .collect(Collectors.joining());
        assertThat(problems("def f(a, b):\n" + "    x = a == a\n".repeat(300) + "def game():\n" + uses))
                .singleElement()
                .asString()
                .contains("too large");
    }

    @Test
    void aFunctionTooLongForTheJvmIsAnError() {
        assertThat(problems("def game():\n" + "    x = roll(6) + roll(6)\n".repeat(6_000)))
                .singleElement()
                .asString()
                .contains("game() is too long");
    }
}
