package liege.check;

import static liege.text.ProblemWords.say;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import liege.check.DefinedIds.Sort;
import liege.model.Pose;
import liege.model.Pose.WorkedOut;
import liege.model.Table;
import liege.model.Trait;

/** Reads how a placement lies on the free table. */
final class PoseReader {
    private final ReadContext context;
    private final Map<String, Trait> traits;

    PoseReader(ReadContext context, Table table) {
        this.context = context;
        traits = table.byKind();
    }

    Pose pose(Field item, String kind) {
        if (item.written().isPresent()) {
            return Pose.PLAIN;
        }
        String keeper = context.names().resolve(Sort.SEAT, item.get("seen-by")).orElse(null);
        return Pose.PLAIN
                .lying(item.get("at").point().orElse(null), 0)
                .turned(item.get("angle").integer())
                .labelled(item.get("label").text())
                .inStates(states(item.get("states"), kind))
                .shown(
                        item.get("values").children().stream().collect(Collectors.toMap(Field::id, Field::text)),
                        WorkedOut.NOTHING)
                .marked(item.get("moved").flag(), List.of())
                .covered(keeper != null || item.get("face-down").flag(), keeper)
                .visibleTo(context.names()
                        .resolve(Sort.SEAT, item.get("visible-to"))
                        .orElse(null));
    }

    private Map<String, Integer> states(Field section, String kind) {
        Trait trait = traits.getOrDefault(kind, Trait.NONE);
        Map<String, Integer> values = new TreeMap<>();
        for (Field field : section.children()) {
            Trait.State state = trait.state(field.id()).orElse(null);
            if (state == null && !context.names().isDoubted(Sort.TRAIT)) {
                List<String> known =
                        trait.states().stream().map(Trait.State::id).toList();
                context.report()
                        .error(
                                field.source(),
                                say("{0} has no state {1}", ProblemList.quote(kind), ProblemList.quote(field.id()))
                                        + context.report().suggest(field.id(), known));
            } else if (state != null && field.isPresent()) {
                if (field.integer() < state.min() || field.integer() > state.max()) {
                    context.report()
                            .error(
                                    field.valueSource(),
                                    say("this state runs from {0} to {1}", state.min(), state.max()));
                } else if (field.integer() != state.start()) {
                    values.put(field.id(), field.integer());
                }
            }
        }
        return values;
    }
}
