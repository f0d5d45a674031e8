package liege.rules.run;

import java.util.List;
import liege.rules.type.Type;

/** A point where a function can be suspended, with the locals that are kept for it. */
public record WaitPoint(String name, List<Kept> kept) {
    /** A local, by what a snapshot calls it. */
    public record Kept(String key, Type type) {}
}
