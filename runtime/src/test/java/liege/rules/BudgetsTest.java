package liege.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import liege.Games;
import liege.engine.Game;
import liege.engine.Playout;
import liege.engine.Refusal;
import liege.engine.View;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BudgetsTest {
    /** Each case is the body of an option, on line 10, with "|" for a new line. */
    @ParameterizedTest
    @CsvSource(delimiterString = "=>", quoteCharacter = '`', textBlock = """
            while True: pass                                  => 10 => never ends
            while True: log "again"                           => 10 => never ends
            while True: x = pieces()                          => 10 => never ends
            deep(0)                                           => 3  => calls itself more than 200 deep
            xs = [1]|while True: xs = xs + xs                 => 11 => list grew too long
            x = range(2000000000)                             => 10 => list grew too long
            t = "a b"|while True: t = "{t}{t}"                => 11 => text grew too long
            while True: create("pawn", None, "a1")            => 10 => more than 100000 pieces
            n = 2|while True: n *= 2                          => 11 => too large
            x = 1 // (count - 1)                              => 10 => divided by zero
            x = seats[2]                                      => 10 => no item 2 in a list of 2
            x = space("b2").piece.power                       => 10 => is None
            count = 4                                         => 10 => holds 0 to 3
            choose "red" "?": pass                            => 10 => the game is stuck
            """)
    void aRuleThatFailsNamesItsLineAndLeavesTheGameAsItWas(String body, int line, String words) throws Refusal {
        Game game = Games.start("""
                var count: 0..3
                def deep(n) -> int:
                    return deep(n + 1)
                def game():
                    choose "red" "?":
                        option stop: count = deep(0) if count else 0
                        option go:
                            count += 1
                            remove(pieces()[0])
                """ + " ".repeat(12) + body.replace("|", "\n" + " ".repeat(12)) + "\n");
        List<View> before = Games.views(game);

        assertThatThrownBy(() -> game.apply("red", "go"))
                .isInstanceOf(Refusal.class)
                .hasMessageStartingWith("rules/game.rules:" + line + ":")
                .hasMessageContaining(words);

        assertThat(Games.views(game)).isEqualTo(before);
        assertThat(Games.play(game, "red stop").result()).isNotNull();
    }

    @Test
    void callsThatFanOutAreStoppedWithoutAnyLoop() {
        String calls = IntStream.range(0, 50)
                .mapToObj(n -> "def f%d():\n    f%d()\n    f%2$d()\n".formatted(n, n + 1))
                .collect(Collectors.joining());
        assertThat(Games.load(calls + "def f50():\n    pass\ndef game():\n    f0()\n")
                        .problems())
                .singleElement()
                .asString()
                .contains("never ends");
    }

    @Test
    void theCheckFindsAnOpeningThatNeverEnds() {
        assertThat(Games.load("def game():\n    while True:\n        pass\n").problems())
                .singleElement()
                .asString()
                .startsWith("rules/game.rules:2:5: error: this rule never ends");
    }

    @Test
    void aFaultInALineOfTheLogIsFoundWithNobodyWatching() throws Refusal {
        Playout playout = Games.start("def game():\n    choose 'red' '?':\n        option go: log '{seats[5]}'\n")
                .playout();
        assertThatThrownBy(() -> playout.take(0, 0)).hasMessageContaining("game.rules:3:");
    }

    @Test
    void endlessOptionsAreRefused() {
        assertThatThrownBy(
                        () -> Games.start(
                                "def game():\n    choose 'red' '?':\n        for n in range(9000000):\n            option go(n): pass\n"))
                .hasMessageContaining("game.rules:4:")
                .hasMessageContaining("too many options");
    }

    @Test
    void aFaultInAPackAlsoNamesTheModulesLineThatCalledIt() {
        assertThat(Games.load(
                                "def game():\n    halve(0)\n",
                                "rules/sums.rules",
                                "def halve(n):\n    return 2 // n\n",
                                "module.yaml",
                                Games.MANIFEST + "packs: {sums: {}}\n")
                        .problems())
                .singleElement()
                .asString()
                .startsWith("rules/sums.rules:2:")
                .endsWith("(called from rules/game.rules:2:5)");
    }
}
