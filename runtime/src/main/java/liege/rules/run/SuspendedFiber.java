package liege.rules.run;

import static liege.text.ProblemWords.say;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import liege.rules.type.RuleFault;
import liege.rules.type.Type;

/** A line of play in a form that a save can write down: its waiting functions, outermost first. */
public record SuspendedFiber(int depth, int seat, List<Frame> frames) {
    /** A waiting function: the name of the point where it waits, and its locals. */
    public record Frame(String point, Map<String, Object> locals) {}

    /** Turns locals from the way they are held to the way they are written, or back. */
    public interface Coding {
        Object convert(Object value, Type type);
    }

    public static List<SuspendedFiber> of(Machine machine, Coding write) {
        List<SuspendedFiber> lines = new ArrayList<>();
        for (Fiber fiber : machine.fibers.all) {
            IntStack stack = new IntStack(fiber.stack);
            List<Frame> frames = new ArrayList<>();
            while (stack.size > 0) {
                WaitPoint wait = machine.program.waits.get(stack.pop());
                Map<String, Object> locals = new TreeMap<>();
                for (int i = wait.kept().size() - 1; i >= 0; i--) {
                    WaitPoint.Kept local = wait.kept().get(i);
                    locals.put(
                            local.key(),
                            write.convert(
                                    local.type().isArray() ? stack.popArray() : (Object) stack.pop(), local.type()));
                }
                frames.add(0, new Frame(wait.name(), locals));
            }
            lines.add(new SuspendedFiber(fiber.depth, fiber.seat, frames));
        }
        return lines;
    }

    /** Makes these the machine's lines of play. Their options have yet to be listed. */
    public static void restore(List<SuspendedFiber> lines, Machine machine, Coding read) {
        List<String> points =
                machine.program.waits.stream().map(WaitPoint::name).toList();
        machine.fibers.clear();
        for (SuspendedFiber line : lines) {
            Fiber fiber = new Fiber(line.depth());
            fiber.seat = line.seat();
            for (Frame frame : line.frames()) {
                int point = points.indexOf(frame.point());
                if (point < 0) {
                    throw new RuleFault(say("the rules do not wait at {0}", frame.point()));
                }
                for (WaitPoint.Kept local : machine.program.waits.get(point).kept()) {
                    Object written = frame.locals().get(local.key());
                    if (written == null) {
                        throw new RuleFault(say("nothing is recorded for {0} at {1}", local.key(), frame.point()));
                    }
                    Object value = read.convert(written, local.type());
                    if (value instanceof int[] array) {
                        fiber.stack.push(array);
                    } else {
                        fiber.stack.add((Integer) value);
                    }
                }
                fiber.stack.add(point);
            }
            machine.fibers.add(machine.fibers.all.length, fiber);
        }
    }
}
