package liege.editor.form;

import java.util.HashMap;
import java.util.Map;
import java.util.function.Consumer;
import javax.swing.SwingUtilities;
import javax.swing.Timer;
import liege.editor.session.EditorSession;
import liege.ui.BackgroundWork;

/** Keeps a formula's value for an example up to date. It runs one {@link FormulaTrial} at a time, after a pause in typing. */
final class FormulaExample {
    private static final int PAUSE_MILLIS = 300;

    private final EditorSession session;
    private final FieldInput.Formula wanted;
    private final Map<String, String> chosen;
    private final Consumer<FormulaTrial.Outcome> show;
    private final Timer pause = new Timer(PAUSE_MILLIS, event -> start());
    private String formula = "";
    private int asked;
    private boolean running;

    FormulaExample(
            EditorSession session,
            FieldInput.Formula wanted,
            Map<String, String> chosen,
            Consumer<FormulaTrial.Outcome> show) {
        this.session = session;
        this.wanted = wanted;
        this.chosen = chosen;
        this.show = show;
        pause.setRepeats(false);
    }

    /** What is not a formula has no value to show. */
    void follow(String text) {
        formula = text;
        asked++;
        pause.restart();
    }

    private void start() {
        if (running || !FormulaParts.isFormula(formula) || !session.window().isDisplayable()) {
            return;
        }
        running = true;
        int number = asked;
        FormulaTrial trial = new FormulaTrial(
                session.document().draft().files(), session.scenario(), wanted, formula, new HashMap<>(chosen));
        BackgroundWork.daemon("liege-formula", () -> {
                    FormulaTrial.Outcome outcome = trial.run();
                    SwingUtilities.invokeLater(() -> {
                        running = false;
                        if (number == asked) {
                            show.accept(outcome);
                        } else {
                            pause.restart();
                        }
                    });
                })
                .start();
    }
}
