package liege.editor.refactor;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import liege.editor.document.Mention;
import liege.editor.document.MentionText;
import liege.editor.document.NamedThing;
import liege.editor.document.YamlWord;
import liege.editor.freetable.CommandSteps;
import liege.editor.freetable.TableEntry;
import liege.model.Handling;
import liege.model.Table;

/** Finds a thing in the free table's files, where the format says what every word means. */
record TableMentions(NamedThing thing, MentionText file) {
    private static final Pattern WORD = Pattern.compile("[^\\s\"']+");
    private static final Map<String, NamedThing.Sort> SECTIONS = Map.of(
            "traits",
            NamedThing.Sort.TRAIT,
            "decks",
            NamedThing.Sort.DECK,
            "maps",
            NamedThing.Sort.MAP,
            "seats",
            NamedThing.Sort.SEAT,
            "palette",
            NamedThing.Sort.PAGE,
            "dice",
            NamedThing.Sort.DICE,
            "counters",
            NamedThing.Sort.TRACK,
            "charts",
            NamedThing.Sort.CHART);
    private static final Map<String, NamedThing.Sort> VALUES = Map.ofEntries(
            Map.entry("pieces", NamedThing.Sort.KIND),
            Map.entry("rosters", NamedThing.Sort.ROSTER),
            Map.entry("decks", NamedThing.Sort.DECK),
            Map.entry("own-decks", NamedThing.Sort.DECK),
            Map.entry("reshuffles-into", NamedThing.Sort.DECK),
            Map.entry("map", NamedThing.Sort.MAP),
            Map.entry("instead-of", NamedThing.Sort.MAP),
            Map.entry("owner", NamedThing.Sort.SEAT),
            Map.entry("while", NamedThing.Sort.STATE),
            Map.entry("space", NamedThing.Sort.PLACE),
            Map.entry("points", NamedThing.Sort.PLACE),
            Map.entry("loose", NamedThing.Sort.PLACE));
    private static final Map<Handling.Slot, NamedThing.Sort> SLOTS = Map.of(
            Handling.Slot.FACE, NamedThing.Sort.FACE,
            Handling.Slot.STATE, NamedThing.Sort.STATE,
            Handling.Slot.PLACE, NamedThing.Sort.PLACE,
            Handling.Slot.MAP, NamedThing.Sort.MAP,
            Handling.Slot.DECK, NamedThing.Sort.DECK,
            Handling.Slot.KIND, NamedThing.Sort.KIND);

    /** Whether a word such as {@code red.hand} or {@code main.map} is a place of the thing's. */
    static boolean isPlaceOf(NamedThing thing, String word) {
        List<String> endings = switch (thing.sort()) {
            case SEAT -> List.of(".hand", ".supply", ".out");
            case DECK -> List.of(".deck", ".discards");
            case MAP -> List.of(Table.GROUND);
            default -> List.of();
        };
        return word.startsWith(thing.id())
                && endings.contains(word.substring(thing.id().length()));
    }

    Stream<Mention> in(YamlWord word) {
        List<String> keys = word.keys();
        if (keys.size() < 2 || !word.text().contains(thing.id())) {
            return Stream.of();
        } else if (word.isKey()) {
            NamedThing.Sort sort = keys.size() == 2
                    ? SECTIONS.get(keys.get(0))
                    : keys.size() == 4 && word.under().equals(TableEntry.STATES) ? NamedThing.Sort.STATE : null;
            return sort == thing.sort() && word.text().equals(thing.id())
                    ? Stream.of(file.whole(word, !thing.isFile() && sort != NamedThing.Sort.SEAT, null))
                    : Stream.of();
        } else if (word.under().equals(CommandSteps.KEY)) {
            return step(word);
        } else if (VALUES.get(word.under()) != thing.sort()) {
            return Stream.of();
        }
        return words(word, Pattern.compile("[^\\s\"'.]+")).stream()
                .filter(part -> reads(part).equals(thing.id()))
                .map(part -> file.use(part.start(), part.end(), false));
    }

    private Stream<Mention> step(YamlWord step) {
        List<MatchResult> words = words(step, WORD).stream()
                .dropWhile(word -> word.group().matches("[|>][-+0-9]*"))
                .toList();
        List<Handling.Slot> slots = words.stream()
                .limit(1)
                .flatMap(verb -> Handling.Verb.of(verb.group()).stream())
                .flatMap(verb -> verb.slots().stream())
                .toList();
        List<Mention> found = new ArrayList<>();
        for (int i = 0; i < slots.size() && i + 1 < words.size(); i++) {
            MatchResult word = words.get(i + 1);
            if (SLOTS.get(slots.get(i)) == thing.sort() && reads(word).equals(thing.id())) {
                found.add(file.use(word.start(), word.end(), false));
            } else if (slots.get(i) == Handling.Slot.PLACE && isPlaceOf(thing, reads(word))) {
                found.add(file.use(word.start(), word.start() + word.group().lastIndexOf('.'), false));
            }
        }
        return found.stream();
    }

    private List<MatchResult> words(YamlWord value, Pattern pattern) {
        return pattern.matcher(file.text())
                .region(value.scalar().start(), value.scalar().end())
                .results()
                .toList();
    }

    private static String reads(MatchResult word) {
        return Normalizer.normalize(word.group(), Normalizer.Form.NFC);
    }
}
