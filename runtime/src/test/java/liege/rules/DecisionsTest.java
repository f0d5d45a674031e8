package liege.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Map;
import liege.Games;
import liege.engine.Game;
import liege.engine.Refusal;
import liege.engine.Result;
import liege.engine.View;
import liege.lab.Perft;
import org.junit.jupiter.api.Test;

class DecisionsTest {
    @Test
    void aFunctionCanWaitInTheMiddleOfAnExpressionAndOfALoop() throws Refusal {
        Game game = Games.start("""
                def ask(seat, upto):
                    choose seat "A number up to {upto}":
                        for n in range(1, upto + 1):
                            option say(n):
                                return n
                def both(a, b):
                    return [a, b]
                def game():
                    total = []
                    for round in [100, 200]:
                        total += both(round + ask("red", ask("blue", 3)) * 10, ask("blue", 2))
                    log "{total}"
                """);
        Games.play(game, "blue say 2");
        assertThat(game.view("red").prompt()).isEqualTo("A number up to 2");
        Games.play(game, "red say 2", "blue say 1", "blue say 3", "red say 3", "blue say 2");
        assertThat(Games.log(game, null)).containsExactly("120, 1, 230, 2");
    }

    @Test
    void anOptionKeepsTheLocalsThatItWasListedWithAndCanLeaveTheLoopOutside() throws Refusal {
        Game game = Games.start("""
                def game():
                    while True:
                        choose "red" "?":
                            path = []
                            for space in region("home").spaces:
                                path.append(space)
                                option go(space):
                                    log "{path}"
                                    continue
                            option pass:
                                break
                        log "never"
                    log "left"
                """);
        assertThat(game.choices("red")).containsExactly("go a1", "go b1", "go c1", "pass");
        assertThat(Games.log(Games.play(game, "red go b1", "red  go   a1 ", "red pass"), null))
                .containsExactly("a1, b1", "a1", "left");
    }

    @Test
    void anOptionOfferedByAFunctionCanWaitItself() throws Refusal {
        Game game = Games.start("""
                def offer(seat):
                    for piece in pieces(seat):
                        option take_up(piece.space):
                            choose seat "Where?":
                                for target in piece.space.neighbors:
                                    option to(target): move(piece, target)
                def game():
                    before = 7
                    choose "red" "?":
                        offer("red")
                    log "{before} {space('b2').piece}"
                """);
        assertThat(Games.log(Games.play(game, "red take-up b1", "red to b2"), null))
                .containsExactly("7 Pawn");
    }

    @Test
    void seatsDecideTogetherInAnyOrderAndSeeEachOthersEffects() throws Refusal {
        Game game = Games.start("""
                var space.taken = False
                def game():
                    prefix = 1
                    together for seat in seats:
                        while True:
                            choose seat "Take":
                                for space in region("home").spaces:
                                    if not space.taken:
                                        option take(space): space.taken = True
                                otherwise:
                                    log "{prefix} {seat} is done"
                                    return
                    together for seat in others("red")[1:]:
                        pass
                    log "all done"
                """);
        assertThat(game.toAct()).containsExactly("red", "blue");
        Games.play(game, "blue take b1", "blue take a1");
        assertThat(game.choices("red")).containsExactly("take c1");
        assertThat(Games.log(Games.play(game, "red take c1"), null))
                .containsExactly("1 Red is done", "1 Blue is done", "all done");
    }

    private static final String TABLE = """
            var piece.note: text
            var piece.spot: point
            def game():
                while True:
                    choose "red" "?":
                        for piece in pieces("red"):
                            option label(piece, words: text) if len(words) < 12: piece.note = words
                            option drag(piece, to: point): piece.spot = to
                            convenience turn(piece): flip(piece)
                        option sweep(some: [piece]) if all(p.owner == "red" for p in some):
                            for p in some: remove(p)
                        option bid(n: 1..5): log "{n}"
                        option done: return
                        explain bid(n: int):
                            refuse "{n} is too much"
            """;

    @Test
    void openArgumentsAndConveniencesAreForPeopleOnly() throws Refusal {
        Game game = Games.start(TABLE);
        assertThat(Games.actions(game, "red"))
                .contains("label p1 <text>", "drag p2 <point>", "turn p1", "sweep <pieces>", "bid <1..5>");
        assertThat(game.choices("red")).containsExactly("done");
        assertThat(game.playout().count(0)).isEqualTo(1);
    }

    @Test
    void openArgumentsAreCheckedByTheirTypeAndCondition() throws Refusal {
        Game game = Games.play(Games.start(TABLE), "red label p1 <b>é x</b>", "red drag p2 12,-40", "red turn p1");
        assertThat(game.view("blue").variables())
                .isEqualTo(Map.of("p1.note", "<b>é x</b>", "p2.spot", List.of(12, -40)));
        assertThat(Games.pieces(game, "red", "a1").get(0).face()).isEqualTo("worn");
        for (String wrong : List.of(
                "label p1 far too many letters",
                "drag p1 12",
                "drag p1 1,x",
                "sweep p1,p3",
                "sweep p1,p1",
                "sweep p99",
                "sweep ,",
                "bid",
                "")) {
            assertThatThrownBy(() -> game.apply("red", wrong)).as(wrong).isInstanceOf(Refusal.class);
        }
        assertThatThrownBy(() -> game.apply("red", "bid 6")).hasMessage("6 is too much");
        assertThat(Games.pieces(Games.play(game, "red sweep p2,p1"), "red", "red.out"))
                .extracting(View.Piece::kind)
                .containsExactly("pawn", "rider");
    }

    @Test
    void aConvenienceAloneIsNoDecision() throws Refusal {
        Game game = Games.start(
                "def game():\n    choose 'red' '?':\n        convenience fiddle: pass\n        otherwise: win('blue', 'stuck')\n");
        assertThat(game.result()).isEqualTo(new Result(List.of("blue"), "stuck"));
    }

    @Test
    void anActionListedTwiceIsOneAction() throws Refusal {
        Game game = Games.start(
                "def game():\n    choose 'red' '?':\n        for p in pieces():\n            option pick(p.owner): log '{p}'\n");
        assertThat(Games.actions(game, "red")).containsExactly("pick red", "pick blue");
        assertThat(Perft.count(game.playout(), 2)).containsExactly(2, 0);
        assertThat(Games.log(Games.play(game, "red pick red"), null)).containsExactly("Rider");
    }
}
