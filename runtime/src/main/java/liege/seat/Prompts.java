package liege.seat;

import java.util.Optional;
import liege.engine.View;

/** Asks a person for what pointing cannot say. An empty answer means that they gave up. */
public interface Prompts {
    Optional<Integer> number(String question, int suggested, int least, int most);

    Optional<String> text(String question, String suggested);

    /** The action with its open arguments filled in. */
    Optional<PartialAction> complete(PartialAction offer, View view);
}
