package liege.yaml;

/** An edit cannot be made, and the message says why in a designer's words. Nothing has changed. */
public final class Uneditable extends RuntimeException {
    private static final long serialVersionUID = 1L;

    public Uneditable(String message) {
        super(message);
    }
}
