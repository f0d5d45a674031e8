package liege.web.club;

import com.fasterxml.jackson.annotation.JsonAutoDetect;
import com.fasterxml.jackson.annotation.PropertyAccessor;
import com.fasterxml.jackson.core.JacksonException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import liege.host.WebRequest;
import liege.yaml.SafeWrite;
import liege.yaml.TextFile;
import org.jspecify.annotations.Nullable;

/** The JSON of a server's requests and of its own files. */
final class ClubJson {
    static final int LARGEST_REQUEST = 64 << 10;

    private static final ObjectMapper JSON = new ObjectMapper()
            .setVisibility(PropertyAccessor.FIELD, JsonAutoDetect.Visibility.NON_PRIVATE)
            .enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
            .disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES);

    private ClubJson() {}

    static ObjectNode object() {
        return JSON.createObjectNode();
    }

    static JsonNode tree(@Nullable Object value) {
        return JSON.valueToTree(value);
    }

    static JsonNode parse(byte[] bytes) throws JacksonException {
        return JSON.readTree(TextFile.decode(bytes).text());
    }

    static JsonNode body(WebRequest request) throws ClubRefusal {
        try {
            byte[] bytes = request.body().readNBytes(LARGEST_REQUEST + 1);
            if (bytes.length > LARGEST_REQUEST) {
                throw new ClubRefusal(413, "this request is over the limit of {0}", "64 KB");
            }
            JsonNode body = parse(bytes);
            if (body.isObject()) {
                return body;
            }
            throw new IOException("no object");
        } catch (IOException malformed) {
            throw new ClubRefusal(400, "the body of this request must be one JSON object");
        }
    }

    /** Empty if the field is left out. */
    static String text(JsonNode body, String field) throws ClubRefusal {
        if (body.path(field).isContainerNode()) {
            throw new ClubRefusal(400, "the field {0} must be a text", field);
        }
        return body.hasNonNull(field) ? body.get(field).asText() : "";
    }

    static <T> T read(Path file, Class<T> type) throws IOException {
        try {
            JsonNode content = parse(Files.readAllBytes(file));
            if (!content.isObject()) {
                throw new IOException(file + " is damaged; restore it from a backup");
            }
            return JSON.treeToValue(content, type);
        } catch (JacksonException e) {
            // Its message would quote the file, which holds keys.
            throw new IOException(file + " is damaged; restore it from a backup");
        }
    }

    /** Others who use this machine cannot read it. */
    static void write(Path file, Object content) throws IOException {
        byte[] bytes = JSON.writerWithDefaultPrettyPrinter().writeValueAsBytes(content);
        if (Files.exists(file)) {
            SafeWrite.file(file, bytes);
        } else {
            // A crash must not leave an empty file under the real name.
            Path draft = SafeWrite.createPrivately(SafeWrite.draftIn(Objects.requireNonNull(file.getParent())));
            SafeWrite.file(draft, bytes);
            Files.move(draft, file);
        }
    }
}
