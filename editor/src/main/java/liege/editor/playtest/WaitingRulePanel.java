package liege.editor.playtest;

import static liege.editor.widget.EditorWords.say;

import java.awt.Rectangle;
import java.util.Comparator;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import javax.swing.JButton;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.JTable;
import javax.swing.SwingUtilities;
import javax.swing.UIManager;
import javax.swing.text.BadLocationException;
import liege.editor.document.Page;
import liege.editor.session.EditorSession;
import liege.editor.session.Selection;
import liege.editor.text.LineEnds;
import liege.editor.text.RulesTokens;
import liege.editor.widget.CodeColours;
import liege.engine.WaitingRules;
import liege.model.Source;
import liege.ui.RowsModel;
import liege.ui.Widgets;
import net.miginfocom.swing.MigLayout;
import org.fife.ui.rsyntaxtextarea.RSyntaxDocument;
import org.fife.ui.rsyntaxtextarea.RSyntaxTextArea;
import org.fife.ui.rtextarea.RTextScrollPane;

/** The line of the rules that waits in a test game, the calls that led to it, and their locals. */
final class WaitingRulePanel extends JPanel {
    private static final long serialVersionUID = 1L;
    private static final int LINES_AROUND = 6;

    private record Row(String seat, WaitingRules.Call call) {}

    private final transient EditorSession session;
    private final RowsModel<Row> rows = new RowsModel<Row>()
            .text(say("Seat"), 70, Row::seat)
            .text(
                    say("Where"),
                    300,
                    row -> row.call().at().file() + ":" + row.call().at().line() + "  "
                            + row.call().function())
            .text(say("Locals"), 190, WaitingRulePanel::locals);
    private final JTable calls = rows.table("test-calls", say("Where the rules wait"));
    private final RSyntaxTextArea area = Widgets.named(new RSyntaxTextArea(), "test-source", say("Rules"));
    private final RTextScrollPane pane = new RTextScrollPane(area);
    private final JLabel locals = Widgets.quiet(new JLabel(" "));
    private final JButton edit = Widgets.button("test-edit", say("Edit this line"), this::edit);
    private transient Map<String, String> sources = Map.of();

    WaitingRulePanel(EditorSession session) {
        super(new MigLayout("insets 4 8 8 8, fill, wrap", "[0:0,grow,fill]", "[][105!,fill][80:200,grow,fill][]"));
        this.session = session;
        ((RSyntaxDocument) area.getDocument()).setSyntaxStyle(new RulesTokens());
        area.setEditable(false);
        area.setPopupMenu(null);
        area.setHighlightCurrentLine(false);
        calls.setTableHeader(null);
        calls.getSelectionModel().addListSelectionListener(event -> selected().ifPresent(this::mark));
        calls.addPropertyChangeListener("UI", event -> SwingUtilities.invokeLater(() -> CodeColours.apply(area, pane)));
        CodeColours.apply(area, pane);
        add(Widgets.heading(say("Where the rules wait"), "semibold"), "split 2");
        add(edit, "growx 0");
        add(new JScrollPane(calls), "wmin 0");
        add(pane, "wmin 0");
        add(locals, "wmin 0");
    }

    private static String locals(Row row) {
        return row.call().locals().entrySet().stream()
                .map(local -> local.getKey() + " = " + local.getValue())
                .collect(Collectors.joining(", "));
    }

    void show(TestGame.Scene scene) {
        sources = scene.sources();
        calls.clearSelection();
        rows.rows(scene.waiting().stream()
                .sorted(Comparator.comparing(
                        line -> !line.seat().equals(scene.view().seat())))
                .flatMap(line ->
                        line.calls().stream().map(call -> new Row(scene.names().seat(line.seat()), call)))
                .toList());
        if (rows.rows().isEmpty()) {
            area.setText("");
            locals.setText(" ");
            edit.setEnabled(false);
        } else {
            calls.changeSelection(0, 0, false, false);
        }
    }

    private Optional<Row> selected() {
        return calls.getSelectedRow() < 0
                ? Optional.empty()
                : Optional.of(rows.rows().get(calls.getSelectedRow()));
    }

    private void mark(Row row) {
        Source at = row.call().at();
        area.removeAllLineHighlights();
        area.setText(LineEnds.plain(sources.getOrDefault(at.file(), "")));
        int line = Math.min(at.line(), area.getLineCount()) - 1;
        try {
            area.setCaretPosition(area.getLineStartOffset(line));
            area.addLineHighlight(line, liege.table.Colours.alpha(UIManager.getColor("Actions.Yellow"), 90));
        } catch (BadLocationException e) {
            throw new IllegalStateException("the line is within the text", e);
        }
        SwingUtilities.invokeLater(() -> area.scrollRectToVisible(new Rectangle(
                0,
                Math.max(0, line - LINES_AROUND / 2) * area.getLineHeight(),
                1,
                pane.getViewport().getHeight())));
        locals.setText(locals(row) + " ");
        edit.setEnabled(session.document().draft().files().has(at.file()));
    }

    private void edit() {
        selected().ifPresent(row -> {
            session.reveal(
                    Page.text(row.call().at().file()),
                    Selection.NOTHING,
                    row.call().at());
            session.window().toFront();
        });
    }
}
