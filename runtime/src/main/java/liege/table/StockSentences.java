package liege.table;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import liege.text.Words;

/** The wording of the shared packs' effects, hooks and functions in one language. {@code sentences.txt} explains its keys. */
record StockSentences(Map<String, String> patterns) {
    static final StockSentences ENGLISH = read("sentences.txt");
    static final StockSentences SPANISH = read("sentences-es.txt");

    static StockSentences in(String language) {
        return language.equals("es") ? SPANISH : ENGLISH;
    }

    private static StockSentences read(String name) {
        try (InputStream in = Objects.requireNonNull(StockSentences.class.getResourceAsStream(name))) {
            return new StockSentences(new String(in.readAllBytes(), StandardCharsets.UTF_8)
                    .lines()
                    .filter(line -> !line.isBlank() && !line.startsWith("#"))
                    .map(line -> line.split(" = ", 2))
                    .collect(Collectors.toUnmodifiableMap(pair -> pair[0], pair -> pair[1])));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    Optional<String> find(String key) {
        return Optional.ofNullable(patterns.get(key));
    }

    String say(String key, Object... values) {
        return fill(find(key).orElseThrow(), values);
    }

    String fill(String pattern, Object... values) {
        return contracted(Words.fill(pattern, values));
    }

    /** Spanish joins two of its prepositions to the article that a blank may start with, and a count drops that. */
    static String contracted(String text) {
        return text.replace("number of the ", "number of ")
                .replaceAll("número de l[ao]s ", "número de ")
                .replace(" de el ", " del ")
                .replace(" a el ", " al ");
    }
}
