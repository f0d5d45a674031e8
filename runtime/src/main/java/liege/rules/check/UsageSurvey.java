package liege.rules.check;

import static liege.text.ProblemWords.say;

import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import liege.model.Problem;
import liege.model.Repair;
import liege.model.Source;
import liege.model.Value;
import liege.rules.run.RuleUsage;
import liege.rules.run.Vocabulary;
import liege.rules.syntax.Declaration;
import liege.rules.type.Builtin;

/** Finds what the rules can reach in play. What only the check of the design reads does not count. */
public final class UsageSurvey {
    /** The engine's hook in which packs look for flaws. */
    static final String DESIGN = "design_checked";

    /** The properties of a piece that say what is printed on it, and whose it is. */
    private static final Pattern PRINTED = Pattern.compile("\\.(kind|face|deck|owner|#\\w+)\\(.*");

    /** What one routine does by itself. */
    private record Deeds(List<Routine> calls, Set<Method> invoked) {}

    private final Checker checker;
    private final Map<Routine, Deeds> deeds = new IdentityHashMap<>();
    private final Set<Routine> inPlay;

    public UsageSurvey(Checker checker, Map<String, Routine> entries) {
        this.checker = checker;
        inPlay = reach(entries.entrySet().stream()
                .filter(entry -> !entry.getKey().startsWith(DESIGN))
                .map(Map.Entry::getValue)
                .toList());
    }

    private Deeds deeds(Routine routine) {
        return deeds.computeIfAbsent(routine, added -> {
            Deeds found = new Deeds(new ArrayList<>(), new HashSet<>());
            for (Object node : CodeWalk.find(added.body, Object.class)) {
                found.calls().addAll(CodeWalk.routines(node));
                if (node instanceof Code.Invoke invoke) {
                    found.invoked().add(invoke.target().method());
                }
            }
            return found;
        });
    }

    private Set<Routine> reach(Collection<Routine> starts) {
        List<Routine> open = new ArrayList<>(starts);
        Set<Routine> seen = new HashSet<>(starts);
        for (int next = 0; next < open.size(); next++) {
            deeds(open.get(next)).calls().stream().filter(seen::add).forEach(open::add);
        }
        return seen;
    }

    /** Warns of each setting that the module gives and that no rule in use can reach. */
    public void warnOfUnread() {
        for (RulesUnit unit : checker.hasGame ? checker.units : List.<RulesUnit>of()) {
            for (PackSetting setting : unit.settings.values()) {
                Value.Entry entry = setting.entry;
                if (entry != null && Collections.disjoint(inPlay, setting.readers)) {
                    checker.problems.add(Problem.warning(
                                    entry.source(),
                                    say(
                                            "nothing reads \"{0}\" with the packs and effects in use, so it changes nothing",
                                            entry.key()))
                            .mendedBy(List.of(new Repair(
                                    say("Clear \"{0}\"", entry.key()),
                                    new Repair.Put(entry.source(), List.of("packs", unit.name, entry.key()), null)))));
                }
            }
        }
    }

    /** @param all the routines that anything can reach, the check of the design included */
    public RuleUsage usage(List<Routine> all) {
        Set<Source> reached = all.stream().map(routine -> routine.at).collect(Collectors.toSet());
        Set<String> steady = new HashSet<>();
        List<Source> idle = new ArrayList<>();
        for (RulesUnit unit : checker.units) {
            unit.settings.forEach((key, setting) -> {
                if (reach(setting.routines()).stream().allMatch(this::isSteady)) {
                    steady.add(Vocabulary.name(unit.name) + "." + key.substring(key.indexOf('.') + 1));
                }
            });
            unit.declared(Declaration.Function.class).stream()
                    .filter(function -> unit.name.isEmpty() && function.role() == Declaration.Role.ON)
                    .map(Declaration::at)
                    .filter(at -> !reached.contains(at))
                    .forEach(idle::add);
        }
        return new RuleUsage(
                gathered(routine -> routine.attributes),
                gathered(routine -> routine.assigned),
                steady,
                idle,
                gathered(routine -> deeds(routine).invoked()).stream()
                        .anyMatch(method -> method.getName().equals("fought")),
                checker.designChecks);
    }

    private <T> Set<T> gathered(Function<Routine, Set<T>> part) {
        return inPlay.stream().flatMap(routine -> part.apply(routine).stream()).collect(Collectors.toSet());
    }

    private boolean isSteady(Routine routine) {
        return deeds(routine).invoked().stream()
                .allMatch(method -> method.getDeclaringClass().getPackage().equals(RuleUsage.class.getPackage())
                        ? !Set.of("cell", "arrayCell").contains(method.getName())
                        : method.isAnnotationPresent(Builtin.class)
                                && PRINTED.matcher(method.getAnnotation(Builtin.class)
                                                .value()[0])
                                        .matches());
    }
}
