package liege.host;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The path of a request that goes through an invitation: {@code ID/TOKEN/REST}.
 *
 * @param id names the game on a server of many
 * @param rest null if not even a slash follows the token
 */
public record GamePath(String id, String token, @Nullable String rest) {
    private static final Pattern FORM = Pattern.compile("(?s)(?<![^/])([^/]*+)/(" + Invitation.TOKEN + ")(?:/(.*))?$");

    public static @Nullable GamePath in(String path) {
        Matcher found = FORM.matcher(path);
        return found.find() ? new GamePath(found.group(1), found.group(2), found.group(3)) : null;
    }

    /** Without the token. */
    @Override
    public String toString() {
        return id;
    }
}
