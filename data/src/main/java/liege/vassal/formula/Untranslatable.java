package liege.vassal.formula;

/** An expression has no formula. The message says why. */
public final class Untranslatable extends RuntimeException {
    private static final long serialVersionUID = 1L;

    public Untranslatable(String why) {
        super(why, null, false, false);
    }
}
