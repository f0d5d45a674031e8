package liege.host;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import liege.model.Module;
import liege.seat.DisplayNames;

/**
 * Whom a game waits for, which is public. Its folder has a copy, so that nobody need replay a game to learn it.
 *
 * @param names in each of Liege's languages
 * @param awaited the people who are to move or to answer a request, each with the millisecond since when, or with {@link
 *     #SEEN} if they have done something since
 * @param botToMove whether the game would go on by itself
 */
public record GameStatus(Map<String, Names> names, Map<String, Long> awaited, boolean botToMove, boolean ended) {
    public static final long SEEN = 0;

    private static final String FILE = "status.json";

    /** @param seats by id, in the module's order */
    public record Names(String title, Map<String, String> seats) {}

    static Map<String, Names> names(Module module) {
        Map<String, Names> all = new LinkedHashMap<>();
        for (String language : List.of("en", "es")) {
            DisplayNames words = new DisplayNames(module, Locale.forLanguageTag(language));
            Map<String, String> seats = new LinkedHashMap<>();
            module.seats().forEach(seat -> seats.put(seat.id(), Chat.plain(words.seat(seat.id()))));
            all.put(language, new Names(Chat.plain(words.text(module.title())), seats));
        }
        return all;
    }

    public Names names(String language) {
        return Objects.requireNonNull(names.getOrDefault(language, names.get("en")));
    }

    /** Empty if it is missing or half written; opening the game writes it anew. */
    public static Optional<GameStatus> in(Path dir) {
        try {
            return Optional.of(
                    ProtocolJson.read(ProtocolJson.parse(Files.readString(dir.resolve(FILE))), GameStatus.class));
        } catch (IOException unreadable) {
            return Optional.empty();
        }
    }

    /** It is not synced, since that would delay the game for what the journal already holds. */
    void write(Path dir) throws IOException {
        Files.write(dir.resolve(FILE), ProtocolJson.bytes(this));
    }
}
