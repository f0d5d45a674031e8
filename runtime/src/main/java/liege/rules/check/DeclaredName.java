package liege.rules.check;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import liege.model.RuleData;
import liege.model.RulesFile;
import liege.model.Source;
import liege.model.Value;
import liege.rules.run.Vocabulary;
import liege.rules.syntax.FormulaParser;
import liege.rules.type.RuleMistake;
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

    /** Its parameters, as the names that a formula of it may use. */
    public List<Type.Name> names() {
        return parameters.stream()
                .map(each -> new Type.Name(each.name(), each.type()))
                .toList();
    }

    /** The variables that YAML declares, whatever is wrong with their types. */
    public static List<DeclaredName> in(RuleData written, Vocabulary vocabulary) {
        List<DeclaredName> variables = new ArrayList<>();
        for (RuleData.GameVariable variable : written.variables()) {
            Value.Scalar of = variable.of();
            Value fallback = variable.fallback();
            variables.add(new DeclaredName(
                    Role.VAR,
                    of == null ? null : of.text(),
                    Vocabulary.name(variable.id()),
                    type(variable.type(), vocabulary),
                    fallback == null ? null : DeclarationSkimmer.plain(fallback),
                    List.of(),
                    variable.name(),
                    variable.source()));
        }
        return variables;
    }

    private static Type type(Value written, Vocabulary vocabulary) {
        try {
            return vocabulary.type(FormulaParser.type(written));
        } catch (RuleMistake unknownType) {
            return Type.Basic.ERROR;
        }
    }

    /** The effects "set" and "add", which no file declares. Any text will do for each of their values. */
    public static List<DeclaredName> variableEffects() {
        Source at = Source.of("");
        return VariableEffects.KEYS.entrySet().stream()
                .sorted(Map.Entry.comparingByKey())
                .map(effect -> new DeclaredName(
                        Role.EFFECT,
                        null,
                        effect.getKey(),
                        Type.Basic.VOID,
                        null,
                        effect.getValue().stream()
                                .map(key -> new DeclaredName(
                                        Role.PARAMETER, null, key, Type.Basic.TEXT, "", List.of(), "", at))
                                .toList(),
                        "",
                        at))
                .toList();
    }

    /** All that can be read of a file, whatever is wrong with the rest. */
    public static List<DeclaredName> in(RulesFile file, Vocabulary vocabulary) {
        return new DeclarationSkimmer(file, vocabulary).declared();
    }
}
