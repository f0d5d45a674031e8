package liege.lab.study;

import java.util.List;

/**
 * How one game went.
 *
 * @param game its number, from 1
 * @param reason why it ended; or, if it failed, what went wrong
 */
public record GameOutcome(int game, int decisions, boolean failed, List<String> winners, String reason) {
    public boolean drawn() {
        return !failed && winners.isEmpty();
    }
}
