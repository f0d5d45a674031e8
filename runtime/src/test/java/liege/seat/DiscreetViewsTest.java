package liege.seat;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.StandardCharsets;
import java.util.Map;
import java.util.Optional;
import liege.Games;
import liege.engine.Action;
import liege.engine.Game;
import liege.engine.Refusal;
import liege.engine.Seed;
import liege.engine.View;
import liege.load.Loaded;
import liege.table.Tables;
import org.junit.jupiter.api.Test;

class DiscreetViewsTest {
    /** Red holds one of two cards, and is asked something. */
    private static Game game(String options) throws Refusal {
        String rules =
                "def game():\n    hand = seat(\"red\").hand\n    deal(\"orders\", hand)\n    choose \"red\" \"Go\":\n"
                        + options.indent(8);
        Loaded loaded =
                Loaded.from(Tables.campaign().with(Map.of("rules/game.rules", rules.getBytes(StandardCharsets.UTF_8))));
        return Games.rules(loaded).start(null, Map.of(), Seed.of(1));
    }

    private static Optional<View> asked(String options) throws Refusal {
        Game game = game(options);
        return DiscreetViews.of(game, game.view("red"), game.view(null));
    }

    @Test
    void aChoiceOnTheMapIsMadeInTheOpenWithoutTheHandOrItsActions() throws Refusal {
        View view = asked("""
                option go(space("alba")):
                    pass
                for card in hand.cards:
                    if card.kind == "march":
                        option play(card):
                            pass
                """).orElseThrow();
        assertThat(view.actions()).extracting(Action::text).containsExactly("go alba");
        assertThat(view.places())
                .filteredOn(place -> place.id().equals("red.hand"))
                .singleElement()
                .matches(hand -> hand.pieces().isEmpty() && hand.unseen() == 1);
    }

    @Test
    void aQuestionThatPointsAtNothingPublicGetsACurtainEvenWithNoCardToPlay() throws Refusal {
        assertThat(asked("option pass:\n    pass")).isEmpty();
    }

    @Test
    void aChoiceOnTheMapThatDependsOnTheHandGetsACurtain() throws Refusal {
        assertThat(asked("option go(space(\"alba\") if hand.card.kind == \"march\" else space(\"brea\")):\n    pass"))
                .isEmpty();
    }

    @Test
    void aCardThatAnotherSeatPlaysIsNewsAndOnesOwnIsNot() throws Refusal {
        Game game = game("option play(hand.card):\n    log \"Played\"\n    discard(hand.card)");
        View red = game.view("red");
        View blue = game.view("blue");
        game.apply("red", game.choices("red").get(0));
        assertThat(RecentEvents.reveal(red, game.view("red"))).isEmpty();
        assertThat(RecentEvents.reveal(blue, game.view("blue")).orElseThrow().shown())
                .singleElement()
                .matches(card -> card.kind() != null);
    }
}
