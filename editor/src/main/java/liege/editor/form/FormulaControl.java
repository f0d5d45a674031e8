package liege.editor.form;

import static liege.editor.widget.EditorWords.say;

import com.formdev.flatlaf.FlatClientProperties;
import java.awt.event.FocusAdapter;
import java.awt.event.FocusEvent;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JTextArea;
import javax.swing.JToolBar;
import javax.swing.text.JTextComponent;
import liege.editor.session.EditorSession;
import liege.editor.widget.EditorIcon;
import liege.rules.type.Type;
import liege.text.Words;
import liege.ui.Widgets;
import net.miginfocom.swing.MigLayout;

/** A formula that is typed with completion, or built from lists. It shows how it reads, and its value for an example. */
final class FormulaControl implements FieldControl {
    private static final int LONGEST_VALUE = 16;

    private final EditorSession session;
    private final FieldInput.Formula wanted;
    private final TextControl line;
    private final JTextComponent text;
    private final JPanel panel =
            new JPanel(new MigLayout("insets 0, fillx, wrap, gapy 1, hidemode 3", "[0:0,grow,fill]"));
    private final JTextArea reading = Widgets.quiet(Widgets.paragraph(""));
    private final JLabel value = Widgets.quiet(new JLabel());
    private final Map<String, String> chosen = new HashMap<>();
    private final FormulaExample example;
    private boolean completes;

    FormulaControl(Form.Field field, FieldInput.Formula wanted, EditorSession session) {
        this.session = session;
        this.wanted = wanted;
        line = new TextControl(field, session);
        text = (JTextComponent) line.input();
        example = new FormulaExample(session, wanted, chosen, this::tell);
        JToolBar beside = Widgets.styled(new JToolBar(), "focusableButtons: true");
        beside.add(Widgets.named(value, "example-" + field.id(), say("Value for an example")));
        beside.add(Widgets.spoken(
                Widgets.button("build-" + field.id(), say("Build") + "…", () -> build(field.label())), field.label()));
        text.putClientProperty(FlatClientProperties.TEXT_FIELD_TRAILING_COMPONENT, beside);
        panel.add(text, "wmin 0");
        panel.add(Widgets.named(reading, "reading-" + field.id(), say("In words")), "wmin 0");
        Widgets.onTyping(text, this::read);
        text.addFocusListener(new FocusAdapter() {
            @Override
            public void focusGained(FocusEvent event) {
                if (!completes) {
                    completes = true;
                    Completions.install(text, new FormulaHints(session, wanted.names())::after);
                }
                example.follow(typed());
            }
        });
    }

    private String typed() {
        return Objects.toString(wanted.read(text.getText()), "");
    }

    private void read() {
        String formula = text.getText().isBlank() ? wanted.usual() : typed();
        reading.setVisible(wanted.worded() && FormulaParts.isFormula(formula));
        reading.setText(Words.sentence(FormulaTerms.words(session, formula, wanted.result() == Type.Basic.BOOL)));
        value.setText("");
        value.setIcon(null);
        example.follow(text.hasFocus() ? typed() : "");
    }

    private void tell(FormulaTrial.Outcome outcome) {
        String shown = outcome.value();
        value.setText(
                shown.isEmpty()
                        ? ""
                        : "→ " + (shown.length() > LONGEST_VALUE ? shown.substring(0, LONGEST_VALUE) + "…" : shown)
                                + " ");
        value.setIcon(outcome.mistaken() ? EditorIcon.ERROR : null);
        value.setToolTipText(outcome.sentence());
        if (text.hasFocus()) {
            session.tell(outcome.sentence());
        }
    }

    private void build(String label) {
        if (text.isEnabled()) {
            new FormulaBuilder(session, wanted, text.getText().isBlank() ? wanted.usual() : typed(), chosen)
                    .ask(label)
                    .ifPresent(formula -> {
                        text.setText(formula);
                        line.finish();
                        example.follow(formula);
                    });
        }
    }

    @Override
    public JComponent component() {
        return panel;
    }

    @Override
    public JComponent input() {
        return text;
    }

    @Override
    public void show(Form.Field field) {
        line.show(field);
        if (text.getText().isEmpty()) {
            read();
        }
    }

    @Override
    public void finish() {
        line.finish();
    }
}
