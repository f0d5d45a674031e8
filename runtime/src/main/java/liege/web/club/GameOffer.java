package liege.web.club;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import java.util.Locale;
import liege.model.GameOption;
import liege.model.Module;
import liege.model.Scenario;
import liege.model.ValueType;
import liege.seat.DisplayNames;

/** What can be chosen before a game of a module, for the club's form. */
final class GameOffer {
    private GameOffer() {}

    static ObjectNode of(Module module, boolean refereed, String language) {
        DisplayNames names = new DisplayNames(module, Locale.forLanguageTag(language));
        ObjectNode offer = ClubJson.object()
                .put("id", module.id())
                .put("version", module.version())
                .put("title", names.text(module.title()))
                .put("description", names.text(module.description()))
                .put("refereed", refereed);
        ArrayNode seats = offer.putArray("seats");
        module.seats().forEach(seat -> named(seats, seat.id(), names.seat(seat.id())));
        ArrayNode scenarios = offer.putArray("scenarios");
        for (Scenario scenario : module.scenarios()) {
            named(scenarios, scenario.id(), names.text(scenario.name()))
                    .put("description", names.text(scenario.description()))
                    .set("options", ClubJson.tree(scenario.options()));
        }
        ArrayNode options = offer.putArray("options");
        for (GameOption option : module.options()) {
            ObjectNode field = named(options, option.id(), names.text(option.name()))
                    .put("description", names.text(option.description()));
            field.set("fallback", ClubJson.tree(option.fallback()));
            describe(option.type(), field, module, names);
        }
        return offer;
    }

    private static void describe(ValueType type, ObjectNode field, Module module, DisplayNames names) {
        ArrayNode choices = field.putArray("choices");
        if (type instanceof ValueType.Whole range) {
            field.put("min", range.min()).put("max", range.max());
        } else if (type instanceof ValueType.Choice choice && choice.list() == null) {
            choice.words().forEach(word -> named(choices, word, names.word(word)));
        } else if (type instanceof ValueType.Choice choice) {
            module.lists()
                    .getOrDefault(choice.list(), List.of())
                    .forEach(term -> named(choices, term.id(), names.text(term.name())));
        } else if (type instanceof ValueType.Reference reference && reference.target() == ValueType.Target.SEAT) {
            module.seats().forEach(seat -> named(choices, seat.id(), names.seat(seat.id())));
        }
    }

    private static ObjectNode named(ArrayNode list, String id, String name) {
        return list.addObject().put("id", id).put("name", name);
    }
}
