package liege.rules;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** A line of play in a form that a save can write down: its waiting functions, outermost first. */
public record Suspended(int depth, int seat, List<Frame> frames) {
    /** A waiting function: the name of the point where it waits, and its locals. */
    public record Frame(String point, Map<String, Object> locals) {}

    /** Turns locals from the way they are held to the way they are written, or back. */
    public interface Coding {
        Object convert(Object value, Type type);
    }

    public static List<Suspended> of(Machine machine, Coding write) {
        List<Suspended> lines = new ArrayList<>();
        for (Fiber fiber : machine.fibers) {
            Ints stack = new Ints(fiber.stack);
            List<Frame> frames = new ArrayList<>();
            while (stack.size > 0) {
                Wait wait = machine.program.waits.get(stack.pop());
                Map<String, Object> locals = new TreeMap<>();
                for (int i = wait.kept().size() - 1; i >= 0; i--) {
                    Wait.Kept local = wait.kept().get(i);
                    locals.put(
                            local.key(),
                            write.convert(
                                    local.type().isArray() ? stack.popArray() : (Object) stack.pop(), local.type()));
                }
                frames.add(0, new Frame(wait.name(), locals));
            }
            lines.add(new Suspended(fiber.depth, fiber.seat, frames));
        }
        return lines;
    }

    /** Makes these the machine's lines of play. Their options have yet to be listed. */
    public static void restore(List<Suspended> lines, Machine machine, Coding read) {
        List<String> points = machine.program.waits.stream().map(Wait::name).toList();
        machine.fibers.clear();
        for (Suspended line : lines) {
            Fiber fiber = new Fiber(line.depth());
            fiber.seat = line.seat();
            for (Frame frame : line.frames()) {
                int point = points.indexOf(frame.point());
                if (point < 0) {
                    throw new RuleFault("the rules do not wait at " + frame.point());
                }
                for (Wait.Kept local : machine.program.waits.get(point).kept()) {
                    Object written = frame.locals().get(local.key());
                    if (written == null) {
                        throw new RuleFault("nothing is recorded for " + local.key() + " at " + frame.point());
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
            machine.fibers.add(fiber);
        }
    }
}
