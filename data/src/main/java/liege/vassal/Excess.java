package liege.vassal;

/** Ends an import whose module expands beyond all reason. */
final class Excess extends RuntimeException {
    private static final long serialVersionUID = 1L;

    Excess(String message) {
        super(message);
    }
}
