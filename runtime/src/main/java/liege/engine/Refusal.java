package liege.engine;

/** Something was asked of a game that it does not allow. Nothing has changed, and the message is the reason. */
public final class Refusal extends Exception {
    private static final long serialVersionUID = 1L;

    public Refusal(String reason) {
        super(reason);
    }
}
