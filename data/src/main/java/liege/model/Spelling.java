package liege.model;

import java.util.Arrays;
import java.util.Collection;
import java.util.Locale;
import java.util.Optional;

/** Finds the name that somebody probably meant. */
public final class Spelling {
    private static final int LONGEST = 80;

    private Spelling() {}

    /** The end of a message about an unknown name: {@code ; did you mean "badajoz"?}, or nothing. */
    public static String suggest(String typed, Collection<String> known) {
        return closest(typed, known)
                .map(name -> "; did you mean \"" + name + "\"?")
                .orElse("");
    }

    /** The known name fewest slips away, if any is near enough. The first wins a tie. */
    public static Optional<String> closest(String typed, Collection<String> known) {
        if (typed.length() > LONGEST) {
            return Optional.empty();
        }
        String wanted = typed.toLowerCase(Locale.ROOT);
        int fewest = Math.max(1, (typed.length() + 1) / 3) + 1;
        String best = null;
        for (String name : known) {
            if (Math.abs(name.length() - wanted.length()) < fewest) {
                int slips = slips(wanted, name.toLowerCase(Locale.ROOT), fewest);
                if (slips < fewest) {
                    fewest = slips;
                    best = name;
                }
            }
        }
        return Optional.ofNullable(best);
    }

    /** Letters added, dropped, changed or swapped with a neighbour; {@code enough} if there are at least so many. */
    private static int slips(String a, String b, int enough) {
        int[] before = new int[b.length() + 1];
        int[] last = new int[b.length() + 1];
        int[] row = new int[b.length() + 1];
        Arrays.setAll(row, j -> j);
        for (int i = 1; i <= a.length(); i++) {
            int[] spare = before;
            before = last;
            last = row;
            row = spare;
            row[0] = i;
            int least = i;
            for (int j = 1; j <= b.length(); j++) {
                int changed = last[j - 1] + (a.charAt(i - 1) == b.charAt(j - 1) ? 0 : 1);
                row[j] = Math.min(changed, Math.min(last[j], row[j - 1]) + 1);
                if (i > 1 && j > 1 && a.charAt(i - 1) == b.charAt(j - 2) && a.charAt(i - 2) == b.charAt(j - 1)) {
                    row[j] = Math.min(row[j], before[j - 2] + 1);
                }
                least = Math.min(least, row[j]);
            }
            if (least >= enough) {
                return enough;
            }
        }
        return row[b.length()];
    }
}
