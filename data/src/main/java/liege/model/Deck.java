package liege.model;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A deck of cards. It starts shuffled and face down, with an empty discard pile.
 *
 * @param back the layout of the cards' backs
 */
public record Deck(
        String id,
        String name,
        @Nullable String owner,
        @Nullable String back,
        List<Card> cards,
        Source source) {}
