package liege.web.club;

import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What a server keeps beside a game. A folder is one of its games for as long as it has this file. */
final class GameSheet {
    static final String FILE = "club.json";

    /** That of the link from which seats are claimed. */
    String key = SecretKeys.fresh();

    /** In seconds since 1970. */
    long started = Instant.now().getEpochSecond();

    /** The names of those who have claimed seats, by seat. */
    Map<String, String> claimed = new LinkedHashMap<>();

    /** By seat, the one key that claims a seat which is being handed over. The game's own key must not, as opponents hold it. */
    Map<String, String> passes = new LinkedHashMap<>();

    Map<String, Subscription> mail = new LinkedHashMap<>();

    @Nullable
    Webhook webhook;

    /** The turn that was last announced, by when it began, for each way of announcing and seat. */
    Map<String, Long> told = new LinkedHashMap<>();

    /**
     * A seat's wish for e-mail.
     *
     * @param key confirms it, and stops it
     * @param token the invitation that it was made with; it lapses with that
     */
    record Subscription(String address, String language, String key, String token, boolean confirmed) {}

    /** Whether a key opens the page of seats. */
    boolean admits(String given) {
        return SecretKeys.opens(given, key) || passes.values().stream().anyMatch(pass -> SecretKeys.opens(given, pass));
    }

    boolean mayClaim(String seat, String given) {
        return !claimed.containsKey(seat) && SecretKeys.opens(given, passes.getOrDefault(seat, key));
    }
}
