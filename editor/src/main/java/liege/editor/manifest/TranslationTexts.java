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
import liege.model.RuleData;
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
                texts.rules(new MentionText(path, text), RulesWord.all(text));
            } else {
                MentionText file = new MentionText(path, text);
                for (YamlWord word : YamlWord.all(path, text)) {
                    List<RulesWord> formula = word.formula(text);
                    texts.rules(file, formula);
                    if (formula.isEmpty() && isRead(word, prose)) {
                        texts.add(word.text(), word.scalar().source());
                    }
                }
            }
        }
        module.ruleData().events().stream()
                .filter(RuleData.Event::optional)
                .forEach(event -> texts.add(ValueForm.label(event.id()), event.source()));
        return List.copyOf(texts.found.values());
    }

    /** Among the values of the rules, only a text has a space. The choices of "either" are keys. */
    private static boolean isRead(YamlWord word, Set<String> prose) {
        List<String> keys = word.keys();
        if (word.isKey() || keys.isEmpty()) {
            return word.isForRules()
                    && List.of("either", "choices").contains(word.under())
                    && !List.of("choices", "seat", "prompt").contains(word.text());
        } else if (word.isInRulesFolder() && keys.get(0).equals("tables") && !keys.contains("do")) {
            return keys.size() > 2 && !keys.get(2).equals("rows");
        }
        if (LayeredFile.isTableFile(word.scalar().source().file())) {
            return List.of("name", "text", "labels", "phases", "levels", "faces")
                    .contains(word.under());
        }
        return prose.contains(word.under())
                || keys.get(0).equals("sentences")
                || (word.isForRules()
                        && (List.of("say", "reason", "prompt").contains(word.under())
                                || (word.text().contains(" ") && !word.text().startsWith("list of "))));
    }

    private void rules(MentionText file, List<RulesWord> words) {
        String before = "";
        for (RulesWord word : words) {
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
