package liege.host;

import java.util.List;
import java.util.Optional;
import liege.engine.Game;
import liege.lab.BotKind;
import org.jspecify.annotations.Nullable;

/**
 * What a person has left for the host to do in their absence. No other seat is told of the answers.
 *
 * @param bot plays the seat until its person takes it back
 */
record SeatOrders(
        String seat, List<Answer> answers, @Nullable BotKind bot) {
    /**
     * An action to take whenever a question is asked. What else is on offer, which may be a secret, plays no part.
     *
     * @param question as {@link Game#question} has it
     * @param until it is dropped once the seat is asked this other question; null for never
     */
    record Answer(String question, String action, @Nullable String until) {}

    static SeatOrders none(String seat) {
        return new SeatOrders(seat, List.of(), null);
    }

    /** Without the answers that end with the question that the seat is being asked. */
    SeatOrders standing(Game game) {
        String asked = answers.isEmpty() ? "" : game.question(seat);
        return new SeatOrders(
                seat,
                answers.stream().filter(each -> !asked.equals(each.until())).toList(),
                bot);
    }

    Optional<String> due(Game game) {
        return answers.stream()
                .filter(each -> each.question().equals(game.question(seat)))
                .map(Answer::action)
                .filter(action -> game.choices(seat).contains(action))
                .findFirst();
    }
}
