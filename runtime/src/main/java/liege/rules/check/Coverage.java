package liege.rules.check;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collection;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import liege.model.Source;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;

/** Numbers the lines of rules that are compiled for a {@link liege.rules.type.Tracer}. Other rules get no marks, and pay nothing. */
public final class Coverage {
    /**
     * A setting that the module gives, or one of its formulas that is a question of yes or no.
     *
     * @param declared where a pack declares the setting; null for a question
     */
    public record Probe(Source at, String setting, @Nullable Source declared) {}

    private final boolean on;
    private boolean probing;
    private final Map<Probe, Integer> probes = new LinkedHashMap<>();

    private final List<Source> lines = new ArrayList<>();
    private final Map<Source, Integer> numbers = new HashMap<>();
    private BitSet compiled = new BitSet();
    private BitSet forBots = new BitSet();
    private BitSet probedForBots = new BitSet();
    private BitSet switchedOn = new BitSet();

    public Coverage(boolean on) {
        this.on = on;
    }

    /** Also tells when each probe is worked out. Settings are then no constants, so every line counts as switched on. */
    public static Coverage probing() {
        Coverage coverage = new Coverage(true);
        coverage.probing = true;
        return coverage;
    }

    /** Whether a game of bots can come to a probe at all. */
    public boolean isProbedForBots(int probe) {
        return probedForBots.get(probe);
    }

    public List<Probe> probes() {
        return List.copyOf(probes.keySet());
    }

    private Code probe(Code value, Probe probe) {
        return Code.op(
                "probed", probe.at(), value, new Code.Const(probes.computeIfAbsent(probe, added -> probes.size())));
    }

    Code asked(Code question, Source at) {
        return probing ? probe(question, new Probe(at, "", null)) : question;
    }

    TypedCode read(TypedCode value, Probe setting) {
        return probing
                ? new TypedCode(
                        new Code.Block(List.of(new Step.Do(probe(Code.TRUE, setting))), value.code()), value.type())
                : value;
    }

    /** Where each statement, and each effect written in YAML, starts. */
    public List<Source> lines() {
        return Collections.unmodifiableList(lines);
    }

    /** Whether only people can make a line run, as with a convenience, an explanation or what is drawn. */
    public boolean isForPeople(int line) {
        return compiled.get(line) && !forBots.get(line);
    }

    /** Whether a bot's game could reach a line under these settings, as far as can be told without playing. */
    public boolean isSwitchedOn(int line) {
        return switchedOn.get(line);
    }

    /** What goes before a statement. */
    List<Step> mark(Source at) {
        if (!on) {
            return List.of();
        }
        int number = numbers.computeIfAbsent(at, added -> lines.add(added) ? lines.size() - 1 : 0);
        return List.of(new Step.Do(Code.op("ran", at, new Code.Const(number))));
    }

    /** The argument of {@code public()}. */
    Code declared(TypedCode value, Source at) {
        return on ? Code.op(Code.sized("declared", value.type()), at, value.code()) : value.code();
    }

    /** Call this once the rules are checked, and before they are rewritten. */
    public void survey(Map<String, Routine> entries) {
        if (on) {
            List<Routine> game = List.of(Objects.requireNonNull(entries.get("game")));
            compiled = reach("ran", entries.values(), CodeWalk::parts);
            forBots = reach("ran", game, Coverage::unwatched);
            probedForBots = probing ? reach("probed", game, Coverage::unwatched) : probedForBots;
            switchedOn = reach("ran", game, Coverage::live);
        }
    }

    /** The numbers, its last argument, with which an operation is reached. */
    private static BitSet reach(String op, Collection<Routine> starts, Function<Object, List<?>> parts) {
        BitSet found = new BitSet();
        Set<Routine> seen = new HashSet<>(starts);
        Deque<Object> open = new ArrayDeque<>();
        starts.forEach(routine -> open.add(routine.body));
        while (!open.isEmpty()) {
            Object node = open.pop();
            if (Code.isOp(op, node)
                    && CodeWalk.parts(node).get(CodeWalk.parts(node).size() - 1) instanceof Code.Const line) {
                found.set((Integer) line.value());
            }
            CodeWalk.routines(node).stream().filter(seen::add).forEach(routine -> open.add(routine.body));
            open.addAll(node instanceof List<?> list ? list : parts.apply(node));
        }
        return found;
    }

    private static List<?> unwatched(Object node) {
        if (node instanceof Step.If branch && (Code.isOp("watched", branch.test()) || isPreviewing(branch.test()))) {
            return branch.no();
        }
        return node instanceof Step.Explain ? List.of() : CodeWalk.parts(node);
    }

    private static boolean isPreviewing(Code test) {
        return test instanceof Code.Invoke call
                && call.target().method().getName().equals("previewing");
    }

    private static List<?> live(Object node) {
        if (node instanceof Step.If branch && fixed(branch.test()) instanceof Integer test) {
            return List.of(branch.test(), test != 0 ? branch.yes() : branch.no());
        }
        return unwatched(node);
    }

    /** The value of a test that only settings decide. */
    static @Nullable Object fixed(Code code) {
        if (code instanceof Code.Const constant) {
            return constant.value();
        } else if (code instanceof Code.Branch branch && fixed(branch.test()) instanceof Integer test) {
            return fixed(test != 0 ? branch.yes() : branch.no());
        } else if (code instanceof Code.Compare compare
                && fixed(compare.left()) instanceof Integer left
                && fixed(compare.right()) instanceof Integer right) {
            int order = left.compareTo(right);
            boolean holds = switch (compare.test()) {
                case Opcodes.IF_ICMPEQ -> order == 0;
                case Opcodes.IF_ICMPNE -> order != 0;
                case Opcodes.IF_ICMPLT -> order < 0;
                case Opcodes.IF_ICMPGE -> order >= 0;
                case Opcodes.IF_ICMPGT -> order > 0;
                default -> order <= 0;
            };
            return holds ? 1 : 0;
        }
        return null;
    }
}
