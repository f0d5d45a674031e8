package liege.editor.exchange;

import static liege.editor.widget.EditorWords.say;

import java.awt.Toolkit;
import java.awt.Window;
import java.awt.event.KeyEvent;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JDialog;
import javax.swing.JPanel;
import javax.swing.JSpinner;
import javax.swing.JTextField;
import javax.swing.SpinnerNumberModel;
import liege.editor.form.Picker;
import liege.editor.form.PickerOption;
import liege.editor.session.EditorSession;
import liege.publish.Edition;
import liege.publish.Paper;
import liege.publish.PictureExport;
import liege.publish.PrintKit;
import liege.publish.RulesExport;
import liege.publish.TtsSave;
import liege.ui.BackgroundWork;
import liege.ui.Dialogs;
import liege.ui.FileChooser;
import liege.ui.MenuCommand;
import liege.ui.Widgets;
import liege.yaml.ModuleFiles;
import net.miginfocom.swing.MigLayout;
import org.jspecify.annotations.Nullable;

/** The commands that take the module, unsaved edits included, to the printer and to Tabletop Simulator. */
public final class PublishCommands {
    private static final int MOST_WARNINGS = 8;

    /** Writes something, and gives the words that say so. */
    private interface Work {
        String on(Edition edition) throws IOException;
    }

    private record Done(String message, List<String> warnings) {}

    private final EditorSession session;
    private final ModuleFiles files;
    private final @Nullable File folder;

    private PublishCommands(EditorSession session) {
        session.finishTyping();
        this.session = session;
        files = session.document().draft().files();
        folder = files.origin()
                .map(Path::toAbsolutePath)
                .map(Path::getParent)
                .map(Path::toFile)
                .orElse(null);
    }

    public static List<MenuCommand> commands(EditorSession session) {
        return List.of(
                new MenuCommand("print", say("Print and play") + "…", () -> new PublishCommands(session).print())
                        .key(KeyEvent.VK_P, Toolkit.getDefaultToolkit().getMenuShortcutKeyMaskEx()),
                new MenuCommand(
                        "export-rules", say("Export the rules") + "…", () -> new PublishCommands(session).rules()),
                new MenuCommand(
                        "export-tts",
                        say("Export to Tabletop Simulator") + "…",
                        () -> new PublishCommands(session).simulator()));
    }

    private void print() {
        JDialog dialog = new JDialog(session.window(), say("Print and play"), JDialog.DEFAULT_MODALITY_TYPE);
        PrintPreview preview = new PrintPreview(files);
        PrintFields fields = new PrintFields(session.module(), folder, preview::follow);
        JButton save = Widgets.button("print-save", say("Save the PDF") + "…", () -> savePdf(dialog, fields));
        dialog.setLayout(new MigLayout("insets 14, fill, gap 14 8", "[][grow,fill]", "[grow,fill][]"));
        dialog.add(fields.panel());
        dialog.add(preview.panel(), "wrap");
        dialog.add(
                Widgets.button("print-pictures", say("Save single pictures") + "…", () -> savePictures(dialog, fields)),
                "span, split 3, tag left");
        dialog.add(save, "tag ok");
        dialog.add(Widgets.button("print-cancel", say("Cancel"), dialog::dispose), "tag cancel");
        preview.follow(fields.chosen());
        Widgets.present(dialog, save);
    }

    private void savePdf(JDialog dialog, PrintFields fields) {
        new FileChooser()
                .in(folder)
                .titled(say("Save the PDF"))
                .showing("PDF", "pdf")
                .suggest(session.module().id() + ".pdf")
                .save(dialog, ".pdf")
                .map(Path::toFile)
                .ifPresent(file -> {
                    PrintFields.Chosen chosen = fields.chosen();
                    fields.remember();
                    publish(dialog, chosen.edition(), edition -> {
                        PrintKit kit = PrintKit.of(edition, chosen.order(), chosen.older(edition));
                        kit.write(file.toPath());
                        return say(
                                "Pages written to {0}: {1}.",
                                file.getName(), kit.titles().size());
                    });
                });
    }

    private void savePictures(JDialog dialog, PrintFields fields) {
        JSpinner dots = Widgets.named(
                new JSpinner(new SpinnerNumberModel(300, PictureExport.FEWEST_DOTS, PictureExport.MOST_DOTS, 50)),
                "print-dots",
                say("Dots per inch"));
        JPanel accessory = new JPanel(new MigLayout("insets 0 8 0 0, wrap"));
        EditionFields.row(accessory, dots);
        newFolder(dialog, "-pictures", accessory).ifPresent(out -> {
            PrintFields.Chosen chosen = fields.chosen();
            int resolution = (Integer) dots.getValue();
            publish(
                    dialog,
                    chosen.edition(),
                    edition -> say(
                            "Pictures written to {0}: {1}.",
                            out, PictureExport.write(edition, chosen.order(), chosen.older(edition), resolution, out)));
        });
    }

