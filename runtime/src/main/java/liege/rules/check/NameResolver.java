package liege.rules.check;

import static liege.text.ProblemWords.say;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.Stream;
import liege.model.Audience;
import liege.model.Source;
import liege.rules.run.JavaCall;
import liege.rules.run.Signature;
import liege.rules.run.ValueCoding;
import liege.rules.run.Vocabulary;
import liege.rules.syntax.Declaration;
import liege.rules.syntax.Expr;
import liege.rules.type.RuleMistake;
import liege.rules.type.Secrecy;
import liege.rules.type.Type;
import liege.rules.type.Type.Basic;
import liege.rules.type.TypeFit;
import liege.rules.type.Variable;
import liege.text.Spelling;
import org.jspecify.annotations.Nullable;

/** Resolves names, and what follows a dot, for reading and for assignment. */
final class NameResolver {
    /** Something that can be assigned to, once its steps have run. */
    record Target(List<Step> steps, TypedCode current, Function<Code, Step> write) {}

    private final FunctionScope body;

    NameResolver(FunctionScope body) {
        this.body = body;
    }

    private Vocabulary vocabulary() {
        return body.checker.vocabulary;
    }

    TypedCode name(Expr.Name name) {
        Local local = body.local(name.name());
        if (local != null) {
            return local.type == Basic.UNKNOWN
                    ? TypedCode.ERROR
                    : new TypedCode(new Code.Load(local, name.at()), local.type);
        }
        TypedCode global = global(name.name(), name.at());
        if (global == null) {
            throw new RuleMistake(name.at(), say("nothing is called \"{0}\"{1}", name.name(), hint(name.name())));
        }
        return global;
    }

    private @Nullable TypedCode global(String name, Source at) {
        TypedCode own = inUnit(body.unit, name, at);
        Type.Word list = body.unit.script.shared() ? null : vocabulary().lists.get(name);
        Vocabulary.Constant constant = vocabulary().constants.get(name);
        if (own != null) {
            return own;
        } else if (list != null) {
            return TypedCode.constant(
                    list.words().stream().mapToInt(vocabulary()::word).toArray(), new Type.ListOf(list));
        }
        return constant == null ? null : TypedCode.constant(constant.value(), constant.type());
    }

    private @Nullable TypedCode inUnit(RulesUnit unit, String name, Source at) {
        Variable variable = unit.variables.get(name);
        Declaration.Function constant = unit.functions.get(name);
        if (variable != null) {
            return read(variable, Code.FALSE, at);
        } else if (constant != null && constant.role() == Declaration.Role.CONSTANT) {
            return body.calls.result(
                    body.checker.routines.instance(unit, constant, List.of(), at), List.of(), at, true);
        }
        PackSetting setting = unit.settings.get(name);
        return setting == null ? unit.constants.get(name) : setting.read(body, null, at);
    }

    /** Whether an expression is a local, a variable or a setting that holds a formula, or an item of a list of them. */
    boolean namesFormula(Expr expr) {
        return TypeFit.core(declaredType(expr instanceof Expr.Index item ? item.list() : expr)) instanceof Type.Formula;
    }

    private Type declaredType(Expr expr) {
        RulesUnit unit = expr instanceof Expr.Member member ? pack(member.holder()) : body.unit;
        String name =
                expr instanceof Expr.Member member ? member.name() : expr instanceof Expr.Name lone ? lone.name() : "";
        Local local = expr instanceof Expr.Name ? body.local(name) : null;
        Object field = unit == null ? null : field(unit, name);
        if (local != null) {
            return local.type;
        }
        return field instanceof Variable variable
                ? variable.type()
                : field instanceof PackSetting setting ? setting.type : Basic.UNKNOWN;
    }

    /** The pack that an expression names, unless something nearer has that name. */
    @Nullable
    RulesUnit pack(Expr holder) {
        return pack(qualifier(holder));
    }

    /** The setting that each thing of a type has under this name, if that is what the name means. */
    @Nullable
    PackSetting setting(Type holder, String name) {
        return meaning(holder, name) instanceof PackSetting setting ? setting : null;
    }

