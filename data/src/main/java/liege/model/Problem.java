package liege.model;

import java.util.List;
import java.util.Locale;

/**
 * Something wrong with a module, in a designer's words. An error stops play; a warning does not.
 *
 * @param repairs the plain ways to mend it, the likeliest first
 */
public record Problem(Severity severity, Source source, String message, List<Repair> repairs) {
    public Problem(Severity severity, Source source, String message) {
        this(severity, source, message, List.of());
    }

    /** How bad a problem is. */
    public enum Severity {
        ERROR,
        WARNING;

        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    public static Problem error(Source source, String message) {
        return new Problem(Severity.ERROR, source, message);
    }

    public static Problem warning(Source source, String message) {
        return new Problem(Severity.WARNING, source, message);
    }

    public Problem mendedBy(List<Repair> ways) {
        return new Problem(severity, source, message, List.copyOf(ways));
    }

    public boolean isError() {
        return severity == Severity.ERROR;
    }

    @Override
    public String toString() {
        return source + ": " + severity + ": " + message;
    }
}
