package liege.rules.type;

import java.util.List;
import liege.model.Source;

/** A type as it was written. */
public sealed interface TypeName {
    record Named(String name, Source at) implements TypeName {}

    record Range(int min, int max) implements TypeName {}

    record ListOf(TypeName item) implements TypeName {}

    /** Quoted words, and types whose ids all count as words, between bars. */
    record OneOf(List<Token> choices) implements TypeName {}
}
