package liege.rulebook;

import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import liege.model.Accents;
import liege.model.Module;
import liege.table.Translation;
import liege.text.Words;
import liege.yaml.Limits;
import liege.yaml.ModuleFiles;
import liege.yaml.TextFile;

/** A designer's own rulebook, in which a line such as <code>{{combat}}</code> stands for that part of the written rules. */
public record Rulebook(String source) {
    private static final Words WORDS = Words.of(Rulebook.class);
    private static final Pattern INCLUDE = Pattern.compile("(?m)^ {0,3}\\{\\{ *([^{}\\r\\n]{0,100}?) *}}[ \\t]*$");

    /** The module's own book in a language. Its text is empty if there is none. */
    public static Rulebook of(Module module, ModuleFiles files, Translation words) throws IOException {
        Optional<String> path = words.rulebook(module, files);
        byte[] bytes = path.isPresent() ? files.read(path.get()) : new byte[0];
        requireShort(bytes.length);
        return new Rulebook(Accents.composed(TextFile.decode(bytes).text()));
    }

    /** Whether players have a book to read: the designer's, or else one that the packs write. */
    public static boolean exists(Module module, ModuleFiles files, Translation words) {
        return words.rulebook(module, files).isPresent()
                || module.rules().stream().anyMatch(file -> file.text().contains("\n#:"))
                || module.packs().stream().anyMatch(use -> PackText.class.getResource(use.id() + ".txt") != null);
    }

    /** The Markdown of that book. */
    public static String forPlayers(Module module, ModuleFiles files, Translation words) throws IOException {
        Rulebook own = of(module, files, words);
        return own.source.isBlank()
                ? new WrittenRules(module, words).whole()
                : own.markdown(() -> new WrittenRules(module, words));
    }

    /** The names of the parts that it includes, whether or not there are such. */
    public List<String> includes() {
        return INCLUDE.matcher(source)
                .results()
                .map(found -> found.group(1))
                .distinct()
                .toList();
    }

    /** With the parts filled in. A line that names none stays as it is. */
    public String markdown(Supplier<WrittenRules> written) throws IOException {
        if (includes().isEmpty()) {
            return source;
        }
        WrittenRules rules = written.get();
        Map<String, Optional<String>> parts = new HashMap<>();
        StringBuilder out = new StringBuilder();
        Matcher include = INCLUDE.matcher(source);
        while (include.find()) {
            Optional<String> part = parts.computeIfAbsent(include.group(1), rules::part);
            include.appendReplacement(
                    out,
                    Matcher.quoteReplacement(
                            part.map(text -> "\n" + text + "\n").orElse(include.group())));
            requireShort(out.length());
        }
        return include.appendTail(out).toString();
    }

    private static void requireShort(int length) throws IOException {
        if (length > Limits.MEGABYTE) {
            throw new IOException(WORDS.say("It is over the limit of {0} MB.", 1));
        }
    }
}
