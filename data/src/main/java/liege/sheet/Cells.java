package liege.sheet;

import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import liege.check.FormatKeys;
import liege.model.Attribute;
import liege.model.GameMap;
import liege.model.Module;
import liege.model.ValueType;
import org.jspecify.annotations.Nullable;

/** Reads cells as values of the module's types, and writes values as cells. */
final class Cells {
    static final String NONE = "none";
    static final ValueType FLAG = new ValueType.Flag();
    static final ValueType INTEGER = new ValueType.Whole(Integer.MIN_VALUE, Integer.MAX_VALUE);

    /** Spreadsheets save a boolean in the language of their menus. */
    private static final Set<String> TRUE =
            Set.of("true", "yes", "si", "sí", "verdadero", "vrai", "wahr", "vero", "verdadeiro", "waar");

    private static final Set<String> FALSE = Set.of("false", "no", "falso", "faux", "falsch", "onwaar");
    private static final Set<String> MARKED = Set.of("1", "x", "y", "on", "✓", "✔");
    private static final Set<String> UNMARKED = Set.of("0", "n", "off", "-");
    private static final Set<String> DASHES = Set.of("-", "–", "—");
    private static final int MOST_NEW_WORDS = 50;
    private static final Pattern WHOLE = Pattern.compile("[-+]?\\d{1,30}(\\.\\d{1,30})?([eE][-+]\\d\\d)?");
    private static final Pattern CODE = Pattern.compile("[-+]?0\\d.*|.*[eE].*");

    private final Module module;
    private final Sheet sheet;
    private final NumberFormats numbers;
    private final Map<ValueType, NameLookup> lexicons = new HashMap<>();
    private final Map<ValueType.Target, Map<String, String>> arriving;

    /** A reference may also name a thing that arrives with the workbook: those are given as names by id. */
    Cells(Module module, Sheet sheet, NumberFormats numbers, Map<ValueType.Target, Map<String, String>> arriving) {
        this.module = module;
        this.sheet = sheet;
        this.numbers = numbers;
        this.arriving = arriving;
    }

    NumberFormats numbers() {
        return numbers;
    }

    /** The cell for an attribute's value. An empty one stands for the default, so taking that away needs a word. */
    static String text(Attribute attribute, @Nullable Object value) {
        if (value instanceof List<?> items && !items.isEmpty()) {
            return items.stream().map(String::valueOf).collect(Collectors.joining(", "));
        }
        if (value == null || value instanceof List) {
            return attribute.fallback() == null || attribute.fallback().equals(value) ? "" : NONE;
        }
        return value.toString();
    }

    /** The narrowest type that holds a column. The format has no fractions, so those are kept as text. */
    ValueType infer(int column) {
        List<Sheet.Row> rows =
                sheet.rows().stream().filter(row -> !isBlank(FLAG, row, column)).toList();
        if (rows.stream()
                .map(row -> row.raw(column).toLowerCase(Locale.ROOT))
                .allMatch(word -> TRUE.contains(word) || FALSE.contains(word))) {
            return FLAG;
        }
        boolean whole = rows.stream()
                .allMatch(row -> numbers.whole(row, column).isPresent()
                        && !CODE.matcher(row.raw(column)).matches());
        return whole ? INTEGER : new ValueType.Text();
    }

    /** The rows whose cell is not of the type. */
    List<Sheet.Row> misfits(ValueType type, int column) {
        return sheet.rows().stream()
                .filter(row ->
                        !isBlank(type, row, column) && read(type, row, column).isEmpty() && !isNone(type, row, column))
                .toList();
    }

    /** People put a dash where there is no number. A formula's error is told apart, and says nothing of its column. */
    static boolean isBlank(ValueType type, Sheet.Row row, int column) {
        String cell = row.raw(column);
        return cell.isEmpty()
                || DelimitedText.isError(cell)
                || (type instanceof ValueType.Whole && DASHES.contains(row.text(column)));
    }

    /** A list of words that holds the column too, if its cells can be words. */
    Optional<ValueType.Choice> widened(List<String> words, int column) {
        ValueType.Choice narrow = new ValueType.Choice(null, words);
        List<String> all = Stream.concat(
                        words.stream(), misfits(narrow, column).stream().map(row -> Slugs.of(row.text(column))))
                .distinct()
                .toList();
        return all.isEmpty() || all.contains("") || all.size() > words.size() + MOST_NEW_WORDS
                ? Optional.empty()
                : Optional.of(new ValueType.Choice(null, all));
    }

