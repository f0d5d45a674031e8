package liege.host;

import java.time.Duration;
import java.util.Map;
import liege.lab.BotKind;
import liege.lab.BotStrength;
import org.jspecify.annotations.Nullable;

/**
 * How a game is served. Its folder remembers all of this but a certificate's password.
 *
 * @param listen the address to listen on: {@link #LOOPBACK}, {@link #EVERYWHERE} or one of this machine's
 * @param port 0 for the one that this game had before, or else any that is free
 * @param url what invitations start with, such as {@code wss://example.org/liege}; null for the address listened on. A
 *     bare name or address gets the scheme and the port
 * @param bots by seat; people hold the other seats
 * @param pace how long a bot leaves the last move on show before it makes its own
 * @param hints whether people may ask what the bot would do in their seats
 */
public record HostSettings(
        String listen,
        int port,
        @Nullable String url,
        @Nullable Tls tls,
        Map<String, BotKind> bots,
        Duration pace,
        BotStrength strength,
        boolean hints) {
    public static final String LOOPBACK = "127.0.0.1";
    public static final String EVERYWHERE = "0.0.0.0";

    /** For people only, on a free port that only this machine can reach. */
    public static final HostSettings LOCAL =
            new HostSettings(LOOPBACK, 0, null, null, Map.of(), Duration.ZERO, BotStrength.NORMAL, false);

    public HostSettings listening(String address, int on) {
        return new HostSettings(address, on, url, tls, bots, pace, strength, hints);
    }

    public HostSettings reachedAt(@Nullable String address) {
        return new HostSettings(listen, port, address, tls, bots, pace, strength, hints);
    }

    public HostSettings secured(@Nullable Tls by) {
        return new HostSettings(listen, port, url, by, bots, pace, strength, hints);
    }

    public HostSettings seating(Map<String, BotKind> seated, Duration pause) {
        return new HostSettings(listen, port, url, tls, seated, pause, strength, hints);
    }

    public HostSettings thinking(BotStrength howHard) {
        return new HostSettings(listen, port, url, tls, bots, pace, howHard, hints);
    }

    public HostSettings hinting(boolean allowed) {
        return new HostSettings(listen, port, url, tls, bots, pace, strength, allowed);
    }
}
