package liege.rules;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import liege.Games;
import liege.model.Problem;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SecretLocalsTest {
    /** The lines give {@code kept} its value, which is read after a choice. Nothing but cards is ever hidden. */
    private static List<String> problems(String lines) {
        String rules = """
                def worth(card):
                    return card.points
                def lay(card):
                    move(card, "b2")
                def game():
                    seat = seats[0]
                    lay(deal("events", seat.hand))
                    deal("events", seat.hand)
                    log "{worth(seat.hand.card)}" to seat
                    %s
                    choose seat "?":
                        option go: pass
                    log "{kept}"
                """.formatted(lines.replace("\\n", "\n    "));
        return Games.load(rules, "maps/board.yaml", "grid: {shape: square, columns: 3, rows: 3}\n").problems().stream()
                .map(Problem::message)
                .toList();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            kept = seat.hand.card.points
            kept = worth(deal("events", seat.hand))
            kept = [card for card in seat.hand.cards if card.points > 2]
            kept = find(deck("events").pile, "ace")
            kept = 0\\nfor card in seat.hand.cards:\\n    kept += worth(card)
            kept = seat.hand.card.points\\ndiscard(deck("events").pile.card)
            """)
    void whatIsReadFromAHandOrAPileIsWarnedOf(String lines) {
        assertThat(problems(lines)).singleElement().asString().startsWith("\"kept\" comes from a secret");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            kept = pieces()[0].kind
            kept = len(seat.hand.cards)
            kept = worth(space("b2").card)\\nlog "{worth(seat.hand.card)}" to seat
            kept = deal("events", "b2").points
            kept = seat.hand.card.points\\nkept = 1
            card = seat.hand.card\\nreveal(card)\\nkept = card.points
            card = seat.hand.card\\nkept = card.points\\nlay(card)
            kept: [card] = []\\nchoose seat "Pick":\\n    for card in [c for c in seat.hand.cards if c.points > 2]:\\n        option pick(card):\\n            kept.append(card)
            """)
    void whatIsInSightOrWasChosenIsNot(String lines) {
        assertThat(problems(lines)).isEmpty();
    }
}
