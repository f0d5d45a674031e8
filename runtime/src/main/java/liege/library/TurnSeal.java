package liege.library;

import java.util.Collections;
import java.util.List;

/**
 * What a copy adds to the chain of a game by file when it sends a turn. All of it is public.
 *
 * @param after how many decisions the game had then
 * @param from the seats that are played at that copy
 * @param secret the value that it had committed to before this turn; empty if it had none
 * @param commitment the hash of the value for its next turn
 * @param fresh a random value, for the turn of whoever plays next
 */
public record TurnSeal(int after, List<String> from, String secret, String commitment, String fresh) {
    boolean isFromAny(List<String> seats) {
        return !Collections.disjoint(from, seats);
    }
}
