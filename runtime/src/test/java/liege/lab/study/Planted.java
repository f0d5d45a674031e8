package liege.lab.study;

import java.util.List;
import java.util.Map;
import liege.Games;
import liege.engine.Refusal;
import liege.load.Loaded;

/** A small fair game of cards, in which faults can be planted. */
final class Planted {
    /** Each seat plays one of its three cards and rolls, and the higher total wins. */
    static final String FAIR = """
            var seat.total = 0

            def game():
                for seat in seats:
                    for n in range(3):
                        deal("events", seat.hand)
                # dealt
                for seat in seats:
                    choose seat "Play":
                        for card in seat.hand.cards:
                            if card.points > 0:
                                option play(card):
                                    discard(card)
                                    log "{seat} plays {card} for {card.points}"
                                    seat.total = card.points + roll(6)
                                    # played
                        # offered
                if seats[0].total == seats[1].total:
                    tie("level at {seats[0].total}")
                win(seats[0] if seats[0].total > seats[1].total else seats[1], "the higher total")
            """;

    static final StudyPlan PLAN = new StudyPlan("my game", null, Map.of(), Map.of(), 7, List.of());

    private Planted() {}

    /** The fair rules with lines in place of one of their comments. */
    static String with(String comment, String lines) {
        return FAIR.replaceAll("(?m)^( *)# " + comment + "$", "$1" + lines.replace("\n", "\n$1"));
    }

    /** The number of the first line with this text. */
    static int line(String rules, String text) {
        return (int) rules.substring(0, rules.indexOf(text) + 1).lines().count();
    }

    static PreparedPlan trial(String rules, String... files) throws Refusal {
        Loaded loaded = Games.load(rules, files);
        Games.rules(loaded);
        return PreparedPlan.of(loaded, PLAN);
    }

    static Study study(PreparedPlan trial, int games) throws Refusal, InterruptedException {
        return Study.of(trial, games, Shard.WHOLE, true, 2, new Progress());
    }
}
