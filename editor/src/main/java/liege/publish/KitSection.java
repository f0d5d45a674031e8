package liege.publish;

import java.util.List;

/** Pages that belong together. If they are two-sided, each front is followed by its back. */
record KitSection(String name, boolean twoSided, List<KitPage> pages) {}
