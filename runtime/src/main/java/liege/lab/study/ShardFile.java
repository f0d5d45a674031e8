package liege.lab.study;

import com.fasterxml.jackson.core.JacksonException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import liege.engine.Refusal;
import liege.yaml.Limits;
import liege.yaml.TextFile;
import org.apache.commons.codec.digest.DigestUtils;
import org.jspecify.annotations.Nullable;

/**
 * What a shard prints under {@code shard}, which is all that merging needs.
 *
 * @param games how many the whole run has
 * @param folder the module's absolute path on the machine that played it
 * @param digest that of the {@link PreparedPlan}
 */
public record ShardFile(
        int format,
        int index,
        int count,
        int games,
        StudyPlan plan,
        String scenario,
        String folder,
        String digest,
        WinCounts.Written counts,
        @Nullable Statistics statistics) {
    private static final int FORMAT = 1;

    public static ShardFile of(PreparedPlan trial, int games, Shard shard, Study study, boolean detailed)
            throws Refusal {
        return new ShardFile(
                FORMAT,
                shard.index(),
                shard.count(),
                games,
                trial.plan(),
                trial.scenario(),
                Path.of(trial.plan().module()).toAbsolutePath().normalize().toString(),
                trial.digest(),
                study.counts().written(),
                detailed ? study.statistics() : null);
    }

    Shard shard() {
        return new Shard(index, count);
    }

    /** The keys to add to the counts, as maps, lists and plain values. */
    public Map<String, Object> keys() throws IOException {
        ObjectMapper json = new ObjectMapper();
        return Map.of("shard", json.convertValue(this, Map.class), "check", check(json));
    }

    private String check(ObjectMapper json) throws IOException {
        return DigestUtils.sha256Hex(json.writeValueAsString(this));
    }

    /** Takes any encoding and layout that a shell or a JSON tool may have left it in. */
    static ShardFile read(Path file) throws IOException {
        if (Files.isDirectory(file) || Files.size(file) > Limits.FILE_BYTES) {
            throw notAShard(file);
        }
        String text = TextFile.decode(Files.readAllBytes(file)).text();
        if (text.isBlank()) {
            throw new IOException(file + " is empty; its shard failed or has not finished");
        }
        ObjectMapper json = new ObjectMapper().enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS);
        try {
            JsonNode root = json.readTree(text);
            if (!root.path("shard").isObject()) {
                throw notAShard(file);
            } else if (root.at("/shard/format").asInt() > FORMAT) {
                throw new IOException(file + " was written by a newer Liege");
            }
            ShardFile read = json.treeToValue(root.get("shard"), ShardFile.class);
            if (!read.check(json).equals(root.path("check").asText()) || !read.agreesWith(root)) {
                throw new IOException(file + " has been changed since its shard wrote it; play that shard again");
            }
            return read;
        } catch (JacksonException e) {
            throw text.stripLeading().startsWith("{")
                    ? new IOException(file + " is damaged, cut short, or holds more than one shard's JSON", e)
                    : notAShard(file);
        }
    }

    private boolean agreesWith(JsonNode root) {
        List<Integer> wins = counts.seats().stream()
                .map(seat -> root.path("wins").path(seat).asInt(-1))
                .toList();
        return root.path("games").asInt(-1) == counts.games()
                && root.path("decisions").asLong(-1) == counts.decisions()
                && root.path("draws").asInt(-1) == counts.draws()
                && wins.equals(counts.wins());
    }

    private static IOException notAShard(Path file) {
        return new IOException(file + " is not a shard; one is written by: liege simulate ... --shard I/N --json");
    }
}
