package liege.rules.check;

import java.util.List;
import liege.model.RulesFile;
import liege.model.Source;
import liege.rules.run.Vocabulary;
import liege.rules.type.Type;
import org.jspecify.annotations.Nullable;

/**
 * Something that a rules file declares, as a form or a list of completions needs it.
 *
 * @param holder the type of thing that has one each, such as {@code seat}
 * @param type of its value or result; {@code UNKNOWN} where none is written, {@code ERROR} where it names no type
 * @param fallback its default as YAML would say it: a text, which is empty for None and starts with "=" for a formula, a
 *     list or a map; null if it has none
 * @param parameters a function's, or the names that a setting's formula may use
 * @param description the comment above it or beside it
 */
public record DeclaredName(
        Role role,
        @Nullable String holder,
        String name,
        Type type,
        @Nullable Object fallback,
        List<DeclaredName> parameters,
        String description,
        Source at) {
    /** The word that declares it. A constant and a parameter have none. */
    public enum Role {
        NEEDS,
        INCLUDES,
        EXCLUDES,
        DEFAULT,
        OVERRIDE,
        SETTING,
        ATTRIBUTE,
        VAR,
        HOOK,
        EFFECT,
        DEF,
        ON,
        CONSTANT,
        PARAMETER
    }

    /** Its name as YAML spells it. */
    public String id() {
        return EffectCalls.id(name);
    }

    /** All that can be read of a file, whatever is wrong with the rest. */
    public static List<DeclaredName> in(RulesFile file, Vocabulary vocabulary) {
        return new DeclarationSkimmer(file, vocabulary).declared();
    }
}
