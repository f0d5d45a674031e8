package liege.rules.check;

import static liege.text.ProblemWords.say;

import java.util.BitSet;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import liege.model.Problem;
import liege.rules.type.Secrecy;
import liege.rules.type.Type;
import org.jgrapht.Graph;
import org.jgrapht.Graphs;
import org.jgrapht.graph.DefaultEdge;
import org.jgrapht.graph.DefaultUndirectedGraph;
import org.jgrapht.traverse.BreadthFirstIterator;

/**
 * Warns of a local that is worked out from a secret and kept across a decision. Dealing the secrets anew for a bot cannot
 * reach such a local, so the bot's imagined game would still hold the truth. It follows each call in the order that it
 * runs, and keeps quiet where the rules may have shown the secret since.
 */
final class SecretLocals {
    /** What is known of a value: it comes from a secret; it is or holds something hidden; it has been shown. */
    private static final int SECRET = 1;

    private static final int HIDDEN = 2;
    private static final int SHOWN = 4;

    /** Of a call: it has shown a piece. */
    private static final int SHOWING = 8;

    /** Past so many steps nothing more is warned of, since nested loops and calls multiply them. */
    private static final int MOST_WORK = 2_000_000;

    private final Map<List<Object>, Integer> calls = new HashMap<>();
    private final Set<Local> warned = new LinkedHashSet<>();
    private int work;

    private SecretLocals() {}

    static void check(Collection<Routine> entries, List<Problem> problems) {
        SecretLocals secrets = new SecretLocals();
        entries.forEach(entry -> secrets.call(entry, List.of()));
        for (Local local : secrets.warned) {
            Problem problem = Problem.warning(
                    local.at,
                    say(
                            "\"{0}\" comes from a secret and is kept across a \"choose\", where a bot could make use of it; work it out again afterwards, keep it in a \"var\" that is seen by its owner, or wrap it in public() if everybody knows it",
                            local.name));
            if (!problems.contains(problem)) {
                problems.add(problem);
            }
        }
    }

    private int call(Routine routine, List<Integer> arguments) {
        List<Object> key = List.of(routine, arguments);
        Integer known = calls.putIfAbsent(key, 0);
        if (known != null) {
            return known;
        }
        Flow flow = new Flow(routine);
        for (int i = 0; i < arguments.size(); i++) {
            flow.marks.put(routine.parameters.get(i), arguments.get(i));
        }
        flow.run(routine.body);
        calls.put(key, flow.result);
        return flow.result;
    }

    /** One call of a routine. */
    private final class Flow {
        private final Graph<Local, DefaultEdge> derived = new DefaultUndirectedGraph<>(DefaultEdge.class);
        private Routine routine;
        private Map<Local, Integer> marks = new HashMap<>();

        /** How the locals stand wherever the innermost loop, or an option of the innermost choice, is left. */
        private Map<Local, Integer> afterLoop = new HashMap<>();

        private Map<Local, Integer> afterChoice = new HashMap<>();
        private int result;

        Flow(Routine routine) {
            this.routine = routine;
        }

        /** Gives what is known of the value of a code, or of what steps add to the expression that they are part of. */
        int run(Object node) {
            if (++work > MOST_WORK) {
                return 0;
            } else if (node instanceof List<?> list) {
                int all = 0;
                for (Object item : list) {
                    all |= run(item);
                }
                return all;
            } else if (node instanceof Code.Load load) {
                return marks.getOrDefault(load.local(), 0);
            } else if (node instanceof Code.Public open) {
                return run(open.value()) & ~SECRET;
            } else if (node instanceof Code.Invoke invoke) {
                return invoke(invoke);
            } else if (node instanceof Code.Call call) {
                return called(call);
            } else if (node instanceof Code.Branch || node instanceof Step.If) {
                return branch(CodeWalk.parts(node));
            } else if (node instanceof Step.Loop loop) {
                return loop(loop);
            }
            return node instanceof Step step ? step(step) : run(CodeWalk.parts(node));
        }

        private int step(Step step) {
            if (step instanceof Step.Set set) {
                assign(set);
            } else if (step instanceof Step.Choose choose) {
                choose(choose);
            } else if (step instanceof Step.Option option) {
                option(option);
            } else if (step instanceof Step.Fork fork) {
                lifted(fork.line());
            } else if (step instanceof Step.Join) {
                keep(step);
            } else if (step instanceof Step.Break || step instanceof Step.Continue) {
                join(afterLoop, marks);
                marks = new HashMap<>();
            } else if (step instanceof Step.Return || step instanceof Step.Stop) {
                int value = run(CodeWalk.parts(step));
                result |= fitting(value, routine.result);
                marks = new HashMap<>();
            } else {
                return run(CodeWalk.parts(step));
            }
            return 0;
        }

