package liege.model;

import java.util.List;
import java.util.Map;

/** What piece kinds and cards have in common. Ids are unique among all of them in a module. */
public sealed interface Kind permits PieceKind, Card {
    String id();

    String name();

    /** How many there are, for each owner. */
    int count();

    /** At least one; the first is the one it starts on, and is called {@code front} unless the module names it. */
    List<Face> faces();

    /** As written, with the declared defaults filled in. */
    Map<String, Object> attributes();

    Source source();
}
