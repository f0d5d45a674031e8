package liege.editor.ruledata;

import static liege.editor.widget.EditorWords.say;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Dimension;
import java.awt.Toolkit;
import java.awt.datatransfer.DataFlavor;
import java.awt.datatransfer.StringSelection;
import java.awt.datatransfer.UnsupportedFlavorException;
import java.awt.event.KeyEvent;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JSpinner;
import javax.swing.JToolBar;
import javax.swing.KeyStroke;
import javax.swing.SpinnerNumberModel;
import liege.editor.form.Inspector;
import liege.editor.session.EditorSession;
import liege.model.ResultTable;
import liege.sheet.DelimitedText;
import liege.ui.FullWidthScrollable;
import liege.ui.Theme;
import liege.ui.Widgets;
import net.miginfocom.swing.MigLayout;

/** The selected table: its cells, the chance of each result, and its legend. */
final class ResultTablePanel extends JPanel implements FullWidthScrollable {
    private static final long serialVersionUID = 1L;

    /** The check refuses dice that fall in more ways. */
    private static final int MOST_THROWS = 50_000;

    private final transient EditorSession session;
    private final HeadedCells grid = new HeadedCells(
            "grid",
            say("Cells"),
            (row, column, text) -> change(cells -> cells.paste(row, column, List.of(List.of(text)))));
    private final HeadedCells chances = new HeadedCells("chances", say("Chances"), null);
    private final JSpinner modifier = Widgets.named(
            new JSpinner(new SpinnerNumberModel(0, -99, 99, 1)), "chances-modifier", say("with the roll modified by"));
    private final JPanel cells = new JPanel(new MigLayout("insets 10 12 0 12, fillx, wrap", "[0:0,grow,fill]"));
    private final Inspector legend;

    ResultTablePanel(EditorSession session) {
        super(new MigLayout("insets 0, fillx, wrap, hidemode 3", "[0:0,grow,fill]"));
        this.session = session;
        legend = new Inspector(session, "legend", ResultTableForms::legend);
        JToolBar tools = Widgets.styled(new JToolBar(), "focusableButtons: true");
        tools.add(Widgets.button(
                "paste-table",
                say("Paste a table"),
                () -> pasted().ifPresent(block -> change(all -> all.replace(block)))));
        tools.add(Widgets.button("add-row", say("+ Row"), () -> change(ResultGrid::addRow)));
        tools.add(Widgets.button(
                "add-column",
                say("+ Column"),
                () -> change(all ->
                        all.addColumn(grid.getSelectedColumn() < 0 ? all.width() - 1 : grid.getSelectedColumn()))));
        tools.add(
                Widgets.button("remove-row", say("− Row"), () -> change(all -> all.removeRow(grid.getSelectedRow()))));
        tools.add(Widgets.button(
                "remove-column", say("− Column"), () -> change(all -> all.removeColumn(grid.getSelectedColumn()))));
        cells.add(tools, "wmin 0");
        cells.add(grid, "wmin 0, gapbottom 10");
        cells.add(Widgets.heading(say("Chances"), "semibold"), "split 3, growx");
        cells.add(Widgets.quiet(new JLabel(say("with the roll modified by"))), "grow 0");
        cells.add(modifier, "grow 0, w 64!");
        cells.add(chances, "wmin 0");
        add(cells, "wmin 0");
        add(legend, "wmin 0");
        modifier.addChangeListener(event -> refresh());
        Widgets.onKey(
                grid, JComponent.WHEN_FOCUSED, KeyStroke.getKeyStroke(KeyEvent.VK_V, Theme.menuKey()), this::paste);
        Widgets.onKey(
                grid,
                JComponent.WHEN_FOCUSED,
                KeyStroke.getKeyStroke(KeyEvent.VK_C, Theme.menuKey()),
                () -> Toolkit.getDefaultToolkit()
                        .getSystemClipboard()
                        .setContents(new StringSelection(DelimitedText.text(grid.selected(), '\t')), null));
        Widgets.onDelete(
                grid,
                () -> paste(grid.selected().stream()
                        .map(row -> row.stream().map(cell -> "").toList())
                        .toList()));
        session.onFinishTyping(grid::finish);
    }

