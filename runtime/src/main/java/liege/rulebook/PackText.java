package liege.rulebook;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import liege.engine.PackReference;

/**
 * What one pack has to say in a rulebook. {@code docs/rulebook.md} describes the notation.
 *
 * @param quiet the settings and hooks that make no rule for players, or that another pack words
 */
record PackText(List<Passage> passages, Set<String> quiet) {
    private static final Pattern HEADING = Pattern.compile("== ([a-z]+)(?: (\\d{1,3}))?(?: ([^|]*)(?:\\|(.*))?)?");
    private static final Pattern START = Pattern.compile("(!?)(\\+ ?|- |1\\. |)(.*)");
    private static final String OWN = "#:";

    /** A text in the language that it was written in, and in Spanish if it has that. */
    record Wording(String written, String spanish) {}

    /** Where passages go: a part of the book, and their place in it. The title may be empty. */
    record Place(String part, int rank, Wording title) {}

    /**
     * @param condition empty for always
     * @param lead what starts it: nothing, a list's mark, or "+" to go on with the passage before
     */
    record Passage(Place place, String condition, boolean inAid, String lead, Wording text) {}

    /** A shared pack's is a resource. A module's own files hold theirs in comments. */
    static PackText of(PackReference.Pack pack) {
        if (!pack.shared()) {
            return parse(pack.files().stream()
                    .flatMap(file -> Stream.concat(
                            Stream.of(OWN + " == events"), file.text().lines()))
                    .filter(line -> line.startsWith(OWN))
                    .map(line -> line.substring(OWN.length()).replaceFirst("^ ", ""))
                    .toList());
        }
        try (InputStream in = PackText.class.getResourceAsStream(pack.id() + ".txt")) {
            return parse(
                    in == null
                            ? List.of()
                            : new String(in.readAllBytes(), StandardCharsets.UTF_8)
                                    .lines()
                                    .toList());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static PackText parse(List<String> lines) {
        List<Passage> passages = new ArrayList<>();
        Set<String> quiet = new HashSet<>();
        Place place = new Place("events", 50, new Wording("", ""));
        String condition = "";
        for (int i = 0; i < lines.size(); i++) {
            String line = lines.get(i).stripTrailing();
            Matcher heading = HEADING.matcher(line);
            Matcher start = START.matcher(line);
            if (heading.matches()) {
                place = new Place(
                        heading.group(1),
                        heading.group(2) == null ? 50 : Integer.parseInt(heading.group(2)),
                        new Wording(stripped(heading, 3), stripped(heading, 4)));
            } else if (line.startsWith("quiet ")) {
                quiet.addAll(List.of(line.substring("quiet ".length()).split(" ")));
            } else if (line.startsWith("? ")) {
                condition = line.substring(2);
            } else if (!line.isEmpty() && !line.startsWith(" ") && start.matches()) {
                boolean translated = i + 1 < lines.size() && lines.get(i + 1).startsWith("  ");
                Wording text = new Wording(
                        stripped(start, 3), translated ? lines.get(i + 1).strip() : "");
                passages.add(new Passage(
                        place,
                        condition,
                        !start.group(1).isEmpty(),
                        start.group(2).strip(),
                        text));
                condition = "";
            }
        }
        return new PackText(passages, quiet);
    }

    private static String stripped(Matcher match, int group) {
        return match.group(group) == null ? "" : match.group(group).strip();
    }
}
