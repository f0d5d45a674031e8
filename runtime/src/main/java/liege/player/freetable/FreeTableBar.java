package liege.player.freetable;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Stream;
import javax.swing.AbstractButton;
import javax.swing.Box;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JToggleButton;
import liege.engine.Tabletop;
import liege.seat.FreeTableSeat;
import liege.seat.MenuEntry;
import liege.text.Words;
import liege.ui.Dialogs;
import liege.ui.Widgets;
import net.miginfocom.swing.MigLayout;

/** The row above the free table: the switch of assisted play, the turn marker, the dice, the ruler and the module's buttons. */
final class FreeTableBar extends JPanel {
    private static final long serialVersionUID = 1L;
    private static final Words WORDS = Words.of(FreeTableBar.class);
    private static final int MOST_DICE = 3;

    private final transient FreeTableSeat hand;
    private String formula = "2d6";

    FreeTableBar(FreeTableControls free) {
        super(new MigLayout("insets 4 12 4 12, gap 4, hidemode 3, nogrid, fillx, aligny center"));
        hand = free.hand;
        setName("table-bar");
        JToggleButton rules = toggle(
                "by-rules",
                WORDS.say("By the rules"),
                WORDS.say("Choose among what is lit (F4)"),
                () -> free.setByHand(false));
        JToggleButton byHand = toggle(
                "by-hand",
                WORDS.say("By hand"),
                WORDS.say("Move anything, whatever the rules say (F4)"),
                () -> free.setByHand(true));
        add(rules);
        add(byHand, "gapright 18");
        JLabel turn = Widgets.styled(new JLabel(), "font: bold; iconTextGap: 6");
        turn.setName("turn-marker");
        JButton back = Widgets.tool(
                "previous-turn", "‹", WORDS.say("Move the turn marker back"), () -> hand.act("previous-turn"));
        JButton next = Widgets.tool(
                "next-turn",
                WORDS.say("Next") + " ›",
                WORDS.say("Move the turn marker on"),
                () -> hand.act("next-turn"));
        add(back);
        add(next);
        add(turn, "wmin 40, gapleft 6");
        LastRoll last = new LastRoll(free.kit);
        add(Box.createHorizontalGlue(), "growx, wmin 8");
        add(last, "wmin 0, hmin 26, gapright 8");
        List<AbstractButton> acting = new ArrayList<>(List.of(back, next));
        for (MenuEntry dice : dice().subList(0, Math.min(MOST_DICE, dice().size() - 1))) {
            JButton roll = Widgets.button(dice.name(), dice.text(), dice.run());
            roll.setToolTipText(
                    WORDS.say("Roll {0}", dice.text()) + (dice.key().isEmpty() ? "" : " (" + dice.key() + ")"));
            acting.add(roll);
            add(roll, "w 40:pref:150");
        }
        JButton more = new JButton(WORDS.say("Dice…"));
        more.setName("more-dice");
        more.addActionListener(event -> EntryMenus.menu(dice()).show(more, 0, more.getHeight()));
        acting.add(more);
        add(more);
        JToggleButton ruler = toggle(
                "ruler",
                WORDS.say("Ruler"),
                WORDS.say("Drag on the map to measure"),
                () -> free.setMeasuring(!free.isMeasuring() || free.isSighting()));
        ruler.setVisible(!hand.kit.module().maps().isEmpty());
        add(ruler, "gapleft 14");
        JToggleButton sight = toggle(
                "sight",
                WORDS.say("Sight"),
                WORDS.say("Drag on the map to show everybody a line of sight"),
                () -> free.setSighting(!free.isSighting()));
        JToggleButton bare = toggle(
                "hide-pieces", WORDS.say("Hide"), WORDS.say("Hide all pieces"), () -> free.setBare(!free.isBare()));
        for (JToggleButton button : List.of(sight, bare)) {
            button.setVisible(ruler.isVisible());
            add(button);
        }
        acting.add(sight);
        add(new ButtonRow(hand), "newline, growx, wmin 0");
        // After a click here, the keys still go to the selected pieces.
        Stream.of(getComponents()).forEach(part -> ((JComponent) part).setRequestFocusEnabled(false));
        hand.watch(() -> {
            Tabletop table = hand.view().table();
            setVisible(table != null);
            if (table != null) {
                rules.setVisible(table.assisted());
                byHand.setVisible(table.assisted());
                rules.setSelected(!free.isByHand());
                byHand.setSelected(free.isByHand());
                ruler.setSelected(free.isMeasuring() && !free.isSighting());
                sight.setSelected(free.isSighting());
                bare.setSelected(free.isBare());
                boolean marked = !table.turn().isEmpty()
                        && (!table.assisted() || hand.kit.module().table().turn() != null);
                Stream.of(back, turn, next).forEach(part -> part.setVisible(marked));
                turn.setText(table.turn());
                turn.setToolTipText(table.turn());
                turn.setIcon(table.turnSeat() == null ? null : free.kit.token(table.turnSeat()));
                last.show(table.roll());
                acting.forEach(button -> button.setEnabled(hand.isLive()));
            }
        });
    }

    /** The module's dice, or common ones if it has none, and last of all any others. */
    List<MenuEntry> dice() {
        List<MenuEntry> orders = new ArrayList<>();
        hand.kit
                .module()
                .table()
                .dice()
                .forEach(dice -> orders.add(roll(dice.id(), hand.kit.names().text(dice.name()), dice.key())));
        if (orders.isEmpty()) {
            Stream.of("1d6", "2d6", "1d10").forEach(common -> orders.add(roll(common, common, "")));
        }
        orders.add(new MenuEntry(
                "roll-other",
                WORDS.say("Other dice…"),
                "",
                () -> Dialogs.text(this, WORDS.say("Dice to roll, such as 3d8 or 2d6+1"), formula)
                        .ifPresent(typed -> {
                            formula = typed;
                            hand.act("roll " + typed.replaceAll("\\s", "").toLowerCase(Locale.ROOT));
                        })));
        return MenuEntry.withDistinctKeys(orders, new HashSet<>(Set.of("ctrl Z", "ctrl S")));
    }

    private MenuEntry roll(String dice, String name, String key) {
        return new MenuEntry("roll:" + dice, name, key, () -> hand.act("roll " + dice));
    }

    private static JToggleButton toggle(String name, String text, String tip, Runnable action) {
        JToggleButton button = new JToggleButton(text);
        button.setName(name);
        button.setToolTipText(tip);
        button.addActionListener(event -> action.run());
        return Widgets.styled(button, "selectedBackground: $Liege.decision; selectedForeground: #fff");
    }
}
