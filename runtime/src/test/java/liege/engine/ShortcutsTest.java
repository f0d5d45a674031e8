package liege.engine;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.Random;
import liege.Games;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What is done for speed changes no game. */
class ShortcutsTest {
    /** The digests are of the numbers of options at every decision: those of the first release, less the events that would do nothing. */
    @ParameterizedTest
    @CsvSource({"stratego, 400, 232aa89ac9c260f1", "ulcera, 25, f2740bf8e28e2c22"})
    void randomGamesGoAsTheyAlwaysHave(String sample, int games, String expected) throws Refusal {
        Rules rules = Games.sample(sample);
        Map<String, String> options =
                sample.equals("stratego") ? Map.of("two-square", "false", "move-limit", "2000") : Map.of();
        long digest = 0;
        for (int game = 0; game < games; game++) {
            RandomSource choices = new RandomSource(new Seed(-game, 1));
            Playout playout = rules.playout(null, options, new Seed(game, 1));
            for (int seat = playout.seat(); seat >= 0; seat = playout.seat()) {
                digest = digest * 31 + playout.count(seat);
                playout.take(seat, choices.nextInt(playout.count(seat)));
            }
        }
        assertThat(Long.toHexString(digest)).isEqualTo(expected);
    }

    @Test
    void aPackCanTellWhichHooksTheModuleFills() throws Refusal {
        Game game = Games.start("""
                hook filled()
                hook empty()
                on filled(): pass
                def game():
                    tie("{1 if is_filled(filled) else 0} {1 if is_filled(empty) else 0}")
                """);
        assertThat(game.result().reason()).isEqualTo("1 0");
    }

    @Test
    void piecesAndExitsAreWhatASlowLookFindsHoweverPiecesMove() throws Refusal {
        Playout playout = Games.start("""
                        def game():
                            for n in range(1000):
                                choose "red" "?":
                                    option go: pass
                                piece = pick([each for place in spaces + [seats[0].supply, seats[1].supply] for each in place.pieces])
                                how = roll(6)
                                if how == 1: piece.owner = pick(seats + [None])
                                elif how == 2: tuck(piece, pick(spaces))
                                elif how == 3: move(piece, seats[0].supply)
                                else: move(piece, pick(spaces))
                                seat = pick(seats)
                                a = pick(spaces)
                                b = pick(spaces)
                                if pieces(seat) != [each for each in pieces() if each.owner == seat]:
                                    tie("pieces")
                                held = [space for space in spaces if any(each.owner == seat for each in space.pieces)]
                                slow = [link for space in held for link in space.links
                                        if (link.end.empty or link.end.piece.owner != seat) and space != a and link.end != b]
                                if (n < 300 and open_exits(seat, [a], [b]) != slow) or stack_size(piece.space) != len(piece.space.pieces):
                                    tie("exits")
                                rooted = [kinds[n // 300 % len(kinds)]]
                                mobile = [link for link in slow if stack_size(link.start) > 1 or link.start.piece.kind not in rooted]
                                if n >= 300 and open_exits(seat, [a], [b], rooted) != mobile:
                                    tie("rooted")
                            tie("all agreed")
                        """).playout();
        while (playout.seat() >= 0) {
            playout = playout.copy();
            playout.take(0, 0);
        }
        assertThat(playout.result().reason()).isEqualTo("all agreed");
    }

    @Test
    void impassableTerrainIsShutToAGameThatSkipsTheSetUp() throws Refusal {
        Game game = Games.start(
                """
                override game():
                    choose "red" "?":
                        turn_options("red")
                """, "module.yaml", Games.MANIFEST + "packs: {turns: {}, grid-movement: {impassable: [wood]}}\n");
        assertThat(game.choices("red")).containsExactlyInAnyOrder("move a1 a2", "move b1 c1");
    }

    @Test
    void eachPieceOfAStackOffersItsMovesInTurn() throws Refusal {
        Game game = Games.start(
                "",
                "module.yaml",
                Games.MANIFEST + "packs: {turns: {}, grid-movement: {}}\n",
                "scenarios/main.yaml",
                """
                setup:
                  a1: [{piece: pawn, owner: red}, {piece: rider, owner: red}, {piece: pawn, owner: blue}]
                """);
        List<String> choices = game.choices("red");
        assertThat(choices).hasSize(4);
        assertThat(choices.subList(0, 2))
                .isEqualTo(choices.subList(2, 4))
                .containsExactlyInAnyOrder("move a1 a2", "move a1 b1");
    }

    @Test
    void aLaterSeatsOptionsAreUpToDateWhenAskedFor() throws Refusal {
        Playout playout = Games.start("""
                        var left = 500
                        def game():
                            together for seat in seats:
                                while left > 0:
                                    choose seat "Take":
                                        for n in range(1, left + 1):
                                            option take(n): left -= n
                        """).playout();
        playout.take(0, 9);
        assertThat(playout.copy().count(1)).isEqualTo(490);
        playout.take(1, 489 - 7);
        assertThat(playout.count(0)).isEqualTo(7);
    }

    @Test
    void aHiddenPieceIsNeverImaginedToBeWhatItsMovesRuleOut() throws Refusal {
        Game game = Games.play(
                Games.sample("stratego").start("quick-8", Map.of(), Seed.of(1)),
                "red place miner a4",
                "red place scout j4",
                "red place scout e1",
                "red place marshal f1",
                "red place general g1",
                "red place spy h1",
                "red place bomb b1",
                "red place flag c1",
                "red ready",
                "blue fill",
                "blue ready",
                "red move a4 a5");
        Games.play(game, "blue " + game.choices("blue").get(0), "red move j4 j2");
        List<Game> samples = new Random(1)
                .longs(60)
                .mapToObj(seed -> game.sample("blue", new Random(seed)))
                .toList();
        assertThat(kindsAt(samples, "a5")).containsOnly("miner", "scout", "marshal", "general", "spy");
        assertThat(kindsAt(samples, "j2")).containsOnly("scout");
        assertThat(kindsAt(samples, "e1")).contains("bomb", "flag", "scout");
    }

    private static List<String> kindsAt(List<Game> games, String space) {
        return games.stream()
                .map(game -> Games.pieces(game, "red", space).get(0).kind())
                .toList();
    }
}
