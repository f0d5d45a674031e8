package liege.rules;

import java.util.List;

/** A point where a function can be suspended, with the locals that are kept for it. */
record Wait(String name, List<Local> kept) {}
