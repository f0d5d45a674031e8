package liege.rules.check;

import liege.model.Source;
import liege.rules.type.Type;

/** A local of a function, or a temporary that the checker made. Its type settles while the function is checked. */
public final class Local {
    final String name;

    /** What a snapshot calls it; unique in its function. */
    public final String key;

    final int index;
    final Source at;
    public Type type;

    public Local(String name, String key, int index, Type type, Source at) {
        this.name = name;
        this.key = key;
        this.index = index;
        this.type = type;
        this.at = at;
    }
}
