package liege.lab;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import liege.Games;
import liege.engine.Game;
import liege.engine.Playout;
import liege.engine.Refusal;
import liege.engine.Rules;
import liege.engine.Seed;
import liege.load.Loaded;
import liege.load.Templates;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SearchBotTest {
    private static final Rules STRATEGO = Games.sample("stratego");

    private static String choice(Game game, String seat, long seed) {
        return new SearchBot(new Random(seed), 150_000).choose(game, seat);
    }

    /** Red's army stands the same in both games and Blue's does not. They go on with moves that both allow. */
    @Test
    void itsChoiceDoesNotDependOnHowTheEnemyHasDeployed() throws Refusal {
        Game one = Games.play(STRATEGO.start(null, Map.of(), Seed.of(1)), "blue fill", "blue ready");
        Game other = Games.play(STRATEGO.start(null, Map.of(), Seed.of(2)), "blue fill", "blue ready");
        assertThat(one.view("blue").places()).isNotEqualTo(other.view("blue").places());
        Set<String> chosen = new HashSet<>();
        for (int made = 0; made < 60 && one.view("red").equals(other.view("red")); made++) {
            String seat = one.toAct().get(0);
            List<String> shared = one.choices(seat).stream()
                    .filter(other.choices(seat)::contains)
                    .toList();
            String action = shared.get(made % shared.size());
            if (seat.equals("red")) {
                action = choice(one, seat, made);
                assertThat(choice(other, seat, made)).isEqualTo(action);
                chosen.add(action);
            }
            one.apply(seat, action);
            other.apply(seat, action);
        }
        assertThat(chosen).anyMatch(action -> action.startsWith("move"));
    }

    @ParameterizedTest
    @CsvSource({"stratego, 100", "ulcera, 37", "forty-five, 11"})
    void itsChoiceIsTheSameWhenHandsDecksAndRollsAreDealtAnew(String sample, int stride) throws Refusal {
        Game truth = Games.sample(sample).start(null, Map.of(), Seed.of(1));
        Random random = new Random(1);
        for (int stop = 0; stop < 4; stop++) {
            String seat = Games.wander(truth, stride, random).toAct().get(0);
            assertThat(choice(truth.sample(seat, random), seat, stop)).isEqualTo(choice(truth, seat, stop));
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            hidden = roll(6)                | hidden
            deal("events", seats[1].hand)   | seats[1].hand.card.points
            pass                            | roll(6)
            """)
    void itCannotWinABetByPeeking(String before, String secret) throws Refusal {
        Rules rules = Games.rules(Games.load("""
                var hidden: 1..6 seen by nobody
                def game():
                    %s
                    choose "red" "Bet":
                        for n in range(1, 7):
                            option bet(n):
                                win(seats[0] if n == %s else seats[1], "the bet is settled")
                """.formatted(before, secret)));
        Set<String> bets = new HashSet<>();
        Set<List<String>> winners = new HashSet<>();
        for (int seed = 0; seed < 16; seed++) {
            Game game = rules.start(null, Map.of(), Seed.of(seed));
            String bet = choice(game, "red", 1);
            bets.add(bet);
            winners.add(Games.play(game, "red " + bet).result().winners());
        }
        assertThat(bets).hasSize(1);
        assertThat(winners).hasSize(2);
    }

    @Test
    void withNoAdviceItStillLooksSeveralTurnsAhead() throws Refusal {
        String nim = """
                def game():
                    left = 10
                    seat = seats[0]
                    while True:
                        choose seat "Take":
                            for n in range(1, min(left, 3) + 1):
                                option take(n): left -= n
                        if left == 0: win(seat, "took the last")
                        seat = next(seat)
                """;
        for (String advice : List.of("", "on bot_worth(seat): return 7\n")) {
            assertThat(Bot.search(new Random(1), BotStrength.NORMAL).choose(Games.start(nim + advice), "red"))
                    .isEqualTo("take 2");
        }
    }

    /** Played at random, the drill wins one time in four; played well, always. That lies too deep for a tree. */
    @Test
    void withDiceAndNoAdviceItLearnsHowToPlayOn() throws Refusal {
        Game game = Games.start("""
                def game():
                    skill = 12
                    choose "red" "?":
                        option rest: pass
                        option drill:
                            skill = 0
                            for day in range(20):
                                choose "red" "?":
                                    for way in range(4):
                                        option train(way): skill += 1 if way == 2 else 0
                    win(seats[0] if roll(20) <= skill else seats[1], "the trial")
                """);
        for (int seed = 0; seed < 3; seed++) {
            assertThat(Bot.search(new Random(seed), BotStrength.NORMAL).choose(game, "red"))
                    .isEqualTo("drill");
        }
    }

    /** The raid wins against nine answers in ten, but Blue needs no luck to find the tenth. */
    @Test
    void itsHopeForMistakesDoesNotMakeItWalkIntoASureLoss() throws Refusal {
        Game game = Games.start("""
                def game():
                    choose "red" "?":
                        option raid:
                            choose "blue" "?":
                                for way in range(10):
                                    option guard(way): lost = way == 7
                            if lost: win(seats[1], "the raid is caught")
                            win(seats[0] if roll(20) > 1 else seats[1], "the raid")
                        option fight: win(seats[0] if roll(6) > 3 else seats[1], "the battle")
                """);
        assertThat(Bot.search(new Random(1), BotStrength.NORMAL).choose(game, "red"))
                .isEqualTo("fight");
    }

    @ParameterizedTest
    @CsvSource({"'red,green,blue', give red", "'green,blue', give green"})
    void itPutsItselfBeforeAnAllyAndAnAllyBeforeAnEnemy(String takers, String gift) throws Refusal {
        Game game = Games.start(
                """
                var seat.gold = 0
                def game():
                    while True:
                        for giver in seats:
                            choose giver "Give":
                                for seat in [seat("%s")]:
                                    option give(seat): seat.gold += 1
                on bot_worth(seat): return 100 * seat.gold
                on bot_allies(a, b): return a != "blue" and b != "blue"
                """.formatted(takers.replace(",", "\"), seat(\"")),
                "module.yaml",
                Games.MANIFEST.replace("blue: {name: Blue}", "blue: {name: Blue}, green: {name: Green}"));
        for (int seed = 0; seed < 3; seed++) {
            assertThat(choice(game, "red", seed)).isEqualTo(gift);
        }
    }

    @Test
    void itPlaysABattleOutBeforeItJudges() throws Refusal {
        Game game = Games.start("""
                var seat.gold = 0
                var fighting = False
                def game():
                    choose "red" "?":
                        option trade: seats[0].gold = 1
                        option raid:
                            seats[0].gold = 5
                            fighting = True
                    for round in range(1000):
                        choose "blue" "?":
                            option wait: pass
                        if fighting and round == 150:
                            seats[0].gold = 0
                            fighting = False
                on bot_worth(seat): return 100 * seat.gold
                on bot_plays_on(): return fighting
                """);
        assertThat(choice(game, "red", 1)).isEqualTo("trade");
    }

    /** The card and the general show their worth only in the march, two decisions later, and the third general is best. */
    @Test
    void itPlansAWholeActivationAndFollowsThePlan() throws Refusal {
        Game game = Games.start("""
                var seat.gold = 0
                def game():
                    while True:
                        for seat in seats:
                            choose seat "Card":
                                option event: seat.gold += 2
                                option operate:
                                    choose seat "General":
                                        for general in range(6):
                                            option activate(general):
                                                choose seat "March":
                                                    for town in range(general, general + 12):
                                                        option march(town): seat.gold += 5 if general == 3 and town == 9 else -1
                on bot_worth(seat): return 10 * seat.gold
                """);
        Bot bot = Bot.search(new Random(1), BotStrength.NORMAL);
        for (String expected : List.of("operate", "activate 3", "march 9")) {
            assertThat(bot.choose(game, "red")).isEqualTo(expected);
            game.apply("red", expected);
        }
    }

    /** Blue collects more as Red's go ends than a raid can cost, but it does so whether Red raids first or not. */
    @Test
    void itDoesNothingFoolishToPutOffTheEndOfItsGo() throws Refusal {
        Game game = Games.start("""
                var seat.gold = 0
                def game():
                    while True:
                        choose "red" "Go":
                            option raid:
                                seats[0].gold -= roll(2)
                                continue
                            option end: pass
                        seats[1].gold += 5
                        choose "blue" "Go":
                            option end: pass
                on bot_worth(seat): return 100 * seat.gold
                """);
        assertThat(choice(game, "red", 1)).isEqualTo("end");
    }

    /** The raid in the next phase is worth more than either purchase, and is there after both. */
    @Test
    void whatComesAfterAPassIsNoReasonForOneChoiceBeforeIt() throws Refusal {
        Game game = Games.start("""
                var seat.gold = 0
                def game():
                    while True:
                        bought = False
                        while True:
                            choose "red" "Buy":
                                if not bought:
                                    option feast:
                                        seats[0].gold += 1
                                        bought = True
                                    option recruit:
                                        seats[0].gold += 2
                                        move(pieces()[0], spaces[4])
                                        bought = True
                                option waste(spaces[0]): seats[0].gold -= 9
                                option end: break
                        choose "red" "Move":
                            option raid(spaces[1]): seats[0].gold += 5
                            option end: pass
                        choose "blue" "Wait":
                            option wait: pass
                on bot_worth(seat): return 100 * seat.gold
                """);
        assertThat(choice(game, "red", 1)).isEqualTo("recruit");
    }

    /** Each attack leads to the same one option, and they differ only in what the roll brings. */
    @Test
    void itTellsApartAttacksThatLookAlikeUntilTheRoll() throws Refusal {
        Game game = Games.start("""
                var seat.gold = 0
                def game():
                    while True:
                        for seat in seats:
                            choose seat "Target":
                                for target in spaces:
                                    option attack(target):
                                        choose seat "Roll":
                                            option roll: seat.gold += roll(2) + (5 if target.gold else 0)
                on bot_worth(seat): return 100 * seat.gold
                """);
        for (int seed = 0; seed < 3; seed++) {
            assertThat(choice(game, "red", seed)).isEqualTo("attack b2");
        }
    }

    @Test
    void whatTheRulesPrepareIsThereInEveryDealAndNotInTheGame() throws Refusal {
        Game game = Games.start("""
                var goal: space
                var piece.urge = 0
                var seat.at: space
                def game():
                    while True:
                        choose "red" "Go":
                            for space in spaces:
                                option go(pieces()[0], space): seats[0].at = space
                        log "Goal: {goal}"
                        choose "blue" "Wait":
                            option wait: pass
                on bot_prepares(seat):
                    goal = spaces[4] if thinker() == seat else None
                    pieces()[0].urge = 5
                on bot_worth(seat): return 100 if goal and seat.at == goal else 0
                """);
        String action = choice(game, "red", 1);
        assertThat(action).endsWith(" b2");
        assertThat(Games.log(Games.play(game, "red " + action), "red")).noneMatch(line -> line.contains("b2"));
    }

    /** Nothing in the templates is written for the bot. */
    @ParameterizedTest
    @CsvSource({"blocks", "areas", "point-to-point"})
    void itBeatsRandomSeatsInATemplate(String template, @TempDir Path folder) throws Exception {
        Templates.create(template, folder.resolve("game"));
        Rules rules = Games.rules(Loaded.from(folder.resolve("game")));
        int wins = 0;
        for (int seed = 0; seed < 10; seed++) {
            Playout game = rules.playout(null, Map.of(), Seed.of(seed));
            Random random = new Random(seed);
            SimulatedSeat bot = BotKind.QUICK.chooser(random);
            for (int seat = game.seat(); seat >= 0; seat = game.seat()) {
                game.take(seat, seat == 0 ? bot.choose(game, seat) : random.nextInt(game.count(seat)));
            }
            wins += game.won(0) ? 1 : 0;
        }
        assertThat(wins).isGreaterThanOrEqualTo(8);
    }

    @Test
    void adviceThatFailsIsNamedByItsLine() throws Refusal {
        String rules =
                "var n = 0\ndef game():\n    choose 'red' '?':\n        option a: pass\n        option b: pass\n";
        Game game = Games.start(rules + "on bot_worth(seat): return 1 // n\n");
        assertThatThrownBy(() -> BotKind.SEARCH.chooser(new Random(1)).choose(game.playout(), 0))
                .isInstanceOf(Refusal.class)
                .hasMessageStartingWith("rules/game.rules:6:");
        assertThat(Games.load(rules + "on bot_worth(seat):\n    n = 1\n    return n\n")
                        .problems())
                .singleElement()
                .asString()
                .contains("rules/game.rules:6:", "changes the game");
    }

    @ParameterizedTest
    @CsvSource({"red", "blue"})
    void itBeatsRandomPlayAtTheQuickGame(String seat) throws Refusal {
        for (int seed = 0; seed < 3; seed++) {
            Game game = STRATEGO.start("quick-10", Map.of("move-limit", "600"), Seed.of(seed));
            Random random = new Random(seed);
            while (game.result() == null) {
                String next = game.toAct().get(0);
                List<String> choices = game.choices(next);
                game.apply(
                        next,
                        next.equals(seat)
                                ? choice(game, seat, random.nextLong())
                                : choices.get(random.nextInt(choices.size())));
            }
            assertThat(game.result().winners()).containsExactly(seat);
        }
    }
}
