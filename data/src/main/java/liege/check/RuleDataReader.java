package liege.check;

import static liege.text.ProblemWords.say;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import liege.model.Audience;
import liege.model.RuleData;
import liege.model.Value;
import liege.yaml.Node;
import org.jspecify.annotations.Nullable;

/** Reads the YAML files among the rules, any of which may have any section. The rules check their formulas and effects. */
record RuleDataReader(List<Field> files, DefinedIds names, ProblemList report) {
    RuleData data() {
        for (Field file : files) {
            if (file.isDamaged()
                    || file.hasBadKey()
                    || file.children().stream().anyMatch(section -> section.isDamaged() || section.hasBadKey())) {
                names.noteDropped();
            }
        }
        return new RuleData(
                FileSections.entries(files, "tables", report).stream()
                        .map(field -> new ResultTableReader(field, report).table())
                        .toList(),
                FileSections.entries(files, "events", report).stream()
                        .flatMap(field -> event(field).stream())
                        .toList(),
                FileSections.entries(files, "variables", report).stream()
                        .map(this::variable)
                        .toList(),
                FileSections.entries(files, "bot-weights", report).stream()
                        .map(field -> new RuleData.BotWeight(field.id(), field.integer(), field.source()))
                        .toList());
    }

    private Optional<RuleData.Event> event(Field field) {
        Field effects = field.get("do");
        Field gives = field.get("gives");
        if (effects.isPresent() == gives.isPresent() && !effects.isDamaged() && !gives.isDamaged()) {
            report.error(
                    field.source(),
                    say(
                            "an event has either \"do\", a list of effects, or \"gives\", the answer to a hook that asks something"));
            return Optional.empty();
        }
        return Optional.ofNullable(scalar(field.get("on")))
                .map(hook -> new RuleData.Event(
                        field.id(),
                        field.get("name").text(),
                        hook,
                        value(field.get("for")),
                        value(field.get("when")),
                        field.get("once").flag(),
                        field.get("optional").flag(),
                        RawValues.items(effects),
                        value(gives),
                        field.source()));
    }

    /** As with an attribute, the type alone will do. */
    private RuleData.GameVariable variable(Field field) {
        Field type = field.node().orElse(null) instanceof Node.Mapping ? field.get("type") : field;
        if (type.isDamaged() || field.hasBadKey() || field.get("of").isDamaged()) {
            names.noteDropped();
        }
        return new RuleData.GameVariable(
                field.id(),
                field.name(),
                scalar(field.get("of")),
                type.node().map(RawValues::value).orElse(new Value.Scalar("integer", field.source())),
                value(field.get("default")),
                Audience.valueOf(field.get("seen-by").text().toUpperCase(Locale.ROOT)),
                field.source());
    }

    private static @Nullable Value value(Field field) {
        return field.node().map(RawValues::value).orElse(null);
    }

    private static Value.@Nullable Scalar scalar(Field field) {
        return value(field) instanceof Value.Scalar scalar ? scalar : null;
    }
}
