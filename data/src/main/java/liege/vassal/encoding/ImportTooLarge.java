package liege.vassal.encoding;

/** Ends an import whose module expands beyond all reason. */
public final class ImportTooLarge extends RuntimeException {
    private static final long serialVersionUID = 1L;

    public ImportTooLarge(String message) {
        super(message);
    }
}
