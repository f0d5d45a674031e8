package liege.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Map;
import java.util.SplittableRandom;
import liege.Games;
import org.junit.jupiter.api.Test;

class MigrationTest {
    private static final String BIDS = """
            def game():
                while True:
                    choose seats[0] "Bid":
                        for n in range(5):
                            option bid(n):
                                move(space("b1").pieces[0] if n == 3 else space("a1").pieces[0], %s)
            """;

    private static Rules table(String setup) {
        return Games.rules(FreeTables.load("", "scenarios/main.yaml", "setup:\n" + setup));
    }

    @Test
    void aPieceIsFoundAgainThoughAnotherInTheSetUpShiftsItsHandle() throws Refusal {
        String both = "  b1: {piece: pawn, owner: red}\n  c3: {piece: rider, owner: blue}\n";
        Game old = table(both).start(null, Map.of(), Seed.of(1));
        FreeTables.handle(old, "red", "c3", "send % b2");
        FreeTables.handle(old, "red", "b2", "label % %");
        String label = FreeTables.top(old, "red", "b2").handle();

        Migration moved = Migration.of(old, table("  a3: {piece: rider, owner: red}\n" + both));
        assertThat(moved.misfit()).isNull();
        assertThat(moved.drift()).isNull();
        assertThat(moved.differences()).contains("red's rider in a3 counts 1 and not 0");
        View.Piece rider = FreeTables.top(moved.game(), "red", "b2");
        assertThat(rider.handle()).isNotEqualTo(label);
        assertThat(rider.owner()).isEqualTo("blue");
        assertThat(rider.pose().label()).isEqualTo(label);
        assertThat(moved.game().id()).isEqualTo(old.id());

        Migration lost = Migration.of(old, table("  c3: {piece: pawn, owner: blue}\n"));
        assertThat(lost.misfit().reason()).isEqualTo("there is no such rider in c3");
        assertThat(lost.game().length()).isZero();
        assertThat(old.length()).isEqualTo(2);
    }

    @Test
    void aDecisionThatIsAllowedToAnotherEffectIsNamed() throws Refusal {
        Game old = Games.start(BIDS.formatted("\"a2\""));
        old.apply("red", "bid 1");
        old.apply("red", "bid 3");
        Migration moved = Migration.of(old, Games.rules(Games.load(BIDS.formatted("\"b2\" if n == 3 else \"a2\""))));
        assertThat(moved.misfit()).isNull();
        assertThat(moved.drift().toString())
                .startsWith("decision 2 (red bid 3): red's pawn in a2 changes by 0 and not by 1");
    }

    @Test
    void aVariableOrAResultThatTurnsOutOtherwiseIsNamed() throws Refusal {
        String rules = """
                var seat.gold: int = 0
                def game():
                    for round in range(2):
                        choose seats[0] "Work":
                            option work:
                                seats[0].gold += %d
                    win(seats[%d], "Done")
                """;
        Game old = Games.play(Games.start(rules.formatted(3, 0)), "red work", "red work");
        Migration poorer = Migration.of(old, Games.rules(Games.load(rules.formatted(1, 0))));
        assertThat(poorer.drift()).hasToString("decision 1 (red work): gold of red is 1 and not 3");
        assertThat(poorer.differences()).containsExactly("gold of red is 2 and not 6");
        assertThat(Migration.of(old, Games.rules(Games.load(rules.formatted(3, 1))))
                        .differences())
                .containsExactly("the result is a win for blue and not a win for red");
    }

    @Test
    void anotherModuleIsRefused() throws Refusal {
        Game old = Games.start(BIDS.formatted("\"a2\""));
        assertThatThrownBy(() -> Migration.of(old, Games.sample("stratego")))
                .hasMessage("the game is one of \"test\", and this module is \"stratego\"");
    }

    @Test
    void underTheSameVersionAnyGameStaysAsItIs() throws Refusal {
        SplittableRandom random = new SplittableRandom(5);
        Game free = FreeTables.start(3);
        while (free.length() < 80) {
            String seat = random.nextBoolean() ? "red" : "blue";
            try {
                free.apply(seat, FreeTables.anyAction(free, seat, random));
            } catch (Refusal refusal) {
                assertThat(refusal.reason()).isNotEmpty();
            }
        }
        Game ruled = Games.sample("ulcera").start(null, Map.of(), Seed.of(2));
        while (ruled.length() < 150) {
            String seat = ruled.toAct().get(0);
            ruled.apply(
                    seat,
                    ruled.choices(seat).get(random.nextInt(ruled.choices(seat).size())));
        }
        for (Game game : new Game[] {free, ruled}) {
            Migration moved = Migration.of(game, game.rules());
            assertThat(moved.misfit()).isNull();
            assertThat(moved.drift()).isNull();
            assertThat(moved.differences()).isEmpty();
            assertThat(moved.game().decisions()).isEqualTo(game.decisions());
        }
    }
}
