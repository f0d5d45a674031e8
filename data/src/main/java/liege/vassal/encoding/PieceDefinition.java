package liege.vassal.encoding;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Reads pieces' definitions into their traits. What is written many times is kept once. */
public final class PieceDefinition {

    public static final int MOST_IN_A_PIECE = 3000;
    private static final int MOST_TRAITS = 3_000_000;

    private final Map<String, TraitUse> types = new HashMap<>();
    private final Map<String, String> states = new HashMap<>();
    private int traits;

    /** How many traits have been read. */
    public int count() {
        return traits;
    }

    /** The traits of an add-piece command, outermost first; none if it is not one. */
    public List<TraitUse> read(String command, String origin, String where) {
        EncodedList parts = EncodedList.of(command.stripLeading(), '/');
        return parts.text(0).equals("+") && !parts.text(2).isBlank()
                ? read(parts.text(2), parts.text(3), origin, where)
                : List.of();
    }

    public List<TraitUse> read(String allTypes, String allStates, String origin, String where) {
        boolean flat = isFlat(allTypes);
        List<String> each = flat ? EncodedList.of(allTypes, '\t').values() : chain(allTypes);
        EncodedList own = flat ? EncodedList.of(allStates, '\t') : new EncodedList(chain(allStates));
        if (each.size() > MOST_IN_A_PIECE) {
            throw new ImportTooLarge("the piece " + where + " has more than " + MOST_IN_A_PIECE + " traits");
        }
        List<TraitUse> uses = new ArrayList<>();
        for (int i = 0; i < each.size(); i++) {
            uses.add(use(each.get(i), own.text(i), origin, where));
        }
        return uses;
    }

    /**
     * The links of a chain: a tab list of the first link and, as one value, the chain of the rest. So the tab after link n,
     * from 0, has n backslashes before it, and a tab within that link has more. Reading by that count takes one pass.
     */
    public static List<String> chain(String text) {
        List<String> links = new ArrayList<>();
        StringBuilder link = new StringBuilder();
        int from = 0;
        int end = text.length();
        for (int tab = text.indexOf('\t');
                tab >= 0 && links.size() <= MOST_IN_A_PIECE;
                tab = text.indexOf('\t', from)) {
            int escapes = 0;
            while (escapes <= links.size() && tab - escapes > from && text.charAt(tab - escapes - 1) == '\\') {
                escapes++;
            }
            link.append(text, from, tab - escapes);
            from = tab + 1;
            if (escapes > links.size()) {
                link.append('\t');
                continue;
            }
            links.add(EncodedList.unquoted(link.toString()));
            link.setLength(0);
            if (end - from > 1 && text.charAt(from) == '\'' && text.charAt(end - 1) == '\'') {
                from++;
                end--;
            }
        }
        links.add(link.append(text, from, Math.max(from, end)).toString());
        return links;
    }

    /** From VASSAL 3.8 the traits are a plain list. A chain has one bare tab at most, and is the same up to two links. */
    private static boolean isFlat(String types) {
        int bare = 0;
        for (int tab = types.indexOf('\t'); tab >= 0 && bare < 2; tab = types.indexOf('\t', tab + 1)) {
            bare += tab > 0 && types.charAt(tab - 1) == '\\' ? 0 : 1;
        }
        return bare > 1;
    }

    private TraitUse use(String type, String state, String origin, String where) {
        if (++traits > MOST_TRAITS) {
            throw new ImportTooLarge("its pieces have more than " + MOST_TRAITS + " traits");
        }
        TraitUse model = types.computeIfAbsent(type, unused -> TraitUse.of(type, "", "", ""));
        return new TraitUse(
                model.fields(),
                model.type(),
                states.computeIfAbsent(state, same -> same),
                origin,
                new TraitUse.Site(model.site().id, where));
    }
}
