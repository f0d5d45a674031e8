package liege.editor.playtest;

import static liege.editor.widget.EditorWords.say;

import com.formdev.flatlaf.FlatClientProperties;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javax.swing.JLabel;
import javax.swing.JList;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.JTabbedPane;
import javax.swing.JTextField;
import javax.swing.KeyStroke;
import liege.engine.Action;
import liege.engine.Result;
import liege.engine.View;
import liege.ui.Theme;
import liege.ui.Widgets;
import net.miginfocom.swing.MigLayout;
import org.jspecify.annotations.Nullable;

/** What one seat of a test game is asked, may do, has read in the log and knows of the variables. */
final class TestSeatPanel extends JPanel {
    private static final long serialVersionUID = 1L;

    private final JLabel prompt = Widgets.named(Widgets.heading(" ", "h3"), "test-prompt", say("Question"));
    private final JTextField typed = Widgets.named(new JTextField(), "test-action", say("Find or type an action"));
    private final JList<String> actions = Widgets.named(new JList<>(), "test-actions", say("Actions"));
    private final JList<String> log = Widgets.named(new JList<>(), "test-log", say("Log"));
    private final JList<String> variables = Widgets.named(new JList<>(), "test-variables", say("Variables"));
    private final transient Consumer<String> act;
    private transient List<String> offered = List.of();

    TestSeatPanel(Consumer<String> act) {
        super(new MigLayout("insets 8, fill", "[0:0,grow 40,fill][0:0,grow 60,fill]", "[][][60:200,grow,fill]"));
        this.act = act;
        typed.putClientProperty(FlatClientProperties.PLACEHOLDER_TEXT, say("Find or type an action"));
        Widgets.onTyping(typed, this::filter);
        typed.addActionListener(
                event -> take(actions.isSelectionEmpty() ? typed.getText().strip() : actions.getSelectedValue()));
        Widgets.onKey(actions, WHEN_FOCUSED, KeyStroke.getKeyStroke("ENTER"), () -> take(actions.getSelectedValue()));
        actions.addMouseListener(new MouseAdapter() {
            @Override
            public void mouseClicked(MouseEvent event) {
                if (event.getClickCount() == 2) {
                    take(actions.getSelectedValue());
                }
            }
        });
        JTabbedPane known = Theme.tabs();
        known.addTab(say("Log"), new JScrollPane(log));
        known.addTab(say("Variables"), new JScrollPane(variables));
        add(prompt, "span, wmin 0, wrap");
        add(typed);
        add(known, "spany 2, grow, wmin 0, wrap");
        add(new JScrollPane(actions), "wmin 0");
    }

    /** An open action is put in the field, to have its blanks filled in. */
    private void take(@Nullable String action) {
        if (action != null && offered.contains(action) && action.contains("<")) {
            typed.setText(action);
            typed.select(action.indexOf('<'), action.indexOf('>') + 1);
            typed.requestFocusInWindow();
        } else if (action != null && !action.isEmpty()) {
            typed.setText("");
            act.accept(action);
        }
    }

    private void filter() {
        List<String> words = List.of(typed.getText().strip().split(" +"));
        actions.setListData(offered.stream()
                .filter(action -> words.stream().allMatch(action::contains))
                .toArray(String[]::new));
        actions.setSelectedValue(typed.getText().strip(), true);
        if (actions.isSelectionEmpty() && actions.getModel().getSize() > 0) {
            actions.setSelectedIndex(0);
        }
    }

    void show(TestGame.Scene scene) {
        View view = scene.view();
        Result result = view.result();
        prompt.setText(
                result != null
                        ? say("The game is over: {0}", result.reason())
                        : Objects.requireNonNullElse(view.prompt(), say("Nothing is asked of this viewer now.")));
        offered = view.actions().stream().map(Action::text).toList();
        filter();
        log.setListData(view.log().stream().map(View.Line::text).toArray(String[]::new));
        log.ensureIndexIsVisible(view.log().size() - 1);
        variables.setListData(Stream.concat(view.tracks().entrySet().stream(), view.variables().entrySet().stream())
                .map(entry -> entry.getKey() + " = " + entry.getValue())
                .toArray(String[]::new));
    }
}
