package liege.player.freetable;

import java.awt.KeyboardFocusManager;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.swing.JCheckBox;
import javax.swing.JCheckBoxMenuItem;
import javax.swing.JComponent;
import javax.swing.JMenu;
import javax.swing.JMenuItem;
import javax.swing.JPanel;
import javax.swing.SwingUtilities;
import javax.swing.event.MenuEvent;
import javax.swing.event.MenuListener;
import javax.swing.text.JTextComponent;
import liege.engine.Tabletop;
import liege.model.Deck;
import liege.model.NaturalOrder;
import liege.model.Seat;
import liege.player.board.DialogPrompts;
import liege.seat.FreeTableSeat;
import liege.seat.MenuEntry;
import liege.seat.PileMenu;
import liege.text.Words;
import liege.ui.Dialogs;
import net.miginfocom.swing.MigLayout;

/** The window's menu for the free table. */
record FreeTableMenu(FreeTableControls free, FreeTableBar bar, FreeTableTabs tabs) {
    private static final Words WORDS = Words.of(FreeTableMenu.class);

    void fill(JMenu menu) {
        FreeTableSeat hand = free.hand;
        JMenuItem mode = EntryMenus.item(new MenuEntry(
                "switch-mode",
                WORDS.say("Switch between the rules and moving by hand"),
                "F4",
                () -> free.setByHand(!free.isByHand())));
        menu.add(mode);
        List<JMenuItem> acting = Stream.of(
                        new MenuEntry(
                                "next-turn-item",
                                WORDS.say("Move the turn marker on"),
                                "ctrl enter",
                                () -> hand.act("next-turn")),
                        new MenuEntry(
                                "previous-turn-item",
                                WORDS.say("Move the turn marker back"),
                                "",
                                () -> hand.act("previous-turn")),
                        new MenuEntry(
                                "clear-marks",
                                WORDS.say("Clear all moved marks and trails"),
                                "ctrl shift K",
                                () -> hand.act("clear-marks")))
                .map(order -> menu.add(EntryMenus.item(order)))
                .collect(Collectors.toCollection(ArrayList::new));
        acting.add(menu.add(submenu("dice-menu", WORDS.say("Roll"), bar::dice)));
        if (!hand.kit.module().decks().isEmpty()) {
            acting.add(menu.add(submenu("decks-menu", WORDS.say("Decks"), this::decks)));
        }
        menu.addSeparator();
        menu.add(EntryMenus.item(new MenuEntry("palette-item", WORDS.say("Palette"), "ctrl P", tabs::openPalette)));
        menu.add(EntryMenus.item(
                new MenuEntry("find-item", WORDS.say("Find a piece"), "ctrl shift F", tabs::openFinder)));
        menu.add(EntryMenus.item(
                new MenuEntry("ruler-item", WORDS.say("Ruler"), "ctrl shift M", free::measureFromSelection)));
        menu.add(EntryMenus.item(new MenuEntry(
                "hide-pieces-item", WORDS.say("Hide all pieces"), "ctrl shift H", () -> free.setBare(!free.isBare()))));
        JCheckBoxMenuItem sounds = new JCheckBoxMenuItem(WORDS.say("Play sounds"), free.sounds.on);
        sounds.setName("play-sounds");
        sounds.addActionListener(event -> free.sounds.on = sounds.isSelected());
        menu.add(sounds);
        menu.add(submenu("tabs-menu", WORDS.say("Tabs"), tabs.middle::orders));
        menu.addSeparator();
        acting.add(menu.add(EntryMenus.item(new MenuEntry("finish", WORDS.say("End the game…"), "", this::finish))));
        for (MenuEntry dice : bar.dice()) {
            EntryMenus.stroke(dice.key())
                    .ifPresent(key -> bar.registerKeyboardAction(
                            event -> runUnlessTyping(dice), key, JComponent.WHEN_IN_FOCUSED_WINDOW));
        }
        hand.watch(() -> {
            Tabletop table = hand.view().table();
            menu.setVisible(table != null);
            mode.setVisible(table != null && table.assisted());
            acting.forEach(item -> item.setEnabled(hand.isLive()));
        });
    }

    static void runUnlessTyping(MenuEntry entry) {
        if (entry.key().matches("F\\d+")
                || !(KeyboardFocusManager.getCurrentKeyboardFocusManager().getFocusOwner() instanceof JTextComponent)) {
            entry.run().run();
        }
    }

    /** It is filled only while it is open, so that it is never stale and its keys are not the whole window's. */
    private static JMenu submenu(String name, String text, Supplier<List<MenuEntry>> orders) {
        JMenu menu = new JMenu(text);
        menu.setName(name);
        menu.addMenuListener(new MenuListener() {
            @Override
            public void menuSelected(MenuEvent event) {
                menu.removeAll();
                EntryMenus.fill(menu.getPopupMenu(), orders.get());
            }

            @Override
            public void menuDeselected(MenuEvent event) {
                SwingUtilities.invokeLater(() -> {
                    if (!menu.isSelected()) {
                        menu.removeAll();
                    }
                });
            }

            @Override
            public void menuCanceled(MenuEvent event) {
                menuDeselected(event);
            }
        });
        return menu;
    }

    private List<MenuEntry> decks() {
        PileMenu piles = new PileMenu(free.hand, new DialogPrompts(bar, free.hand.kit.names()), tabs::browse);
        return free.hand.kit.module().decks().stream()
                .sorted(Comparator.comparing(Deck::name, NaturalOrder::compare))
                .map(deck -> MenuEntry.group(
                        "deck:" + deck.id(),
                        free.hand.kit.names().text(deck.name()),
                        MenuEntry.withDistinctKeys(
                                piles.of(deck.id() + ".deck"), new HashSet<>(Set.of("D", "S", "shift S")))))
                .toList();
    }

    private void finish() {
        JPanel boxes = new JPanel(new MigLayout("insets 0, wrap"));
        Map<String, JCheckBox> seats = new LinkedHashMap<>();
        for (Seat seat : free.hand.kit.module().seats()) {
            if (free.hand.kit.module().table().seesAll(seat.id())) {
                continue;
            }
            JCheckBox box = new JCheckBox(free.hand.kit.names().seat(seat.id()));
            box.setName("winner:" + seat.id());
            seats.put(seat.id(), box);
            boxes.add(box);
        }
        if (Dialogs.ask(bar, WORDS.say("Who has won? Tick nobody for a draw."), boxes)) {
            seats.values().removeIf(box -> !box.isSelected());
            free.hand.act("finish " + (seats.isEmpty() ? "draw" : String.join(",", seats.keySet())));
        }
    }
}
