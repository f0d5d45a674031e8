package liege.rulebook;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import liege.model.Module;
import liege.model.Value;
import liege.rules.type.Type;
import liege.rules.type.TypeFit;
import liege.table.EventSentences;
import liege.table.Translation;
import liege.text.Words;

/** Words values in one language. All that it gives is plain text, but for what says that it is Markdown. */
final class ValueWording {
    private static final Words WORDS = Words.of(ValueWording.class);

    /** A longer list is no longer read, but looked up on the map or the counters. */
    private static final int MOST_ITEMS = 60;

    final EventSentences sentences;
    final ModuleFacts facts;
    private final Translation words;

    ValueWording(Module module, Translation words) {
        this.words = words;
        sentences = new EventSentences(module, words);
        facts = new ModuleFacts(module);
    }

    /** Our own words, as the module translates them or else as we do. */
    String say(String english, Object... values) {
        return words.texts().containsKey(english)
                ? Words.fill(words.text(english), values)
                : WORDS.sayIn(Locale.forLanguageTag(words.language()), english, values);
    }

    /** Likewise for a pack's. */
    String of(PackText.Wording text) {
        boolean spanish = words.language().startsWith("es") && !text.spanish().isEmpty();
        return words.texts().getOrDefault(text.written(), spanish ? text.spanish() : text.written());
    }

    /** One of the module's texts, translated, as Markdown. */
    String markdown(String written) {
        return MarkdownText.literal(words.text(written));
    }

    /** @param style how a list is joined: "or", "order", "groups" for the things that share a value, or else by "and" */
    String of(SetValue setting, String style) {
        Type type = setting.declared().type();
        String holder = setting.declared().holder();
        if (holder == null || !(setting.value() instanceof Value.Entries mapping)) {
            return holder != null && setting.holds("true") ? say("all") : of(setting.value(), type, style);
        }
        List<ModuleFacts.Held> each = mapping.entries().stream()
                .filter(entry -> type != Type.Basic.BOOL || SetValue.isOn(entry.value()))
                .map(entry ->
                        new ModuleFacts.Held(facts.name(holder, entry.key()).orElse(entry.key()), entry.value()))
                .toList();
        boolean rest = SetValue.isOn(setting.usual())
                && mapping.entries().size() < facts.all(holder).size();
        String named = grouped(each, type, style);
        return rest ? say("{0}; otherwise {1}", named, of(setting.usual(), type, style)) : named;
    }

    /** Things by their values, as in "2 for Mill and Ford; 3 for Keep". Those that just have one are only named. */
    String grouped(List<ModuleFacts.Held> things, Type type, String style) {
        Map<String, List<String>> groups = new LinkedHashMap<>();
        for (ModuleFacts.Held thing : things) {
            boolean bare =
                    thing.value() instanceof Value.Scalar flag && flag.text().equalsIgnoreCase("true");
            groups.computeIfAbsent(bare ? "" : of(thing.value(), type, style), any -> new ArrayList<>())
                    .add(words.text(thing.name()));
        }
        return groups.entrySet().stream()
                .limit(MOST_ITEMS)
                .map(group -> {
                    String names = joined(group.getValue().stream().distinct(), "");
                    return group.getKey().isEmpty() || style.equals("groups")
                            ? names
                            : group.getKey().matches("[-−]?\\d+")
                                    ? say("{0} for {1}", group.getKey(), names)
                                    : names + " (" + group.getKey() + ")";
                })
                .collect(Collectors.joining("; "));
    }

    String of(Value value, Type type, String style) {
        Type core = TypeFit.core(type);
        if (type instanceof Type.Formula || core.equals(Type.EFFECTS)) {
            return sentences.of(value).replace('\n', ' ');
        } else if (value instanceof Value.Items list) {
            return joined(list.items().stream().map(item -> of(item, core, style)), style);
        } else if (type == Type.Basic.BOOL) {
            return sentences.condition(value);
        }
        return value instanceof Value.Scalar scalar && !scalar.isFormula()
                ? facts.name(core instanceof Type.Id id ? id.name() : "word", scalar.text())
                        .map(words::text)
                        .orElseGet(() -> core instanceof Type.Word
                                ? sentences.word(scalar.text())
                                : sentences.value(scalar).replaceFirst("^-(?=\\d)", "−"))
                : sentences.value(value);
    }

    String joined(Stream<String> some, String style) {
        List<String> items = some.limit(MOST_ITEMS + 1).toList();
        if (items.size() > MOST_ITEMS) {
            return say("{0} and others", String.join(", ", items.subList(0, MOST_ITEMS)));
        } else if (items.size() < 2 || style.equals("order")) {
            return items.isEmpty() ? say("none") : String.join(", ", items);
        }
        String first = String.join(", ", items.subList(0, items.size() - 1));
        String last = items.get(items.size() - 1);
        return style.equals("or") ? say("{0} or {1}", first, last) : say("{0} and {1}", first, last);
    }

    String translated(String name) {
        return words.text(name);
    }
}
