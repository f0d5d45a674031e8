package liege.check;

import static liege.text.ProblemWords.one;
import static liege.text.ProblemWords.say;

import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import liege.check.DefinedIds.Sort;
import liege.model.Source;
import liege.model.Term;
import liege.model.ValueType;
import liege.yaml.Node;

/** Reads declared types, and values of them. */
final class TypeReader {
    private static final Pattern RANGE = Pattern.compile("([+-]?\\d{1,18}) *\\.\\. *([+-]?\\d{1,18})");
    private static final String LIST_OF = "list of ";

    private final Map<String, ValueType> named = builtIn();
    private final Map<ValueType.Choice, Set<String>> wordsOf = new IdentityHashMap<>();
    private final DefinedIds names;
    private final ProblemList report;

    TypeReader(Map<String, List<Term>> lists, DefinedIds names, ProblemList report) {
        this.names = names;
        this.report = report;
        lists.forEach((id, terms) -> named.putIfAbsent(
                id, new ValueType.Choice(id, terms.stream().map(Term::id).toList())));
    }

    static Map<String, ValueType> builtIn() {
        Map<String, ValueType> types = new LinkedHashMap<>();
        types.put("boolean", new ValueType.Flag());
        types.put("integer", new ValueType.Whole(Integer.MIN_VALUE, Integer.MAX_VALUE));
        types.put("text", new ValueType.Text());
        types.put("color", new ValueType.Colour());
        for (ValueType.Target target : ValueType.Target.values()) {
            types.put(target.name().toLowerCase(Locale.ROOT), new ValueType.Reference(target));
        }
        return types;
    }

    /** The type of a declaration, which is either the type alone or a mapping with a {@code type}. */
    Optional<ValueType> declared(Field declaration) {
        Field field = declaration.node().orElse(null) instanceof Node.Mapping ? declaration.get("type") : declaration;
        if (field.node().orElse(null) instanceof Node.Sequence) {
            List<String> words = field.layers().get(field.layers().size() - 1).children().stream()
                    .map(Field::id)
                    .toList();
            return words.isEmpty() ? Optional.empty() : Optional.of(new ValueType.Choice(null, words));
        }
        return field.written()
                .flatMap(text -> text.startsWith(LIST_OF)
                        ? single(text.substring(LIST_OF.length()).strip(), field.valueSource())
                                .map(ValueType.ListOf::new)
                        : single(text, field.valueSource()));
    }

    private Optional<ValueType> single(String text, Source source) {
        Matcher range = RANGE.matcher(text);
        if (range.matches()) {
            long min = Long.parseLong(range.group(1));
            long max = Long.parseLong(range.group(2));
            if (min <= max && min >= Integer.MIN_VALUE && max <= Integer.MAX_VALUE) {
                return Optional.of(new ValueType.Whole((int) min, (int) max));
            }
            report.error(
                    source,
                    min > max
                            ? say("a range starts with its lower end: {0}..{1}", max, min)
                            : say("numbers go up to {0}", Integer.MAX_VALUE));
            return Optional.empty();
        }
        if (text.matches("\\[[\\p{L}\\p{M}\\p{N}_, -]+]")) {
            List<String> words = Stream.of(text.split("[\\[\\], ]+"))
                    .filter(word -> !word.isEmpty())
                    .distinct()
                    .toList();
            if (!words.isEmpty()) {
                return Optional.of(new ValueType.Choice(null, words));
            }
        }
        if (!named.containsKey(text) && !names.isDoubted(Sort.LIST)) {
            String hint = report.nearest(familiar(text), named.keySet());
            report.error(
                    source,
                    say("no type {0}", ProblemList.quote(text))
                            + (hint.isEmpty()
                                    ? say(
                                            "; use a range such as 1..5, words in [brackets], the name of a list, or {0}",
                                            ProblemList.either(builtIn().keySet()))
                                    : hint));
        }
        return Optional.ofNullable(named.get(text));
    }

    private static String familiar(String text) {
        return switch (text) {
            case "int", "number" -> "integer";
            case "bool", "flag" -> "boolean";
            case "string" -> "text";
            default -> text;
        };
    }

    /** Whether a value takes an attribute away rather than giving it one. */
    boolean isNone(ValueType type, Node node) {
        return node instanceof Node.Scalar scalar
                && scalar.text().equals("none")
                && !(type instanceof ValueType.Text || type instanceof ValueType.Flag)
                && !((type instanceof ValueType.ListOf list ? list.item() : type) instanceof ValueType.Choice choice
                        && words(choice).contains("none"));
    }

    /** The value that a node holds, or nothing and an error. */
    Optional<Object> value(ValueType type, Node node, String key) {
        if (type instanceof ValueType.ListOf list) {
            List<Node> items = node instanceof Node.Sequence sequence
                    ? sequence.items()
                    : node instanceof Node.Scalar scalar && scalar.isAbsent() ? List.of() : List.of(node);
            return Optional.of(items.stream()
                    .flatMap(item -> value(list.item(), item, key).stream())
                    .toList());
        }
        Optional<Object> value = node instanceof Node.Scalar scalar ? scalar(type, scalar) : Optional.empty();
        if (value.isEmpty()
                && !(type instanceof ValueType.Choice choice && choice.list() != null && names.isDoubted(Sort.LIST))) {
            String hint = type instanceof ValueType.Choice choice && node instanceof Node.Scalar scalar
                    ? report.nearest(scalar.text(), choice.words())
                    : "";
            report.error(node.source(), CheckSentences.wrong(ProblemList.quote(key), wanted(type), node) + hint);
        }
        return value;
    }

    private Optional<Object> scalar(ValueType type, Node.Scalar scalar) {
        String text = scalar.text();
        Optional<?> value = Optional.of(text);
        if (type instanceof ValueType.Flag) {
            value = Scalars.flag(text);
        } else if (type instanceof ValueType.Whole whole) {
            value = Scalars.number(text)
                    .filter(number -> number == Math.rint(number) && number >= whole.min() && number <= whole.max())
                    .map(Double::intValue);
        } else if (type instanceof ValueType.Colour) {
            value = Scalars.color(text);
        } else if (type instanceof ValueType.Choice choice) {
            value = value.filter(words(choice)::contains);
        } else if (type instanceof ValueType.Reference reference) {
            if (text.isEmpty()) {
                return Optional.empty();
            }
            names.checkLater(Sort.valueOf(reference.target().name()), text, scalar.source());
        }
        return value.map(Object.class::cast);
    }

    private Set<String> words(ValueType.Choice choice) {
        return wordsOf.computeIfAbsent(choice, each -> new HashSet<>(each.words()));
    }

    private static String wanted(ValueType type) {
        if (type instanceof ValueType.Whole whole) {
            return say("a whole number from {0} to {1}", whole.min(), whole.max());
        }
        if (type instanceof ValueType.Choice choice) {
            return choice.words().size() <= 12 && !choice.words().isEmpty()
                    ? ProblemList.either(choice.words())
                    : choice.list() == null
                            ? say("one of its declared words")
                            : say("a word of the list {0}", choice.list());
        }
        if (type instanceof ValueType.Reference reference) {
            return say("the id of {0}", one(reference.target().name().toLowerCase(Locale.ROOT)));
        }
        return type instanceof ValueType.Flag
                ? say("true or false")
                : type instanceof ValueType.Colour ? say("a colour such as \"#b83a32\"") : say("a text");
    }
}
