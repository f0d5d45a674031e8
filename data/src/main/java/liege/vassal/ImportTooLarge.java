package liege.vassal;

/** Ends an import whose module expands beyond all reason. */
final class ImportTooLarge extends RuntimeException {
    private static final long serialVersionUID = 1L;

    ImportTooLarge(String message) {
        super(message);
    }
}
