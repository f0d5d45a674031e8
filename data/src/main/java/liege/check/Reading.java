package liege.check;

import java.util.List;
import liege.model.Module;
import liege.model.Problem;

/** As much of a module as could be read, and its problems in the order of their places. */
public record Reading(Module module, List<Problem> problems) {
    public boolean hasErrors() {
        return problems.stream().anyMatch(Problem::isError);
    }
}
