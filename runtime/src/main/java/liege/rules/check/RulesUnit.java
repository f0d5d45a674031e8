package liege.rules.check;

import static liege.text.ProblemWords.say;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import liege.model.PackUse;
import liege.model.Source;
import liege.rules.run.Vocabulary;
import liege.rules.syntax.Declaration;
import liege.rules.syntax.Expr;
import liege.rules.type.Script;
import liege.rules.type.Variable;

/**
 * The declarations of one pack, or of the module's own rules. Fields are known as {@code name} or {@code holder.name}.
 * A unit's own names come before all others, so nothing that a later release adds can change its meaning.
 */
final class RulesUnit {
    /** The pack of the effects that every module has. With its hyphen it is a name that nothing can hide. */
    static final String GENERAL = "general-effects";

    /** The pack's id; empty for the module. */
    final String name;

    final Script script;
    final List<Declaration> declarations = new ArrayList<>();
    final Map<String, Declaration.Function> functions = new LinkedHashMap<>();
    final Map<String, Variable> variables = new LinkedHashMap<>();
    final Map<String, PackSetting> settings = new LinkedHashMap<>();

    /** The defaults of attributes that the module does not declare, and the fields that have a mistake. */
    final Map<String, TypedCode> constants = new LinkedHashMap<>();

    /** The attributes that it reads and the module declares. */
    final Map<String, Vocabulary.Column> columns = new LinkedHashMap<>();

    /** The number in the module's rulebook of each topic that a pack cites. */
    final Map<String, String> citations = new HashMap<>();

    RulesUnit(Script script) {
        this.script = script;
        PackUse use = script.use();
        name = use == null ? "" : use.id();
    }

    boolean isGeneral() {
        return script.shared() && name.equals(GENERAL);
    }

    /** A call of one of the general pack's functions. */
    static Expr.Call general(String function, Source at, Expr... arguments) {
        return new Expr.Call(
                function,
                Stream.concat(Stream.of(new Expr.Name(GENERAL, at)), Stream.of(arguments))
                        .toList(),
                true,
                at);
    }

    <T extends Declaration> List<T> declared(Class<T> sort) {
        return declarations.stream().filter(sort::isInstance).map(sort::cast).toList();
    }

    /** Where to report what the module must supply. */
    Source blame(Source declaration) {
        PackUse use = script.use();
        return use == null ? declaration : use.source();
    }

    String title() {
        return name.isEmpty() ? say("the module's rules") : say("the pack {0}", name);
    }
}
