package liege.editor.manifest;

import java.io.IOException;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import liege.editor.document.DraftFiles;
import liege.editor.document.LayeredFile;
import liege.editor.document.MentionText;
import liege.editor.document.RulesWord;
import liege.editor.document.YamlWord;
import liege.editor.form.ValueForm;
import liege.model.Module;
import liege.model.Source;
import liege.yaml.ModuleFiles;
import liege.yaml.TextFile;

/** Finds all that players read in a module's files. */
public final class TranslationTexts {
    private static final Pattern LETTER = Pattern.compile("\\p{L}");

    /** A text, and the first place that has it. */
    public record Text(String text, Source at) {}

    private final Map<String, Text> found = new LinkedHashMap<>();

    private TranslationTexts() {}

    public static String file(String language) {
        return "text/" + language + ".yaml";
    }

    /** This parses every file, so it is not for the event thread. */
    public static List<Text> of(Module module, ModuleFiles files) throws IOException {
        TranslationTexts texts = new TranslationTexts();
        Set<String> prose = YamlWord.proseKeys(module);
        List<String> paths = files.paths().stream()
                .filter(path -> DraftFiles.isText(path)
                        && !LayeredFile.ownFile(Source.of(path)).matches("(text|examples)/.*"))
                .sorted(Comparator.comparing(path -> !path.equals(ModuleFiles.MANIFEST)))
                .toList();
        for (String path : paths) {
            String text = TextFile.decode(files.read(path)).text();
            if (path.endsWith(".rules")) {
                texts.rules(new MentionText(path, text));
            } else {
                YamlWord.all(path, text).stream()
                        .filter(word -> isRead(word, prose))
                        .forEach(word -> texts.add(word.text(), word.scalar().source()));
            }
        }
        return List.copyOf(texts.found.values());
    }

    /** Among the values of the rules, only a text has a space. */
    private static boolean isRead(YamlWord word, Set<String> prose) {
        List<String> keys = word.keys();
        if (word.isKey() || keys.isEmpty()) {
            return false;
        }
        if (LayeredFile.isTableFile(word.scalar().source().file())) {
            return List.of("name", "text", "labels", "phases", "levels", "faces")
                    .contains(word.under());
        }
        return prose.contains(word.under())
                || keys.get(0).equals("sentences")
                || (word.text().contains(" ")
                        && (keys.contains("event")
                                || List.of("packs", "variables").contains(keys.get(0))));
    }

    private void rules(MentionText file) {
        String before = "";
        for (RulesWord word : RulesWord.all(file.text())) {
            Source at = file.use(word.start(), word.end(), false).at();
            if (word.sort() == RulesWord.Sort.TEXT) {
                String text = word.inside();
                if (text.contains(" ")
                        || text.matches("\\p{Lu}.*")
                        || List.of("log", "refuse").contains(before)) {
                    add(text, at);
                }
            } else if (word.sort() == RulesWord.Sort.NAME
                    && List.of("option", "convenience").contains(before)) {
                add(ValueForm.label(word.text()), at);
            }
            before = word.text();
        }
    }

    private void add(String text, Source at) {
        if (LETTER.matcher(text.replaceAll("\\{[^{}]*}", "")).find()) {
            found.putIfAbsent(text, new Text(text, at));
        }
    }
}
