package liege.host;

import java.io.InputStream;
import java.util.Map;

/**
 * An HTTP request.
 *
 * @param path decoded, with whatever a proxy has left before it
 * @param key what came after {@code Authorization: Bearer}, or nothing
 * @param length of the body; -1 if it was not announced
 */
public record WebRequest(
        String method, String path, Map<String, String> query, String key, long length, InputStream body) {
    /** That of the reader, by the query. */
    public String language() {
        return query.getOrDefault("language", "en");
    }

    /** Without the path and the key, which are secrets. */
    @Override
    public String toString() {
        return method;
    }
}
