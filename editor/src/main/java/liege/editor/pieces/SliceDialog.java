package liege.editor.pieces;

import static liege.editor.widget.EditorWords.say;

import java.awt.Dialog;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.geom.Rectangle2D;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.util.Map;
import javax.swing.JButton;
import javax.swing.JDialog;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JSpinner;
import javax.swing.SpinnerNumberModel;
import javax.swing.text.DefaultFormatter;
import liege.editor.document.KindSet;
import liege.editor.session.EditorSession;
import liege.editor.widget.CanvasMarks;
import liege.model.Area;
import liege.table.Art;
import liege.ui.BackgroundWork;
import liege.ui.FileChooser;
import liege.ui.FreeCamera;
import liege.ui.Theme;
import liege.ui.Widgets;
import liege.yaml.ModuleFiles;
import net.miginfocom.swing.MigLayout;

/** Shows a sheet of counters or cards under the grid that will cut it. */
final class SliceDialog {
    private record Sheet(String file, Art art, Area size) {}

    private final Sheet sheet;
    private final JDialog dialog;
    private final JSpinner columns = new JSpinner(new SpinnerNumberModel(4, 1, 44, 1));
    private final JSpinner rows = new JSpinner(new SpinnerNumberModel(3, 1, 44, 1));
    private final JSpinner margin = new JSpinner(new SpinnerNumberModel(0, 0, 9999, 1));
    private final JSpinner gap = new JSpinner(new SpinnerNumberModel(0, 0, 9999, 1));
    private final JButton slice;

    private SliceDialog(EditorSession session, KindSet set, Sheet sheet) {
        this.sheet = sheet;
        dialog = new JDialog(session.window(), say("Slice a sheet"), Dialog.ModalityType.DOCUMENT_MODAL);
        slice = Widgets.button("slice", say("Slice"), () -> {
            SliceGrid slicing = slicing();
            dialog.dispose();
            new KindImages(session, set).make(() -> slicing.cut(sheet.art(), sheet.file()));
        });
    }

    static void choose(EditorSession session, KindSet set) {
        new FileChooser()
                .titled(say("Choose the sheet's image"))
                .open(session.window())
                .ifPresent(file -> BackgroundWork.run(
                        session.window(),
                        say("Reading the sheet"),
                        () -> read(file.toFile()),
                        sheet -> new SliceDialog(session, set, sheet).show()));
    }

    private static Sheet read(File file) throws IOException {
        String name = file.getName();
        Art art = new Art(ModuleFiles.of(file.isFile() ? Map.of(name, Files.readAllBytes(file.toPath())) : Map.of()));
        return new Sheet(
                name,
                art,
                art.size(name)
                        .orElseThrow(() -> new IOException(say(
                                "{0} cannot be read: {1}",
                                name, art.problem(name).orElse("")))));
    }

    private SliceGrid slicing() {
        return new SliceGrid(
                sheet.size(), (int) columns.getValue(), (int) rows.getValue(), (int) margin.getValue(), (int)
                        gap.getValue());
    }

    private void show() {
        dialog.setLayout(new MigLayout("insets 14, fill", "[grow,fill]", "[][grow,fill][]"));
        JPanel fields = new JPanel(new MigLayout("insets 0"));
        field(fields, "columns", say("Columns"), columns);
        field(fields, "rows", say("Rows"), rows);
        field(fields, "margin", say("Margin"), margin);
        field(fields, "gap", say("Gap"), gap);
        dialog.add(fields, "wrap");
        dialog.add(Widgets.named(new Cuts(), "sheet", sheet.file()), "width 300:640:, height 200:420:, wrap");
        dialog.add(
                Widgets.quiet(new JLabel(say("Blank cells are left out, and identical ones are counted."))),
                "split 3, growx");
        dialog.add(slice, "growx 0");
        dialog.add(Widgets.button("cancel", say("Cancel"), dialog::dispose), "growx 0");
        Widgets.present(dialog, slice);
    }

    private void field(JPanel fields, String id, String title, JSpinner spinner) {
        fields.add(new JLabel(title));
        fields.add(Widgets.named(spinner, id, title), "gapright 12");
        ((DefaultFormatter) ((JSpinner.DefaultEditor) spinner.getEditor())
                        .getTextField()
                        .getFormatter())
                .setCommitsOnValidEdit(true);
        spinner.addChangeListener(event -> {
            slice.setEnabled(!slicing().cells().isEmpty());
            dialog.repaint();
        });
    }

    private final class Cuts extends JPanel {
        private static final long serialVersionUID = 1L;

        @Override
        protected void paintComponent(Graphics surface) {
            Graphics2D g = (Graphics2D) surface.create();
            g.setColor(Theme.desk());
            g.fillRect(0, 0, getWidth(), getHeight());
            Rectangle2D whole = new Rectangle2D.Double(
                    0, 0, sheet.size().width(), sheet.size().height());
            FreeCamera viewport = new FreeCamera();
            viewport.fit(whole, getSize());
            g.transform(viewport.transform());
            sheet.art().stretch(g, sheet.file(), whole);
            CanvasMarks marks = new CanvasMarks(g, viewport.scale());
            slicing().cells().forEach(cell -> marks.hovered(cell, CanvasMarks.accent()));
            g.dispose();
        }
    }
}
