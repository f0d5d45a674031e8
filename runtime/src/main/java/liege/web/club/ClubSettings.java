package liege.web.club;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;
import liege.host.HostSettings;
import org.jspecify.annotations.Nullable;

/**
 * How a server of many games runs. Its folder remembers where it listens and its mail server, but no password.
 *
 * @param hosting its bots play no part
 * @param samples a folder of modules to install on the first start
 * @param grace how long a person may leave a turn before being told of it
 * @param idle how long a game that nobody is at stays in memory
 */
public record ClubSettings(
        HostSettings hosting, @Nullable Smtp mail, @Nullable Path samples, Duration grace, Duration idle) {
    /** On a free port that only this machine can reach, with no mail and no samples. */
    public static final ClubSettings LOCAL = of(HostSettings.LOCAL, null, null);

    public static ClubSettings of(HostSettings hosting, @Nullable Smtp mail, @Nullable Path samples) {
        return new ClubSettings(hosting, mail, samples, Duration.ofMinutes(2), Duration.ofMinutes(5));
    }

    /** How a folder was last served, with the passwords of its certificate and of its mail server. */
    public static Optional<ClubSettings> in(Path dir, String password, String mailPassword) throws IOException {
        return Files.exists(dir.resolve(ServerFile.NAME))
                ? Optional.of(ServerFile.in(dir).settings(password, mailPassword))
                : Optional.empty();
    }
}
