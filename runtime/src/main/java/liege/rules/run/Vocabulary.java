package liege.rules.run;

import static liege.text.ProblemWords.say;

import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Supplier;
import java.util.stream.Stream;
import liege.model.GameOption;
import liege.model.RuleData;
import liege.model.Source;
import liege.model.TableFormula;
import liege.model.Value;
import liege.model.ValueType;
import liege.rules.type.Builtin;
import liege.rules.type.RuleMistake;
import liege.rules.type.Secrecy;
import liege.rules.type.Token;
import liege.rules.type.Type;
import liege.rules.type.TypeName;
import org.jspecify.annotations.Nullable;

/** All that rules may name besides their own declarations: one module's ids, attributes and options, and the builtins. */
public final class Vocabulary {
    /**
     * A fact about each thing of a type, fixed for the game.
     *
     * @param row the name of the builtin property that gives a thing's row, if that is not the thing's own number
     * @param values by row, held as rules hold them; null where a thing has none
     */
    public record Column(Type type, @Nullable String row, Supplier<Stream<@Nullable Object>> values) {
        public Column(Type type, @Nullable String row, List<@Nullable Object> values) {
            this(type, row, values::stream);
        }
    }

    public record Constant(Type type, Object value) {}

    public record Chosen(GameOption option, Object value) {}

    /** The types that give way, in a module's own rules, to its list of the same name. */
    private static final Set<String> YIELDING = Set.of("modifier", "table", "result", "lasting");

    private final Map<String, List<String>> ids = new LinkedHashMap<>();
    private final Map<String, Map<String, Integer>> numbers = new HashMap<>();
    private final List<String> words = new ArrayList<>();
    private final Map<String, Integer> wordNumbers = new HashMap<>();
    private final Secrecy faces;

    /** The facts that give a place whose pieces not everybody sees, such as {@code seat.hand}. */
    public final Set<String> hidingPlaces = new HashSet<>();

    public final Map<String, Type.Word> lists = new LinkedHashMap<>();
    public final Map<String, Constant> constants = new LinkedHashMap<>();
    public final Map<String, Chosen> options = new LinkedHashMap<>();
    public final Map<String, List<Signature>> builtins = new TreeMap<>();
    public final Map<String, Column> facts = new LinkedHashMap<>();
    public final Map<String, Column> attributes = new LinkedHashMap<>();
    public final List<Value.Items> events = new ArrayList<>();

    /** The events and variables that YAML declares. */
    public RuleData ruleData = new RuleData(List.of(), List.of(), List.of(), List.of());

    /** The formulas and effects of the free table, each of which the engine can start. */
    public final List<TableFormula> tableFormulas = new ArrayList<>();

    /** The hooks that something lasts until, as they were written. */
    public final List<Value.Scalar> deadlines = new ArrayList<>();

    /** The effects of each of the tables' results. */
    public final List<Value.Items> results = new ArrayList<>();

    /** By the number of each formula that is held as a value: the types of the locals that it takes along. */
    public final List<List<Type>> carried = new ArrayList<>();

    private final Map<String, Integer> counts = new HashMap<>();

    /** @param faces what reading a face amounts to in this module */
    public Vocabulary(Secrecy faces) {
        this.faces = faces;
        builtins(ListOps.class);
        builtins(NumberOps.class);
        builtins(ModifierOps.class);
        unnamed(Type.EFFECTS, 0);
    }

    /** Declares a type of thing with these ids, numbered from 0. */
    public void ids(Type.Id type, List<String> names) {
        Map<String, Integer> byName = new HashMap<>();
        names.forEach(name -> byName.put(name, byName.size()));
        ids.put(type.name(), names);
        numbers.put(type.name(), byName);
        counts.put(type.name(), names.size());
    }

    /** Declares a type of thing that rules cannot name in quotes. */
    public void unnamed(Type.Id type, int count) {
        counts.put(type.name(), count);
    }

    /** Declares a module's list of words, as a type and as a constant. */
    public void list(String name, List<String> items) {
        items.forEach(this::word);
        lists.put(name(name), new Type.Word(items, true));
    }

    public void constant(String name, Type type, Object value) {
        constants.put(name(name), new Constant(type, value));
    }

    public void option(GameOption option, Object value) {
        options.put(name(option.id()), new Chosen(option, value));
    }

    /** Declares a property that every module has. */
    public void fact(Type.Id holder, String name, Column column) {
        facts.put(holder.name() + "." + name, column);
    }

    /** Declares one of this module's attributes. */
    public void attribute(Type.Id holder, String name, Column column) {
        attributes.put(holder.name() + "." + name(name), column);
    }

    /** Gives each kind's event, in the kinds' order. */
    public void events(List<Value.Items> byKind) {
        events.addAll(byKind);
    }

    /** Offers the {@link Builtin} methods of a class. */
    public void builtins(Class<?> owner) {
        Stream.of(owner.getDeclaredMethods())
                .sorted(Comparator.comparing(Method::getName))
                .forEach(method -> {
                    Builtin mark = method.getAnnotation(Builtin.class);
                    if (mark != null) {
                        for (String text : mark.value()) {
                            JavaCall target =
                                    new JavaCall(method, mark.changes(), mark.secret() ? faces : mark.secrecy());
                            Signature signature = Signature.parse(text, target, mark.ends());
                            builtins.computeIfAbsent(signature.name(), name -> new ArrayList<>())
                                    .add(signature);
                        }
                    }
                });
    }

