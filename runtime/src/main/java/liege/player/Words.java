package liege.player;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * The interface's text, looked up by its English wording. A package's Spanish is in its resource {@code words-es.txt},
 * one {@code English = Español} a line. What is not there stays English.
 */
public final class Words {
    private static final Pattern BLANK = Pattern.compile("\\{(\\d)}");
    private static final String BETWEEN = " = ";

    private final Map<String, String> spanish;

    private Words(Map<String, String> spanish) {
        this.spanish = spanish;
    }

    /** The words of the package that a class is in. This reads a file, so keep the result in a constant. */
    public static Words of(Class<?> member) {
        try (InputStream in = member.getResourceAsStream("words-es.txt")) {
            String text = in == null ? "" : new String(in.readAllBytes(), StandardCharsets.UTF_8);
            return new Words(text.lines()
                    .filter(line -> !line.startsWith("#") && line.contains(BETWEEN))
                    .map(line -> line.split(BETWEEN, 2))
                    .collect(Collectors.toUnmodifiableMap(
                            pair -> pair[0].strip(), pair -> pair[1].strip(), (first, second) -> second)));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** The text in the user's language, with {@code {0}}, {@code {1}} and so on filled in. Quotes need no escaping. */
    public String say(String english, Object... values) {
        return sayIn(Locale.getDefault(), english, values);
    }

    /** Likewise, in a language other than the user's. */
    public String sayIn(Locale locale, String english, Object... values) {
        String text = locale.getLanguage().equals("es") ? spanish.getOrDefault(english, english) : english;
        return BLANK.matcher(text).replaceAll(blank -> {
            int index = Integer.parseInt(blank.group(1));
            return Matcher.quoteReplacement(index < values.length ? String.valueOf(values[index]) : blank.group());
        });
    }

    /** Whether there is Spanish for this wording. */
    public boolean translates(String english) {
        return spanish.containsKey(english);
    }
}
