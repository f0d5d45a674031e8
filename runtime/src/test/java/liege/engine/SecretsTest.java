package liege.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import liege.Games;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SecretsTest {
    private static final String CARDS = """
            var seat.bid: 0..9 seen by owner
            var trap: 1..6 seen by nobody
            def game():
                trap = roll(6)
                for seat in seats:
                    seat.bid = roll(9)
                    for n in range(2):
                        card = deal("events", seat.hand)
                        log "{seat} draws {card}"
                while True:
                    choose "red" "?":
                        for card in seat("red").hand.cards:
                            option hide(card):
                                conceal(card)
                                card.owner = "red"
                                move(card, "b2")
                                log "Red puts {card} on b2"
                        for card in seat("blue").hand.cards:
                            option steal(card): move(card, seat("red").hand)
                        option mix: shuffle("b2")
                        option whisper: log "psst" to "blue"
                        option step: move(pieces("red")[0], "a2")
                        option probe:
                            if trap > 3: log "click"
                        option peek:
                            if deck("events").pile.card.points > 3: log "high"
            """;

    @Test
    void aHandIsSeenByItsOwnerAndCountedByOthers() throws Refusal {
        Game game = Games.start(CARDS);
        View.Place hand = game.view("blue").places().stream()
                .filter(place -> place.id().equals("red.hand"))
                .findFirst()
                .orElseThrow();
        assertThat(hand.pieces()).isEmpty();
        assertThat(hand.unseen()).isEqualTo(2);
        assertThat(Games.pieces(game, "red", "red.hand"))
                .extracting(View.Piece::kind)
                .hasSize(2)
                .doesNotContainNull();
        assertThat(Games.pieces(game, "red", "events.deck")).isEmpty();
        assertThat(Games.log(game, null))
                .containsExactly("Red draws a card", "Red draws a card", "Blue draws a card", "Blue draws a card");
        assertThat(game.view("blue").variables()).containsOnlyKeys("blue.bid");
        assertThat(game.view(null).variables()).isEmpty();
    }

    @Test
    void theLogDoesNotNameAFaceDownCardAndAShuffleChangesHandles() throws Refusal {
        Game game = Games.start(CARDS);
        for (int card = 0; card < 2; card++) {
            game.apply("red", game.choices("red").get(0));
        }
        assertThat(Games.log(game, "blue")).endsWith("Red puts a card on b2");
        assertThat(Games.log(game, "red")).last().asString().matches("Red puts (Ace|Two|Six) on b2");
        List<String> before = Games.pieces(game, "blue", "b2").stream()
                .map(View.Piece::handle)
                .toList();
        assertThat(Games.pieces(Games.play(game, "red mix"), "blue", "b2"))
                .extracting(View.Piece::handle)
                .hasSize(2)
                .doesNotContainAnyElementsOf(before);
    }

    @Test
    void aPrivateLineLeavesNoTraceInOtherLogs() throws Refusal {
        Game game = Games.start(CARDS);
        View before = game.view(null);
        assertThat(Games.log(Games.play(game, "red whisper"), "blue")).endsWith("psst");
        assertThat(game.view(null)).isEqualTo(before);
    }

    @Test
    void aCardCanBePickedUnseen() throws Refusal {
        Game game = Games.start(CARDS);
        assertThat(Games.pieces(game, "red", "blue.hand"))
                .extracting(View.Piece::kind)
                .containsOnlyNulls();
        game.apply(
                "red", "steal " + Games.pieces(game, "red", "blue.hand").get(0).id());
        assertThat(Games.pieces(game, "red", "red.hand")).hasSize(3);
    }

    @Property(tries = 20, seed = "1")
    void aSampleLooksTheSameToItsSeatAndOwesNothingToTheSecrets(@ForAll long seed) throws Refusal {
        Rules rules = Games.rules(Games.load(CARDS));
        Game truth = rules.start(null, Map.of(), Seed.of(seed));
        Game other = truth.sample("blue", new Random(seed));
        assertThat(other.view("blue")).isEqualTo(truth.view("blue"));
        assertThat(Games.views(Games.play(other.sample("blue", new Random(5)), "red probe", "red peek")))
                .isEqualTo(Games.views(Games.play(truth.sample("blue", new Random(5)), "red probe", "red peek")));
    }

    @Test
    void samplesDifferInAllThatIsUnseen() throws Refusal {
        Game truth = Games.start(CARDS);
        Random random = new Random(1);
        List<Game> samples =
                Stream.generate(() -> truth.sample("blue", random)).limit(60).toList();
        assertThat(samples.stream()
                        .map(game -> game.view("red").variables().get("red.bid"))
                        .distinct())
                .hasSize(10);
        assertThat(samples.stream()
                        .map(game ->
                                Games.pieces(game, "red", "red.hand").get(0).kind())
                        .distinct())
                .hasSizeGreaterThan(1);
        assertThat(samples.stream()
                        .map(game -> game.now().state.dice.nextLong())
                        .distinct())
                .hasSize(60);
    }

    @ParameterizedTest
    @CsvSource({"probe,revealed", "peek,revealed", "steal,revealed"})
    void aDecisionThatTellsSomethingCannotBeUndone(String verb, String reason) throws Refusal {
        Game game = Games.start(CARDS);
        game.apply(
                "red",
                game.choices("red").stream()
                        .filter(action -> action.startsWith(verb))
                        .findFirst()
                        .orElseThrow());
        assertThatThrownBy(() -> game.undo("red")).hasMessageContaining(reason);
    }
}
