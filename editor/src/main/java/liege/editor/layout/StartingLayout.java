package liege.editor.layout;

import static liege.editor.widget.EditorWords.say;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Predicate;
import java.util.function.ToLongFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import liege.editor.form.Form;
import liege.model.Attribute;
import liege.model.Kind;
import liege.model.Layout;
import liege.model.Module;
import liege.model.ValueType;

/**
 * The layouts that the gallery offers. Each is a file in which {@code $1} to {@code $4} stand for a set's numbers, {@code
 * $L1} to {@code $L4} for their names, {@code $text} for its text, {@code $word} for a word that sorts it and {@code $arm}
 * for its arm. A line whose blank the set cannot fill is left out, and one after {@code ?n} is for sets with n numbers.
 */
enum StartingLayout {
    EVENT_CARD,
    ILLUSTRATED_CARD,
    FULL_ART_CARD,
    PLAYING_CARD,
    SMALL_CARD,
    CARD_BACK,
    UNIT,
    LEADER,
    PORTRAIT,
    BLOCK,
    DISC,
    MARKER;

    private static final Pattern BLANK = Pattern.compile("\\$(L?[1-4]|text|word|arm)");
    private static final Pattern COUNTED = Pattern.compile("^\\?(\\d+) ");

    boolean isCard() {
        return compareTo(CARD_BACK) <= 0;
    }

    String id() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    String title() {
        return switch (this) {
            case EVENT_CARD -> say("Event card");
            case ILLUSTRATED_CARD -> say("Illustrated card");
            case FULL_ART_CARD -> say("Picture card");
            case PLAYING_CARD -> say("Playing card");
            case SMALL_CARD -> say("Small card");
            case CARD_BACK -> say("Card back");
            case UNIT -> say("Military unit");
            case LEADER -> say("Leader");
            case PORTRAIT -> say("Picture counter");
            case BLOCK -> say("Block");
            case DISC -> say("Disc");
            case MARKER -> say("Marker");
        };
    }

    /** The text of its file, for the attributes that these pieces or cards use. */
    String text(Module module, List<Kind> kinds) {
        Map<String, String> blanks = blanks(module, meant(kinds));
        String numbers = String.valueOf(
                blanks.keySet().stream().filter(key -> key.length() == 1).count());
        try (InputStream in = StartingLayout.class.getResourceAsStream(id() + ".txt")) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8)
                    .lines()
                    .filter(line -> COUNTED.matcher(line)
                            .results()
                            .allMatch(counts -> counts.group(1).contains(numbers)))
                    .filter(line -> BLANK.matcher(line).results().allMatch(blank -> blanks.containsKey(blank.group(1))))
                    .map(line -> COUNTED.matcher(line).replaceFirst(""))
                    .map(line -> BLANK.matcher(line)
                            .replaceAll(blank -> Matcher.quoteReplacement(String.valueOf(blanks.get(blank.group(1))))))
                    .collect(Collectors.joining("\n", "", "\n"));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** The rows that it is meant for. In a roster, the leaders are those with the most numbers. */
    List<Kind> meant(List<Kind> kinds) {
        ToLongFunction<Kind> numbers = kind -> kind.attributes().values().stream()
                .filter(value -> value instanceof Integer number && number != 0)
                .count();
        long most = kinds.stream().mapToLong(numbers).max().orElse(0);
        return this == LEADER
                ? kinds.stream()
                        .filter(kind -> numbers.applyAsLong(kind) == most)
                        .toList()
                : kinds;
    }

    private Map<String, String> blanks(Module module, List<Kind> kinds) {
        List<Attribute> declared = module.attributes(isCard() ? Attribute.Subject.CARDS : Attribute.Subject.PIECES);
        Map<String, String> blanks = new HashMap<>(Map.of("text", "{event}", "arm", "infantry"));
        List<Attribute> numbers = mostUsed(declared, kinds, ValueType.Whole.class::isInstance)
                .limit(4)
                .sorted(Comparator.comparingInt(declared::indexOf))
                .toList();
        for (int i = 0; i < numbers.size(); i++) {
            blanks.put(String.valueOf(i + 1), "{" + numbers.get(i).id() + "}");
            blanks.put("L" + (i + 1), Form.label(numbers.get(i)).replaceAll("[\"\\\\{}\\p{Cntrl}]", ""));
        }
        Map.<String, Predicate<ValueType>>of(
                        "text", ValueType.Text.class::isInstance,
                        "word", ValueType.Choice.class::isInstance,
                        "arm",
                                type -> type instanceof ValueType.Choice choice
                                        && choice.words().stream().anyMatch(Layout.Unit.ARMS::contains))
                .forEach((blank, fits) -> mostUsed(declared, kinds, fits)
                        .findFirst()
                        .ifPresent(attribute -> blanks.put(blank, "{" + attribute.id() + "}")));
        return blanks;
    }

    /** A counter has room only for what half of the rows have. While there are no rows yet, all that are declared. */
    private Stream<Attribute> mostUsed(List<Attribute> declared, List<Kind> kinds, Predicate<ValueType> fits) {
        ToLongFunction<Attribute> uses = attribute -> kinds.stream()
                .map(kind -> kind.attributes().get(attribute.id()))
                .filter(value -> value != null && !List.of(0, "").contains(value))
                .count();
        return declared.stream()
                .filter(attribute -> fits.test(attribute.type())
                        && (kinds.isEmpty() || uses.applyAsLong(attribute) > (isCard() ? 0 : (kinds.size() - 1) / 2)))
                .sorted(Comparator.comparingLong(uses).reversed());
    }
}
