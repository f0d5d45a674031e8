package liege.rules.check;

import java.util.List;
import liege.model.Source;
import liege.rules.type.Verb;
import org.jspecify.annotations.Nullable;

/** A checked statement. */
public sealed interface Step {
    record Set(Local local, Code value) implements Step {}

    record Do(Code value) implements Step {}

    record If(Code test, List<Step> yes, List<Step> no) implements Step {}

    /**
     * Repeats until it is broken out of.
     *
     * @param paid whether its rounds are paid for by what it calls, which also brings it to an end
     * @param rounds the local that counts them, if it goes through a list of numbers
     */
    record Loop(
            List<Step> body,
            Source at,
            boolean paid,
            @Nullable Local rounds) implements Step {
        Loop(List<Step> body, Source at) {
            this(body, at, false, null);
        }
    }

    record Break() implements Step {}

    record Continue() implements Step {}

    record Return(@Nullable Code value) implements Step {}

    /** Follows a call that never returns. */
    record Stop() implements Step {}

    /** Steps that may not wait and, if strict, may not change the game; the place is for messages. */
    record Quiet(String place, boolean strict, List<Step> body) implements Step {}

    record Choose(Code seat, Code prompt, List<Step> listing, List<Step> otherwise, Source at) implements Step {}

    /**
     * An option. Its body runs in the function that chooses, or is lifted into a routine of its own.
     *
     * @param captured the locals recorded with each listing of it, filled in by {@link Liveness}
     */
    record Option(
            Verb verb,
            List<Code> listed,
            List<Local> open,
            @Nullable Routine condition,
            List<Step> body,
            @Nullable Routine lifted,
            List<Local> captured,
            Source at)
            implements Step {}

    record Explain(Verb verb, List<Local> open, List<Step> body) implements Step {}

    /** Starts a line of play, with copies of the locals that it needs. */
    record Fork(Routine line, Source at) implements Step {}

    /** Waits for the lines of play that were started. */
    record Join(Source at) implements Step {}
}
