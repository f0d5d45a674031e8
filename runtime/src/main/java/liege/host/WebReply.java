package liege.host;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.Map;
import org.apache.commons.codec.digest.DigestUtils;
import org.eclipse.jetty.http.MimeTypes;
import org.jspecify.annotations.Nullable;

/**
 * The answer to an HTTP request.
 *
 * @param type the body's media type
 */
@SuppressWarnings("ArrayRecordComponent")
public record WebReply(int status, String type, byte[] body, Map<String, String> headers) {
    private static final String CACHING = "Cache-Control";
    private static final String LIBRARIES = "lib/";

    /** One that nobody may keep. */
    public static WebReply of(String type, byte[] body) {
        return new WebReply(200, type, body, Map.of(CACHING, "no-store"));
    }

    /** One that never changes at its address, so that the browser keeps it. */
    public static WebReply lasting(String type, byte[] body) {
        return of(type, body).with(CACHING, "private, max-age=31536000, immutable");
    }

    public static WebReply json(@Nullable Object value) {
        return of("application/json", ProtocolJson.tree(value).toString().getBytes(StandardCharsets.UTF_8));
    }

    /** Says why in the field {@code error}, as the protocol does. */
    public static WebReply refusal(int status, String reason) {
        return of("application/json", ProtocolJson.refusal(reason).getBytes(StandardCharsets.UTF_8))
                .as(status);
    }

    /** The address is relative, so that it holds behind a proxy. */
    public static WebReply redirect(String to) {
        return of("text/plain", new byte[0]).as(302).with("Location", to);
    }

    /** One of Liege's own files in {@code liege/web/static}, or under {@code lib/} of a WebJar; null if there is none. */
    public static @Nullable WebReply resource(String path) throws IOException {
        String type = MimeTypes.DEFAULTS.getMimeByExtension(path);
        if (type == null || !path.matches("(\\w[\\w.-]*/)*\\w[\\w.-]*")) {
            return null;
        }
        try (InputStream in = WebReply.class.getResourceAsStream(
                path.startsWith(LIBRARIES)
                        ? "/META-INF/resources/webjars/" + path.substring(LIBRARIES.length())
                        : "/liege/web/static/" + path)) {
            if (in == null) {
                return null;
            }
            byte[] body = in.readAllBytes();
            return of(type.startsWith("text/") ? type + "; charset=utf-8" : type, body)
                    .with(CACHING, "no-cache")
                    .with("ETag", "W/\"" + DigestUtils.sha256Hex(body) + "\"");
        }
    }

    public WebReply as(int other) {
        return new WebReply(other, type, body, headers);
    }

    public WebReply with(String header, String value) {
        Map<String, String> more = new HashMap<>(headers);
        more.put(header, value);
        return new WebReply(status, type, body, more);
    }
}
