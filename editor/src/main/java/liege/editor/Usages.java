package liege.editor;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import liege.yaml.ModuleFiles;
import liege.yaml.TextFile;

/** Finds the lines of a module that name some ids. It reads words, not meanings, so it would rather list too much. */
final class Usages {
    private static final Pattern WORD = Pattern.compile("[\\p{L}\\p{M}\\p{N}_-]+");
    private static final Pattern COMMENT = Pattern.compile("(^|\\s)#.*");
    private static final Pattern PROSE = Pattern.compile("^\\s*(name|title|description|credits):.*");

    private Usages() {}

    /** Each as {@code file:line  text}. */
    static List<String> of(ModuleFiles files, Set<String> ids) throws IOException {
        List<String> found = new ArrayList<>();
        for (String path : files.paths().stream().filter(Draft::isText).toList()) {
            List<String> lines =
                    TextFile.decode(files.read(path)).text().lines().toList();
            for (int i = 0; i < lines.size(); i++) {
                String code = COMMENT.matcher(lines.get(i)).replaceFirst("");
                if (!PROSE.matcher(code).matches()
                        && !code.strip().startsWith("omit:")
                        && WORD.matcher(code).results().anyMatch(word -> ids.contains(word.group()))) {
                    found.add(path + ":" + (i + 1) + "   " + code.strip().replaceAll("\\s+", " "));
                }
            }
        }
        return found;
    }
}
