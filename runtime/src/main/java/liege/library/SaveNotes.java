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

/** Records that are kept as JSON, most of them inside a save. None of their parts may be missing; later releases may add more. */
final class SaveNotes {
    private static final ObjectMapper JSON = JsonMapper.builder()
            .disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES)
            .defaultSetterInfo(JsonSetter.Value.construct(Nulls.FAIL, Nulls.FAIL))
            .build();

    private SaveNotes() {}

    static void save(Game game, Path file, String name, Record note) throws IOException {
        game.save(file, Map.of(name, text(note)));
    }

    static String text(Record note) throws IOException {
        return JSON.writerWithDefaultPrettyPrinter().writeValueAsString(note);
    }

    /** Empty if it is damaged. */
    static <T extends Record> Optional<T> parse(String text, Class<T> type) {
        try {
            return Optional.ofNullable(JSON.readValue(text, type));
        } catch (JsonProcessingException damaged) {
            return Optional.empty();
        }
    }

    static <T extends Record> Optional<T> read(Path save, String name, Class<T> type) throws IOException {
        Optional<String> text = SaveFile.note(save, name);
        return text.isEmpty()
                ? Optional.empty()
                : Optional.of(parse(text.get(), type)
                        .orElseThrow(() -> new IOException(save + " is damaged: its " + name + " cannot be read")));
    }
}