    boolean isNone(ValueType type, Sheet.Row row, int column) {
        return row.raw(column).equalsIgnoreCase(NONE)
                && !type.equals(FLAG)
                && read(type, row, column).isEmpty();
    }

    /** The value of a cell that is not empty; nothing if it is not of the type. */
    Optional<Object> read(ValueType type, Sheet.Row row, int column) {
        String text = row.text(column);
        if (type instanceof ValueType.ListOf list) {
            List<Optional<Object>> items = Stream.of(
                            text.replaceAll("^\\[|]$", "").split("[,;\n]", -1))
                    .map(String::strip)
                    .filter(item -> !item.isEmpty())
                    .map(item -> word(list.item(), item))
                    .toList();
            return items.stream().allMatch(Optional::isPresent)
                            && !(text.equals(NONE) && list.item() instanceof ValueType.Text)
                    ? Optional.of(items.stream().map(Optional::orElseThrow).toList())
                    : Optional.empty();
        }
        return word(
                type,
                type instanceof ValueType.Whole ? numbers.plain(row, column).orElse(text) : text);
    }

    private Optional<Object> word(ValueType type, String text) {
        String lower = text.toLowerCase(Locale.ROOT);
        Optional<?> value;
        if (type instanceof ValueType.Flag) {
            boolean yes = TRUE.contains(lower) || MARKED.contains(lower);
            value = yes || FALSE.contains(lower) || UNMARKED.contains(lower) ? Optional.of(yes) : Optional.empty();
        } else if (type instanceof ValueType.Whole whole) {
            value = Optional.of(text)
                    .filter(digits -> NumberFormats.isDigits(digits)
                            || WHOLE.matcher(digits).matches())
                    .map(Double::valueOf)
                    .filter(number -> number == number.intValue() && number >= whole.min() && number <= whole.max())
                    .map(Double::intValue);
        } else if (type instanceof ValueType.Colour) {
            value = FormatKeys.color(lower);
        } else if (type instanceof ValueType.Text) {
            value = Optional.of(text);
        } else {
            value = lexicons.computeIfAbsent(type, this::lexicon).only(text);
        }
        return value.map(Object.class::cast);
    }

    private NameLookup lexicon(ValueType type) {
        NameLookup words = new NameLookup();
        if (type instanceof ValueType.Choice choice) {
            choice.words().forEach(word -> words.add(word, word));
            module.lists()
                    .getOrDefault(Objects.toString(choice.list(), ""), List.of())
                    .forEach(term -> words.add(term.id(), term.name()));
        } else if (type instanceof ValueType.Reference reference) {
            List<GameMap> maps = module.maps();
            switch (reference.target()) {
                case SEAT -> module.seats().forEach(seat -> words.add(seat.id(), seat.name()));
                case SPACE -> module.spaces().forEach(space -> words.add(space.id(), space.name()));
                case REGION -> maps.forEach(map -> map.regions().forEach(each -> words.add(each.id(), each.name())));
                case TERRAIN -> maps.forEach(map -> map.terrain().forEach(each -> words.add(each.id(), each.name())));
                case PIECE ->
                    module.rosters().forEach(set -> set.kinds().forEach(kind -> words.add(kind.id(), kind.name())));
                case CARD ->
                    module.decks().forEach(deck -> deck.cards().forEach(card -> words.add(card.id(), card.name())));
                case DECK -> module.decks().forEach(deck -> words.add(deck.id(), deck.name()));
            }
            arriving.getOrDefault(reference.target(), Map.of()).forEach(words::add);
        }
        return words;
    }

    /** For the middle of a sentence. */
    static String wanted(ValueType type) {
        if (type instanceof ValueType.Whole whole) {
            return "a whole number" + (type.equals(INTEGER) ? "" : " from " + whole.min() + " to " + whole.max());
        }
        if (type instanceof ValueType.Choice choice) {
            return choice.list() == null
                    ? "one of " + String.join(", ", choice.words())
                    : "one of the " + choice.list();
        }
        if (type instanceof ValueType.Reference reference) {
            return "a " + reference.target().name().toLowerCase(Locale.ROOT) + " of the module";
        }
        if (type instanceof ValueType.ListOf list) {
            return "a list in which each is " + wanted(list.item());
        }
        return type instanceof ValueType.Flag
                ? "true or false"
                : type instanceof ValueType.Colour ? "a colour" : "a text";
    }
}
