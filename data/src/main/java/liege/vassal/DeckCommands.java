package liege.vassal;

import static liege.vassal.Feature.effect;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import liege.vassal.encoding.EncodedList;
import liege.vassal.encoding.EncodedValues;
import liege.vassal.encoding.YamlWriter;
import liege.vassal.formula.Formula;
import liege.vassal.formula.Formula.Sort;

/** The commands that a deck has among its own settings, and its sort commands. */
record DeckCommands(BuildElement pile, String deck) {
    /**
     * One entry of the deck's menu.
     *
     * @param format VASSAL's report of it, perhaps empty
     * @param when what must hold for it to be offered
     */
    record Entry(String id, String name, String hotkey, String format, Formula when, Object effect) {}

    /** Shuffling is Liege's own command unless the deck words its report. */
    List<Entry> entries() {
        List<Entry> entries = new ArrayList<>();
        if (!pile.get("shuffleFormat").isBlank() && pile.get("shuffle").equals("Via right-click Menu")) {
            entries.add(entry("shuffle", "Shuffle", "shuffleFormat", effect("act", "shuffle " + deck)));
        }
        if (!pile.get("reshuffleMessage").isBlank() && pile.flag("reshufflable")) {
            entries.add(entry("reshuffle", "Reshuffle", "reshuffleMessage", effect("act", "reshuffle " + deck)));
        }
        if (pile.flag("reversible")) {
            entries.add(entry("reverse", "Reverse", "reverseFormat", effect("reverse-deck", named())));
        }
        if (turns()) {
            entries.add(turning(true));
            entries.add(turning(false));
        }
        return entries;
    }

    private Entry entry(String verb, String usual, String format, Object effect) {
        return new Entry(
                verb + "-" + deck,
                EncodedValues.name(pile.get(verb + "Command"), usual),
                pile.get(verb + "Hotkey"),
                pile.get(format),
                Formula.TRUE,
                effect);
    }

    private YamlWriter named() {
        return new YamlWriter().put("name", Formula.text(deck).written());
    }

    boolean turns() {
        return Set.of("Via right-click Menu", "MenuDefaultUp").contains(pile.get("faceDown"));
    }

    Formula isFaceUp() {
        return Formula.call(Sort.TRUTH, "pile_face_up", Formula.call(Sort.OTHER, "deck_named", Formula.text(deck)));
    }

    /** Older modules have one report for both ways. */
    Entry turning(boolean up) {
        String key = up ? "faceUp" : "faceDown";
        String down = pile.get("faceDownFormat");
        return new Entry(
                (up ? "face-up-" : "face-down-") + deck,
                EncodedValues.name(pile.get(key + "Message"), up ? "Face up" : "Face down"),
                pile.get(key + "Hotkey"),
                up ? pile.get("faceUpReportFormat", down) : down,
                up ? isFaceUp().not() : isFaceUp(),
                effect("turn-deck", named().put("up", up)));
    }

    /** The last property is sorted by first, since equal cards keep their order. */
    static List<Object> sorting(BuildElement command, String deck) {
        List<Object> effects = new ArrayList<>();
        for (String written : EncodedList.array(command.get("sortParameters"))) {
            EncodedList level = EncodedList.of(written, '|');
            if (!level.text(0).isEmpty()) {
                effects.add(
                        0,
                        effect(
                                "sort-deck",
                                new YamlWriter()
                                        .put("name", Formula.text(deck).written())
                                        .put("by", Formula.text(level.text(0)).written())
                                        .put("descending", level.flag(1), false)
                                        .put("numbers", level.flag(2), true)));
            }
        }
        return effects;
    }
}
