package liege.publish;

import java.util.List;

/** Pages that belong together. If they are two-sided, each front is followed by its back. */
record Section(String name, boolean twoSided, List<Page> pages) {}
