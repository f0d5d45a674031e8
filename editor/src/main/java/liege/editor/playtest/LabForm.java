package liege.editor.playtest;

import static liege.editor.widget.EditorWords.say;

import com.formdev.flatlaf.FlatClientProperties;
import java.io.File;
import java.text.ParseException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JSpinner;
import javax.swing.JTextField;
import javax.swing.SpinnerNumberModel;
import liege.editor.form.Picker;
import liege.editor.form.PickerOption;
import liege.editor.playtest.LabJob.Question;
import liege.editor.session.EditorSession;
import liege.engine.PackReference;
import liege.engine.Refusal;
import liege.lab.BotKind;
import liege.lab.study.StudyPlan;
import liege.model.GameOption;
import liege.model.Module;
import liege.model.ValueType;
import liege.rules.check.DeclaredName;
import liege.rules.type.Type;
import liege.ui.FileChooser;
import liege.ui.Widgets;
import net.miginfocom.swing.MigLayout;

/** The lab's choices: what to find out, in which game, and with which bots. It follows the module's edits. */
final class LabForm extends JPanel {
    private static final long serialVersionUID = 1L;
    private static final int MOST_GAMES = 100_000_000;

    private final transient EditorSession session;
    private final Picker question = new Picker("lab-question", say("What to find out"));
    private final Picker key = new Picker("lab-key", say("Option or setting"));
    private final JTextField values = Widgets.named(new JTextField(), "lab-values", say("Value"));
    private final JTextField other = Widgets.named(new JTextField(), "lab-other", say("The earlier module"));
    private final Picker scenario = new Picker("lab-scenario", say("Scenario"));
    private final JSpinner games = spinner("lab-games", say("Games"), 1_000, 1, MOST_GAMES);
    private final JSpinner seed = spinner("lab-seed", say("Seed"), 0, 0, Integer.MAX_VALUE);
    private final Picker seat = new Picker("lab-seat", say("Seat"));
    private final JSpinner percent = spinner("lab-percent", say("Is to win, in percent"), 50, 1, 99);
    private final JPanel targetRow = part();
    private final JPanel keyRow = part();
    private final JPanel otherRow = part();
    private final JPanel perModule = part();
    private final JLabel valuesLabel = new JLabel();
    private final List<Picker> bots = new ArrayList<>();
    private final transient Map<String, Supplier<String>> options = new LinkedHashMap<>();
    private transient List<Object> built = List.of();

    LabForm(EditorSession session) {
        super(new MigLayout("insets 14, wrap, fillx, gapy 4, hidemode 3", "[0:0,grow,fill]"));
        this.session = session;
        question.offer(List.of(
                new PickerOption(Question.REPORT.name(), say("How the game plays")),
                new PickerOption(Question.EDITS.name(), say("What my unsaved edits change")),
                new PickerOption(Question.MODULE.name(), say("What changed since another version")),
                new PickerOption(Question.VALUE.name(), say("What one other value changes")),
                new PickerOption(Question.SWEEP.name(), say("What a range of values changes")),
                new PickerOption(Question.BALANCE.name(), say("Which value balances the game")),
                new PickerOption(Question.TUNE.name(), say("How the bot can play it better"))));
        question.addActionListener(event -> adapt());
        row(this, new JLabel(say("What to find out")), question);
        row(keyRow, new JLabel(say("Option or setting")), key);
        row(keyRow, valuesLabel, values);
        row(otherRow, new JLabel(say("The earlier module")), other);
        otherRow.add(Widgets.button("lab-choose", say("Choose…"), this::choose), "growx 0");
        row(targetRow, new JLabel(say("Seat")), seat);
        row(targetRow, new JLabel(say("Is to win, in percent")), percent);
        add(keyRow);
        add(targetRow);
        add(otherRow);
        row(this, new JLabel(say("Scenario")), scenario);
        add(perModule);
        row(this, new JLabel(say("Games")), games);
        row(this, new JLabel(say("Seed")), seed);
        seed.setToolTipText(say("The same seed gives the same games."));
        adapt();
        follow();
    }

    private static JPanel part() {
        return new JPanel(new MigLayout("insets 0, wrap, fillx, gapy 4", "[0:0,grow,fill]"));
    }

    private static JSpinner spinner(String name, String spoken, int value, int least, int most) {
        JSpinner spinner = Widgets.named(new JSpinner(new SpinnerNumberModel(value, least, most, 1)), name, spoken);
        ((JSpinner.DefaultEditor) spinner.getEditor()).getTextField().setHorizontalAlignment(JTextField.LEADING);
        return spinner;
    }

    private static void row(JPanel panel, JLabel label, JComponent field) {
        label.setLabelFor(field);
        panel.add(label, "gaptop 6, wmin 0");
        panel.add(field, "wmin 0");
    }

    private Question question() {
        return Question.valueOf(question.chosen().orElseThrow());
    }

    private void adapt() {
        boolean sweeps = question() == Question.SWEEP || question() == Question.BALANCE;
        targetRow.setVisible(question() == Question.BALANCE);
        bots.forEach(bot -> bot.setEnabled(question() != Question.TUNE));
        keyRow.setVisible(sweeps || question() == Question.VALUE);
        otherRow.setVisible(question() == Question.MODULE);
        valuesLabel.setText(sweeps ? say("Values") : say("Value"));
        values.putClientProperty(
                FlatClientProperties.PLACEHOLDER_TEXT, sweeps ? say("1..5, or 40..60:5, or a,b,c") : "");
        if (keyRow.isVisible()) {
            key.offer(keys());
        }
    }

