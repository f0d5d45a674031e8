package liege.rules.check;

import static liege.text.ProblemWords.say;

import java.util.List;
import liege.model.RuleData;
import liege.model.Source;
import liege.model.Value;
import liege.rules.syntax.Declaration;
import liege.rules.syntax.Expr;
import liege.rules.type.Type;

/** Warns where an event that happens for no seat speaks of the player, or leaves an effect to assume one. */
record SeatlessEvents(FunctionScope body, RuleData.Event event) {
    void check() {
        visit(event.effects());
        if (event.when() != null) {
            visit(event.when());
        }
    }

    private void visit(Value value) {
        if (value instanceof Value.Items list) {
            list.items().forEach(this::visit);
        } else if (value instanceof Value.Entries mapping) {
            mapping.entries().forEach(this::visit);
        } else if (((Value.Scalar) value).text().contains("player()")) {
            warn(value.source());
        }
    }

    private void visit(Value.Entry entry) {
        RoutineInstances.Found effect = body.checker.routines.effects().get(EffectCalls.id(entry.key()));
        Value seat =
                entry.value() instanceof Value.Entries given ? given.get("seat").orElse(null) : null;
        if (entry.value() instanceof Value.Scalar word
                && List.of("player", "enemy").contains(word.text())
                && body.checker.vocabulary.number(Type.SEAT, word.text()) < 0) {
            warn(word.source());
        } else if (effect != null && seat == null && assumesThePlayer(effect.function())) {
            warn(entry.source());
        } else if (!EffectCalls.id(entry.key()).equals("for-each-seat")) {
            visit(entry.value());
        }
    }

    /** Where there is a track, or something lasts, a seat that is left out may mean all of them. */
    private static boolean assumesThePlayer(Declaration.Function effect) {
        return !List.of("lasting", "end").contains(EffectCalls.id(effect.name()))
                && effect.parameters().stream()
                        .noneMatch(each -> List.of("track", "table", "sides")
                                .contains(each.name().text()))
                && effect.parameters().stream()
                        .skip(1)
                        .anyMatch(each -> each.name().is("seat") && each.fallback() instanceof Expr.Nothing);
    }

    private void warn(Source at) {
        body.warn(
                at,
                say(
                        "this needs a player, and the hook {0} has none; say whom the event is for, as in \"for: each\"",
                        event.on().text()));
    }
}
