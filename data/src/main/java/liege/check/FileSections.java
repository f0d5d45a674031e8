package liege.check;

import static liege.text.ProblemWords.say;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import liege.model.Source;

/** Gathers a section from files that may each have a part of it. */
final class FileSections {
    private FileSections() {}

    static List<Field> entries(List<Field> files, String key, ProblemList report) {
        return once(
                report,
                files.stream()
                        .flatMap(file -> file.get(key).children().stream())
                        .toList());
    }

    /** The first of each id, with an error for the rest. */
    static List<Field> once(ProblemList report, List<Field> entries) {
        Map<String, Source> seen = new HashMap<>();
        List<Field> first = new ArrayList<>();
        for (Field entry : entries) {
            Source earlier = seen.putIfAbsent(entry.id(), entry.source());
            if (earlier == null) {
                first.add(entry);
            } else {
                report.error(
                        entry.source(),
                        say("{0} is already at {1}:", ProblemList.quote(entry.id()), earlier.file()) + earlier.line());
            }
        }
        return first;
    }
}