    private Optional<List<List<String>>> pasted() {
        try {
            return Optional.of(DelimitedText.pasted(
                    (String) Toolkit.getDefaultToolkit().getSystemClipboard().getData(DataFlavor.stringFlavor)));
        } catch (IOException | UnsupportedFlavorException | IllegalStateException e) {
            session.refuse(say("The clipboard holds no text or files."));
            return Optional.empty();
        }
    }

    private void paste() {
        boolean whole = grid.getSelectedRow() <= 0 && grid.getSelectedColumn() <= 0;
        pasted().ifPresent(whole ? block -> change(all -> all.replace(block)) : this::paste);
    }

    private void paste(List<List<String>> block) {
        change(all -> all.paste(Math.max(0, grid.getSelectedRow()), Math.max(0, grid.getSelectedColumn()), block));
    }

    private void change(Consumer<ResultGrid> change) {
        RuleEntry.selected(session)
                .ifPresent(entry -> entry.change(entry.thing().name(), file -> {
                    ResultGrid all = new ResultGrid(entry);
                    change.accept(all);
                    all.write(file);
                }));
        refresh();
    }

    void refresh() {
        Optional<RuleEntry> entry = RuleEntry.selected(session);
        cells.setVisible(entry.isPresent());
        entry.ifPresent(shown -> grid.show(new ResultGrid(shown).cells()));
        chances.show(entry.flatMap(ResultTableForms::table)
                .filter(table -> Math.pow(table.sides(), table.dice()) <= MOST_THROWS)
                .map(this::chances)
                .orElse(List.of()));
        legend.refresh();
    }

    /** A row for each result and, where results are numbers, one for their average. */
    private List<List<String>> chances(ResultTable table) {
        List<Map<String, Double>> columns = IntStream.range(0, table.columns().size())
                .mapToObj(column -> table.chances(column, (Integer) modifier.getValue()))
                .toList();
        List<String> results = columns.stream()
                .flatMap(column -> column.keySet().stream())
                .distinct()
                .limit(ResultTableForms.MOST_RESULTS)
                .toList();
        List<List<String>> rows = new ArrayList<>(List.of(headed("", table.columns().stream())));
        results.forEach(result -> rows.add(headed(
                result.isEmpty() ? "–" : result,
                columns.stream().map(column -> column.containsKey(result) ? percent(column.get(result)) : ""))));
        if (results.stream().anyMatch(result -> number(table, result) != 0)) {
            rows.add(headed(
                    say("Average"),
                    columns.stream()
                            .map(column -> String.format(
                                    Locale.getDefault(),
                                    "%.2f",
                                    column.entrySet().stream()
                                            .mapToDouble(chance -> chance.getValue() * number(table, chance.getKey()))
                                            .sum()))));
        }
        return rows;
    }

    private static String percent(double chance) {
        return chance < 0.005 ? "<1%" : Math.round(chance * 100) + "%";
    }

    private static int number(ResultTable table, String result) {
        return table.legend().stream()
                .filter(meaning -> meaning.id().equals(result))
                .map(ResultTable.Meaning::number)
                .findFirst()
                .or(() -> ResultTable.number(result))
                .orElse(0);
    }

    private static List<String> headed(String heading, Stream<String> rest) {
        return Stream.concat(Stream.of(heading), rest).toList();
    }

    @Override
    public Dimension getPreferredScrollableViewportSize() {
        return UIScale.scale(new Dimension(400, 300));
    }

    @Override
    public boolean getScrollableTracksViewportHeight() {
        return getParent().getHeight() > getPreferredSize().height;
    }
}
