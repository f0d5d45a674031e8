package liege.player.freetable;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Dimension;
import java.util.List;
import java.util.function.Supplier;
import javax.swing.JDialog;
import javax.swing.JList;
import javax.swing.JPanel;
import javax.swing.JTextArea;
import javax.swing.KeyStroke;
import javax.swing.ListSelectionModel;
import javax.swing.SwingUtilities;
import javax.swing.WindowConstants;
import liege.model.Table;
import liege.player.board.GameDisplay;
import liege.text.Words;
import liege.ui.Widgets;
import net.miginfocom.swing.MigLayout;

/** The module's charts: a list of them, and the picture or text of the one that is chosen. */
final class ChartsPanel extends JPanel {
    private static final long serialVersionUID = 1L;
    private static final Words WORDS = Words.of(ChartsPanel.class);

    private final transient GameDisplay kit;
    private final JPanel page = new JPanel(new MigLayout("insets 0, gap 0, fill, wrap", "[fill]"));

    ChartsPanel(GameDisplay kit) {
        super(new MigLayout("insets 0, gap 0, fill", "[190!, fill][grow, fill]", "[grow, fill][]"));
        this.kit = kit;
        setName("charts");
        List<Table.Chart> charts = kit.module().table().charts();
        JList<String> list = new JList<>(
                charts.stream().map(chart -> kit.names().text(chart.name())).toArray(String[]::new));
        list.setName("chart-list");
        list.getAccessibleContext().setAccessibleName(WORDS.say("Charts"));
        list.setSelectionMode(ListSelectionModel.SINGLE_SELECTION);
        list.setFixedCellWidth(UIScale.scale(100));
        Supplier<Table.Chart> chosen = () -> charts.get(Math.max(0, list.getSelectedIndex()));
        list.addListSelectionListener(event -> fill(page, chosen.get()));
        list.setSelectedIndex(0);
        add(Widgets.scrolling(Widgets.styled(list, "cellMargins: 5,12,5,8")), "h 0:0");
        add(page, "w 0:0, h 0:0, spany 2, growy, wrap");
        add(Widgets.button("chart-window", WORDS.say("Open in a window"), () -> window(chosen.get())), "gap 8 8 8 8");
    }

    private void window(Table.Chart chart) {
        JDialog window =
                new JDialog(SwingUtilities.getWindowAncestor(this), kit.names().text(chart.name()));
        window.setDefaultCloseOperation(WindowConstants.DISPOSE_ON_CLOSE);
        JPanel content = new JPanel(new MigLayout("insets 0, gap 0, fill, wrap", "[fill]"));
        fill(content, chart);
        window.setContentPane(content);
        content.registerKeyboardAction(
                event -> window.dispose(), KeyStroke.getKeyStroke("ESCAPE"), WHEN_IN_FOCUSED_WINDOW);
        window.setSize(UIScale.scale(new Dimension(640, 520)));
        window.setLocationRelativeTo(this);
        window.setVisible(true);
    }

    private void fill(JPanel panel, Table.Chart chart) {
        panel.removeAll();
        String name = kit.names().text(chart.name());
        if (chart.art() != null) {
            panel.add(new ChartPicture(kit.art(), chart.art(), name), "w 0:0, h 0:0, pushy, growy");
        }
        if (!chart.text().isBlank() || chart.art() == null) {
            JTextArea text = NotesPanel.area("chart-text", name);
            text.setText(kit.names().text(chart.text()));
            text.setEditable(false);
            text.setCaretPosition(0);
            panel.add(Widgets.scrolling(text), chart.art() == null ? "w 0:0, h 0:0, pushy, growy" : "w 0:0, h 25%!");
        }
        panel.revalidate();
        panel.repaint();
    }
}
