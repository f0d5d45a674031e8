package liege.design;

import static liege.text.ProblemWords.say;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import liege.engine.DesignSurvey;
import liege.engine.DesignSurvey.Flaw;
import liege.engine.Refusal;
import liege.engine.Rules;
import liege.load.Loaded;
import liege.model.Module;
import liege.model.Problem;
import liege.model.Scenario;

/** The findings about a module's design that need no play. */
public final class DesignCheck {
    /** Each is compiled, so the later ones are left out. */
    static final int MOST_SCENARIOS = 12;

    private static final int MOST_ALIKE = 20;
    private static final int MOST_FINDINGS = 200;

    private final Module module;
    private final OnPurpose accepted;
    private final Map<Scenario, DesignSurvey> surveys = new LinkedHashMap<>();
    private final List<Problem> found = new ArrayList<>();

    private DesignCheck(Loaded loaded) {
        module = loaded.module();
        accepted = new OnPurpose(loaded.files());
    }

    /** A module with errors has none, nor has one whose players keep the rules themselves. */
    public static List<Problem> of(Loaded loaded) {
        return of(loaded, () -> true);
    }

    /** @param wanted asked between scenarios; once it says no, the findings are of no use */
    public static List<Problem> of(Loaded loaded, BooleanSupplier wanted) {
        DesignCheck check = new DesignCheck(loaded);
        loaded.rules().ifPresent(rules -> check.run(rules, loaded, wanted));
        return check.accepted.without(check.found.stream()
                .filter(finding -> loaded.problems().stream()
                        .noneMatch(known -> known.source().equals(finding.source())
                                && known.message().equals(finding.message())))
                .limit(MOST_FINDINGS)
                .distinct()
                .sorted(Comparator.comparing(Problem::source))
                .toList());
    }

    private void run(Rules rules, Loaded loaded, BooleanSupplier wanted) {
        NamedWords named = new NamedWords(module);
        List<Asked> asked = module.scenarios().stream().limit(MOST_SCENARIOS).toList().parallelStream()
                .filter(scenario -> wanted.getAsBoolean())
                .map(scenario -> ask(rules, scenario, named))
                .toList();
        for (Asked each : asked) {
            each.survey().filter(DesignSurvey::refereed).ifPresent(survey -> surveys.put(each.scenario(), survey));
            each.fault().ifPresent(fault -> found.add(Problem.warning(fault.source(), fault.message())));
        }
        if (!surveys.isEmpty()) {
            List<DesignSurvey> all = List.copyOf(surveys.values());
            AttributeFindings attributes = new AttributeFindings(module, loaded.files(), all);
            addFlaws(new Remedies(module, attributes));
            found.addAll(attributes.unread());
            found.addAll(new UnusedParts(module, named, attributes, all).findings());
        }
    }

    /** @param fault why the scenario does not open, if it does not */
    private record Asked(Scenario scenario, Optional<DesignSurvey> survey, Optional<Problem> fault) {}

    private static Asked ask(Rules rules, Scenario scenario, NamedWords named) {
        try {
            return new Asked(scenario, Optional.of(DesignSurvey.of(rules, scenario.id(), named)), Optional.empty());
        } catch (Refusal refusal) {
            return new Asked(scenario, Optional.empty(), refusal.fault());
        }
    }

    private void addFlaws(Remedies remedies) {
        Map<List<Object>, Long> raised = surveys.values().stream()
                .flatMap(survey -> survey.flaws().stream()
                        .filter(flaw -> witnesses(flaw).anyMatch(each -> each == survey))
                        .map(DesignCheck::key)
                        .distinct())
                .collect(Collectors.groupingBy(key -> key, Collectors.counting()));
        surveys.forEach((scenario, survey) -> {
            found.addAll(survey.faults());
            if (!survey.playable()) {
                found.add(Problem.warning(scenario.source(), say("the game ends before anybody is asked anything")));
            }
            Map<Integer, List<Flaw>> sorts = new LinkedHashMap<>();
            for (Flaw flaw : survey.flaws()) {
                Long times = raised.remove(key(flaw));
                if (times != null && (flaw.local() || times == witnesses(flaw).count()) && !accepted.has(flaw.at())) {
                    sorts.computeIfAbsent(flaw.wording(), sort -> new ArrayList<>())
                            .add(flaw);
                }
            }
            sorts.values().forEach(alike -> {
                alike.stream()
                        .limit(MOST_ALIKE)
                        .forEach(flaw -> found.add(
                                Problem.warning(flaw.at(), flaw.message()).mendedBy(remedies.of(flaw, survey))));
                if (alike.size() > MOST_ALIKE) {
                    Flaw next = alike.get(MOST_ALIKE);
                    found.add(Problem.warning(next.at(), say("{0}; and there are more like it", next.message())));
                }
            });
        });
    }

    /** A flaw's words may hold a number that differs between scenarios. */
    private static List<Object> key(Flaw flaw) {
        return List.of(flaw.at(), flaw.message().replaceAll("(?<=^| )\\d+\\b", ""));
    }

    /** The scenarios that must agree on a flaw: all, but for a kind only those that have it on the map, if any do. */
    private Stream<DesignSurvey> witnesses(Flaw flaw) {
        boolean placed = !flaw.ofOwner()
                && surveys.values().stream().anyMatch(each -> each.onMap().contains(flaw.kind()));
        return surveys.values().stream().filter(each -> !placed || each.onMap().contains(flaw.kind()));
    }
}
