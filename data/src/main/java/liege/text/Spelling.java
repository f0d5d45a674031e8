package liege.text;

import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import org.apache.commons.text.similarity.DamerauLevenshteinDistance;

/** Finds the name that somebody probably meant. */
public final class Spelling {
    private static final int LONGEST = 80;
    private static final Pattern QUOTED = Pattern.compile("\"([^\"]++)\"");

    private Spelling() {}

    /** The end of a message about an unknown name: {@code ; did you mean "badajoz"?}, or nothing. */
    public static String suggest(String typed, Collection<String> known) {
        return closest(typed, known)
                .map(name -> ProblemWords.say("; did you mean \"{0}\"?", name))
                .orElse("");
    }

    /** A word as it was typed, and as it was probably meant. */
    public record Slip(String typed, String meant) {}

    /** The slip that a message tells of, if it quotes a word and then ends as {@link #suggest} does. */
    public static Optional<Slip> slipIn(String message) {
        List<String> quoted =
                QUOTED.matcher(message).results().map(word -> word.group(1)).toList();
        String meant = quoted.isEmpty() ? "" : quoted.get(quoted.size() - 1);
        return quoted.stream()
                .filter(typed -> !typed.equals(meant)
                        && meant.length() <= LONGEST
                        && message.endsWith(suggest(meant, List.of(meant))))
                .filter(typed -> closest(typed, List.of(meant)).isPresent())
                .findFirst()
                .map(typed -> new Slip(typed, meant));
    }

    /** The known name fewest slips away, if any is near enough: letters added, dropped, changed or swapped. The first wins a tie. */
    public static Optional<String> closest(String typed, Collection<String> known) {
        if (typed.length() > LONGEST) {
            return Optional.empty();
        }
        String wanted = typed.toLowerCase(Locale.ROOT);
        int fewest = Math.max(1, (typed.length() + 1) / 3) + 1;
        String best = null;
        for (String name : known) {
            if (Math.abs(name.length() - wanted.length()) < fewest) {
                int slips = new DamerauLevenshteinDistance(fewest - 1).apply(wanted, name.toLowerCase(Locale.ROOT));
                if (slips >= 0) {
                    fewest = slips;
                    best = name;
                }
            }
        }
        return Optional.ofNullable(best);
    }
}
