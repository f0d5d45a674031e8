package liege.seat;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import liege.engine.View;
import liege.model.Face;
import liege.model.Module;
import liege.model.Trait;
import liege.table.PieceLook;

/** What can be done with some pieces: their kinds' own commands, and then what any piece can do. */
public record PieceMenu(FreeTableSeat hand, Prompts prompts, List<View.Piece> pieces) {
    private static final int MOST_STATES = 8;

    /** {@code moving} are the caller's entries for carrying them elsewhere. */
    public List<MenuEntry> all(List<MenuEntry> moving) {
        List<MenuEntry> own = new CommandEntries(hand, prompts).of(pieces);
        List<MenuEntry> orders = new ArrayList<>(own);
        orders.add(MenuEntry.GAP);
        orders.addAll(moving);
        orders.add(MenuEntry.group("send", hand.say("Send to"), destinations()));
        orders.addAll(turning());
        orders.addAll(states());
        orders.add(
                new MenuEntry("label", hand.say("Label…"), "L", () -> label("label " + FreeTableSeat.named(pieces))));
        boolean moved = pieces.stream()
                .anyMatch(piece -> piece.pose().moved() || !piece.pose().trail().isEmpty());
        orders.add(
                moved
                        ? plain("unmark", hand.say("Take off the moved mark"), "K")
                        : plain("mark", hand.say("Mark as moved"), "K"));
        orders.add(MenuEntry.group(
                "order",
                hand.say("Order"),
                List.of(
                        plain("raise", hand.say("To the top"), "page-up"),
                        plain("lower", hand.say("To the bottom"), "page-down"))));
        orders.add(MenuEntry.GAP);
        boolean cards = pieces.stream().allMatch(piece -> hand.kit.pieces().isCard(PieceLook.of(piece)));
        if (cards) {
            orders.add(plain("discard", hand.say("Discard"), "D"));
        }
        orders.add(plain(
                "return", cards ? hand.say("Return to the deck") : hand.say("Return to the palette"), "backspace"));
        orders.add(plain("clone", hand.say("Clone"), "C"));
        orders.add(plain("delete", hand.say("Delete"), "delete"));
        dropRepeats(orders, own);
        // Undo keeps its key, whatever a module wants.
        return MenuEntry.withDistinctKeys(orders, new HashSet<>(Set.of("ctrl Z")));
    }

    /** Leaves out what any piece can do where the module has a command of that name, which gets the key if it has none. */
    private static void dropRepeats(List<MenuEntry> orders, List<MenuEntry> own) {
        for (int i = 0; i < own.size(); i++) {
            MenuEntry command = own.get(i);
            for (int later = orders.size() - 1; later >= own.size(); later--) {
                MenuEntry usual = orders.get(later);
                if (command.listed()
                        && usual.more().isEmpty() == command.more().isEmpty()
                        && !usual.name().isEmpty()
                        && usual.text()
                                .replace("…", "")
                                .equalsIgnoreCase(command.text().replace("…", ""))) {
                    orders.remove(later);
                    orders.set(i, command.key().isEmpty() ? command.withKey(usual.key()) : command);
                }
            }
        }
    }

    private List<MenuEntry> turning() {
        List<MenuEntry> orders = new ArrayList<>();
        List<String> faces = pieces.stream()
                .flatMap(piece -> hand.kit.pieces().kind(piece.kind()).stream())
                .filter(kind -> kind.faces().size() > 1)
                .flatMap(kind -> kind.faces().stream().map(Face::id))
                .distinct()
                .toList();
        if (!faces.isEmpty()) {
            orders.add(plain("flip", hand.say("Flip"), "F"));
        }
        if (faces.size() > 2) {
            orders.add(MenuEntry.group(
                    "faces",
                    hand.say("Face"),
                    faces.stream()
                            .map(face -> order("face", face, hand.kit.names().word(face), ""))
                            .toList()));
        }
        boolean down = pieces.stream().allMatch(piece -> piece.pose().faceDown() || piece.kind() == null);
        orders.add(
                down ? plain("reveal", hand.say("Turn face up"), "T") : plain("hide", hand.say("Turn face down"), "T"));
        orders.add(
                pieces.stream().allMatch(piece -> piece.pose().onlyFor() != null)
                        ? plain("appear", hand.say("Make visible"), "I")
                        : plain("vanish", hand.say("Make invisible"), "I"));
        int step = facing();
        orders.add(MenuEntry.group(
                "rotate",
                hand.say("Rotate"),
                List.of(
                        order("rotate", String.valueOf(step), hand.say("{0}° clockwise", step), "R"),
                        order("rotate", String.valueOf(-step), hand.say("{0}° anticlockwise", step), "shift R"),
                        order("rotate", "180", "180°", ""),
                        new MenuEntry(
                                "rotate-by",
                                hand.say("By an angle…"),
                                "",
                                () -> prompts.number(hand.say("Degrees clockwise"), 45, -359, 359)
                                        .ifPresent(degrees -> act("rotate", String.valueOf(degrees)))))));
        return orders;
    }

