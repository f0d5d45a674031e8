package liege.check;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import liege.check.DefinedIds.Sort;
import liege.model.Expectation;
import liege.model.Expectation.Match;
import liege.model.Expectation.Passage;
import liege.model.Placement;
import liege.model.Source;

/** Reads what an example expects. */
final class OutcomeReader {
    private final DefinedIds names;
    private final ScenarioReader positions;
    private final SetupReader setups;

    OutcomeReader(DefinedIds names, ScenarioReader positions) {
        this.names = names;
        this.positions = positions;
        setups = positions.setups();
    }

    List<Expectation> read(Field outcome) {
        List<Expectation> all = new ArrayList<>();
        holds(outcome.get("places"), Match.ALL, all);
        holds(outcome.get("has"), Match.SOME, all);
        holds(outcome.get("lacks"), Match.NONE, all);
        outcome.get("counts").children().forEach(entry -> counts(entry, all));
        for (Field track : outcome.get("tracks").children()) {
            positions.markers(track).forEach((id, step) -> all.add(new Expectation.Marker(id, step, track.source())));
        }
        RawValues.entries(outcome.get("variables"))
                .entries()
                .forEach(entry -> all.add(new Expectation.Variable(entry, entry.source())));
        seats(outcome.get("asked"), (seats, at) -> all.add(new Expectation.Asked(seats, at)));
        seats(outcome.get("winners"), (seats, at) -> all.add(new Expectation.Winners(seats, at)));
        offers(outcome.get("offered"), true, all);
        offers(outcome.get("not-offered"), false, all);
        words(outcome.get("prompt"), Passage.PROMPT, true, all);
        words(outcome.get("log"), Passage.LOG, true, all);
        words(outcome.get("not-log"), Passage.LOG, false, all);
        words(outcome.get("reason"), Passage.REASON, true, all);
        return all;
    }

    /** A {@code SEAT ACTION}, of which only the seat can be checked without the rules. */
    String decision(Field field) {
        String text = field.text().strip();
        names.check(Sort.SEAT, text.split("\\s", 2)[0], field.valueSource());
        return text;
    }

    private void holds(Field places, Match match, List<Expectation> all) {
        for (Field entry : places.children()) {
            List<Placement> pieces = setups.placements(new ScenarioDraft(), entry, "");
            setups.anyPlaces(entry)
                    .forEach(place -> all.add(new Expectation.Holds(place, match, pieces, entry.source())));
        }
    }

    private void counts(Field entry, List<Expectation> all) {
        for (String place : setups.anyPlaces(entry)) {
            if (entry.written().isPresent()) {
                all.add(new Expectation.Count(place, null, entry.integer(), entry.source()));
            }
            entry.children()
                    .forEach(set -> all.add(new Expectation.Count(place, set.id(), set.integer(), set.source())));
        }
    }

    private void seats(Field field, BiConsumer<List<String>, Source> keep) {
        if (field.isPresent()) {
            keep.accept(
                    field.items().stream()
                            .flatMap(seat -> names.resolve(Sort.SEAT, seat).stream())
                            .toList(),
                    field.source());
        }
    }

    private void offers(Field field, boolean wanted, List<Expectation> all) {
        field.items().stream()
                .filter(Field::isPresent)
                .forEach(item -> all.add(new Expectation.Offered(decision(item), wanted, item.valueSource())));
    }

    private static void words(Field field, Passage passage, boolean wanted, List<Expectation> all) {
        field.items().forEach(item -> all.add(new Expectation.Words(passage, item.text(), wanted, item.valueSource())));
    }
}
