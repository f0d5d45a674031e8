package liege.editor;

import static liege.editor.widget.EditorWords.say;

import com.formdev.flatlaf.FlatClientProperties;
import java.awt.Dialog;
import java.awt.Window;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.text.Normalizer;
import java.util.List;
import java.util.Locale;
import javax.swing.JComponent;
import javax.swing.JDialog;
import javax.swing.JList;
import javax.swing.JScrollPane;
import javax.swing.JTextField;
import javax.swing.KeyStroke;
import javax.swing.SwingUtilities;
import javax.swing.WindowConstants;
import liege.ui.MenuCommand;
import liege.ui.Widgets;
import net.miginfocom.swing.MigLayout;

/** A box in which a few letters find any command, or any space of the open map. */
final class CommandSearch {
    private static final int MOST_SHOWN = 200;

    private final List<MenuCommand> commands;
    private final JDialog dialog;
    private final JTextField query = Widgets.named(new JTextField(36), "search", say("Find a command or a space"));
    private final JList<MenuCommand> found = Widgets.named(new JList<>(), "found", say("Matches"));

    CommandSearch(Window owner, List<MenuCommand> commands) {
        this.commands = commands.stream().filter(MenuCommand::isEnabled).toList();
        dialog = new JDialog(owner, say("Find a command or a space"), Dialog.ModalityType.DOCUMENT_MODAL);
    }

    void show() {
        found.setFocusable(false);
        found.setVisibleRowCount(12);
        found.putClientProperty(FlatClientProperties.STYLE, "cellMargins: 3,8,3,8");
        found.addMouseListener(new MouseAdapter() {
            @Override
            public void mouseClicked(MouseEvent event) {
                run();
            }
        });
        Widgets.onTyping(query, this::filter);
        query.addActionListener(event -> run());
        Widgets.onKey(query, JComponent.WHEN_FOCUSED, KeyStroke.getKeyStroke("DOWN"), () -> step(1));
        Widgets.onKey(query, JComponent.WHEN_FOCUSED, KeyStroke.getKeyStroke("UP"), () -> step(-1));
        Widgets.onKey(query, JComponent.WHEN_FOCUSED, KeyStroke.getKeyStroke("ESCAPE"), dialog::dispose);
        filter();
        dialog.setDefaultCloseOperation(WindowConstants.DISPOSE_ON_CLOSE);
        dialog.setLayout(new MigLayout("insets 10, fill, wrap", "[fill]", "[][grow,fill]"));
        dialog.add(query);
        dialog.add(new JScrollPane(found));
        dialog.pack();
        dialog.setLocationRelativeTo(dialog.getOwner());
        dialog.setVisible(true);
    }

    private void filter() {
        List<String> words = List.of(plain(query.getText()).split(" "));
        found.setListData(commands.stream()
                .filter(command -> words.stream().allMatch(word -> (" " + plain(command.title())).contains(" " + word)))
                .limit(MOST_SHOWN)
                .toArray(MenuCommand[]::new));
        found.setSelectedIndex(0);
    }

    private static String plain(String text) {
        return Normalizer.normalize(text, Normalizer.Form.NFD)
                .replaceAll("\\p{M}", "")
                .toLowerCase(Locale.ROOT);
    }

    private void step(int by) {
        found.setSelectedIndex(Math.max(0, found.getSelectedIndex() + by));
        found.ensureIndexIsVisible(found.getSelectedIndex());
    }

    private void run() {
        MenuCommand chosen = found.getSelectedValue();
        if (chosen != null) {
            dialog.dispose();
            SwingUtilities.invokeLater(chosen::run);
        }
    }
}
