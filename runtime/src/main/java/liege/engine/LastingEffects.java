package liege.engine;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import liege.model.Card;
import liege.model.Module;
import liege.model.Value;
import liege.rules.run.Vocabulary;
import liege.rules.type.Type;

/** Finds each use of the effect "lasting" in a module, since that is all that declares its id and the hook that ends it. */
final class LastingEffects {
    private final Set<String> ids = new LinkedHashSet<>();
    private final Vocabulary words;

    private LastingEffects(Vocabulary words) {
        this.words = words;
    }

    static void declare(Module module, Vocabulary words) {
        LastingEffects found = new LastingEffects(words);
        Stream.concat(module.kinds().stream(), module.scenarios().stream().flatMap(each -> each.kinds().stream()))
                .filter(Card.class::isInstance)
                .forEach(card -> found.visit(((Card) card).event()));
        Stream.concat(module.packs().stream(), module.scenarios().stream().flatMap(each -> each.packs().stream()))
                .forEach(pack -> found.visit(pack.settings()));
        module.ruleData().events().forEach(event -> found.visit(event.effects()));
        words.results.forEach(found::visit);
        words.ids(new Type.Id("lasting"), List.copyOf(found.ids));
    }

    private void visit(Value value) {
        if (value instanceof Value.Items list) {
            list.items().forEach(this::visit);
        } else if (value instanceof Value.Entries mapping) {
            mapping.get("lasting").ifPresent(this::note);
            mapping.entries().forEach(entry -> visit(entry.value()));
        }
    }

    private void note(Value given) {
        Value id = given;
        if (given instanceof Value.Entries mapping) {
            id = mapping.get("id").orElse(given);
            if (mapping.get("until").orElse(null) instanceof Value.Scalar hook
                    && !hook.text().isEmpty()) {
                words.deadlines.add(hook);
            }
        }
        if (id instanceof Value.Scalar word && !word.text().isEmpty()) {
            ids.add(word.text());
        }
    }
}
