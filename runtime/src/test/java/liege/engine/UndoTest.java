package liege.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import liege.Games;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class UndoTest {
    private static final String RULES = """
            var made = 0
            hook placed(piece: piece)
            on placed(piece):
                made += 1
                log "number {made}"
            def game():
                seat = seats[0]
                while True:
                    choose seat "?":
                        option add: placed(create("pawn", seat, "b2"))
                        option throw: made += roll(6)
                        option done: seat = next(seat)
                        convenience scatter: move(pieces()[0], pick(spaces))
            """;

    @Test
    void undoGoesBackToTheLastRollAndFiresNothingTwice() throws Refusal {
        Game game = Games.play(Games.start(RULES), "red add", "red throw");
        List<View> afterRoll = Games.views(game);
        Games.play(game, "red add", "red scatter", "red done");
        for (int i = 0; i < 3; i++) {
            game.undo("red");
        }
        assertThat(Games.views(game)).isEqualTo(afterRoll);
        assertThatThrownBy(() -> game.undo("red")).hasMessageContaining("rolled");
    }

    @Test
    void undoStopsAtAnotherSeatsDecision() throws Refusal {
        Game game = Games.play(Games.start(RULES), "red done", "blue add");
        assertThatThrownBy(() -> game.undo("red")).hasMessageContaining("another seat");
        game.undo("blue");
        assertThat(game.whyNoUndo("blue")).contains("there is nothing to undo");
    }

    @Test
    void aConvenienceDoesNotMoveTheGamesDice() throws Refusal {
        assertThat(Games.play(Games.start(RULES), "red scatter", "red scatter", "red throw", "red throw")
                        .view(null)
                        .variables())
                .isEqualTo(Games.play(Games.start(RULES), "red throw", "red throw")
                        .view(null)
                        .variables());
    }

    @Property(tries = 10, seed = "1")
    void anyEarlierMomentComesBackExactly(@ForAll long seed) throws Refusal {
        Random random = new Random(seed);
        Game game = Games.start(RULES);
        List<List<View>> history = new ArrayList<>();
        for (int made = 0; made < 80; made++) {
            history.add(Games.views(game));
            Games.wander(game, 1, random);
        }
        int back = random.nextInt(80);
        assertThat(Games.views(game.at(back))).isEqualTo(history.get(back));
        assertThat(game.length()).isEqualTo(80);
        game.rewind(back);
        assertThat(Games.views(game)).isEqualTo(history.get(back));
    }

    @Test
    void aSeatMayResignOutOfTurnAndThenNothingElseHappens() throws Refusal {
        Game game = Games.start(RULES);
        game.resign("blue");
        assertThat(game.result()).isEqualTo(new Result(List.of("red"), "Blue resigned"));
        assertThat(game.toAct()).isEmpty();
        assertThatThrownBy(() -> game.apply("red", "add")).hasMessage("the game is over");
        assertThatThrownBy(() -> game.undo("blue")).hasMessageContaining("the game is over");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            choose seats[1] "Block?":\\n    if seats[1].hand.card.points == 6:\\n        option block: pass\\n    otherwise: pass
            choose seats[0] "Again":\\n    option again(public(seats[1].hand.card.points)): pass
            log "{public(stack_size('b2'))}"
            for card in space("b2").cards:\\n    if card.points > 9:\\n        discard(card)
            if len(pieces()) > 3:\\n    log "Something is there"
            if seats[1].hand.card.points == 6:\\n    n = roll(6)
            scouting = True
            log "{public(space('b2').mines)}"
            """)
    void whatCouldTellASecretCannotBeUndoneWhateverTheSecretIs(String lines) throws Refusal {
        assertThat(obstacles(lines)).containsExactly(Optional.of("cannot undo: something was revealed"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            choose seats[1] "Block?":\\n    if seats[1].hand.card.points == 6:\\n        option block: pass\\n    option no: pass
            choose seats[1] "Play":\\n    option play(seats[1].hand.card.points): pass\\n    otherwise: win(seats[0], "stuck")
            log "{len(seats[1].hand.cards)} and {stack_size('a1')}"
            """)
    void anotherSeatsOptionsDoNotStopAnUndoIfItIsAskedAnyway(String lines) throws Refusal {
        assertThat(obstacles(lines)).containsExactly(Optional.empty());
    }

    /** Why Red cannot take these lines back, over deals in which Blue holds other cards and screens one or none. */
    private static Set<Optional<String>> obstacles(String lines) throws Refusal {
        Rules rules = Games.rules(Games.load("""
                var scouting = False
                var space.mines = 0
                on displayed(viewer):
                    if scouting:
                        status("{public(stack_size('b2'))}")
                def game():
                    deal("events", seats[1].hand)
                    screen("b2", seats[1])
                    if roll(2) == 1:
                        deal("events", "b2")
                    while True:
                        choose seats[0] "?":
                            option act:
                                %s
                """.formatted(lines.replace("\\n", "\n" + " ".repeat(16)))));
        Set<Optional<String>> obstacles = new HashSet<>();
        for (int seed = 0; seed < 20; seed++) {
            obstacles.add(Games.play(rules.start(null, Map.of(), Seed.of(seed)), "red act")
                    .whyNoUndo("red"));
        }
        return obstacles;
    }
}
