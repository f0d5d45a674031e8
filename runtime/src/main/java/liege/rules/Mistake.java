package liege.rules;

import liege.model.Problem;
import liege.model.Source;

/** Stops the reading or checking of one statement, which is then reported and passed over. */
final class Mistake extends RuntimeException {
    private static final long serialVersionUID = 1L;
    private final transient Problem problem;

    Mistake(Source at, String message) {
        super(message, null, false, false);
        problem = Problem.error(at, message);
    }

    Problem problem() {
        return problem;
    }
}
