package liege.player.freetable;

import java.util.List;
import java.util.Optional;
import javax.swing.JButton;
import javax.swing.JLabel;
import javax.swing.JList;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.JTextArea;
import javax.swing.JTextField;
import javax.swing.ListSelectionModel;
import liege.engine.Tabletop;
import liege.seat.FreeTableSeat;
import liege.text.Words;
import liege.ui.Dialogs;
import liege.ui.Widgets;
import net.miginfocom.swing.MigLayout;

/** The notes that were sealed, with the text of the chosen one where the seat may read it. */
final class SealedNotesPanel extends JPanel {
    private static final long serialVersionUID = 1L;
    private static final Words WORDS = Words.of(SealedNotesPanel.class);

    private final transient FreeTableSeat hand;
    private final JList<String> list = Widgets.named(new JList<>(), "sealed-notes", WORDS.say("Sealed notes"));
    private final JTextArea text = NotesPanel.area("sealed-text", WORDS.say("Sealed notes"));
    private final JButton seal = Widgets.button("seal-note", WORDS.say("Seal a note…"), this::ask);
    private final JButton open = Widgets.button("open-note", WORDS.say("Open it for everybody"), this::open);
    private transient List<Tabletop.Sealed> notes = List.of();

    SealedNotesPanel(FreeTableSeat hand) {
        super(new MigLayout("insets 0, gap 6, fill", "[35%, fill][grow, fill]", "[][grow, fill]"));
        this.hand = hand;
        text.setEditable(false);
        list.setSelectionMode(ListSelectionModel.SINGLE_SELECTION);
        list.addListSelectionListener(event -> showChosen());
        add(Widgets.styled(new JLabel(WORDS.say("Sealed notes")), "font: bold"), "span, split 3, growx");
        add(seal, "growx 0");
        add(open, "growx 0, wrap");
        add(new JScrollPane(list), "w 0:0, h 0:0");
        add(new JScrollPane(text), "w 0:0, h 0:0");
        hand.watch(() -> {
            Tabletop table = hand.view().table();
            List<Tabletop.Sealed> now = table == null ? List.of() : table.sealed();
            if (!now.equals(notes)) {
                int chosen = now.size() == notes.size() ? list.getSelectedIndex() : now.size() - 1;
                notes = now;
                list.setListData(now.stream().map(this::title).toArray(String[]::new));
                list.setSelectedIndex(chosen);
            }
            showChosen();
        });
    }

    private String title(Tabletop.Sealed note) {
        return note.number() + ". " + hand.kit.names().seat(note.seat())
                + (note.title().isEmpty() ? "" : ": " + note.title()) + " – "
                + (note.opened() ? WORDS.say("opened") : WORDS.say("sealed"));
    }

    private Optional<Tabletop.Sealed> chosen() {
        return Optional.of(list.getSelectedIndex())
                .filter(index -> index >= 0 && index < notes.size())
                .map(notes::get);
    }

    private void showChosen() {
        String words = chosen().map(note -> note.text().isEmpty()
                        ? WORDS.say(
                                "Only {0} can read this until it is opened.",
                                hand.kit.names().seat(note.seat()))
                        : note.text())
                .orElse(WORDS.say(
                        "Write down an order or a choice now, and open it later. Nobody can change it meanwhile."));
        if (!text.getText().equals(words)) {
            text.setText(words);
        }
        seal.setEnabled(hand.isLive());
        open.setEnabled(hand.isLive()
                && chosen().filter(note ->
                                !note.opened() && note.seat().equals(hand.view().seat()))
                        .isPresent());
    }

    private void ask() {
        JTextField title = Widgets.named(new JTextField(30), "note-title", WORDS.say("Title, which everybody sees"));
        JTextArea secret = NotesPanel.area("note-text", WORDS.say("Text, which only you see"));
        JPanel form = new JPanel(new MigLayout("insets 0, wrap, fill", "[fill]"));
        form.add(new JLabel(WORDS.say("Title, which everybody sees")));
        form.add(title);
        form.add(new JLabel(WORDS.say("Text, which only you see")));
        form.add(new JScrollPane(secret), "h 140");
        if (Dialogs.ask(this, WORDS.say("Seal a note…").replace("…", ""), form)
                && !secret.getText().isBlank()) {
            hand.seal(title.getText(), secret.getText());
        }
    }

    private void open() {
        chosen().ifPresent(note -> hand.act("unseal " + note.number()));
    }
}
