package liege.check;

import java.util.List;
import liege.model.Example;
import liege.model.Problem;

/** The examples that could be read, and the problems in their files. */
public record Examples(List<Example> examples, List<Problem> problems) {}