    private String hint(String name) {
        if (body.isFormula()
                && Spelling.closest(name, body.localNames()).isEmpty()
                && plainHint(name).isEmpty()) {
            return body.localNames().isEmpty()
                    ? ""
                    : say("; this formula can use {0}", String.join(", ", body.localNames()));
        }
        return plainHint(name);
    }

    private String plainHint(String name) {
        List<String> known = new ArrayList<>(body.localNames());
        Stream.of(body.unit.variables, body.unit.settings, vocabulary().constants, vocabulary().lists)
                .forEach(names -> known.addAll(names.keySet()));
        body.unit.functions.values().stream()
                .filter(each -> each.role() == Declaration.Role.CONSTANT)
                .forEach(each -> known.add(each.name()));
        known.addAll(List.of("True", "False", "None"));
        String id = name.replace('_', '-');
        if (vocabulary().namedTypes().stream().anyMatch(type -> vocabulary().number(type, id) >= 0)) {
            return say("; an id goes in quotes, as in \"{0}\"", id);
        } else if (vocabulary().options.containsKey(name)) {
            return say("; did you mean options.{0}?", name);
        } else if (body.unit.functions.containsKey(name)
                || vocabulary().builtins.containsKey(name)) {
            return say("; to call the function, add brackets");
        }
        return body.checker.units.stream()
                .filter(unit ->
                        !unit.name.isEmpty() && (unit.variables.containsKey(name) || unit.settings.containsKey(name)))
                .findFirst()
                .map(unit -> say("; did you mean {0}.{1}?", Vocabulary.name(unit.name), name))
                .orElseGet(() -> Spelling.suggest(name, known));
    }

    /** The name before a dot, if it is neither a local nor a global, so that it may be a pack or "options". */
    private String qualifier(Expr holder) {
        return holder instanceof Expr.Name name
                        && body.local(name.name()) == null
                        && !body.unit.settings.containsKey(name.name())
                        && global(name.name(), name.at()) == null
                ? name.name()
                : "";
    }

    private @Nullable RulesUnit pack(String qualifier) {
        return body.checker.units.stream()
                .filter(unit -> !qualifier.isEmpty()
                        && (Vocabulary.name(unit.name).equals(qualifier)
                                || (unit.isGeneral() && qualifier.equals(RulesUnit.GENERAL))))
                .findFirst()
                .orElse(null);
    }

    TypedCode member(Expr.Member member) {
        String qualifier = qualifier(member.holder());
        RulesUnit pack = pack(qualifier);
        if (qualifier.equals("options")) {
            return option(member);
        } else if (pack != null) {
            TypedCode found = inUnit(pack, member.name(), member.at());
            if (found == null) {
                List<String> known = Stream.concat(pack.variables.keySet().stream(), pack.settings.keySet().stream())
                        .toList();
                throw new RuleMistake(
                        member.at(),
                        say(
                                "{0} has no variable or setting \"{1}\"{2}",
                                pack.title(), member.name(), Spelling.suggest(member.name(), known)));
            }
            return found;
        }
        TypedCode holder = body.values.value(member.holder());
        return holder.failed() ? TypedCode.ERROR : property(holder, member);
    }

    private TypedCode option(Expr.Member member) {
        Vocabulary.Chosen chosen = vocabulary().options.get(member.name());
        if (chosen == null) {
            throw new RuleMistake(
                    member.at(),
                    say(
                            "no option \"{0}\"{1}",
                            member.name(),
                            Spelling.suggest(member.name(), vocabulary().options.keySet())));
        }
        Type type = vocabulary().type(chosen.option().type());
        return TypedCode.constant(
                body.checker.values.read(ValueCoding.written(chosen.value(), member.at()), type), type);
    }

    /** What a name after a dot means: the unit's own field, the module's attribute, a builtin, or another unit's field. */
    private @Nullable Object meaning(Type holder, String name) {
        String key = holder.spelt() + "." + name;
        if (holder.equals(Type.LOOK) && !vocabulary().facts.containsKey(key)) {
            return printedOnAFace(name);
        }
        Signature builtin = vocabulary().builtins.getOrDefault("." + name, List.of()).stream()
                .filter(each -> TypeFit.fits(holder, each.parameters().get(0)))
                .findFirst()
                .orElse(null);
        Stream<Object> near = Stream.of(
                field(body.unit, key),
                body.unit.script.shared() ? null : vocabulary().attributes.get(key),
                vocabulary().facts.get(key),
                builtin);
        return Stream.concat(near, body.checker.units.stream().map(unit -> field(unit, key)))
                .filter(Objects::nonNull)
                .findFirst()
                .orElse(null);
    }

