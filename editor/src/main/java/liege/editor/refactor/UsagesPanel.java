package liege.editor.refactor;

import static liege.editor.widget.EditorWords.say;

import com.formdev.flatlaf.FlatClientProperties;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import javax.swing.JButton;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JSeparator;
import javax.swing.JTable;
import javax.swing.KeyStroke;
import liege.editor.document.Mention;
import liege.editor.document.Page;
import liege.editor.session.EditorSession;
import liege.editor.session.Selection;
import liege.model.Source;
import liege.ui.RowsModel;
import liege.ui.Widgets;
import net.miginfocom.swing.MigLayout;

/** Lists where a thing is named, until it is closed. A click opens the line. */
public final class UsagesPanel extends JPanel {
    private static final long serialVersionUID = 1L;

    private final transient EditorSession session;
    private final JLabel summary = Widgets.quiet(new JLabel());
    private final RowsModel<Mention> rows = new RowsModel<Mention>()
            .text(say("Where"), 240, use -> use.file() + ":" + use.at().line())
            .text(say("Line"), 1000, Mention::line);
    private final JTable table = rows.table("usages", say("Usages"));

    public UsagesPanel(EditorSession session) {
        super(new MigLayout("insets 0, fill, gap 0", "[][grow][]", "[][][grow]"));
        this.session = session;
        summary.setName("usages-summary");
        table.setTableHeader(null);
        table.addMouseListener(new MouseAdapter() {
            @Override
            public void mouseClicked(MouseEvent event) {
                open();
            }
        });
        Widgets.onKey(table, WHEN_FOCUSED, KeyStroke.getKeyStroke("ENTER"), this::open);
        Widgets.onKey(table, WHEN_FOCUSED, KeyStroke.getKeyStroke("ESCAPE"), () -> setVisible(false));
        JButton close = Widgets.button("close-usages", say("Close"), () -> setVisible(false));
        close.putClientProperty(FlatClientProperties.BUTTON_TYPE, FlatClientProperties.BUTTON_TYPE_TOOLBAR_BUTTON);
        add(new JSeparator(), "span, growx");
        add(Widgets.heading(say("Usages"), "semibold"), "gap 10 10 6 6");
        add(summary, "wmin 0");
        add(close, "gapright 6, wrap");
        add(Widgets.scrollingBothWays(table), "span, grow, wmin 0, height 135!");
        setVisible(false);
    }

    public void show(Mentions mentions) {
        rows.rows(mentions.all());
        summary.setText(
                mentions.uses().isEmpty()
                        ? say("Nothing names {0}.", mentions.thing().title())
                        : say(
                                "Places that name {0}: {1}",
                                mentions.thing().title(), mentions.uses().size()));
        setVisible(true);
        if (!mentions.all().isEmpty()) {
            table.changeSelection(0, 0, false, false);
        }
        table.requestFocusInWindow();
    }

    private void open() {
        if (table.getSelectedRow() >= 0) {
            Source at = rows.rows().get(table.getSelectedRow()).at();
            session.reveal(Page.text(at.file()), Selection.NOTHING, at);
        }
    }
}
