package liege.rules.type;

import static liege.text.ProblemWords.say;

import java.util.List;
import java.util.stream.IntStream;
import liege.model.Problem;
import liege.model.Source;

/** A rule went wrong while it ran, or overran a budget. The message names the rule's line. */
public final class RuleFault extends RuntimeException {
    /** The source file that compiled rules claim, by which their frames are found on the stack. */
    public static final String FILE = "rules";

    private static final long serialVersionUID = 1L;
    private static final StackWalker WALKER = StackWalker.getInstance(StackWalker.Option.SHOW_HIDDEN_FRAMES);

    /** Compiled rules carry the numbers of their sources where Java code has line numbers. */
    private final int[] trail;

    private transient Problem problem;

    public RuleFault(String message) {
        super(message, null, false, false);
        problem = Problem.error(Source.of("module.yaml"), message);
        trail = WALKER.walk(frames -> frames.filter(frame -> FILE.equals(frame.getFileName()))
                .mapToInt(StackWalker.StackFrame::getLineNumber)
                .filter(line -> line > 0)
                .toArray());
    }

    /**
     * Names the line that failed and, if that is in another file, the line that called on it. What fails in a shared pack
     * is blamed on the module's line that called on it, if one did.
     */
    public RuleFault located(List<Source> sources) {
        if (trail.length == 0) {
            return this;
        }
        List<Source> lines =
                IntStream.of(trail).mapToObj(line -> sources.get(line - 1)).toList();
        Source inner = lines.get(0);
        Source blamed =
                lines.stream().filter(line -> !line.inSharedPack()).findFirst().orElse(inner);
        String other = blamed.equals(inner)
                ? lines.stream()
                        .filter(line -> !line.file().equals(inner.file()))
                        .findFirst()
                        .map(line -> " " + say("(called from {0})", line))
                        .orElse("")
                : " " + say("(at {0})", inner);
        RuleFault located = new RuleFault(blamed + ": " + getMessage() + other);
        located.problem = Problem.error(blamed, getMessage() + other);
        return located;
    }

    /** The same, with a word on what was going on. */
    public RuleFault within(String what) {
        RuleFault told = new RuleFault(getMessage() + ", " + what);
        told.problem = Problem.error(problem.source(), problem.message() + ", " + what);
        return told;
    }

    public Problem problem() {
        return problem;
    }

    /** What an overflow of Java's own stack means. */
    public static RuleFault tooDeep() {
        return new RuleFault(say("the rules' functions call each other too deeply"));
    }
}
