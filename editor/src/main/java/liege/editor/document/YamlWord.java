package liege.editor.document;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import liege.model.Module;
import liege.model.ValueType;
import liege.yaml.Node;
import liege.yaml.Splice;
import liege.yaml.YamlFile;
import org.jspecify.annotations.Nullable;

/**
 * A key or a plain value as it stands in a YAML file. What an alias repeats is met only at its anchor.
 *
 * @param path the keys and indexes that lead to it; a key's own is the last
 * @param entry the entry whose key it is, if it is one
 * @param siblings the mapping of that entry
 */
public record YamlWord(
        Node.Scalar scalar, List<Object> path, Node.@Nullable Entry entry, Node.@Nullable Mapping siblings) {
    public static List<YamlWord> all(String file, String text) {
        List<YamlWord> words = new ArrayList<>();
        gather(YamlFile.parse(file, text).root(), List.of(), words);
        return words;
    }

    private static void gather(Node node, List<Object> path, List<YamlWord> words) {
        if (node.span().alias()) {
            return;
        }
        if (node instanceof Node.Mapping mapping) {
            for (Node.Entry entry : mapping.written()) {
                List<Object> below = with(path, entry.key().text());
                if (!entry.key().span().alias()) {
                    words.add(new YamlWord(entry.key(), below, entry, mapping));
                }
                gather(entry.value(), below, words);
            }
        } else if (node instanceof Node.Sequence list) {
            for (int i = 0; i < list.items().size(); i++) {
                gather(list.items().get(i), with(path, i), words);
            }
        } else if (node instanceof Node.Scalar scalar && !scalar.isAbsent()) {
            words.add(new YamlWord(scalar, path, null, null));
        }
    }

    private static List<Object> with(List<Object> path, Object step) {
        return Stream.concat(path.stream(), Stream.of(step)).toList();
    }

    public boolean isKey() {
        return entry != null;
    }

    public String text() {
        return scalar.text();
    }

    /** The path without the indexes of lists, so that a plain list of ids reads like the mapping it stands for. */
    public List<String> keys() {
        return path.stream()
                .filter(String.class::isInstance)
                .map(Object::toString)
                .toList();
    }

    /** The nearest key above it. */
    public String under() {
        List<String> keys = keys();
        int index = keys.size() - (isKey() ? 2 : 1);
        return index < 0 ? "" : keys.get(index);
    }

    /** Whether it is among the values that the rules read, where formulas and texts with braces may stand. */
    public boolean isForRules() {
        List<String> keys = keys();
        return isInRulesFolder()
                || keys.contains("event")
                || (!keys.isEmpty() && List.of("packs", "variables").contains(keys.get(0)));
    }

    public boolean isInRulesFolder() {
        return LayeredFile.ownFile(scalar.source()).startsWith("rules/");
    }

    /** The words of its formula, by their places in the file's text; none if it is not one. */
    public List<RulesWord> formula(String file) {
        int quote = scalar.style() == Node.Style.SINGLE_QUOTED || scalar.style() == Node.Style.DOUBLE_QUOTED ? 1 : 0;
        return !isKey() && isForRules() && text().startsWith("=")
                ? RulesWord.between(file, scalar.start() + quote, scalar.end() - quote)
                : List.of();
    }

    /** The keys whose values people read: the format's own, and the attributes of the type text. */
    public static Set<String> proseKeys(Module module) {
        Set<String> keys = new HashSet<>(List.of("name", "title", "description", "credits", "text", "labels"));
        module.attributes().stream()
                .filter(attribute -> attribute.type() instanceof ValueType.Text)
                .forEach(attribute -> keys.add(attribute.id()));
        return keys;
    }

    /** The splice that takes its entry out of the text, if it is a key that can go without harm to the layout. */
    public Optional<Splice> removal(String text) {
        if (entry == null || siblings == null) {
            return Optional.empty();
        }
        int start = scalar.start();
        int end = Math.max(scalar.end(), entry.value().end());
        List<Node.Entry> all = siblings.written();
        int index = all.indexOf(entry);
        if (all.size() == 1) {
            return Optional.of(new Splice(start, text.substring(start, end), siblings.flow() ? "" : "{}"));
        } else if (siblings.flow() && index > 0) {
            start = all.get(index - 1).value().end();
        } else if (siblings.flow()
                || !text.substring(text.lastIndexOf('\n', start) + 1, start).isBlank()) {
            end = index + 1 < all.size() ? all.get(index + 1).key().start() : end;
        } else {
            start = text.lastIndexOf('\n', start) + 1;
            end = text.indexOf('\n', end - 1) < 0 ? text.length() : text.indexOf('\n', end - 1) + 1;
        }
        return Optional.of(new Splice(start, text.substring(start, end), ""));
    }
}