    /** A piece's attributes are kept with a row for each look. */
    private @Nullable Object printedOnAFace(String name) {
        Object meaning = meaning(Type.PIECE, name);
        boolean attribute =
                meaning instanceof Vocabulary.Column && !vocabulary().facts.containsKey("piece." + name);
        return attribute || meaning instanceof TypedCode ? meaning : null;
    }

    private static @Nullable Object field(RulesUnit unit, String key) {
        return Stream.of(unit.variables, unit.columns, unit.settings, unit.constants)
                .<Object>map(fields -> fields.get(key))
                .filter(Objects::nonNull)
                .findFirst()
                .orElse(null);
    }

    private TypedCode property(TypedCode holder, Expr.Member member) {
        Source at = member.at();
        if (holder.type() == Basic.NONE) {
            return body.unknown(at, say("what has this .{0}", member.name()));
        }
        Object meaning = meaning(holder.type(), member.name());
        Code thing = CallChecker.present(holder, at);
        if (meaning instanceof Vocabulary.Column || meaning instanceof TypedCode) {
            body.routine.attributes.add(
                    holder.type().spelt().replaceAll("^(kind|look)$", "piece") + "." + member.name());
        }
        if (meaning instanceof Variable variable) {
            return read(variable, thing, at);
        } else if (meaning instanceof PackSetting setting) {
            return setting.read(body, holder, at);
        } else if (meaning instanceof Signature builtin) {
            return new TypedCode(new Code.Invoke(builtin.target(), List.of(thing), at), builtin.result());
        } else if (meaning instanceof TypedCode constant) {
            return new TypedCode(new Code.Block(List.of(new Step.Do(thing)), constant.code()), constant.type());
        } else if (meaning instanceof Vocabulary.Column column) {
            List<Signature> through = column.row() == null || holder.type().equals(Type.LOOK)
                    ? null
                    : vocabulary().builtins.get("." + column.row());
            Code row = through == null ? thing : new Code.Invoke(through.get(0).target(), List.of(thing), at);
            TypedCode table = TypedCode.constant(body.checker.table(column), Basic.UNKNOWN);
            Code value = body.op(column.type().isArray() ? "row" : "at", at, table, new TypedCode(row, Type.INT));
            if (vocabulary().hidingPlaces.contains(holder.type().spelt() + "." + member.name())) {
                value = new Code.Invoke(JavaCall.op("marked").with(Secrecy.HIDING_PLACE), List.of(value), at);
            }
            return new TypedCode(value, column.type());
        }
        throw missing(holder.type(), member);
    }

    private RuleMistake missing(Type holder, Expr.Member member) {
        Set<String> keys = new TreeSet<>(vocabulary().builtinNames());
        keys.addAll(vocabulary().attributes.keySet());
        body.checker.units.forEach(unit ->
                Stream.of(unit.variables, unit.columns, unit.settings).forEach(fields -> keys.addAll(fields.keySet())));
        List<String> known = keys.stream()
                .map(key -> key.substring(key.indexOf('.') + 1))
                .filter(name -> meaning(holder, name) != null)
                .distinct()
                .sorted()
                .toList();
        String hint = Spelling.suggest(member.name(), known);
        return new RuleMistake(
                member.at(),
                say(
                        "{0} has no \"{1}\"{2}",
                        holder.describe(),
                        member.name(),
                        hint.isEmpty() && !known.isEmpty()
                                ? say(
                                        "; it has {0}, and \"var {1}.{2}\" at the left margin would add it",
                                        String.join(", ", known), holder.spelt(), member.name())
                                : hint));
    }

