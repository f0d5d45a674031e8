package liege.rules.syntax;

import java.util.List;
import liege.model.Audience;
import liege.model.Source;
import liege.rules.type.Token;
import liege.rules.type.TypeName;
import org.jspecify.annotations.Nullable;

/** Something written at the left margin of a rules file. */
public sealed interface Declaration {
    String name();

    Source at();

    /** What a function is declared as. A constant is a function with no brackets. */
    enum Role {
        DEF,
        HOOK,
        ON,
        EFFECT,
        CONSTANT
    }

    /** A function that could not be read whole is broken: it can be called, and nothing more is said about it. */
    record Function(
            Role role,
            String name,
            List<Parameter> parameters,
            @Nullable TypeName result,
            List<Stmt> body,
            boolean broken,
            Source at)
            implements Declaration {}

    record Parameter(
            Token name, @Nullable TypeName type, @Nullable Expr fallback) {}

    /** A var, setting or attribute, as the keyword says, of the game or of each thing of the holder's type. */
    record Field(
            String keyword,
            @Nullable Token holder,
            String name,
            @Nullable TypeName type,
            @Nullable Expr value,
            Audience seenBy,
            Source at)
            implements Declaration {}

    /** The id of a pack that this one cannot do without. */
    record Needs(String name, Source at) implements Declaration {}
}
