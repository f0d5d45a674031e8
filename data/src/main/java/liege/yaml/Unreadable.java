package liege.yaml;

import liege.model.Problem;
import liege.model.Source;

/** Ends the reading of one YAML file. */
final class Unreadable extends Exception {
    private static final long serialVersionUID = 1L;

    private final transient Problem problem;

    Unreadable(Source source, String message) {
        super(message);
        problem = Problem.error(source, message);
    }

    Problem problem() {
        return problem;
    }
}
