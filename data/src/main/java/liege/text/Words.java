package liege.text;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Liege's own text, looked up by its English wording. A package's Spanish is in the resource {@code words-es.txt} of that
 * package or of the nearest one above it, one {@code English = Español} a line. What is not there stays English.
 */
public final class Words {
    private static final Pattern BLANK = Pattern.compile("\\{(\\d)}");
    private static final String BETWEEN = " = ";

    /** In the English, a backslash keeps "=" from ending it and "#" from making it a comment. */
    private static final Pattern ESCAPED = Pattern.compile("\\\\([=#])");

    private final Map<String, String> spanish;

    private Words(Map<String, String> spanish) {
        this.spanish = spanish;
    }

    /** The words of the package that a class is in. This reads a file, so keep the result in a constant. */
    public static Words of(Class<?> member) {
        return read(nearest(member, member.getPackageName()));
    }

    /** The words of a resource with another name. */
    static Words in(String resource) {
        return read(Words.class.getResourceAsStream(resource));
    }

    private static Words read(@Nullable InputStream in) {
        try (in) {
            String text = in == null ? "" : new String(in.readAllBytes(), StandardCharsets.UTF_8);
            return new Words(text.lines()
                    .filter(line -> !line.startsWith("#") && line.contains(BETWEEN))
                    .map(line -> line.split(BETWEEN, 2))
                    .collect(Collectors.toUnmodifiableMap(
                            pair -> ESCAPED.matcher(pair[0].strip()).replaceAll("$1"),
                            pair -> pair[1].strip(),
                            (first, second) -> second)));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static @Nullable InputStream nearest(Class<?> member, String inPackage) {
        InputStream in = member.getResourceAsStream("/" + inPackage.replace('.', '/') + "/words-es.txt");
        int dot = inPackage.lastIndexOf('.');
        return in != null || dot < 0 ? in : nearest(member, inPackage.substring(0, dot));
    }

    /** The text in the user's language, with {@code {0}}, {@code {1}} and so on filled in. Quotes need no escaping. */
    public String say(String english, @Nullable Object... values) {
        return sayIn(Locale.getDefault(), english, values);
    }

    /** Likewise in a given language, whatever the user's is. */
    public String sayIn(Locale locale, String english, @Nullable Object... values) {
        return fill(locale.getLanguage().equals("es") ? spanish.getOrDefault(english, english) : english, values);
    }

    /** Fills the blanks of a text that is translated already. A blank without a value stays, and no value is filled in turn. */
    public static String fill(String text, @Nullable Object... values) {
        return BLANK.matcher(text).replaceAll(blank -> {
            int index = Integer.parseInt(blank.group(1));
            return Matcher.quoteReplacement(index < values.length ? String.valueOf(values[index]) : blank.group());
        });
    }

    /** The text with a capital first letter. */
    public static String sentence(String text) {
        int first = text.isEmpty() ? 0 : text.offsetByCodePoints(0, 1);
        return text.substring(0, first).toUpperCase(Locale.ROOT) + text.substring(first);
    }

    /** Whether there is Spanish for this wording. */
    public boolean translates(String english) {
        return spanish.containsKey(english);
    }
}
