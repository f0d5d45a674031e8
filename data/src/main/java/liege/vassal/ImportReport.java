package liege.vassal;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import liege.model.Problem;

/**
 * What an import made, and all that it left.
 *
 * @param imported how many there are of each sort of thing, counting every copy of a piece or card
 * @param traits by VASSAL's id for the trait; one in a prototype counts once
 * @param problems what the check says of the new module
 */
public record ImportReport(
        String title,
        Map<String, Integer> imported,
        List<Skipped> skipped,
        Map<String, Share> traits,
        List<Problem> problems) {
    /** Where the report is kept in the module. */
    public static final String FILE = "import-report.md";

    private static final int PLACES_IN_A_LINE = 3;

    /** @param places for each reason, one place for each time */
    public record Skipped(String what, Map<String, List<String>> places) {
        public int count() {
            return places.values().stream().mapToInt(List::size).sum();
        }

        /** With the name that VASSAL's editor has for a trait. */
        public String title() {
            return what.startsWith("trait ")
                    ? what
                            + TraitNames.of(what.substring("trait ".length()).replace(", in part", ""))
                                    .map(name -> " (" + name + ")")
                                    .orElse("")
                    : what;
        }

        public String why() {
            return String.join("; ", places.keySet());
        }

        /** The first few places. */
        public String where() {
            return few(places.values().stream().flatMap(List::stream).toList());
        }
    }

    /** @param idle the uses in prototypes that no piece has */
    public record Share(int uses, int whole, int inPart, int idle) {
        public Share plus(Share other) {
            return new Share(uses + other.uses, whole + other.whole, inPart + other.inPart, idle + other.idle);
        }
    }

    public Share allTraits() {
        return traits.values().stream().reduce(new Share(0, 0, 0, 0), Share::plus);
    }

    private static String few(List<String> places) {
        List<String> all = places.stream().distinct().toList();
        int more = all.size() - PLACES_IN_A_LINE;
        return more <= 0
                ? String.join("; ", all)
                : String.join("; ", all.subList(0, PLACES_IN_A_LINE)) + "; and " + more + " more";
    }

    private String summary() {
        Share all = allTraits();
        return "Imported "
                + imported.entrySet().stream()
                        .map(each -> each.getKey() + ": " + each.getValue())
                        .collect(Collectors.joining(", "))
                + ".\n"
                + (traits.isEmpty()
                        ? ""
                        : "Of " + all.uses() + " uses of traits, " + all.whole() + " were carried over whole and "
                                + all.inPart()
                                + " in part; " + all.idle() + " are in prototypes that no piece has.\n");
    }

    /** For a terminal: the first places of each thing. */
    public String text() {
        StringBuilder text = new StringBuilder(title).append('\n').append(summary());
        text.append(skipped.isEmpty() ? "" : "\nNot carried over, or changed:\n");
        for (Skipped each : skipped) {
            text.append(String.format(Locale.ROOT, "%6d  %s\n", each.count(), each.title()));
            each.places()
                    .forEach((why, places) -> text.append("        ")
                            .append(each.places().size() > 1 ? places.size() + ": " : "")
                            .append(why)
                            .append("\n          at ")
                            .append(few(places))
                            .append('\n'));
        }
        return text.toString();
    }

    /** With every place. */
    String markdown() {
        StringBuilder text = new StringBuilder("# " + escaped(title) + ": import from VASSAL\n\n").append(summary());
        text.append(
                "\nAll that was not carried over, or was changed, is listed here. Liege does not read this file.\n");
        for (Skipped each : skipped) {
            text.append("\n## ")
                    .append(escaped(each.title()))
                    .append(": ")
                    .append(each.count())
                    .append('\n');
            each.places().forEach((why, places) -> {
                text.append("\nWhy: ").append(escaped(why)).append(".\n\n");
                places.stream()
                        .collect(Collectors.groupingBy(place -> place, LinkedHashMap::new, Collectors.counting()))
                        .forEach((place, times) -> text.append("- ")
                                .append(escaped(place))
                                .append(times > 1 ? " (" + times + " times)\n" : "\n"));
            });
        }
        return text.toString();
    }

    private static String escaped(String text) {
        return text.replaceAll("[\\\\`*_\\[\\]<&#|~]", "\\\\$0");
    }
}
