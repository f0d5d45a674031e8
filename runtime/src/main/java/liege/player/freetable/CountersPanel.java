package liege.player.freetable;

import java.util.function.IntSupplier;
import javax.swing.JButton;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.SwingConstants;
import liege.model.Seat;
import liege.model.Track;
import liege.player.board.GameDisplay;
import liege.seat.DisplayNames;
import liege.seat.FreeTableSeat;
import liege.seat.TrackStep;
import liege.text.Words;
import liege.ui.Dialogs;
import liege.ui.Widgets;
import net.miginfocom.swing.MigLayout;

/** The module's counters and the markers of its tracks, each between a minus and a plus. */
final class CountersPanel extends JPanel {
    private static final long serialVersionUID = 1L;
    private static final Words WORDS = Words.of(CountersPanel.class);

    private final transient FreeTableSeat hand;

    CountersPanel(GameDisplay kit, FreeTableSeat hand) {
        super(new MigLayout("insets 8 12 0 12, gap 2 2, fillx, wrap 4", "[grow, 0:0][][fill, 44::110][]"));
        this.hand = hand;
        DisplayNames names = hand.kit.names();
        for (Track track : hand.kit.module().tracks()) {
            String name = names.text(track.name());
            if (track.perSeat()) {
                add(Widgets.styled(new JLabel(name), "foreground: $Liege.quiet"), "span, w 0:0, growx");
                for (Seat seat : hand.kit.module().seats().stream()
                        .filter(each -> !hand.kit.module().table().seesAll(each.id()))
                        .toList()) {
                    JLabel label = new JLabel(names.seat(seat.id()), kit.token(seat.id()), SwingConstants.LEADING);
                    row(track, track.id() + "." + seat.id(), name + ", " + label.getText(), label);
                }
            } else {
                row(track, track.id(), name, new JLabel(name));
            }
        }
    }

    private void row(Track track, String marker, String title, JLabel label) {
        IntSupplier now = () -> hand.view().tracks().getOrDefault(marker, track.start());
        JButton less = Widgets.tool(
                "less:" + marker, "−", WORDS.say("{0}: one less", title), () -> hand.act("count " + marker + " -1"));
        JButton more = Widgets.tool(
                "more:" + marker, "+", WORDS.say("{0}: one more", title), () -> hand.act("count " + marker + " +1"));
        JButton value = Widgets.tool(
                "count:" + marker,
                "",
                WORDS.say("Set…"),
                () -> Dialogs.number(this, title, now.getAsInt(), track.min(), track.max())
                        .ifPresent(number -> hand.act(new TrackStep(track, number).action(marker))));
        label.setToolTipText(title);
        add(label, "w 0:0, growx");
        add(less);
        add(Widgets.styled(value, "font: bold"));
        add(more);
        hand.watch(() -> {
            long step = (long) now.getAsInt() - track.min();
            value.setText(
                    step >= 0 && step < track.labels().size()
                            ? hand.kit.names().text(track.labels().get((int) step))
                            : String.valueOf(now.getAsInt()));
            value.getAccessibleContext().setAccessibleName(title + ": " + value.getText());
            less.setEnabled(hand.isLive());
            more.setEnabled(hand.isLive());
        });
    }
}
