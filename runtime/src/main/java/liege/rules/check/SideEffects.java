package liege.rules.check;

import static liege.text.ProblemWords.say;

import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import liege.model.Problem;
import liege.model.Source;

/**
 * Works out which routines change the game, wait for a decision or offer options, and checks that each does so only
 * where it may. Options are listed any number of times, so listing must leave the game alone.
 */
final class SideEffects {
    /** The place of steps whose changes are taken back, so that they count as none. */
    static final String TRYING = "while trying";

    private final List<Problem> problems;

    /** Where some code stands. The place is empty where anything goes. */
    private record Setting(String place, boolean strict, boolean listing) {}

    private static final Setting FREE = new Setting("", false, false);
    private final Setting listing = new Setting(say("while options are being listed"), true, true);

    private SideEffects(List<Problem> problems) {
        this.problems = problems;
    }

    static void check(List<Routine> routines, Collection<Routine> entries, List<Problem> problems) {
        long before;
        do {
            before = marks(routines);
            for (int i = routines.size() - 1; i >= 0; i--) {
                mark(routines.get(i));
            }
        } while (marks(routines) != before);
        SideEffects conduct = new SideEffects(problems);
        for (Routine routine : routines) {
            if (routine.entry == Routine.Entry.CALLED) {
                conduct.verify(routine.body, routine.offers && !entries.contains(routine) ? conduct.listing : FREE);
            }
        }
    }

    private static boolean isTrial(Object node) {
        return node instanceof Step.Quiet quiet && quiet.place().equals(TRYING);
    }

    /** Whether some code may roll or change the game, as far as can be told before all the rules are checked. */
    static boolean mayChange(List<Code> codes) {
        Set<Routine> seen = new HashSet<>();
        Deque<Object> open = new ArrayDeque<>(codes);
        while (!open.isEmpty()) {
            Object node = open.pop();
            if (node instanceof Step.Choose
                    || (node instanceof Code.Invoke invoke && invoke.target().changes())) {
                return true;
            }
            CodeWalk.routines(node).stream().filter(seen::add).forEach(routine -> open.add(routine.body));
            open.addAll(node instanceof List<?> list ? list : isTrial(node) ? List.of() : CodeWalk.parts(node));
        }
        return false;
    }

    private static long marks(List<Routine> routines) {
        return routines.stream()
                .mapToLong(each ->
                        (each.changes ? 1 : 0) + (each.waits ? 1 : 0) + (each.offers ? 1 : 0) + (each.decides ? 1 : 0))
                .sum();
    }

    private static void mark(Routine routine) {
        CodeWalk.over(routine.body, node -> {
            routine.waits |= node instanceof Step.Choose || node instanceof Step.Join;
            routine.changes |=
                    node instanceof Code.Invoke invoke && invoke.target().changes();
            if (node instanceof Code.Call call) {
                routine.waits |= call.routine().waits;
                routine.changes |= call.routine().changes;
            }
            // A change where none is allowed is reported there, and not again in each caller.
            return !isTrial(node) && !(node instanceof Step.Quiet quiet && quiet.strict());
        });
        CodeWalk.over(routine.body, node -> {
            routine.offers |= node instanceof Step.Option
                    || node instanceof Step.Explain
                    || (node instanceof Code.Call call && call.routine().offers);
            routine.decides |=
                    (node instanceof Step.Option option && !option.verb().convenience())
                            || (node instanceof Code.Call call && call.routine().decides);
            return !(node instanceof Step.Choose);
        });
    }

