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
        OVERRIDE,
        CONSTANT,
        /** Written in YAML, or as a setting's default or an argument. */
        FORMULA
    }

    /**
     * A function that could not be read whole is broken: it can be called, and nothing more is said about it.
     *
     * @param name of an override, may be {@code pack.name}
     * @param unless of an effect: True where it would do nothing, or a text that says why its list may not be run
     */
    record Function(
            Role role,
            String name,
            List<Parameter> parameters,
            @Nullable TypeName result,
            @Nullable Expr unless,
            List<Stmt> body,
            boolean broken,
            Source at)
            implements Declaration {}

    record Parameter(
            Token name, @Nullable TypeName type, @Nullable Expr fallback) {}

    /**
     * A var, setting or attribute, as the keyword says, of the game or of each thing of the holder's type.
     *
     * @param names of a setting: those that its formula may use
     */
    record Field(
            String keyword,
            @Nullable Token holder,
            String name,
            List<TypeName.Name> names,
            @Nullable TypeName type,
            @Nullable Expr value,
            Audience seenBy,
            Source at)
            implements Declaration {}

    /** What a pack says of another. */
    enum Link {
        /** The module must list it. */
        NEEDS,
        /** It comes along, listed or not. */
        INCLUDES,
        /** The two cannot work together. */
        EXCLUDES
    }

    /** Another pack, by its id; the reason may be empty. */
    record OtherPack(Link link, String name, String reason, Source at) implements Declaration {}

    /** Another default for a setting of another pack. */
    record Default(String pack, String name, Expr value, Source at) implements Declaration {}
}
