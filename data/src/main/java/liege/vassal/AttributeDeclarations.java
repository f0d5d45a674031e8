package liege.vassal;

import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import liege.check.FormatKeys;
import liege.model.Attribute;
import liege.vassal.encoding.EncodedValues;
import liege.vassal.encoding.UniqueIds;
import liege.vassal.encoding.YamlWriter;

/** The attributes that markers and labels become. Each one's type is the narrowest that holds all its values. */
final class AttributeDeclarations {
    private static final int MOST = 200;
    private static final int LONGEST = 2000;

    private static final class Declared {
        final String id;
        final Set<String> subjects = new TreeSet<>();
        boolean whole = true;
        boolean flag = true;

        Declared(String id) {
            this.id = id;
        }
    }

    private final Map<String, Declared> byName = new LinkedHashMap<>();
    private final Map<String, Declared> byId = new HashMap<>();
    private final Map<String, String> byLetters = new HashMap<>();
    private final UniqueIds ids = new UniqueIds("owner", "face");

    /** The attribute's id, unless there are too many. */
    Optional<String> declare(String property, String value, boolean card) {
        if (!byName.containsKey(property) && byName.size() >= MOST) {
            return Optional.empty();
        }
        Declared declared = byName.computeIfAbsent(property, name -> {
            String slug = UniqueIds.slug(name, "value");
            boolean reserved = Stream.of(Attribute.Subject.PIECES, Attribute.Subject.CARDS)
                    .anyMatch(subject -> FormatKeys.isReserved(subject, slug));
            return new Declared(ids.take(reserved ? "own-" + slug : name, "value"));
        });
        byId.put(declared.id, declared);
        byLetters.putIfAbsent(Attribute.letters(declared.id), declared.id);
        declared.subjects.add(card ? "cards" : "pieces");
        declared.whole &= EncodedValues.whole(value)
                .filter(number -> number.toString().equals(value))
                .isPresent();
        declared.flag &= value.equals("true") || value.equals("false");
        return Optional.of(declared.id);
    }

    /** Whether a formula that asks for a property by its name gets just this value from the attribute. */
    boolean holds(String property, String value) {
        return value.length() <= LONGEST
                && value.equals(EncodedValues.plain(value).strip())
                && id(property)
                        .filter(id -> Attribute.letters(id).equals(Attribute.letters(property))
                                && id.equals(byLetters.get(Attribute.letters(id))))
                        .isPresent();
    }

    Optional<String> id(String property) {
        return Optional.ofNullable(byName.get(property)).map(declared -> declared.id);
    }

    /** A value as it is written, once all values are known. */
    Object typed(String id, String value) {
        Declared declared = Objects.requireNonNull(byId.get(id));
        return declared.whole
                ? (Object) Integer.valueOf(value)
                : declared.flag ? (Object) Boolean.valueOf(value) : EncodedValues.cut(value, LONGEST);
    }

    YamlWriter yaml() {
        YamlWriter all = new YamlWriter();
        for (String subject : List.of("pieces", "cards")) {
            YamlWriter own = new YamlWriter();
            byName.values().stream()
                    .filter(declared -> declared.subjects.contains(subject))
                    .sorted(Comparator.comparing(declared -> declared.id))
                    .forEach(declared ->
                            own.put(declared.id, declared.whole ? "integer" : declared.flag ? "boolean" : "text"));
            all.put(subject, own);
        }
        return all;
    }
}
