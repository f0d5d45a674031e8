package liege.rules.type;

/** Follows rules that were compiled to be traced. It must leave the game alone. */
public interface Tracer {
    /** A line is about to run, by its number in {@link liege.rules.check.Coverage#lines}; perhaps only to list options. */
    void ran(int line, boolean listing);

    /** The rules have said that a value is no secret. A list or a text is given as its hash. */
    default void declared(int value) {}

    /** One of {@link liege.rules.check.Coverage#probes} has been worked out, to yes or no if it is a question. */
    default void probed(int probe, boolean yes) {}

    /** The rules have said that there is a fight at a space. */
    default void fought(int space) {}
}
