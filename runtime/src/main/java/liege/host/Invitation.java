package liege.host;

import java.io.IOException;
import java.net.URI;
import java.net.URISyntaxException;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The address of one seat of a hosted game, or of its spectators. Whoever has it can play that seat.
 *
 * @param pin the hash of the key that the host must have, where no authority vouches for its certificate
 */
public record Invitation(URI uri, @Nullable String pin) {
    static final String TOKEN = "[0-9a-f]{32}";
    static final String PIN = "?pin=";

    private static final Pattern ADDRESS = Pattern.compile(
            "(?i)\\b(wss?|https?(?=://[^\\s<>]{1,500}/(?:[0-9a-f]{8}|[0-9a-f]++\\s*+$)))(://[^\\s\\p{Z}\\p{Cf}<>\"'“”‘’«»`()]++)");

    /** Finds the invitation in pasted text, which may have words or quotation marks around it, or a mailer's line break in it. */
    public static Invitation parse(String pasted) throws IOException {
        Matcher found = ADDRESS.matcher(pasted);
        if (pasted.contains("/join#")) {
            throw new IOException(
                    "open this link in a browser and take a seat; the address that you then come to is your invitation");
        } else if (!found.find()) {
            throw new IOException(
                    "this is not an invitation; one starts with ws:// or wss://, or is the address of a game's page");
        }
        String start = found.group(1).toLowerCase(Locale.ROOT).replace("http", "ws") + found.group(2);
        String rest = pasted.substring(found.end());
        if (ADDRESS.matcher(rest)
                .results()
                .anyMatch(other -> !bare(found.group(2)).startsWith(bare(other.group(2))))) {
            throw new IOException("this text holds several invitations; paste only your own");
        }
        Matcher wrapped = Pattern.compile("[ \\t]*\\R[> \\t]*([^\\s>]+)").matcher(rest);
        Invitation invitation = wrapped.lookingAt() ? whole(start + wrapped.group(1)) : null;
        invitation = invitation != null ? invitation : whole(start);
        if (invitation == null) {
            throw new IOException("this invitation is cut short or mistyped; copy the whole of it again");
        }
        return invitation;
    }

    /** A page's address differs from its invitation by its scheme and a slash. */
    private static String bare(String address) {
        return address.replaceFirst("(" + TOKEN + ")/(?=\\?|$)", "$1");
    }

    /** The address at which a browser plays the same seat. It keeps any pin, so that it is an invitation too. */
    public static String page(String invitation) {
        return invitation.replaceFirst("^ws", "http").replaceFirst("/?(\\?.*)?$", "/$1");
    }

    private static @Nullable Invitation whole(String text) {
        Matcher parts = Pattern.compile("(wss?://[^?#]+/" + TOKEN + "(?:" + Pattern.quote(PIN) + "(" + Sha256.PATTERN
                        + "))?)[/.,;:!')\\]]*")
                .matcher(bare(text));
        try {
            URI uri = parts.matches() ? new URI(parts.group(1)) : null;
            return uri == null || uri.getHost() == null || uri.getPort() > 0xffff
                    ? null
                    : new Invitation(uri, parts.group(2));
        } catch (URISyntaxException e) {
            return null;
        }
    }

    /** The host's name and port, which are safe to show. */
    public String host() {
        return uri.getHost() + (uri.getPort() < 0 ? "" : ":" + uri.getPort());
    }

    public boolean encrypted() {
        return uri.getScheme().equals("wss");
    }

    @Override
    public String toString() {
        return uri.toString();
    }
}
