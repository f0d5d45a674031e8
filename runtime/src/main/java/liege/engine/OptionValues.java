package liege.engine;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import liege.model.GameOption;
import liege.model.ValueType;
import liege.rules.run.Vocabulary;

/** Reads the value of a game option as somebody typed it. */
final class OptionValues {
    private OptionValues() {}

    static Object read(GameOption option, String typed, liege.model.Module module) throws Refusal {
        return read(option.id(), option.type(), typed.strip(), module);
    }

    private static Object read(String id, ValueType type, String text, liege.model.Module module) throws Refusal {
        String must = "the option " + id + " must be ";
        if (type instanceof ValueType.Flag) {
            if (!text.matches("(?i)true|false")) {
                throw new Refusal(must + "true or false, not \"" + text + "\"");
            }
            return Boolean.parseBoolean(text);
        } else if (type instanceof ValueType.Whole range) {
            if (!text.matches("[-+]?\\d{1,18}")
                    || Long.parseLong(text) < range.min()
                    || Long.parseLong(text) > range.max()) {
                throw new Refusal(
                        must + "a whole number from " + range.min() + " to " + range.max() + ", not \"" + text + "\"");
            }
            return Integer.parseInt(text);
        } else if (type instanceof ValueType.ListOf list) {
            List<Object> items = new ArrayList<>();
            for (String item : text.replaceAll("^\\[|]$", "").split(",", -1)) {
                if (!item.isBlank()) {
                    items.add(read(id, list.item(), item.strip(), module));
                }
            }
            return List.copyOf(items);
        }
        List<String> words = type instanceof ValueType.Choice choice
                ? choice.words()
                : type instanceof ValueType.Reference reference
                        ? ModuleVocabulary.of(new ModuleIndex(module), Map.of())
                                .ids(Vocabulary.type(reference.target()))
                        : null;
        if (words != null && !words.contains(text)) {
            throw new Refusal(must + "one of " + String.join(", ", words) + ", not \"" + text + "\"");
        }
        return text;
    }
}
