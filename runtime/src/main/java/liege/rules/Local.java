package liege.rules;

import liege.model.Source;

/** A local of a function, or a temporary that the checker made. Its type settles while the function is checked. */
final class Local {
    final String name;

    /** What a snapshot calls it; unique in its function. */
    final String key;

    final int index;
    final Source at;
    Type type;

    Local(String name, String key, int index, Type type, Source at) {
        this.name = name;
        this.key = key;
        this.index = index;
        this.type = type;
        this.at = at;
    }
}
