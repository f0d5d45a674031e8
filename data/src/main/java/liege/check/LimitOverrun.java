package liege.check;

import liege.model.Problem;
import liege.model.Source;

/** Ends the reading of a module that has passed a limit on its whole size, since going on would cost what the limit spares. */
final class LimitOverrun extends RuntimeException {
    private static final long serialVersionUID = 1L;

    private final transient Problem problem;

    LimitOverrun(Source source, String message) {
        super(message, null, false, false);
        problem = Problem.error(source, message);
    }

    Problem problem() {
        return problem;
    }
}
