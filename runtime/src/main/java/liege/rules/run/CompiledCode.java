package liege.rules.run;

/** What the generated class does for the machine. */
public interface CompiledCode {
    /** Goes on with the function that waits at this point, whose locals are on top of the current stack. */
    void resume(int wait, Machine machine);

    /** Runs the body of the chosen option, where that is a function of its own. */
    void perform(int verb, Machine machine);

    /** Whether the supplied arguments meet the chosen option's condition. */
    boolean permits(int verb, Machine machine);
}
