package liege.publish;

import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import liege.table.PrintSurface;

/** What did not come out as the module says, each told once. */
final class PrintWarnings {
    private static final int MOST_CHARACTERS = 8;

    private final Set<String> told = new LinkedHashSet<>();
    private final Map<String, Set<Integer>> lacking = new LinkedHashMap<>();
    private final Set<String> unshown = new HashSet<>();

    void add(String subject, String message) {
        told.add(subject + ": " + message);
    }

    /** Hears of what goes wrong while one thing is drawn. */
    PrintSurface about(String subject) {
        return new PrintSurface() {
            @Override
            public void lacks(int character) {
                lacking.computeIfAbsent(subject, unused -> new LinkedHashSet<>())
                        .add(character);
            }

            @Override
            public void cannotShow(String path, String reason) {
                if (unshown.add(path)) {
                    add(subject, path + " cannot be shown: " + reason);
                }
            }
        };
    }

    /** One line each, with no character of a module's that could steer a terminal. */
    List<String> all() {
        Stream<String> fonts = lacking.entrySet().stream()
                .map(entry -> entry.getKey() + ": no font on this computer has "
                        + entry.getValue().stream()
                                .limit(MOST_CHARACTERS)
                                .map(each -> String.format(Locale.ROOT, "%s (U+%04X)", Character.toString(each), each))
                                .collect(Collectors.joining(", "))
                        + (entry.getValue().size() > MOST_CHARACTERS ? " and others" : ""));
        return Stream.concat(told.stream(), fonts)
                .map(line -> line.replaceAll("[\\p{Cc}\\u2028\\u2029]", " "))
                .toList();
    }
}
