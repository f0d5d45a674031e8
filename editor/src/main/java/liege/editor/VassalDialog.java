package liege.editor;

import static liege.editor.widget.EditorWords.say;

import java.awt.Dialog;
import java.awt.Window;
import java.io.File;
import java.io.IOException;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.concurrent.CancellationException;
import java.util.stream.Stream;
import javax.swing.JButton;
import javax.swing.JDialog;
import javax.swing.JLabel;
import javax.swing.JProgressBar;
import javax.swing.JTextField;
import javax.swing.SwingUtilities;
import liege.editor.document.NewIds;
import liege.ui.Dialogs;
import liege.ui.FileChooser;
import liege.ui.Widgets;
import liege.vassal.ImportReport;
import liege.vassal.VassalImport;
import net.miginfocom.swing.MigLayout;

/** Asks for a VASSAL module and a new folder, and imports it. Closing the dialog cancels the import. */
final class VassalDialog {
    private static final int STEPS = 100;

    private final Window owner;
    private final WindowOpener launcher;
    private final JDialog dialog;
    private final JTextField file = Widgets.named(new JTextField(36), "vassal-file", say("VASSAL module"));
    private final JTextField folder = Widgets.named(new JTextField(36), "vassal-folder", say("New folder"));
    private final JButton browseFile = Widgets.button("browse-file", say("Browse…"), this::browseFile);
    private final JButton browseFolder = Widgets.button("browse-folder", say("Browse…"), this::browseFolder);
    private final JButton go = Widgets.button("vassal-import", say("Import"), this::start);
    private final JProgressBar progress = Widgets.named(new JProgressBar(0, STEPS), "vassal-progress", say("Import"));
    private String suggested = "";
    private volatile boolean closed;

    VassalDialog(Window owner, WindowOpener launcher) {
        this.owner = owner;
        this.launcher = launcher;
        dialog = new JDialog(owner, say("Import a VASSAL module"), Dialog.ModalityType.DOCUMENT_MODAL);
    }

    /** @param chosen the path of the module, or empty */
    void show(String chosen) {
        dialog.setLayout(new MigLayout("insets 18, wrap 3", "[]12[grow,fill][]", "[]14[]8[]18[]"));
        dialog.add(
                Widgets.quiet(new JLabel(
                        say("Maps, pieces, decks and set-ups become a Liege module. The file is not changed."))),
                "span");
        row(file, browseFile);
        row(folder, browseFolder);
        dialog.add(progress, "span, split 3, growx, gapright 12");
        dialog.add(go, "tag ok");
        dialog.add(Widgets.button("cancel", say("Cancel"), dialog::dispose), "tag cancel");
        dialog.addWindowListener(Widgets.onClosed(() -> closed = true));
        Widgets.onTyping(file, this::suggest);
        Widgets.onTyping(folder, () -> setWorking(false));
        file.setText(chosen);
        setWorking(false);
        Widgets.present(dialog, go);
    }

    private void row(JTextField field, JButton browse) {
        JLabel label = new JLabel(field.getAccessibleContext().getAccessibleName());
        label.setLabelFor(field);
        dialog.add(label);
        dialog.add(field);
        dialog.add(browse);
    }

    /** Offers a folder beside the file, unless another has been typed. */
    private void suggest() {
        if (folder.getText().equals(suggested)) {
            String path = typed(file);
            int name = Math.max(path.lastIndexOf('/'), path.lastIndexOf('\\')) + 1;
            suggested = path.isEmpty() ? "" : path.substring(0, name) + id();
            folder.setText(suggested);
        }
        setWorking(false);
    }

    private String id() {
        return NewIds.from(typed(file).replaceAll(".*[/\\\\]|\\.[^./\\\\]*$", ""), "game", Stream.of());
    }

    /** A path that is copied in Windows comes in quotation marks. */
    private static String typed(JTextField field) {
        return field.getText().strip().replaceAll("^\"|\"$", "");
    }

    private void browseFile() {
        new FileChooser()
                .in(new File(typed(file)))
                .showing(say("VASSAL modules"), "vmod", "mod", "zip")
                .open(dialog)
                .ifPresent(chosen -> file.setText(chosen.toString()));
    }

    private void browseFolder() {
        new FileChooser()
                .in(new File(typed(folder)))
                .titled(say("Choose where the new folder goes"))
                .folders()
                .open(dialog)
                .ifPresent(chosen -> folder.setText(chosen.resolve(id()).toString()));
    }

    private void setWorking(boolean working) {
        Stream.of(file, folder, browseFile, browseFolder).forEach(part -> part.setEnabled(!working));
        go.setEnabled(!working && !typed(file).isEmpty() && !typed(folder).isEmpty());
        progress.setValue(0);
        progress.setVisible(working);
    }

    private void start() {
        String from = typed(file);
        String to = typed(folder);
        setWorking(true);
        // Not a daemon: if the last window closes, the import still takes back what it has written.
        new Thread(() -> convert(from, to), "liege-import").start();
    }

    private void convert(String from, String to) {
        try {
            Path target = path(to);
            ImportReport report =
                    VassalImport.convert(path(from), VassalImport.extensionsOf(path(from)), target, share -> {
                        if (closed) {
                            throw new CancellationException();
                        }
                        SwingUtilities.invokeLater(() -> progress.setValue((int) (share * STEPS)));
                    });
            SwingUtilities.invokeLater(() -> {
                dialog.dispose();
                new VassalReport(owner, launcher, report, target).show();
            });
        } catch (IOException | RuntimeException | OutOfMemoryError e) {
            SwingUtilities.invokeLater(() -> {
                if (!closed) {
                    setWorking(false);
                    Dialogs.failure(dialog, say("Import"), e);
                }
            });
        }
    }

    private static Path path(String typed) throws IOException {
        try {
            return Path.of(typed);
        } catch (InvalidPathException e) {
            throw new IOException(say("{0} is not the name of a folder.", typed), e);
        }
    }
}
