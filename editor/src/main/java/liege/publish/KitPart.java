package liege.publish;

/** What a kit can hold. */
public enum KitPart {
    /** The first sheet: the contents, a ruler, and a target for lining up the backs. */
    COVER,
    CARDS,
    COUNTERS,
    MAPS,
    SETUP,
    RULEBOOK
}