    /** Counters among hexagons turn by a side of one. */
    private int facing() {
        String map = hand.find(pieces.get(0).handle())
                .flatMap(lying -> hand.landings.map(lying.place().id()))
                .orElse("");
        boolean hexes = hand.kit.module().maps().stream()
                .filter(each -> each.id().equals(map))
                .flatMap(each -> each.spaces().stream())
                .anyMatch(space ->
                        space.shape() == liege.model.Shape.FLAT_HEX || space.shape() == liege.model.Shape.POINTY_HEX);
        return hexes && !hand.kit.pieces().isCard(PieceLook.of(pieces.get(0))) ? 60 : 90;
    }

    private List<MenuEntry> states() {
        Map<String, MenuEntry> orders = new LinkedHashMap<>();
        for (View.Piece piece : pieces) {
            hand.trait(piece).states().forEach(state -> orders.computeIfAbsent(state.id(), id -> state(state, piece)));
        }
        List<MenuEntry> all = List.copyOf(orders.values());
        return all.size() > 2 ? List.of(MenuEntry.group("states", hand.say("States"), all)) : all;
    }

    private MenuEntry state(Trait.State state, View.Piece of) {
        String name = hand.kit.names().text(state.name());
        List<MenuEntry> orders = new ArrayList<>(List.of(
                order("step", state.id() + " 1", hand.say("One more"), "+"),
                order("step", state.id() + " -1", hand.say("One less"), "-"),
                MenuEntry.GAP));
        if (!state.levels().isEmpty() || state.max() - state.min() < MOST_STATES) {
            int last = state.levels().isEmpty()
                    ? state.max()
                    : Math.min(state.max(), state.min() + state.levels().size() - 1);
            for (int value = state.min(); value <= last; value++) {
                orders.add(
                        order("set", state.id() + " " + value, hand.kit.names().level(state, value), ""));
            }
        }
        orders.add(new MenuEntry(
                "set:" + state.id(),
                hand.say("Set…"),
                "",
                () -> prompts.number(name, of.pose().value(state), state.min(), state.max())
                        .ifPresent(value -> act("set", state.id() + " " + value))));
        return MenuEntry.group("state:" + state.id(), name, orders);
    }

    private List<MenuEntry> destinations() {
        Module module = hand.kit.module();
        DisplayNames names = hand.kit.names();
        List<MenuEntry> orders = new ArrayList<>();
        module.seats().stream()
                .filter(seat -> hand.isTaken(seat.id()))
                .forEach(seat -> orders.add(to("send", seat.id() + ".hand")));
        orders.add(MenuEntry.GAP);
        module.maps().forEach(map -> map.boxes().forEach(box -> orders.add(to("send", box.id()))));
        orders.add(MenuEntry.GAP);
        orders.add(MenuEntry.group(
                "on-deck",
                hand.say("The top of a deck"),
                module.decks().stream()
                        .map(deck -> to("send", deck.id() + ".deck"))
                        .toList()));
        orders.add(MenuEntry.group(
                "under-deck",
                hand.say("The bottom of a deck"),
                module.decks().stream()
                        .map(deck -> to("tuck", deck.id() + ".deck"))
                        .toList()));
        if (module.mapsInPlay().size() > 1) {
            orders.add(MenuEntry.group(
                    "to-map",
                    hand.say("The middle of a map"),
                    module.mapsInPlay().stream()
                            .map(map -> order(
                                    "drag",
                                    Math.round(map.width() / 2) + "," + Math.round(map.height() / 2) + " " + map.id(),
                                    names.text(map.name()),
                                    ""))
                            .toList()));
        }
        return orders;
    }

    private MenuEntry to(String verb, String place) {
        boolean own = place.equals(hand.view().seat() + ".hand");
        return order(verb, place, hand.kit.names().place(place), own ? "home" : "");
    }

    private void label(String action) {
        prompts.text(hand.say("Label"), pieces.get(0).pose().label())
                .ifPresent(text -> hand.act((action + " " + text).strip()));
    }

    private MenuEntry plain(String verb, String text, String key) {
        return new MenuEntry(verb, text, key, () -> act(verb, ""));
    }

    private MenuEntry order(String verb, String words, String text, String key) {
        return new MenuEntry(verb + ":" + words, text, key, () -> act(verb, words));
    }

    private void act(String verb, String words) {
        hand.act((verb + " " + FreeTableSeat.named(pieces) + " " + words).strip());
    }
}
