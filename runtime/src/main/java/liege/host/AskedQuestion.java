package liege.host;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import liege.engine.Action;
import liege.engine.Game;
import liege.engine.RecordedDecision;
import liege.engine.Refusal;
import liege.engine.View;

/**
 * A question that a seat has been asked, to which it may leave a standing answer.
 *
 * @param question as {@link Game#question} has it
 * @param prompt how it was first worded
 * @param answers the labels of the actions that need no argument and were on offer every time, by their text. One that
 *     comes and goes may depend on a hidden card
 */
record AskedQuestion(String question, String prompt, Map<String, String> answers) {
    /** Those at which the seat has decided, and the one that it is being asked. This replays the game. */
    static List<AskedQuestion> of(Game game, String seat) throws Refusal {
        Map<String, AskedQuestion> asked = new LinkedHashMap<>();
        Game past = game.at(0);
        for (RecordedDecision recorded : game.history().subList(past.length(), game.length())) {
            if (recorded.decision().seat().equals(seat)) {
                note(past, seat, asked);
            }
            past.replay(recorded);
        }
        note(past, seat, asked);
        return List.copyOf(asked.values());
    }

    private static void note(Game game, String seat, Map<String, AskedQuestion> asked) {
        String question = game.question(seat);
        AskedQuestion known = asked.get(question);
        if (known != null && !known.answers.isEmpty()) {
            known.answers.keySet().retainAll(game.choices(seat));
        } else if (known == null && !question.isEmpty()) {
            View view = game.view(seat);
            Map<String, String> answers = new LinkedHashMap<>();
            for (Action action : view.actions()) {
                if (!action.convenience() && action.arguments().isEmpty()) {
                    answers.put(action.text(), action.label());
                }
            }
            asked.put(question, new AskedQuestion(question, Objects.toString(view.prompt(), question), answers));
        }
    }
}