    private void rules() {
        JDialog dialog = new JDialog(session.window(), say("Export the rules"), JDialog.DEFAULT_MODALITY_TYPE);
        JPanel panel = new JPanel(new MigLayout("insets 14, wrap 2", "[][grow]"));
        EditionFields fields = new EditionFields(session.module(), true, () -> {});
        Picker format = new Picker("rules-format", say("Format"));
        format.offer(List.of(
                new PickerOption(".pdf", "PDF"),
                new PickerOption(".html", say("Web page")),
                new PickerOption(".md", "Markdown")));
        fields.addVersionTo(panel);
        EditionFields.row(panel, format);
        JButton export = Widgets.button("rules-export", say("Export") + "…", () -> {
            String ending = format.chosen().orElse(".pdf");
            new FileChooser()
                    .in(folder)
                    .titled(dialog.getTitle())
                    .suggest(session.module().id() + "-rules" + ending)
                    .save(dialog, ending)
                    .ifPresent(file -> publish(dialog, fields.chosen(), edition -> {
                        RulesExport.write(edition, Paper.A4, file);
                        return say("Written: {0}", file);
                    }));
        });
        panel.add(export, "span, split 2, tag ok");
        panel.add(Widgets.button("rules-cancel", say("Cancel"), dialog::dispose), "tag cancel");
        dialog.add(panel);
        Widgets.present(dialog, export);
    }

    private void simulator() {
        JDialog dialog =
                new JDialog(session.window(), say("Export to Tabletop Simulator"), JDialog.DEFAULT_MODALITY_TYPE);
        JPanel panel = new JPanel(new MigLayout("insets 14, wrap 2", "[][grow]"));
        EditionFields fields = new EditionFields(session.module(), false, () -> {});
        JTextField address = Widgets.named(new JTextField(), "tts-address", say("Web address"));
        fields.addTo(panel);
        EditionFields.row(panel, address);
        panel.add(
                Widgets.quiet(
                        Widgets.paragraph(
                                say(
                                        "Others see the pictures only if you put the folder on the web, at this address. Leave it empty to play on this computer."))),
                "span, width 320!, height 52!");
        JButton export = Widgets.button("tts-export", say("Export") + "…", () -> {
            String url = address.getText().strip();
            if (!url.isEmpty() && !TtsSave.isWebAddress(url)) {
                Dialogs.tell(
                        dialog,
                        dialog.getTitle(),
                        say("A web address starts with https:// or http://, and has no blanks."));
                return;
            }
            newFolder(dialog, "-tts", null)
                    .ifPresent(out -> publish(
                            dialog,
                            fields.chosen(),
                            edition -> say("Written: {0}", TtsSave.write(edition, out, url.isEmpty() ? null : url))));
        });
        panel.add(export, "span, split 2, tag ok");
        panel.add(Widgets.button("tts-cancel", say("Cancel"), dialog::dispose), "tag cancel");
        dialog.add(panel);
        Widgets.present(dialog, export);
    }

    /** A folder of its own inside the chosen one, so that hundreds of files are not strewn there. */
    private Optional<Path> newFolder(Window owner, String ending, @Nullable JComponent accessory) {
        String name = session.module().id() + ending;
        return new FileChooser()
                .in(folder)
                .titled(say("Where to put the folder {0}", name))
                .folders()
                .beside(accessory)
                .place(owner)
                .map(chosen -> chosen.endsWith(name) ? chosen : chosen.resolve(name));
    }

    private void publish(JDialog dialog, EditionFields.Chosen chosen, Work work) {
        Callable<Done> all = () -> {
            Edition edition = chosen.of(files);
            String message = work.on(edition);
            return new Done(message, edition.warnings());
        };
        BackgroundWork.stoppable(dialog, dialog.getTitle(), all, done -> {
            dialog.dispose();
            session.tell(done.message());
            if (!done.warnings().isEmpty()) {
                String some = done.warnings().stream().limit(MOST_WARNINGS).collect(Collectors.joining("\n"));
                Dialogs.tell(
                        session.window(),
                        dialog.getTitle(),
                        done.message() + " "
                                + say("Warnings: {0}.", done.warnings().size()) + "\n\n" + some);
            }
        });
    }
}
