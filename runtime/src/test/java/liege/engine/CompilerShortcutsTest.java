package liege.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import liege.Games;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What the compiler writes in a quicker way does what the plain way does, at the same cost in steps. */
class CompilerShortcutsTest {
    /** An "if" before an option keeps its loop from being recorded as a run. */
    private static final String LISTING = """
            var taken: [int]
            def some_numbers():
                return [roll(50) for n in range(roll(9) - 1)]
            def offer_each(a, numbers):
                for n in numbers:
                    GUARD option third(a, 7, n): taken = [a, n]
            def game():
                for turn in range(150):
                    xs = some_numbers()
                    ys = some_numbers()
                    choose "red" "?":
                        if turn % 2 == 0:
                            option before: taken = []
                        for x in xs:
                            for y in ys:
                                GUARD option second(x, y): taken = [x, y]
                            if x % 3 == 0:
                                option long(x, 1, 2, 3): taken = ys + [x]
                            offer_each(x, ys)
                        for x in xs:
                            GUARD option first(x, turn): taken = [x]
                        for y in ys:
                            GUARD option twice(y, y): taken = [y, y]
                        option after: taken = [-1]
            """;

    private static Playout listing(boolean plain) throws Refusal {
        String rules = plain
                ? LISTING.replaceAll("( +)GUARD ", "$1if turn_is_on():\n$1    ")
                        + "def turn_is_on():\n    return True\n"
                : LISTING.replace("GUARD ", "");
        return Games.start(rules).playout();
    }

    private static List<String> options(Playout playout) {
        return IntStream.range(0, playout.count(0))
                .mapToObj(index -> playout.state.offer(0, index))
                .map(option -> option.verb().name()
                        + IntStream.of(option.values()).boxed().toList())
                .toList();
    }

    @Test
    void runsOfOptionsAreThoseListedOneByOne() throws Refusal {
        Playout quick = listing(false);
        Playout plain = listing(true);
        Random random = new Random(1);
        int most = 0;
        while (plain.seat() >= 0) {
            quick = random.nextBoolean() ? quick.copy() : quick;
            assertThat(options(quick)).isEqualTo(options(plain));
            most = Math.max(most, plain.count(0));
            int option = random.nextInt(plain.count(0));
            quick.take(0, option);
            plain.take(0, option);
            assertThat(quick.state.hasVariablesOf(plain.state)).isTrue();
            assertThat(quick.state.worked()).isEqualTo(plain.state.worked());
        }
        assertThat(most).isGreaterThan(100);
    }

    @ParameterizedTest
    @CsvSource(delimiterString = "=>", textBlock = """
            for s in spaces + [None]:|    option go(s): pass                                  => 4 => is None
            for a in range(500):|    for b in range(1000) + []:|        option go(a, b): pass => 5 => too many options
            """)
    void aRunFailsAsItsOptionsWould(String listing, int line, String words) {
        assertThatThrownBy(() -> Games.start(
                        "def game():\n    choose 'red' '?':\n        " + listing.replace("|", "\n        ") + "\n"))
                .hasMessageContaining("game.rules:" + line + ":")
                .hasMessageContaining(words);
    }

    @Test
    void comprehensionsGiveWhatAppendingDoes() throws Refusal {
        Game game = Games.start("""
                def game():
                    for turn in range(300):
                        xs = [roll(9) for n in range(roll(7) - 1)]
                        least = roll(10)
                        slow: [int] = []
                        for x in xs:
                            if x >= least and x != 5:
                                slow.append(x + len([y for y in xs if y < x]))
                        if slow != [x + sum(1 for y in xs if y < x) for x in xs if x >= least if x != 5]:
                            tie("filtered")
                        if [x for x in xs] != xs or [least, len([x for x in xs]), 3] != [least] + [len(xs)] + [3]:
                            tie("whole")
                    tie("all agreed")
                """);
        assertThat(game.result().reason()).isEqualTo("all agreed");
    }

    @Test
    void listsOfListsAreReadWithoutBeingTakenApart() throws Refusal {
        Game game = Games.start("""
                def game():
                    for turn in range(200):
                        rows = [[roll(2) for n in range(roll(3) - 1)] for m in range(roll(6))]
                        at = 0
                        for row in rows:
                            if rows[at] != row or rows[at - len(rows)] != row:
                                tie("item")
                            if rows.index(row) != min([n for n in range(len(rows)) if rows[n] == row]):
                                tie("index")
                            at += 1
                        if at != len(rows) or [3] in rows:
                            tie("length")
                    tie("all agreed")
                """);
        assertThat(game.result().reason()).isEqualTo("all agreed");
    }

    /** Each body is that of a function of a list of ten numbers. */
    @ParameterizedTest
    @CsvSource(delimiterString = "=>", textBlock = """
            for x in xs: pass                                                    => 10
            for x in xs:|    if x == 3: break                                    => 4
            for x in xs:|    if x == 3: continue                                 => 10
            for x in xs:|    for y in xs:|        if x == 2 and y == 4: return   => 28
            ys = [x for x in xs if x < 6]                                        => 13
            ys = [xs[0], 1, 2, 3]                                                => 2
            """)
    void aLoopPaysForEachRoundHoweverItIsLeft(String body, int steps) throws Refusal {
        Playout playout =
                Games.start("""
                        def game():
                            while True:
                                choose "red" "?":
                                    option rest: pass
                                    option work: work([0, 1, 2, 3, 4, 5, 6, 7, 8, 9])
                        def work(xs):
                        """ + "    " + body.replace("|", "\n    ") + "\n").playout();
        playout.take(0, 0);
        int resting = playout.state.worked();
        playout.take(0, 1);
        assertThat(playout.state.worked() - resting).isEqualTo(steps);
    }

    @Test
    void loopsThroughListsAreStoppedToo() {
        assertThat(Games.load("""
                        def game():
                            xs = range(90000)
                            for x in xs:
                                for y in xs:
                                    for z in xs: pass
                        """).problems()).singleElement().asString().contains("game.rules:5:", "never ends");
    }

    @Test
    void aLocalIsCheckedForNoneIfAnyLineMayGiveItThat() {
        assertThat(Games.load("""
                        def look():
                            end = spaces[0].links[0].end
                            if end.on_map: end = None
                            return end.empty
                        def game():
                            look()
                        """).problems()).singleElement().asString().contains("game.rules:4:", "is None");
    }
}
