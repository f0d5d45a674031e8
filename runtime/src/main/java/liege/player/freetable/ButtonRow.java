package liege.player.freetable;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JPanel;
import liege.player.board.DialogPrompts;
import liege.seat.CommandEntries;
import liege.seat.FreeTableSeat;
import liege.seat.MenuEntry;
import liege.text.Words;
import net.miginfocom.swing.MigLayout;

/** The module's own buttons, and their keys. Those that the row has no room for are in a menu at its end. */
final class ButtonRow extends JPanel {
    private static final long serialVersionUID = 1L;
    private static final Words WORDS = Words.of(ButtonRow.class);
    private static final int MOST = 8;

    private final transient CommandEntries entries;
    private transient List<?> shown = List.of();

    ButtonRow(FreeTableSeat hand) {
        super(new MigLayout("insets 0, gap 4, nogrid"));
        setName("table-buttons");
        setVisible(false);
        entries = new CommandEntries(hand, new DialogPrompts(this, hand.kit.names()));
        hand.watch(() -> {
            List<?> now = List.of(
                    hand.isLive(),
                    hand.view().table() == null ? "" : hand.view().table().buttons());
            if (!now.equals(shown)) {
                shown = now;
                fill(entries.toolbar(), hand.isLive());
            }
        });
    }

    private void fill(List<MenuEntry> all, boolean live) {
        removeAll();
        JComponent keyed = (JComponent) getParent();
        all.stream()
                .flatMap(ButtonRow::flat)
                .forEach(entry -> EntryMenus.stroke(entry.key())
                        .ifPresent(key -> keyed.registerKeyboardAction(
                                event -> press(entry.name()), key, WHEN_IN_FOCUSED_WINDOW)));
        List<MenuEntry> listed = new ArrayList<>(all.stream()
                .filter(entry -> entry.listed() && !entry.name().isEmpty())
                .toList());
        if (listed.size() > MOST) {
            List<MenuEntry> rest = listed.subList(MOST - 1, listed.size());
            MenuEntry more = MenuEntry.group("more-buttons", WORDS.say("More"), List.copyOf(rest));
            rest.clear();
            listed.add(more);
        }
        for (MenuEntry entry : listed) {
            JButton button = new JButton();

            button.setText(entry.text() + (entry.more().isEmpty() ? "" : " ▾"));
            button.setName(entry.name());
            button.setToolTipText(EntryMenus.tip((entry.tip().isEmpty() ? entry.text() : entry.tip())
                    + (entry.key().isEmpty() ? "" : " (" + entry.key() + ")")));
            button.setEnabled(live && entry.enabled());
            button.setRequestFocusEnabled(false);
            button.addActionListener(event -> {
                if (entry.more().isEmpty()) {
                    entry.run().run();
                } else {
                    EntryMenus.menu(entry.more()).show(button, 0, button.getHeight());
                }
            });
            add(button, "w 40:pref:200");
        }
        setVisible(!listed.isEmpty());
        revalidate();
        repaint();
    }

    /** It is looked up afresh, since it may have been hidden or disabled meanwhile. */
    private void press(String name) {
        entries.toolbar().stream()
                .flatMap(ButtonRow::flat)
                .filter(entry -> entry.name().equals(name))
                .findFirst()
                .ifPresent(FreeTableMenu::runUnlessTyping);
    }

    private static Stream<MenuEntry> flat(MenuEntry entry) {
        return Stream.concat(Stream.of(entry), entry.more().stream().flatMap(ButtonRow::flat));
    }
}