        private void assign(Step.Set set) {
            int value = fitting(run(set.value()), set.local().type);
            if (value != 0) {
                marked(set.value()).forEach(source -> Graphs.addEdgeWithVertices(derived, set.local(), source));
            }
            marks.put(set.local(), value);
        }

        private List<Local> marked(Code code) {
            return CodeWalk.find(code, Code.Load.class).stream()
                    .map(Code.Load::local)
                    .filter(local -> marks.getOrDefault(local, 0) != 0)
                    .toList();
        }

        private int fitting(int value, Type type) {
            Type item = type instanceof Type.ListOf list ? list.item() : type;
            return item.equals(Type.PIECE) || item.spelt().equals("space") ? value : value & SECRET;
        }

        private int invoke(Code.Invoke invoke) {
            List<Integer> arguments = invoke.arguments().stream().map(this::run).toList();
            int all = arguments.stream().reduce(0, (a, b) -> a | b);
            Secrecy secrecy = invoke.target().secrecy();
            if (secrecy == Secrecy.SHOWS
                    || (secrecy == Secrecy.MOVES && (arguments.get(0) & ~arguments.get(1) & HIDDEN) != 0)) {
                show(invoke.arguments().get(0));
            }
            return switch (secrecy) {
                case SECRET -> SECRET;
                case FACE -> (all & HIDDEN) != 0 ? all | SECRET : all;
                case ANY_FACE -> (all & HIDDEN) != 0 || (all & SHOWN) == 0 ? all | SECRET : all;
                case HIDING_PLACE -> all | HIDDEN;
                default -> all;
            };
        }

        /** Whatever the piece came from, or has gone into, counts as shown with it. */
        private void show(Code piece) {
            result |= SHOWING;
            for (Code.Load load : CodeWalk.find(piece, Code.Load.class)) {
                derived.addVertex(load.local());
                new BreadthFirstIterator<>(derived, load.local()).forEachRemaining(local -> {
                    work++;
                    marks.put(local, SHOWN);
                });
            }
        }

        private int called(Code.Call call) {
            int value = call(
                    call.routine(), call.arguments().stream().map(this::run).toList());
            if ((value & SHOWING) != 0) {
                call.arguments().forEach(this::show);
            }
            keep(call);
            return value & ~SHOWING;
        }

        private int branch(List<?> parts) {
            int value = run(parts.get(0)) & SECRET;
            Map<Local, Integer> before = copy();
            value |= run(parts.get(1));
            Map<Local, Integer> one = marks;
            marks = before;
            value |= run(parts.get(2));
            join(marks, one);
            return value;
        }

        private int loop(Step.Loop loop) {
            Map<Local, Integer> outer = afterLoop;
            Map<Local, Integer> head = copy();
            afterLoop = new HashMap<>();
            int value = 0;
            do {
                marks = new HashMap<>(head);
                value |= run(loop.body());
                join(marks, afterLoop);
            } while (join(head, marks));
            marks = afterLoop;
            afterLoop = outer;
            return value;
        }

        private void choose(Step.Choose choose) {
            keep(choose);
            Map<Local, Integer> outer = afterChoice;
            afterChoice = new HashMap<>();
            run(List.of(choose.seat(), choose.prompt(), choose.listing()));
            Map<Local, Integer> chosen = afterChoice;
            afterChoice = outer;
            run(choose.otherwise());
            join(marks, chosen);
        }

        /** What a seat picks is its decision, however the rules came to offer it. */
        private void option(Step.Option option) {
            Map<Local, Integer> listing = copy();
            option.listed()
                    .forEach(code -> marked(code).forEach(local -> marks.merge(local, ~SECRET, (a, b) -> a & b)));
            Routine body = option.lifted();
            if (body == null) {
                run(option.body());
            } else {
                lifted(body);
            }
            join(afterChoice, marks);
            marks = listing;
        }

        private void lifted(Routine body) {
            Routine outer = routine;
            Map<Local, Integer> before = copy();
            routine = body;
            run(body.body);
            routine = outer;
            marks = before;
        }

        private void keep(Object waiting) {
            routine.locals(routine.kept.getOrDefault(waiting, new BitSet())).stream()
                    .filter(local -> !local.name.isEmpty() && (marks.getOrDefault(local, 0) & SECRET) != 0)
                    .forEach(warned::add);
        }

        private Map<Local, Integer> copy() {
            work += marks.size();
            return new HashMap<>(marks);
        }

        /** Gives whether anything was added. */
        private boolean join(Map<Local, Integer> into, Map<Local, Integer> other) {
            work += other.size();
            boolean grew = false;
            for (Map.Entry<Local, Integer> each : other.entrySet()) {
                int had = into.getOrDefault(each.getKey(), 0);
                into.put(each.getKey(), had | each.getValue());
                grew |= (each.getValue() & ~had) != 0;
            }
            return grew;
        }
    }
}