    /** The names of the builtin functions, and of the builtin properties after a dot. */
    public Set<String> builtinNames() {
        Set<String> names = new TreeSet<>(builtins.keySet());
        names.removeIf(name -> !name.matches("\\.?[a-z_]+"));
        facts.keySet().forEach(key -> names.add(key.substring(key.indexOf('.'))));
        return names;
    }

    /** The type of all that may follow a dot, by the likes of {@code piece.owner} and {@code options.length}. */
    public Map<String, Type> properties() {
        Map<String, Type> all = new LinkedHashMap<>();
        attributes.forEach((key, column) -> all.put(key, column.type()));
        facts.forEach((key, column) -> all.putIfAbsent(key, column.type()));
        builtins.values().stream()
                .flatMap(List::stream)
                .filter(each ->
                        each.name().matches("\\.[a-z_]+") && each.parameters().size() == 1)
                .forEach(each -> all.putIfAbsent(each.parameters().get(0).spelt() + each.name(), each.result()));
        options.forEach((name, chosen) ->
                all.put("options." + name, type(chosen.option().type())));
        return all;
    }

    /** Whether every module's things of a type have a property of this name. */
    public boolean isBuiltin(Type.Id holder, String property) {
        return facts.containsKey(holder.name() + "." + name(property))
                || builtins.getOrDefault("." + name(property), List.of()).stream()
                        .anyMatch(each -> each.parameters().get(0).equals(holder));
    }

    public List<String> ids(Type.Id type) {
        return ids.getOrDefault(type.name(), List.of());
    }

    /** The number of the thing with this id, or -1. */
    public int number(Type.Id type, String id) {
        return numbers.getOrDefault(type.name(), Map.of()).getOrDefault(id, -1);
    }

    /** How many such things there are when a game starts. */
    public int count(Type.Id type) {
        return counts.getOrDefault(type.name(), 0);
    }

    /** The number of a word, given now if it has none. Words are added only while compiling. */
    public int word(String word) {
        return wordNumbers.computeIfAbsent(word, added -> {
            words.add(added);
            return words.size() - 1;
        });
    }

    /** The number of a word that the rules or the module use, or -1. */
    public int knownWord(String word) {
        return wordNumbers.getOrDefault(word, -1);
    }

    public String word(int number) {
        return words.get(number);
    }

    /** The type that rules see for a declared one. */
    public Type type(ValueType declared) {
        if (declared instanceof ValueType.ListOf list) {
            return new Type.ListOf(type(list.item()));
        } else if (declared instanceof ValueType.Whole) {
            return Type.INT;
        } else if (declared instanceof ValueType.Choice choice) {
            choice.words().forEach(this::word);
            return new Type.Word(choice.words(), true);
        } else if (declared instanceof ValueType.Reference reference) {
            return type(reference.target());
        }
        return declared instanceof ValueType.Flag ? Type.Basic.BOOL : Type.Basic.TEXT;
    }

    public List<Type.Name> names(List<TypeName.Name> written) {
        return written.stream()
                .map(each -> new Type.Name(each.name().text(), type(each.type())))
                .toList();
    }

    public static Type.Id type(ValueType.Target target) {
        String name = target.name().toLowerCase(Locale.ROOT);
        return new Type.Id(name.equals("piece") || name.equals("card") ? "kind" : name);
    }

    public Type type(TypeName written) {
        if (written instanceof TypeName.ListOf list) {
            return new Type.ListOf(type(list.item()));
        } else if (written instanceof TypeName.MapOf map) {
            return new Type.MapOf(type(map.key()), type(map.value()));
        } else if (written instanceof TypeName.Range range) {
            return new Type.Whole(range.min(), range.max());
        } else if (written instanceof TypeName.Formula formula) {
            TypeName result = formula.result();
            return new Type.Formula(names(formula.names()), result == null ? Type.Basic.VOID : type(result));
        } else if (written instanceof TypeName.Named named) {
            return type(named.name(), named.at());
        }
        List<String> choices = new ArrayList<>();
        for (Token choice : ((TypeName.OneOf) written).choices()) {
            Type type = choice.sort() == Token.Sort.TEXT
                    ? new Type.Word(List.of(choice.text()), true)
                    : type(choice.text(), choice.at());
            choices.addAll(
                    type instanceof Type.Id id ? ids(id) : type instanceof Type.Word word ? word.words() : List.of());
        }
        choices.forEach(this::word);
        return new Type.Word(choices, true);
    }

    public Type type(String name, Source at) {
        if (name.contains(".")) {
            Column attribute = attributes.get(name);
            return attribute != null && attribute.type() instanceof Type.Word ? attribute.type() : Type.WORD;
        }
        Type type = Type.named(name);
        if (YIELDING.contains(name) && lists.containsKey(name) && !at.inSharedPack()) {
            return lists.get(name);
        } else if (!(type instanceof Type.Id id) || counts.containsKey(id.name())) {
            return type;
        }
        Type list = lists.get(name);
        if (list == null) {
            Set<String> known = new TreeSet<>(List.of("int", "bool", "text", "point", "word", "card"));
            known.addAll(counts.keySet());
            known.addAll(lists.keySet());
            throw new RuleMistake(at, say("no type \"{0}\"; the types are {1}", name, String.join(", ", known)));
        }
        return list;
    }

    public List<Type.Id> namedTypes() {
        return ids.keySet().stream().map(Type.Id::new).toList();
    }

    /** An id as rules spell it, where a hyphen would be a minus. */
    public static String name(String id) {
        return id.replace('-', '_');
    }
}
