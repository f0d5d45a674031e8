package liege.vassal;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Something on a piece that play changes: the level of a layer, or a dynamic property. It becomes faces or a state.
 *
 * @param property the name that other traits read it by
 * @param words the property's texts from {@code min} up, or empty where it is the number itself
 */
record ChangingValue(
        TraitUse use,
        String id,
        String name,
        String property,
        int min,
        int max,
        boolean wraps,
        int start,
        List<String> words,
        @Nullable LayerTrait layer) {
    private static final int MOST_LEVELS = 1000;

    /** A layer that can be off has that as its level 0. */
    static Optional<ChangingValue> of(LayerTrait layer, UniqueIds ids) {
        int size = Math.min(MOST_LEVELS, layer.images().size() + (layer.always() ? 0 : 1));
        if (layer.controls().isEmpty() || size < 2) {
            return Optional.empty();
        }
        String name = EncodedValues.name(
                layer.name(),
                layer.use().text(30),
                layer.images().size() == 1 ? layer.levelName(0) : "",
                layer.controls().get(0).text(),
                "Layer");
        int start = Math.min(size - 1, layer.level() + (layer.always() ? 0 : 1));
        return Optional.of(new ChangingValue(
                layer.use(),
                ids.take(name, "layer"),
                name,
                layer.name() + "_Level",
                0,
                size - 1,
                layer.loops() || !layer.always(),
                start,
                List.of(),
                layer));
    }

    static Optional<ChangingValue> of(TraitUse property, UniqueIds ids) {
        List<EncodedList> changes =
                changes(property).stream().map(ChangingValue::change).toList();
        if (changes.isEmpty()) {
            return Optional.empty();
        }
        String name = property.text(1);
        String id = ids.take(name, "value");
        EncodedList range = EncodedList.of(property.text(2), ',');
        if (range.flag(0)) {
            int min = range.number(1, -EncodedValues.LARGEST);
            int max = Math.max(min, range.number(2, EncodedValues.LARGEST));
            int start = Math.max(
                    min, Math.min(max, EncodedValues.whole(property.state()).orElse(0)));
            return Optional.of(new ChangingValue(
                    property, id, EncodedValues.name(name), name, min, max, range.flag(3), start, List.of(), null));
        }
        if (changes.stream().anyMatch(change -> change.text(0).equals("I"))) {
            return Optional.of(new ChangingValue(
                    property,
                    id,
                    EncodedValues.name(name),
                    name,
                    -EncodedValues.LARGEST,
                    EncodedValues.LARGEST,
                    false,
                    EncodedValues.whole(property.state()).orElse(0),
                    List.of(),
                    null));
        }
        List<String> words = Stream.concat(
                        Stream.of(property.state()), changes.stream().flatMap(change -> switch (change.text(0)) {
                            case "P" -> Stream.of(change.text(1)).filter(VassalPiece::isLiteral);
                            case "E" -> EncodedList.array(change.text(2)).stream();
                            default -> Stream.<String>empty();
                        }))
                .distinct()
                .limit(MOST_LEVELS)
                .toList();
        return Optional.of(new ChangingValue(
                property, id, EncodedValues.name(name), name, 0, words.size() - 1, false, 0, words, null));
    }

    /** A dynamic property's commands, each a text, a key and a change. */
    static List<EncodedList> changes(TraitUse property) {
        return EncodedList.array(property.text(3)).stream()
                .map(each -> EncodedList.of(each, ':'))
                .toList();
    }

    static EncodedList change(EncodedList command) {
        return EncodedList.of(command.text(2), ',');
    }

    /** A number that is all but unbounded keeps to the levels of the layers that follow it. */
    ChangingValue within(List<LayerTrait> layers) {
        List<LayerTrait> following = layers.stream()
                .filter(each -> each.follows().replaceAll("[{}$]", "").strip().equals(property))
                .toList();
        if (size() <= MOST_LEVELS || following.isEmpty()) {
            return this;
        }
        int low = following.stream().mapToInt(LayerTrait::first).reduce(start, Math::min);
        int high = following.stream()
                .mapToInt(each -> each.first() + each.images().size() - 1)
                .reduce(start, Math::max);
        return new ChangingValue(
                use, id, name, property, Math.max(min, low), Math.min(max, high), wraps, start, words, layer);
    }

    int size() {
        return max - min + 1;
    }

    /** What its property reads at a position. */
    String value(int position) {
        if (layer != null) {
            return String.valueOf(layer.always() ? position + 1 : Math.max(1, position));
        }
        return words.isEmpty() ? String.valueOf(position) : words.get(position);
    }

    /** The position at which its property reads so. */
    Optional<Integer> position(String value) {
        return (words.isEmpty() ? EncodedValues.whole(value) : Optional.of(words.indexOf(value)))
                .filter(at -> at >= min && at <= max);
    }

    /** Where the same dial of a saved piece stands, in this one's terms. */
    int positionOf(ChangingValue saved) {
        return layer != null
                ? Math.max(min, Math.min(max, saved.start))
                : position(saved.value(saved.start)).orElse(start);
    }
}
