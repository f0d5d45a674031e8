package liege.publish;

/** What a kit can hold. */
public enum KitPart {
    /** The first sheet: the contents, a ruler, and a target for lining up the backs. */
    COVER,
    CARDS,
    COUNTERS,
    MAPS,
    SETUP,
    /** The designer's own, and the free table's charts. */
    RULEBOOK,
    /** The rules as they are set, unless the designer's own book includes them. */
    RULES,
    AID
}
