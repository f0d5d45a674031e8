package liege.player.freetable;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Desktop;
import java.awt.Dimension;
import java.awt.Window;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javax.swing.JDialog;
import javax.swing.JList;
import javax.swing.JPanel;
import javax.swing.JTextArea;
import javax.swing.KeyStroke;
import javax.swing.ListSelectionModel;
import javax.swing.SwingUtilities;
import javax.swing.WindowConstants;
import liege.model.Module;
import liege.model.ResultTable;
import liege.model.Table;
import liege.player.board.GameDisplay;
import liege.player.board.ResultTableChart;
import liege.text.Words;
import liege.ui.BackgroundWork;
import liege.ui.Dialogs;
import liege.ui.Widgets;
import net.miginfocom.swing.MigLayout;

/** The module's tables of results and its other charts: a list of them, and the one that is chosen. */
public final class ChartsPanel extends JPanel {
    private static final long serialVersionUID = 1L;
    private static final Words WORDS = Words.of(ChartsPanel.class);

    private final transient GameDisplay kit;
    private final JPanel page = new JPanel(new MigLayout("insets 0, gap 0, fill, wrap", "[fill]"));

    /** A chart, and how it fills a panel. */
    private record Page(String name, Consumer<JPanel> fill) {}

    ChartsPanel(GameDisplay kit) {
        super(new MigLayout("insets 0, gap 0, fill", "[190!, fill][grow, fill]", "[grow, fill][]"));
        this.kit = kit;
        setName("charts");
        List<Page> charts = Stream.concat(
                        kit.module().ruleData().tables().stream()
                                .map(table -> new Page(kit.names().text(table.name()), panel -> fill(panel, table))),
                        kit.module().table().charts().stream()
                                .map(chart -> new Page(kit.names().text(chart.name()), panel -> fill(panel, chart))))
                .toList();
        JList<String> list = new JList<>(charts.stream().map(Page::name).toArray(String[]::new));
        list.setName("chart-list");
        list.getAccessibleContext().setAccessibleName(WORDS.say("Charts"));
        list.setSelectionMode(ListSelectionModel.SINGLE_SELECTION);
        list.setFixedCellWidth(UIScale.scale(100));
        Supplier<Page> chosen = () -> charts.get(Math.max(0, list.getSelectedIndex()));
        list.addListSelectionListener(event -> {
            page.removeAll();
            chosen.get().fill().accept(page);
            page.revalidate();
            page.repaint();
        });
        list.setSelectedIndex(0);
        add(Widgets.scrolling(Widgets.styled(list, "cellMargins: 5,12,5,8")), "h 0:0");
        add(page, "w 0:0, h 0:0, spany 2, growy, wrap");
        add(Widgets.button("chart-window", WORDS.say("Open in a window"), () -> window(chosen.get())), "gap 8 8 8 8");
    }

    public static boolean hasCharts(Module module) {
        return !module.ruleData().tables().isEmpty() || !module.table().charts().isEmpty();
    }

    /** Opens all the charts in a window beside the game. */
    public static void open(Window game, GameDisplay kit) {
        window(game, WORDS.say("Charts"), new ChartsPanel(kit), 780);
    }

    private void window(Page chart) {
        JPanel content = new JPanel(new MigLayout("insets 0, gap 0, fill, wrap", "[fill]"));
        chart.fill().accept(content);
        window(SwingUtilities.getWindowAncestor(this), chart.name(), content, 640);
    }

    private static void window(Window owner, String title, JPanel content, int width) {
        JDialog window = new JDialog(owner, title);
        window.setDefaultCloseOperation(WindowConstants.DISPOSE_ON_CLOSE);
        window.setContentPane(content);
        content.registerKeyboardAction(
                event -> window.dispose(), KeyStroke.getKeyStroke("ESCAPE"), WHEN_IN_FOCUSED_WINDOW);
        window.setSize(UIScale.scale(new Dimension(width, 520)));
        window.setLocationRelativeTo(owner);
        window.setVisible(true);
    }

    private void fill(JPanel panel, ResultTable table) {
        panel.add(
                Widgets.scrollingBothWays(new ResultTableChart(table, null, kit.names())),
                "w 0:0, h 0:0, pushy, growy");
    }

    /** The reader gets a copy, since the module may be packed. */
    private void openPdf(String path) {
        BackgroundWork.await(
                SwingUtilities.getWindowAncestor(this),
                WORDS.say("Opening…"),
                () -> {
                    Path copy = Files.write(
                            Files.createTempFile("liege-", ".pdf"), kit.files().read(path));
                    copy.toFile().deleteOnExit();
                    Desktop.getDesktop().open(copy.toFile());
                    return copy;
                },
                copy -> {},
                failure -> Dialogs.complain(this, WORDS.say("{0} cannot be shown: {1}", path, Dialogs.cause(failure))));
    }

    private void fill(JPanel panel, Table.Chart chart) {
        String name = kit.names().text(chart.name());
        if (chart.art() != null) {
            panel.add(new ChartPicture(kit.art(), chart.art(), name), "w 0:0, h 0:0, pushy, growy");
        }
        String pdf = chart.pdf();
        if (pdf != null) {
            panel.add(
                    Widgets.button("open-pdf", WORDS.say("Open {0} in your PDF reader", name), () -> openPdf(pdf)),
                    "growx 0, alignx center, gap 12 12 24 12");
        }
        if (!chart.text().isBlank() || (chart.art() == null && pdf == null)) {
            JTextArea text = NotesPanel.area("chart-text", name);
            text.setText(kit.names().text(chart.text()));
            text.setEditable(false);
            text.setCaretPosition(0);
            panel.add(Widgets.scrolling(text), chart.art() == null ? "w 0:0, h 0:0, pushy, growy" : "w 0:0, h 25%!");
        }
    }
}
