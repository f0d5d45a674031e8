package liege.editor.exchange;

import static liege.editor.widget.EditorWords.say;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.event.ComponentAdapter;
import java.awt.event.ComponentEvent;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.util.List;
import java.util.stream.IntStream;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.JTextArea;
import javax.swing.UIManager;
import liege.editor.form.Picker;
import liege.editor.form.PickerOption;
import liege.publish.Edition;
import liege.publish.PrintKit;
import liege.ui.LatestAnswer;
import liege.ui.Widgets;
import liege.yaml.ModuleFiles;
import net.miginfocom.swing.MigLayout;
import org.jspecify.annotations.Nullable;

/** Shows one page of a kit at a time, with buttons and a list to turn to another. */
final class PrintPreview {
    private static final int BORDER = 12;

    private record Laid(PrintFields.Chosen chosen, Edition edition, PrintKit kit) {}

    private record Shown(Laid laid, int page, BufferedImage image, List<String> warnings) {}

    private final ModuleFiles files;
    private final JPanel panel =
            new JPanel(new MigLayout("insets 0, fill, wrap, hidemode 3", "[fill]", "[grow,fill][][]"));
    private final Picker pages = new Picker("print-page", say("Page"));
    private final JTextArea status = Widgets.named(Widgets.paragraph(""), "print-status", say("Preview"));
    private final LatestAnswer<Shown> answers = new LatestAnswer<>(this::show, this::fail);
    private final JComponent sheet = new JPanel() {
        private static final long serialVersionUID = 1L;

        @Override
        protected void paintComponent(Graphics g) {
            paintSheet((Graphics2D) g);
        }
    };
    private PrintFields.@Nullable Chosen chosen;
    private @Nullable Shown shown;
    private boolean listing;

    PrintPreview(ModuleFiles files) {
        this.files = files;
        Widgets.named(sheet, "print-preview", say("Preview"));
        sheet.addComponentListener(new ComponentAdapter() {
            @Override
            public void componentResized(ComponentEvent event) {
                ask();
            }
        });
        sheet.addMouseWheelListener(event -> turn(Integer.signum(event.getWheelRotation())));
        pages.addActionListener(event -> {
            if (!listing) {
                ask();
            }
        });
        panel.add(sheet, "width 300:520:, height 300:540:");
        panel.add(Widgets.tool("print-previous", "‹", say("Previous page"), () -> turn(-1)), "split 3, growx 0");
        panel.add(pages, "width 0:100:, growx");
        panel.add(Widgets.tool("print-next", "›", say("Next page"), () -> turn(1)), "growx 0");
        panel.add(Widgets.quiet(status), "wmin 0, height 34!");
    }

    JPanel panel() {
        return panel;
    }

    void follow(PrintFields.Chosen wanted) {
        chosen = wanted;
        status.setText(say("Working…"));
        ask();
    }

    private void turn(int by) {
        int page = pages.getSelectedIndex() + by;
        if (page >= 0 && page < pages.getItemCount()) {
            pages.setSelectedIndex(page);
        }
    }

    private void ask() {
        PrintFields.Chosen wanted = chosen;
        if (wanted == null || sheet.getWidth() == 0) {
            return;
        }
        Laid known = shown != null && shown.laid().chosen().equals(wanted) ? shown.laid() : null;
        int page = Math.max(0, pages.getSelectedIndex());
        double density = UIScale.getSystemScaleFactor(sheet.getGraphicsConfiguration());
        int width = (int) (density * (sheet.getWidth() - 2 * UIScale.scale(BORDER)));
        int height = (int) (density * (sheet.getHeight() - 2 * UIScale.scale(BORDER)));
        answers.ask(() -> {
            Laid laid = known != null ? known : lay(wanted);
            int index = Math.min(page, laid.kit().titles().size() - 1);
            return new Shown(
                    laid,
                    index,
                    laid.kit().preview(index, width, height),
                    laid.edition().warnings());
        });
    }

    private Laid lay(PrintFields.Chosen wanted) throws IOException {
        Edition edition = wanted.edition().of(files);
        return new Laid(wanted, edition, PrintKit.of(edition, wanted.order(), wanted.older(edition)));
    }

    private void show(Shown ready) {
        shown = ready;
        List<String> titles = ready.laid().kit().titles();
        listing = true;
        pages.offer(IntStream.range(0, titles.size())
                .mapToObj(i -> new PickerOption(String.valueOf(i), (i + 1) + "  " + titles.get(i)))
                .toList());
        pages.setSelectedIndex(ready.page());
        listing = false;
        List<String> warnings = ready.warnings();
        status.setText(say("Page {0} of {1}.", ready.page() + 1, titles.size())
                + (warnings.isEmpty() ? "" : " " + say("Warning: {0}", warnings.get(warnings.size() - 1))));
        sheet.repaint();
    }

    private void fail(String reason) {
        shown = null;
        status.setText(reason);
        sheet.repaint();
    }

    private void paintSheet(Graphics2D g) {
        g.setColor(UIManager.getColor("Liege.desk"));
        g.fillRect(0, 0, sheet.getWidth(), sheet.getHeight());
        if (shown != null) {
            BufferedImage image = shown.image();
            double border = 2 * UIScale.scale(BORDER);
            double scale = Math.min(
                    (sheet.getWidth() - border) / image.getWidth(), (sheet.getHeight() - border) / image.getHeight());
            int width = (int) Math.round(scale * image.getWidth());
            int height = (int) Math.round(scale * image.getHeight());
            g.setRenderingHint(RenderingHints.KEY_INTERPOLATION, RenderingHints.VALUE_INTERPOLATION_BILINEAR);
            g.drawImage(image, (sheet.getWidth() - width) / 2, (sheet.getHeight() - height) / 2, width, height, null);
        }
    }
}
