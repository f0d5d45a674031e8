package liege.editor.playtest;

import static liege.editor.widget.EditorWords.say;

import com.formdev.flatlaf.FlatClientProperties;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Predicate;
import javax.swing.JLabel;
import javax.swing.JList;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.JTabbedPane;
import javax.swing.JTextField;
import javax.swing.KeyStroke;
import liege.engine.Result;
import liege.engine.View;
import liege.seat.DisplayNames;
import liege.ui.RowOrder;
import liege.ui.Theme;
import liege.ui.Widgets;
import net.miginfocom.swing.MigLayout;
import org.jspecify.annotations.Nullable;

/** What one seat of a test game is asked, may do, has read in the log and knows of the variables. */
final class TestSeatPanel extends JPanel {
    private static final long serialVersionUID = 1L;

    private final JLabel prompt = Widgets.named(Widgets.heading(" ", "h3"), "test-prompt", say("Question"));
    private final JTextField typed = Widgets.named(new JTextField(), "test-action", say("Find or type an action"));
    private final JList<ViewWording.Choice> actions = Widgets.named(new JList<>(), "test-actions", say("Actions"));
    private final JList<String> log = Widgets.named(new JList<>(), "test-log", say("Log"));
    private final JList<String> variables = Widgets.named(new JList<>(), "test-variables", say("Variables"));
    private final transient Consumer<String> act;
    private transient List<ViewWording.Choice> offered = List.of();

    TestSeatPanel(Consumer<String> act) {
        super(new MigLayout("insets 8, fill", "[0:0,grow 50,fill][0:0,grow 50,fill]", "[][][60:200,grow,fill]"));
        this.act = act;
        typed.putClientProperty(FlatClientProperties.PLACEHOLDER_TEXT, say("Find or type an action"));
        Widgets.onTyping(typed, this::filter);
        typed.addActionListener(event -> {
            if (actions.isSelectionEmpty()) {
                send(typed.getText().strip());
            } else {
                take(actions.getSelectedValue());
            }
        });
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
    private void take(ViewWording.@Nullable Choice choice) {
        if (choice != null && choice.action().open()) {
            String text = choice.action().text();
            typed.setText(text);
            typed.select(text.indexOf('<'), text.indexOf('>') + 1);
            typed.requestFocusInWindow();
        } else if (choice != null) {
            send(choice.action().text());
        }
    }

    private void send(String action) {
        if (!action.isEmpty()) {
            typed.setText("");
            act.accept(action);
        }
    }

    /** An action is found by its words, and also as a script would write it. */
    private void filter() {
        String text = typed.getText().strip();
        Predicate<String> wanted = RowOrder.matching(text);
        actions.setListData(offered.stream()
                .filter(choice ->
                        wanted.test(choice.words()) || choice.action().text().startsWith(text))
                .toArray(ViewWording.Choice[]::new));
        offered.stream()
                .filter(choice -> choice.action().text().equals(text))
                .forEach(choice -> actions.setSelectedValue(choice, true));
        if (actions.isSelectionEmpty() && actions.getModel().getSize() > 0) {
            actions.setSelectedIndex(0);
        }
    }

    static String ending(Result result, DisplayNames names) {
        return result.winners().isEmpty()
                ? say("Nobody wins: {0}", result.reason())
                : say("Won by {0}: {1}", names.seats(result.winners()), result.reason());
    }

    void show(TestGame.Scene scene) {
        View view = scene.view();
        Result result = view.result();
        prompt.setText(
                result != null
                        ? ending(result, scene.names())
                        : Objects.requireNonNullElse(view.prompt(), say("Nothing is asked of this viewer now.")));
        offered = scene.actions();
        filter();
        log.setListData(view.log().stream().map(View.Line::text).toArray(String[]::new));
        log.ensureIndexIsVisible(view.log().size() - 1);
        variables.setListData(scene.variables().toArray(String[]::new));
    }
}
