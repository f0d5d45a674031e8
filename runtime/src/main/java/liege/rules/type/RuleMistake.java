package liege.rules.type;

import liege.model.Problem;
import liege.model.Source;

/** Stops the reading or checking of one statement, which is then reported and passed over. */
public final class RuleMistake extends RuntimeException {
    private static final long serialVersionUID = 1L;
    private final transient Problem problem;

    public RuleMistake(Source at, String message) {
        super(message, null, false, false);
        problem = Problem.error(at, message);
    }

    public Problem problem() {
        return problem;
    }
}
