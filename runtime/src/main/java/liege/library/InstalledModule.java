package liege.library;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.Comparator;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * One version of a module in the library.
 *
 * @param base the id of the module that it changes, if it is an add-on
 */
public record InstalledModule(
        Path file,
        String id,
        String version,
        String title,
        @Nullable String base) {
    private static final Pattern NUMBER = Pattern.compile("\\d{1,9}");

    /** Oldest first: 1.9 comes before 1.10, and 2.0-beta before 2.0. */
    public static final Comparator<String> VERSIONS = Comparator.comparing(InstalledModule::numbers, Arrays::compare)
            .thenComparing(version -> !version.contains("-"))
            .thenComparing(Comparator.naturalOrder());

    private static int[] numbers(String version) {
        return Arrays.copyOf(
                NUMBER.matcher(version.split("-", 2)[0])
                        .results()
                        .mapToInt(number -> Integer.parseInt(number.group()))
                        .toArray(),
                4);
    }
}
