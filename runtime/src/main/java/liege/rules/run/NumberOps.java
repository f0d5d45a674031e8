package liege.rules.run;

import static liege.text.ProblemWords.say;

import liege.rules.type.Builtin;
import liege.rules.type.RuleFault;

/** Arithmetic. It never wraps round, and division rounds down, as in Python. */
public final class NumberOps {
    private NumberOps() {}

    private static int exact(long value) {
        if ((int) value != value) {
            throw new RuleFault(say("a number grew too large"));
        }
        return (int) value;
    }

    private static int divisor(int value) {
        if (value == 0) {
            throw new RuleFault(say("a number was divided by zero"));
        }
        return value;
    }

    public static int plus(int a, int b) {
        return exact((long) a + b);
    }

    public static int minus(int a, int b) {
        return exact((long) a - b);
    }

    public static int times(int a, int b) {
        return exact((long) a * b);
    }

    public static int over(int a, int b) {
        return b > 0 ? Math.floorDiv(a, b) : exact(Math.floorDiv((long) a, divisor(b)));
    }

    public static int modulo(int a, int b) {
        return Math.floorMod(a, divisor(b));
    }

    /** For counters that are known to be below a limit, and so cannot overflow. */
    public static int successor(int a) {
        return a + 1;
    }

    public static int within(int value, int min, int max) {
        if (value < min || value > max) {
            throw new RuleFault(say("{0} does not fit this variable, which holds {1} to {2}", value, min, max));
        }
        return value;
    }

    @Builtin("abs(int) -> int")
    public static int abs(int a) {
        return exact(Math.abs((long) a));
    }

    @Builtin("min(int, int) -> int")
    public static int smaller(int a, int b) {
        return Math.min(a, b);
    }

    @Builtin("max(int, int) -> int")
    public static int larger(int a, int b) {
        return Math.max(a, b);
    }

    @Builtin(".x(point) -> int")
    public static int across(int[] point) {
        return ListOps.item(point, 0);
    }

    @Builtin(".y(point) -> int")
    public static int down(int[] point) {
        return ListOps.item(point, 1);
    }
}
