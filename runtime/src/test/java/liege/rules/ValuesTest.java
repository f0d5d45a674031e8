package liege.rules;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import liege.Games;
import liege.engine.Game;
import liege.engine.Refusal;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ValuesTest {
    private static List<String> logOf(String rules) throws Refusal {
        return Games.log(Games.start(rules), "red");
    }

    @ParameterizedTest
    @CsvSource(delimiterString = "=>", quoteCharacter = '`', textBlock = """
            2 + 3 * 4 - -1 => 15
            -7 // 2 => -4
            -7 % 3 => 2
            1 < 2 <= 2 != 3 => yes
            not 1 == 2 and (0 or []) => no
            'left' if 0 else 'two words' => two words
            [n * n for n in range(1, 6) if n != 3] => 1, 4, 16, 25
            [a + b for a in [10, 20] for b in range(2)] => 10, 11, 20, 21
            sum(p.power for p in pieces()) => 7
            [3, 1, 2][-1] + max([3, 9]) + min(4, 5) + abs(-1) + min([7]) => 23
            sorted([3, 1, 2])[1:] + reversed([1, 2])[:1] => 2, 3, 2
            distinct([2, 1, 2]).index(1) + [1, 1].count(1) => 3
            arms + arms[:1] => foot ×2, horse
            [0, 1] * 2 => 0, 1, 0, 1
            any(s.pieces for s in spaces) and all(1 // n for n in [2, 0]) => no
            sum(s.gold for r in [1, 2] for s in spaces) => 2
            without([1, 2, 1], 1) => 2, 1
            [[1], [], [2, 3]][2] => 2, 3
            len([[1], [], [2, 3]][1:]) => 2
            [2, 3] in [[1], [2, 3]] and [1] == [1] and [1] != [2] => yes
            any(s.gold for s in spaces) and not all(s.gold for s in spaces) => yes
            space('b2').terrain => Deep wood
            space('b2').siege + space('a1').siege => 2
            space('b2').fortress and space('a1').region == 'home' => yes
            len(space('b2').neighbors) + len(space('a1').links) => 6
            step('a1', 'north') => a2
            step(step('a3', 'north'), 'north') => none
            line('a1', 'east') => b1, c1
            offset('a1', 2, 1) => c2
            space('c2').column * 10 + space('c2').row => 32
            distance('a1', 'c3') => 4
            link('a1', 'b1').ahead.end => c1
            link('b1', 'a1').border == link('a1', 'b1').border => yes
            link('a1', 'b1').direction.opposite => west
            pieces('red') => Rider, Pawn
            space('a1').piece.arm == 'horse' and 'foot' in arms => yes
            find(seat('blue').supply, 'pawn').owner => Blue
            piece('ace').points => 1
            others(next('red')) => Red
            options.size + (1 if options.mode == 'calm' else 0) => 4
            seat(word(seat('blue'))) => Blue
            space('b2').piece is None and space('a1').piece is not None => yes
            """)
    void anExpressionHasItsValue(String expression, String value) throws Refusal {
        assertThat(logOf("def game():\n    value = " + expression + "\n    log \"{value}\"\n"))
                .containsExactly(value);
    }

    @Test
    void aLocalLearnsItsTypeFromALaterLine() throws Refusal {
        assertThat(logOf("""
                def game():
                    best = None
                    seen = []
                    for piece in pieces():
                        if best == None or piece.power < best.power:
                            best = piece
                        if piece.owner not in seen:
                            seen.append(piece.owner)
                    log "{best} {seen}"
                """)).containsExactly("Pawn Red, Blue");
    }

    @Test
    void aFunctionServesEveryTypeItIsCalledWithAndMayCallItself() throws Refusal {
        assertThat(logOf("""
                def last(items, back = 1):
                    return items[-back]
                def factorial(n):
                    return 1 if n == 0 else n * factorial(n - 1)
                def game():
                    log "{last(seats)} {last([4, 5], 2)} {factorial(5)}"
                """)).containsExactly("Blue 4 120");
    }

    @Test
    void listsAreValuesSoChangingOneLeavesItsCopiesAlone() throws Refusal {
        assertThat(logOf("""
                var seat.marks: [[int]]
                def game():
                    a = [1, 2]
                    b = a
                    for n in a:
                        a.append(n + 2)
                    a[0] += 10
                    a.remove(2)
                    seats[0].marks = [a, b]
                    seats[0].marks[1][0] = 7
                    log "{a}; {b}; {seats[0].marks}; {len(seats[1].marks)}"
                """)).containsExactly("11, 3, 4; 1, 2; 11, 3, 4, 7, 2; 0");
    }

    @Test
    void popTakesAnItemOffAList() throws Refusal {
        assertThat(logOf("""
                var rows = [[1], [2, 3]]
                def game():
                    todo = [1, 2, 3]
                    both = todo + [todo.pop(), todo.pop(0)]
                    rows.pop(0)
                    last = rows[0].pop()
                    log "{both}; {todo}; {rows}; {last}"
                """)).containsExactly("1, 2, 3, 3, 1; 2; 2; 3");
    }

    @Test
    void operandsAreWorkedOutFromLeftToRight() throws Refusal {
        assertThat(logOf("""
                var n = 1
                def bump():
                    n += 1
                    return n
                def game():
                    total = n * 100 + bump() * 10 + n
                    log "{total}"
                """)).containsExactly("122");
    }

    @Test
    void piecesAreMadeTurnedGivenAndRemoved() throws Refusal {
        assertThat(logOf("""
                var piece.kills = 5
                def game():
                    fresh = create("rider", "blue", "a1")
                    flip(fresh)
                    fresh.kills += 1
                    fresh.owner = "red"
                    tuck(fresh, "a1")
                    log "{[p.power for p in space('a1').pieces]} {fresh.kills} {fresh.face}"
                    fresh.face = "full"
                    remove(fresh)
                    log "{fresh.space == seat('red').out} {fresh.power} {fresh.space.on_map}"
                """)).containsExactly("2, 3 6 worn", "yes 3 no");
    }

    @Test
    void aMarkerStopsAtTheEndsOfItsTrack() throws Refusal {
        Game game = Games.start("""
                def game():
                    set_marker("clock", 99)
                    set_marker("fame", "blue", marker("clock") - 1)
                """);
        assertThat(game.view(null).tracks()).isEqualTo(Map.of("clock", 5, "fame.red", 0, "fame.blue", 4));
    }

    @Test
    void anEmptyDeckIsMadeAgainFromItsDiscards() throws Refusal {
        assertThat(logOf("""
                def game():
                    hand = seats[0].hand
                    while deal("events", hand):
                        pass
                    discard(find(hand, "ace"))
                    again = deal("events", hand)
                    log "{len(hand.cards)} {again}"
                """)).containsExactly("6 Ace");
    }

    @ParameterizedTest
    @ValueSource(strings = {"\r\n", "\r", "\n\n   \n"})
    void lineEndsTabsAndDecomposedAccentsMakeNoDifference(String end) throws Refusal {
        String rules = "\uFEFFdef game():\n\ta\u00f1o = 1808  # é\n\tlog f'{an\u0303o} \\{x}'".replace("\n", end);
        assertThat(logOf(rules)).containsExactly("1808 {x}");
    }
}
