package liege.library;

import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.json.JsonMapper;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import liege.engine.Game;
import liege.engine.SaveFile;

/** Records that are kept as JSON inside a save. None of their parts may be missing; later releases may add more. */
final class Notes {
    private static final ObjectMapper JSON = JsonMapper.builder()
            .disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES)
            .defaultSetterInfo(JsonSetter.Value.construct(Nulls.FAIL, Nulls.FAIL))
            .build();

    private Notes() {}

    static void save(Game game, Path file, String name, Record note) throws IOException {
        game.save(file, Map.of(name, JSON.writerWithDefaultPrettyPrinter().writeValueAsString(note)));
    }

    static <T extends Record> Optional<T> read(Path save, String name, Class<T> type) throws IOException {
        Optional<String> text = SaveFile.note(save, name);
        try {
            return text.isEmpty() ? Optional.empty() : Optional.ofNullable(JSON.readValue(text.get(), type));
        } catch (JsonProcessingException e) {
            throw new IOException(save + " is damaged: its " + name + " cannot be read", e);
        }
    }
}
