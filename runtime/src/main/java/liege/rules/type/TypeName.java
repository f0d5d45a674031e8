package liege.rules.type;

import java.util.List;
import liege.model.Source;
import org.jspecify.annotations.Nullable;

/** A type as it was written. */
public sealed interface TypeName {
    record Named(String name, Source at) implements TypeName {}

    record Range(int min, int max) implements TypeName {}

    record ListOf(TypeName item) implements TypeName {}

    record MapOf(TypeName key, TypeName value) implements TypeName {}

    /** {@code formula(unit: piece) -> bool}; or with no result, {@code effects(space: space)}. */
    record Formula(List<Name> names, @Nullable TypeName result) implements TypeName {}

    record Name(Token name, TypeName type) {}

    /** Quoted words, and types whose ids all count as words, between bars. */
    record OneOf(List<Token> choices) implements TypeName {}
}
