package liege.rules;

import java.util.List;

/** A point where a function can be suspended, with the locals that are kept for it. */
record Wait(String name, List<Kept> kept) {
    /** A local, by what a snapshot calls it. */
    record Kept(String key, Type type) {}
}
