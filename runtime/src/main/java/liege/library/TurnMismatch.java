package liege.library;

/** Why a turn does not continue a copy of a game. The copy is as it was. */
public final class TurnMismatch extends Exception {
    private static final long serialVersionUID = 1L;

    /** What is the matter. */
    public enum Cause {
        OTHER_GAME,
        /** The module's text is not the same in both. */
        OTHER_VERSION,
        /** The copy holds all that the turn does. */
        NOTHING_NEW,
        /** They hold different decisions after those that they share. */
        FORK,
        /** The turn decides for a seat that is played at this copy. */
        OWN_SEAT,
        /** This copy's rules refuse the next decision. */
        ILLEGAL,
        /** Its chance is not what its sender had committed to. */
        UNCHECKED
    }

    private final Cause why;
    private final int shared;

    TurnMismatch(Cause why, int shared) {
        super(why + " after " + shared + " decisions");
        this.why = why;
        this.shared = shared;
    }

    public Cause why() {
        return why;
    }

    /** How many decisions come before the place where they part. */
    public int shared() {
        return shared;
    }
}
