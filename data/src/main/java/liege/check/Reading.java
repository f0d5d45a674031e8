package liege.check;

import java.util.List;
import liege.model.Module;
import liege.model.Problem;

/**
 * As much of a module as could be read, and its problems in the order of their places.
 *
 * @param idsKnown whether no id can have been lost to an error, so that the rules can be checked against them
 */
public record Reading(Module module, List<Problem> problems, boolean idsKnown) {
    public boolean hasErrors() {
        return problems.stream().anyMatch(Problem::isError);
    }
}
