package liege.check;

import static liege.text.ProblemWords.say;

import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import liege.model.Accents;
import liege.model.Source;
import liege.yaml.ArtIndex;
import liege.yaml.ModuleFiles;
import org.jspecify.annotations.Nullable;

/** Finds the files that art paths name: an add-on's own first, then its base's. */
final class ArtPaths {
    private static final Pattern ESCAPING = Pattern.compile("(?s)/.*|~.*|[A-Za-z]+:.*|(.*/)?\\.\\.(/.*)?");

    private final ProblemList report;
    /** Each picture's true path, by the path that names it. */
    private final Map<String, String> pictures = new TreeMap<>();

    private final Map<String, String> documents = new TreeMap<>();
    private final Map<String, String> byLowerCase = new HashMap<>();

    ArtPaths(ModuleFiles files, List<String> prefixes, ProblemList report) {
        this.report = report;
        for (String prefix : prefixes) {
            for (String path : files.paths()) {
                if (path.startsWith(prefix) && path.toLowerCase(Locale.ROOT).endsWith(".pdf")) {
                    documents.put(Accents.composed(path.substring(prefix.length())), path);
                } else if (path.startsWith(prefix)
                        && ArtIndex.PICTURE.matcher(path).matches()) {
                    String named = Accents.composed(path.substring(prefix.length()));
                    pictures.put(named, path);
                    byLowerCase.put(named.toLowerCase(Locale.ROOT), named);
                }
            }
        }
    }

    /** The path to read a PDF by, if the module has it. */
    @Nullable
    String document(Field field) {
        String path = documents.get(field.text());
        if (path == null && field.isPresent()) {
            report.warning(
                    field.valueSource(),
                    say("no file {0}", ProblemList.quote(field.text()))
                            + report.nearest(field.text(), documents.keySet()));
        }
        return path;
    }

    /** The path to read the field's art by. That of a missing file is kept, so that a saved game can find it later. */
    @Nullable
    String resolve(Field field) {
        String path = field.written()
                .map(text -> text.replace('\\', '/').replaceFirst("^\\./", ""))
                .orElse(null);
        if (path == null || pictures.containsKey(path)) {
            return path == null ? null : pictures.get(path);
        }
        Source source = field.valueSource();
        if (ESCAPING.matcher(path).matches()) {
            report.error(
                    source,
                    say(
                            "{0} is outside the module; copy it into art/ and name it from there",
                            ProblemList.quote(path)));
            return null;
        }
        String twin = byLowerCase.get(path.toLowerCase(Locale.ROOT));
        if (twin != null) {
            report.warning(
                    source, say("the file is called {0}; only the letter case differs", ProblemList.quote(twin)));
            return pictures.get(twin);
        }
        String hint = pictures.containsKey("art/" + path)
                ? say("; did you mean \"art/{0}\"?", path)
                : report.nearest(path, pictures.keySet());
        report.warning(
                source,
                hint.isEmpty() && !ArtIndex.PICTURE.matcher(path).matches()
                        ? say("{0} is not a PNG, JPEG, GIF, WebP or SVG file", ProblemList.quote(path))
                        : say("no file {0}", ProblemList.quote(path)) + hint);
        return path;
    }
}
