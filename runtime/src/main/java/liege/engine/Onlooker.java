package liege.engine;

import liege.rules.type.Variable;

/** Follows what the rules read that may be a secret, also while they list options or only try something. */
interface Onlooker {
    /** Stands for every owner. */
    int ANYBODY = -2;

    /** How much of a place is read. */
    enum Extent {
        COUNT,
        TOP,
        ORDER
    }

    /** The rules looked at a piece's face or at a secret variable, and may act on what they saw. */
    void peeked(int piece);

    void peeked(Variable variable, int thing);

    default void lookedInto(int place, Extent extent) {}

    /** They looked for an owner's pieces all over the map. */
    default void surveyed(int owner) {}

    /** They asked where a piece is. */
    default void located(int piece) {}

    /** They asked for what a piece's back shows: its owner or its deck. */
    default void glanced(int piece) {}

    default void shuffled(int piece) {}
}
