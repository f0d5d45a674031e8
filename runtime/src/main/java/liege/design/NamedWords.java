package liege.design;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import liege.engine.DesignSurvey;
import liege.model.Attribute;
import liege.model.Card;
import liege.model.IdPattern;
import liege.model.Module;
import liege.model.PackUse;
import liege.model.Value;
import liege.model.ValueType;
import org.jspecify.annotations.Nullable;

/**
 * Every word that a module gives its rules: in rules files, settings, formulas and effects. What is not among them, no
 * rule can single out. Hyphens and underscores count alike.
 */
final class NamedWords implements DesignSurvey.Written {
    private static final Pattern COMMENT = Pattern.compile("(?m)^\\s*#.*| {2}#.*");

    private final Set<String> words = new HashSet<>();
    private final Set<String> inRules;
    private final Map<String, Integer> numbers = new HashMap<>();

    NamedWords(Module module) {
        module.rules().forEach(file -> add(COMMENT.matcher(file.text()).replaceAll("")));
        inRules = Set.copyOf(words);
        settings(module.packs());
        module.scenarios().forEach(scenario -> {
            settings(scenario.packs());
            scenario.variables().entries().forEach(entry -> add(entry.value()));
        });
        Stream.concat(module.kinds().stream(), module.scenarios().stream().flatMap(each -> each.kinds().stream()))
                .forEach(kind -> add(kind instanceof Card card ? card.event() : null));
        module.ruleData()
                .events()
                .forEach(event -> Stream.of(event.on(), event.seats(), event.when(), event.effects(), event.gives())
                        .forEach(this::add));
        module.ruleData().variables().forEach(variable -> add(variable.fallback()));
        module.ruleData().tables().forEach(table -> table.legend().forEach(meaning -> add(meaning.effects())));
        for (Attribute attribute : module.attributes()) {
            ValueType type = attribute.type() instanceof ValueType.ListOf list ? list.item() : attribute.type();
            if (type instanceof ValueType.Reference) {
                AttributeValues.of(module, attribute).forEach(value -> add(value.toString()));
            }
        }
    }

    @Override
    public int mostGiven(String effect) {
        String name = effect.replace('_', '-');
        return inRules.contains(name) ? UNTOLD : numbers.getOrDefault(name, 0);
    }

    private static int number(Value value) {
        if (value instanceof Value.Entries entries) {
            return entries.entries().stream()
                    .mapToInt(entry -> number(entry.value()))
                    .max()
                    .orElse(0);
        }
        return value instanceof Value.Scalar scalar && scalar.text().matches("\\d{1,2}")
                ? Integer.parseInt(scalar.text())
                : UNTOLD;
    }

    @Override
    public boolean names(String word) {
        return words.contains(word.replace('_', '-'));
    }

    private void settings(List<PackUse> packs) {
        packs.forEach(use -> use.settings().entries().stream()
                .filter(entry -> !entry.key().equals("cite"))
                .forEach(entry -> add(entry.value())));
    }

    private void add(@Nullable Value value) {
        if (value instanceof Value.Scalar scalar) {
            add(scalar.text());
        } else if (value instanceof Value.Items list) {
            list.items().forEach(this::add);
        } else if (value instanceof Value.Entries mapping) {
            for (Value.Entry entry : mapping.entries()) {
                add(entry.key());
                numbers.merge(entry.key(), number(entry.value()), Math::max);
                add(entry.value());
            }
        }
    }

    /** In a formula a hyphen may also be a minus. */
    private void add(String text) {
        IdPattern.WORD.matcher(text).results().map(MatchResult::group).forEach(word -> {
            words.add(word.replace('_', '-'));
            if (word.startsWith("-") || word.endsWith("-") || text.startsWith("=")) {
                Stream.of(word.split("-", -1)).forEach(part -> words.add(part.replace('_', '-')));
            }
        });
    }
}
