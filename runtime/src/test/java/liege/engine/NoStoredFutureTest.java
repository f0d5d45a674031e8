package liege.engine;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import liege.Games;
import liege.load.Resumed;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** These use real randomness. Each fails by chance less than once in a billion runs. */
class NoStoredFutureTest {
    private static final Path RELEASED = Games.ROOT.resolve("runtime/src/test/resources/saves/format-2");
    private static final String DECK = "cards: {"
            + IntStream.range(0, 40)
                    .mapToObj(n -> "n" + n + ": {points: " + n % 10 + "}")
                    .collect(Collectors.joining(", "))
            + "}\n";
    private static final String RULES = """
            var noted: card
            var showing = False
            on displayed(viewer):
                if showing:
                    status("{public(deck('events').pile.card.kind)}")
            def game():
                pile = deck("events").pile
                while True:
                    choose seats[0] "?":
                        option draw:
                            card = deal("events", "b2")
                            log "{card.kind}"
                        option wait:
                            log "{len(pile.cards)} left"
                        option look:
                            log "{pile.cards[-1].kind}"
                        option note:
                            noted = pile.cards[-1]
                        option tell:
                            log "{noted.kind}"
                        option display:
                            showing = not showing
                        option sift:
                            n = len([card for card in pile.cards if card.points > 4])
                        option back:
                            move(space("b2").card, pile)
                        option under:
                            tuck(space("b2").card, pile)
            """;

    @TempDir
    Path folder;

    private static Game real() throws Refusal {
        return Games.rules(Games.load(RULES, "decks/events.yaml", DECK)).start(null, Map.of(), Seed.random());
    }

    private static String said(Game game, String action) throws Refusal {
        List<String> log = Games.log(Games.play(game, "red " + action), "red");
        return log.get(log.size() - 1);
    }

    private Game reopened(Game game) throws IOException {
        game.save(folder.resolve("saved.game"));
        Resumed resumed = Resumed.from(folder.resolve("saved.game"));
        assertThat(resumed.notice()).isNull();
        assertThat(Games.views(resumed.game())).isEqualTo(Games.views(game));
        return resumed.game();
    }

    /** What an action says in each of several copies. */
    private static Set<String> futures(Game game, String action) throws Refusal {
        Set<String> futures = new HashSet<>();
        for (int copy = 0; copy < 30; copy++) {
            futures.add(said(game.at(game.length()), action));
        }
        return futures;
    }

    @ParameterizedTest
    @CsvSource({"wait", "draw", "sift", "under"})
    void aSaveDoesNotTellTheNextCard(String action) throws Exception {
        assertThat(futures(reopened(Games.play(real(), "red draw", "red " + action)), "draw"))
                .hasSizeGreaterThan(1);
    }

    @Test
    void aCardThatWasLookedAtNotedShownOrPutBackIsTheNextAndTheOneBelowItIsOpen() throws Exception {
        Game game = real();
        List<Callable<String>> ways = List.of(
                () -> said(game, "look"),
                () -> said(Games.play(game, "red note", "red wait"), "tell"),
                () -> {
                    String card = said(game, "draw");
                    game.apply("red", "back");
                    return card;
                },
                () -> {
                    String card = Games.play(game, "red display")
                            .view("red")
                            .display()
                            .status()
                            .get(0);
                    game.apply("red", "display");
                    return card;
                });
        for (Callable<String> way : ways) {
            String known = way.call();

            assertThat(futures(reopened(Games.play(game, "red wait")), "draw")).containsExactly(known);
            assertThat(futures(Games.play(game, "red draw"), "draw")).hasSizeGreaterThan(1);
        }
    }

    @Test
    void aCardPutUnderneathComesLast() throws Exception {
        Game game = real();
        String first = said(game, "draw");
        game.apply("red", "under");
        Set<String> before = new HashSet<>();
        while (before.size() < 39) {
            assertThat(before.add(said(game, "draw"))).isTrue();
        }

        assertThat(said(game, "draw")).isEqualTo(first);
    }

    @Test
    void anUndoneRollIsNotRepeatedAndARewoundGameKeepsItsPast() throws Exception {
        Game game = Games.rules(FreeTables.load("")).start(null, Map.of(), Seed.random());
        String kept = said(game, "roll 30d6");
        String undone = said(game, "roll 30d6");
        game.rewind(1);

        assertThat(Games.log(game, "red")).containsExactly(kept);
        assertThat(said(game, "roll 30d6")).isNotEqualTo(undone);
    }

    @Test
    void aGameGivenASeedRepeatsAcrossASaveAsItDidInTheFirstRelease() throws Exception {
        Game game = reopened(Resumed.from(RELEASED.resolve("seeded.game")).game());

        assertThat(said(game, "roll 10d6")).endsWith("6 + 1 + 3 + 6 + 6 + 4 + 5 + 6 + 3 + 4 = 44");
        assertThat(said(reopened(game), "draw orders 4")).isEqualTo("Red draws Ambush ×2, Forced march ×2 from Orders");
    }

    @Test
    void aRealGameOfTheFirstReleaseReplaysAsItWasAndGoesOnUnforeseeably() throws Exception {
        Resumed resumed = Resumed.from(RELEASED.resolve("real.game"));
        Game game = resumed.game();

        assertThat(resumed.notice()).isNull();
        assertThat(Games.log(game, "blue")).contains("Blue rolls Combat: 1 + 2 = 3");
        assertThat(futures(game, "roll 30d6")).hasSize(30);
        assertThat(futures(game, "draw orders 3")).hasSizeGreaterThan(1);
        assertThat(reopened(Games.play(game, "red draw orders")).length()).isEqualTo(6);
    }

    @ParameterizedTest
    @CsvSource({"ulcera", "forty-five"})
    void theSamplesDecksHaveNoOrderInPlay(String sample) throws Refusal {
        Game game = Games.sample(sample).start(null, Map.of(), Seed.of(1));
        for (int stretch = 0; stretch < 10; stretch++) {
            State state = Games.wander(game, 30, new Random(stretch)).now().state;
            for (int pile : state.catalog.piles) {
                // Cards that were put back lie on top, in the order that everybody saw.
                int bottom = state.stacks.bottom(pile);
                assertThat(bottom < 0 || state.stacks.isUnordered(bottom))
                        .as(state.catalog.places.get(pile).id())
                        .isTrue();
            }
        }
    }
}