    TypedCode read(Variable variable, Code thing, Source at) {
        boolean secret = variable.seenBy() != Audience.ALL;
        Code address = secret || isOfASpace(variable)
                ? Code.op(
                        "secretAddress",
                        at,
                        thing,
                        new Code.Const(body.checker.storage.variables.indexOf(variable)),
                        new Code.Const(variable.stride()),
                        new Code.Const(variable.base()))
                : address(variable, thing, at);
        JavaCall read = JavaCall.op(variable.type().isArray() ? "arrayCell" : "cell")
                .with(secret ? Secrecy.SECRET : Secrecy.NONE);
        return new TypedCode(new Code.Invoke(read, List.of(address), at), variable.type());
    }

    private static boolean isOfASpace(Variable variable) {
        Type.Id holder = variable.holder();
        return holder != null && holder.name().equals("space");
    }

    private static Code address(Variable variable, Code thing, Source at) {
        return variable.holder() == null
                ? new Code.Const(variable.base())
                : Code.op("address", at, thing, new Code.Const(variable.stride()), new Code.Const(variable.base()));
    }

    /** The variable or property that an expression names, or null if it names a local or nothing yet. */
    @Nullable
    Target target(Expr expr) {
        if (expr instanceof Expr.Name name) {
            return body.local(name.name()) != null || inUnit(body.unit, name.name(), name.at()) == null
                    ? null
                    : target(body.unit, name.name(), name.at());
        }
        if (!(expr instanceof Expr.Member member)) {
            throw new RuleMistake(expr.at(), say("only a name, a property or an item of a list can be given a value"));
        }
        RulesUnit pack = pack(qualifier(member.holder()));
        if (pack != null || qualifier(member.holder()).equals("options")) {
            member(member);
            return target(
                    pack == null ? body.unit : pack,
                    pack == null ? "options." + member.name() : member.name(),
                    member.at());
        }
        Source at = member.at();
        List<Step> steps = new ArrayList<>();
        TypedCode given = body.values.value(member.holder());
        TypedCode holder = new TypedCode(body.hold(given, steps, at), given.type());
        TypedCode current = holder.failed() ? TypedCode.ERROR : property(holder, member);
        Code thing = CallChecker.present(holder, at);
        Object meaning = current.failed() ? null : meaning(holder.type(), member.name());
        if (meaning instanceof Variable variable) {
            return new Target(steps, current, value -> write(variable, thing, value, at));
        }
        Signature setter = vocabulary().builtins.getOrDefault("=" + member.name(), List.of()).stream()
                .filter(each -> meaning instanceof Signature
                        && TypeFit.fits(holder.type(), each.parameters().get(0)))
                .findFirst()
                .orElse(null);
        if (setter == null && !current.failed()) {
            String hint = List.of("space", "piece", "pieces").contains(member.name())
                    ? say("; use move(piece, space) or remove(piece)")
                    : say("; declare a \"var\" for what changes");
            throw new RuleMistake(
                    at,
                    say(
                                    "the {0} of {1} cannot be assigned",
                                    member.name(), holder.type().describe())
                            + hint);
        }
        return new Target(
                steps,
                current,
                value -> new Step.Do(
                        setter == null
                                ? value
                                : body.combine(
                                        List.of(
                                                new TypedCode(thing, holder.type()),
                                                new TypedCode(value, current.type())),
                                        at,
                                        codes -> new Code.Invoke(setter.target(), codes, at))));
    }

    private Target target(RulesUnit unit, String name, Source at) {
        Variable variable = unit.variables.get(name);
        TypedCode setting = unit.constants.get(name);
        if (setting != null && setting.failed()) {
            return new Target(List.of(), TypedCode.ERROR, Step.Do::new);
        } else if (variable == null) {
            throw new RuleMistake(
                    at, say("\"{0}\" is fixed for the whole game; declare a \"var\" for what changes", name));
        }
        return new Target(List.of(), read(variable, Code.FALSE, at), value -> write(variable, Code.FALSE, value, at));
    }

    Step write(Variable variable, Code thing, Code value, Source at) {
        body.routine.assigned.add(variable.name());
        Code checked = variable.type() instanceof Type.Whole range && !range.equals(Type.INT)
                ? Code.op("within", at, value, new Code.Const(range.min()), new Code.Const(range.max()))
                : value;
        JavaCall write = JavaCall.op(variable.type().isArray() ? "setArrayCell" : "setCell")
                .changing();
        return new Step.Do(new Code.Invoke(write, List.of(checked, address(variable, thing, at)), at));
    }
}
