package liege.check;

import static liege.text.ProblemWords.say;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import liege.check.DefinedIds.Sort;
import liege.model.Example;
import liege.model.Placement;

/** Reads the examples, each over what its file has in common. */
final class ExampleReader {
    private final DefinedIds names;
    private final ProblemList report;
    private final ScenarioReader positions;
    private final OutcomeReader outcomes;

    ExampleReader(ReadContext context, ScenarioReader positions) {
        this.names = context.names();
        this.report = context.report();
        this.positions = positions;
        outcomes = new OutcomeReader(names, positions);
    }

    List<Example> examples(List<Field> files) {
        return files.stream()
                .flatMap(file -> file.get("examples").items().stream()
                        .filter(Field::isPresent)
                        .map(item -> example(file.get("common").beneath(item))))
                .toList();
    }

    private Example example(Field field) {
        List<Example.Step> steps = new ArrayList<>();
        field.get("steps").allItems().forEach(step -> step(step, steps));
        steps.addAll(outcomes.read(field.get("expect")));
        if (!field.get("name").isPresent() && !field.get("name").isDamaged()) {
            report.error(field.source(), say("this example needs a name"));
        }
        if (steps.isEmpty()
                && !field.get("steps").isDamaged()
                && !field.get("expect").isDamaged()
                && field.get("expect").entries().isEmpty()) {
            report.error(field.source(), say("this example checks nothing; give it steps, or say what to expect"));
        }
        Field rolls = field.get("rolls");
        return new Example(
                field.name(),
                field.get("rule").text(),
                field.get("language").text(),
                positions.position(field),
                field.get("variables").layers().stream()
                        .flatMap(layer -> RawValues.entries(layer).entries().stream())
                        .toList(),
                field.get("decks").children().stream()
                        .filter(deck -> names.check(Sort.DECK, deck.id(), deck.source()))
                        .flatMap(deck -> cards(deck, deck.id() + ".deck"))
                        .toList(),
                field.get("deals").children().stream().flatMap(this::deals).toList(),
                rolls.isPresent() ? rolls.items().stream().map(Field::integer).toList() : null,
                field.get("seed").integer(),
                List.copyOf(steps),
                field.source());
    }

    private Stream<Placement> deals(Field to) {
        List<String> places = names.ids(Sort.SEAT).contains(to.id())
                ? List.of(to.id() + ".hand")
                : positions.setups().anyPlaces(to);
        return places.stream().flatMap(place -> cards(to, place));
    }

    private Stream<Placement> cards(Field list, String place) {
        List<Placement> cards = positions.setups().placements(new ScenarioDraft(), list, place);
        cards.forEach(card -> names.check(Sort.CARD, card.kind(), card.source()));
        report.expand(cards.stream().mapToLong(Placement::count).sum(), list.source());
        return cards.stream();
    }

    private void step(Field step, List<Example.Step> steps) {
        String refused = step.get("refused").written().orElse(null);
        List<Example.Act> acts = (step.written().isPresent() ? step : step.get("do"))
                .items().stream()
                        .filter(Field::isPresent)
                        .map(act -> new Example.Act(outcomes.decision(act), refused, act.valueSource()))
                        .toList();
        if (refused != null && acts.isEmpty() && !step.get("do").isDamaged()) {
            report.error(step.source(), say("say with \"do\" which action is refused"));
        }
        int times = step.get("times").integer();
        report.expand((long) times * acts.size(), step.source());
        Collections.nCopies(times, acts).forEach(steps::addAll);
        steps.addAll(outcomes.read(step.get("expect")));
    }
}