    /** Makes the fields anew if the module's seats or options have changed. */
    void follow() {
        Module module = session.module();
        scenario.offer(module.scenarios().stream()
                .map(each -> new PickerOption(each.id(), each.name()))
                .toList());
        seat.offer(module.seats().stream()
                .map(each -> new PickerOption(each.id(), each.name()))
                .toList());
        List<Object> shape = List.of(
                module.seats().stream()
                        .map(seat -> List.of(seat.id(), seat.name()))
                        .toList(),
                module.options().stream()
                        .map(option -> List.of(option.id(), option.name(), option.type()))
                        .toList());
        adapt();
        if (shape.equals(built)) {
            return;
        }
        built = shape;
        perModule.removeAll();
        options.clear();
        bots.clear();
        module.options().forEach(option -> row(perModule, new JLabel(option.name()), field(option)));
        module.seats().forEach(each -> {
            Picker bot = new Picker("lab-bot:" + each.id(), say("Bot for {0}", each.name()));
            bot.offer(BotKind.ids().stream().map(LabForm::bot).toList());
            bots.add(bot);
            row(perModule, new JLabel(say("Bot for {0}", each.name())), bot);
        });
        revalidate();
    }

    private static PickerOption bot(String id) {
        return new PickerOption(
                id,
                id.equals("random")
                        ? say("random: fast, with no plan")
                        : id.equals("search")
                                ? say("search: slow, and tries to win")
                                : say("quick: tries to win, and thinks less"));
    }

    private JComponent field(GameOption option) {
        String name = "lab-option:" + option.id();
        List<PickerOption> choices = option.type() instanceof ValueType.Flag
                ? List.of(new PickerOption("true", say("Yes")), new PickerOption("false", say("No")))
                : option.type() instanceof ValueType.Choice choice
                        ? choice.words().stream()
                                .map(word -> new PickerOption(word, word))
                                .toList()
                        : List.of();
        if (choices.isEmpty()) {
            JTextField text = Widgets.named(new JTextField(), name, option.name());
            text.putClientProperty(FlatClientProperties.PLACEHOLDER_TEXT, say("(as usual)"));
            options.put(option.id(), () -> text.getText().strip());
            return text;
        }
        Picker picker = new Picker(name, option.name());
        picker.offer(Stream.concat(Stream.of(new PickerOption("", say("(as usual)"))), choices.stream())
                .toList());
        options.put(option.id(), () -> picker.chosen().orElse(""));
        return picker;
    }

    /** The options, and the settings that hold one value, for the game or for each seat. */
    private List<PickerOption> keys() {
        Module module = session.module();
        List<PickerOption> keys = new ArrayList<>();
        module.options().forEach(option -> keys.add(new PickerOption(option.id(), option.name())));
        for (PackReference.Pack pack : session.manual().inUse()) {
            for (DeclaredName setting : pack.declared(DeclaredName.Role.SETTING)) {
                String id = pack.id() + "." + setting.id();
                if (pack.id().isEmpty()
                        || setting.type().isArray()
                        || setting.type().equals(Type.EFFECTS)) {
                    continue;
                }
                if (setting.holder() == null) {
                    keys.add(new PickerOption(id, id));
                } else if (setting.holder().equals("seat")) {
                    module.seats()
                            .forEach(seat -> keys.add(new PickerOption(id + "." + seat.id(), id + "." + seat.id())));
                }
            }
        }
        return keys;
    }

    private void choose() {
        new FileChooser()
                .in(new File(origin()).getParentFile())
                .filesAndFolders()
                .titled(say("Choose a module's folder, its module.yaml, or a .liege file"))
                .open(this)
                .ifPresent(chosen -> other.setText(chosen.toString()));
    }

    private String origin() {
        return session.document().draft().disk().origin().orElseThrow().toString();
    }

    /** Refuses a form that lacks something. */
    LabJob job() throws Refusal {
        if (keyRow.isVisible() && (key.chosen().isEmpty() || values.getText().isBlank())) {
            throw new Refusal(say("Choose an option or a setting, and type what to try."));
        } else if (otherRow.isVisible() && other.getText().isBlank()) {
            throw new Refusal(say("Choose the module to compare with."));
        } else if (question() == Question.EDITS && !session.document().isChanged()) {
            throw new Refusal(say("Everything is saved. Make an edit and run this before you save it."));
        }
        Map<String, String> chosen = new LinkedHashMap<>();
        options.forEach((id, value) -> chosen.put(id, value.get()));
        chosen.values().removeIf(String::isEmpty);
        StudyPlan plan = new StudyPlan(
                origin(),
                scenario.chosen().orElse(null),
                chosen,
                Map.of(),
                typed(seed),
                bots.stream().map(bot -> bot.chosen().orElseThrow()).toList());
        return new LabJob(
                question(),
                plan,
                typed(games),
                other.getText().strip(),
                key.chosen().orElse(""),
                values.getText().strip(),
                seat.chosen().orElse(""),
                typed(percent));
    }

    /** A spinner's number, even if it is still being typed. */
    static int typed(JSpinner spinner) {
        try {
            spinner.commitEdit();
        } catch (ParseException notANumber) {
            ((JSpinner.DefaultEditor) spinner.getEditor()).getTextField().setValue(spinner.getValue());
        }
        return (Integer) spinner.getValue();
    }
}
