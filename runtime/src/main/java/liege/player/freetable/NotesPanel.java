package liege.player.freetable;

import java.awt.Component;
import java.awt.Container;
import java.awt.KeyboardFocusManager;
import java.awt.event.FocusAdapter;
import java.awt.event.FocusEvent;
import java.awt.event.KeyAdapter;
import java.awt.event.KeyEvent;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.JTextArea;
import liege.engine.Tabletop;
import liege.engine.View;
import liege.seat.FreeTableSeat;
import liege.text.Words;
import liege.ui.Theme;
import liege.ui.Widgets;
import net.miginfocom.swing.MigLayout;
import org.jspecify.annotations.Nullable;

/** The notes for all and the seat's own. What is typed is written down when the focus leaves it, and before a save. */
public final class NotesPanel extends JPanel {
    private static final long serialVersionUID = 1L;
    private static final Words WORDS = Words.of(NotesPanel.class);

    private final transient List<Pad> pads;

    NotesPanel(FreeTableSeat hand) {
        super(new MigLayout("insets 12, gap 6, fill, wrap", "[fill]", "[][grow, fill]10[][grow, fill]10[grow, fill]"));
        pads = List.of(
                new Pad(hand, "notes", WORDS.say("Notes for everybody"), Tabletop::notes),
                new Pad(hand, "own-notes", WORDS.say("Notes that only you see"), Tabletop::ownNotes));
        pads.forEach(pad -> pad.addTo(this));
        add(new SealedNotesPanel(hand), "w 0:0, h 0:40");
    }

    /** Writes down what is being typed anywhere in a window that is about to close. */
    public static void writeAll(Component within) {
        if (within instanceof NotesPanel notes) {
            notes.pads.forEach(Pad::write);
        } else if (within instanceof Container container) {
            Stream.of(container.getComponents()).forEach(NotesPanel::writeAll);
        }
    }

    /** A text area that wraps, and that Tab leaves. */
    static JTextArea area(String name, String title) {
        JTextArea area = new JTextArea();
        area.setName(name);
        area.getAccessibleContext().setAccessibleName(title);
        area.setLineWrap(true);
        area.setWrapStyleWord(true);
        area.setFocusTraversalKeys(KeyboardFocusManager.FORWARD_TRAVERSAL_KEYS, null);
        area.setFocusTraversalKeys(KeyboardFocusManager.BACKWARD_TRAVERSAL_KEYS, null);
        return Widgets.styled(area, "margin: 10,12,10,12; font: +1");
    }

    private static final class Pad {
        private final FreeTableSeat hand;
        private final String verb;
        private final String title;
        private final JTextArea area;
        private String written = "";
        private @Nullable String seat;

        Pad(FreeTableSeat hand, String verb, String title, Function<Tabletop, String> text) {
            this.hand = hand;
            this.verb = verb;
            this.title = title;
            area = area(verb, title);
            area.addFocusListener(new FocusAdapter() {
                @Override
                public void focusLost(FocusEvent event) {
                    write();
                }
            });
            area.addKeyListener(new KeyAdapter() {
                @Override
                public void keyPressed(KeyEvent event) {
                    if ((event.getModifiersEx() & Theme.menuKey()) != 0
                            && Set.of(KeyEvent.VK_S, KeyEvent.VK_W, KeyEvent.VK_ENTER)
                                    .contains(event.getKeyCode())) {
                        write();
                    }
                }
            });
            hand.watch(() -> {
                View view = hand.view();
                String now = view.table() == null ? "" : text.apply(view.table());
                boolean typing = !area.getText().equals(written) && Objects.equals(seat, view.seat());
                if (!typing && !area.getText().equals(now)) {
                    area.setText(now);
                }
                written = typing ? written : now;
                seat = view.seat();
                area.setEditable(hand.isLive());
            });
        }

        void addTo(JPanel panel) {
            panel.add(Widgets.styled(new JLabel(title), "font: bold"));
            panel.add(new JScrollPane(area), "w 0:0, h 0:0");
        }

        private void write() {
            if (hand.isLive() && !area.getText().equals(written)) {
                written = area.getText();
                hand.act((verb + " " + FreeTableSeat.written(written)).strip());
            }
        }
    }
}