    private void verify(Object root, Setting setting) {
        CodeWalk.over(root, node -> {
            if (isTrial(node)) {
                verify(CodeWalk.parts(node), new Setting(say("while trying"), false, false));
            } else if (node instanceof Step.Quiet quiet) {
                verify(
                        quiet.body(),
                        new Setting(
                                setting.strict() ? setting.place() : quiet.place(),
                                quiet.strict() || setting.strict(),
                                false));
            } else if (node instanceof Step.Choose choose) {
                refuse(!setting.place().isEmpty(), choose.at(), say("\"choose\" waits for a decision"), setting);
                verify(List.of(choose.seat(), choose.prompt(), choose.listing()), listing);
                verify(choose.otherwise(), setting);
            } else if (node instanceof Step.Option option) {
                option(option, setting);
            } else if (node instanceof Step.Fork fork) {
                refuse(!setting.place().isEmpty(), fork.at(), say("\"together\" waits for decisions"), setting);
                verify(fork.line().body, FREE);
            } else {
                simple(node, setting);
                return true;
            }
            return false;
        });
    }

    private void simple(Object node, Setting setting) {
        if (node instanceof Code.Invoke invoke) {
            refuse(setting.strict() && invoke.target().changes(), invoke.at(), say("this changes the game"), setting);
        } else if (node instanceof Code.Call call) {
            Routine callee = call.routine();
            String name = callee.name + "()";
            if (callee.offers && !setting.listing()) {
                Source at = culprit(call, each -> each.offers).at();
                problems.add(Problem.error(
                        at,
                        isYaml(at)
                                ? say(
                                        "only a hook that lists a seat's actions can have an optional event; to ask at this one, use the effect \"either\"")
                                : say("{0} offers options, so call it where a \"choose\" lists them", name)));
            } else if (!callee.offers) {
                boolean waits = callee.waits;
                if (waits ? !setting.place().isEmpty() : callee.changes && setting.strict()) {
                    Code.Call cause = culprit(call, each -> waits ? each.waits : each.changes);
                    String what = isYaml(cause.at()) ? say("this") : cause.routine().name + "()";
                    refuse(
                            true,
                            cause.at(),
                            what + (waits ? " " + say("waits for a decision") : " " + say("changes the game")),
                            setting);
                }
            }
        }
    }

    /** A call is blamed on the event that fills its hook, and one in a shared pack on the module's rule that it leads to. */
    private static Code.Call culprit(Code.Call call, Predicate<Routine> guilty) {
        Set<Routine> seen = new HashSet<>();
        Deque<Code.Call> open = new ArrayDeque<>(List.of(call));
        while (!open.isEmpty()) {
            Code.Call next = open.pop();
            List<Code.Call> inner = CodeWalk.find(next.routine().body, Code.Call.class).stream()
                    .filter(each -> guilty.test(each.routine()))
                    .toList();
            if (!next.at().inSharedPack()) {
                return inner.stream()
                        .filter(each -> !isYaml(next.at()) && isYaml(each.at()))
                        .findFirst()
                        .orElse(next);
            } else if (seen.add(next.routine())) {
                open.addAll(inner);
            }
        }
        return call;
    }

    private static boolean isYaml(Source at) {
        return at.file().endsWith(".yaml");
    }

    private void option(Step.Option option, Setting setting) {
        if (!setting.listing()) {
            problems.add(Problem.error(
                    option.at(),
                    say("an option belongs in a \"choose\", or in a function that one calls to list its options")));
        }
        verify(option.listed(), new Setting(listing.place(), true, false));
        if (option.condition() != null) {
            verify(option.condition().body, new Setting(say("in a condition"), true, false));
        }
        List<Step> body = option.lifted() == null ? option.body() : option.lifted().body;
        verify(body, option.verb().convenience() ? new Setting(say("in a convenience"), false, false) : FREE);
    }

    private void refuse(boolean wrong, Source at, String what, Setting setting) {
        if (wrong) {
            String hint = !setting.listing()
                    ? ""
                    : isYaml(at)
                            ? say("; to offer an event as an action, add \"optional: true\"")
                            : say("; move it inside an option, or before the \"choose\"");
            problems.add(Problem.error(at, say("{0}, which cannot happen {1}", what, setting.place()) + hint));
        }
    }
}
