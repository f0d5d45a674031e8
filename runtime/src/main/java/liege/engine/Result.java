package liege.engine;

import java.util.List;

/** How a game ended. A draw has no winners. */
public record Result(List<String> winners, String reason) {}
