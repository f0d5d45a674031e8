package liege.seat;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import liege.engine.View;
import liege.model.Table;
import org.jspecify.annotations.Nullable;

/**
 * What can be done with a deck, its discards, or a hand or box as a whole.
 *
 * @param browse shows all that a place holds
 */
public record PileMenu(FreeTableSeat hand, Prompts prompts, Consumer<String> browse) {

    public static boolean isPile(@Nullable String place) {
        return place != null && (place.endsWith(".deck") || place.endsWith(".discards"));
    }

    /** The deck that a pile belongs to. */
    public static String deck(String pile) {
        return pile.substring(0, pile.lastIndexOf('.'));
    }

    public List<MenuEntry> of(String id) {
        View.Place place = hand.place(id).orElse(null);
        int count = place == null ? 0 : place.pieces().size() + place.unseen();
        List<MenuEntry> orders = new ArrayList<>();
        if (id.endsWith(".deck") && count > 0) {
            String deck = deck(id);
            orders.add(plain("draw", hand.say("Draw a card"), "D", deck));
            orders.add(several("draw", hand.say("Draw several…"), hand.say("Cards to draw"), deck, count));
            orders.add(several("deal", hand.say("Deal…"), hand.say("Cards for each hand"), deck, count));
            orders.add(plain("discard", hand.say("Discard the top card"), "", id));
            orders.add(MenuEntry.GAP);
            orders.addAll(unlessReplaced("shuffle", hand.say("Shuffle"), "S", deck));
        } else if (place != null
                && !isPile(id)
                && count > 0
                && Set.of(View.Role.HAND, View.Role.BOX).contains(place.role())) {
            if (!id.equals(hand.view().seat() + ".hand")) {
                orders.add(plain("draw", hand.say("Draw one at random"), "", id));
            }
            orders.add(plain("shuffle", hand.say("Shuffle"), "", id));
        }
        if (isPile(id)) {
            String into = hand.kit
                    .module()
                    .table()
                    .pile(deck(id))
                    .map(Table.Pile::reshufflesInto)
                    .orElse(null);
            String text = into == null
                    ? hand.say("Shuffle the discards back in")
                    : hand.say("Shuffle into {0}", hand.kit.names().place(into + ".deck"));
            orders.addAll(
                    id.endsWith(".deck")
                            ? unlessReplaced("reshuffle", text, "shift S", deck(id))
                            : List.of(plain("reshuffle", text, "shift S", deck(id))));
        }
        if (place != null && id.endsWith(".deck") && place.unseen() > 0) {
            orders.add(new MenuEntry("search-deck", hand.say("Search (the others are told)"), "", () -> {
                hand.act("search " + deck(id));
                browse.accept(id);
            }));
        } else if (place != null && place.pieces().size() > 1 && place.role() != View.Role.SPACE) {
            orders.add(new MenuEntry("browse", hand.say("Look through"), "", () -> browse.accept(id)));
        }
        List<MenuEntry> own = new CommandEntries(hand, prompts).buttons(id);
        if (isPile(id) && !own.isEmpty()) {
            orders.add(MenuEntry.GAP);
            orders.addAll(own);
        }
        return orders;
    }

    /** A deck's button such as {@code shuffle-events} takes the place of the usual entry. */
    private List<MenuEntry> unlessReplaced(String verb, String text, String key, String deck) {
        boolean replaced = hand.kit.module().table().script().buttons().stream()
                .anyMatch(button -> button.id().equals(verb + "-" + deck)
                        && button.script().place().equals(deck + ".deck"));
        return replaced ? List.of() : List.of(plain(verb, text, key, deck));
    }

    private MenuEntry plain(String verb, String text, String key, String what) {
        return new MenuEntry(verb + "-pile", text, key, () -> hand.act(verb + " " + what));
    }

    private MenuEntry several(String verb, String text, String question, String deck, int most) {
        return new MenuEntry(
                verb + "-several",
                text,
                "",
                () -> prompts.number(question, Math.min(2, most), 1, most)
                        .ifPresent(count -> hand.act(verb + " " + deck + " " + count)));
    }
}
