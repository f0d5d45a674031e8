package liege.editor.form;

import static liege.editor.widget.EditorWords.say;

import java.awt.Dialog;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JDialog;
import javax.swing.JFormattedTextField;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JSpinner;
import javax.swing.JTextArea;
import javax.swing.SpinnerNumberModel;
import javax.swing.text.DefaultFormatter;
import liege.editor.form.FormulaDraft.Condition;
import liege.editor.form.FormulaDraft.Step;
import liege.editor.session.EditorSession;
import liege.model.ValueType;
import liege.rules.type.Type;
import liege.rules.type.TypeFit;
import liege.text.Words;
import liege.ui.Widgets;
import net.miginfocom.swing.MigLayout;

/** Puts a formula together from lists, for those who will not type one. */
final class FormulaBuilder {
    private static final String NUMBER = "#";
    private static final int LARGEST = 1_000_000;

    private final EditorSession session;
    private final FieldInput.Formula wanted;
    private final Map<String, String> chosen;
    private final FormulaTerms terms;
    private final FormulaDraft draft;
    private final boolean replaces;
    private final JPanel rows = new JPanel(new MigLayout("insets 0, fillx, wrap", "[0:0,grow,fill]"));
    private final JPanel examples = new JPanel(new MigLayout("insets 0"));
    private final JTextArea reading = Widgets.named(Widgets.paragraph(""), "builder-reading", say("In words"));
    private final JLabel value =
            Widgets.named(Widgets.heading(" ", "semibold"), "builder-value", say("Value for an example"));
    private final FormulaExample example;
    private boolean accepted;

    /** @param chosen the examples, which the designer may change here */
    FormulaBuilder(EditorSession session, FieldInput.Formula wanted, String written, Map<String, String> chosen) {
        this.session = session;
        this.wanted = wanted;
        this.chosen = chosen;
        terms = new FormulaTerms(session, wanted.names());
        example = new FormulaExample(session, wanted, chosen, outcome -> value.setText(outcome.sentence()));
        boolean question = wanted.result() == Type.Basic.BOOL;
        Optional<FormulaDraft> read = FormulaDraft.read(
                FormulaParts.isFormula(written) ? written : written.matches("-?\\d+") ? "= " + written : "=", question);
        replaces = read.isEmpty() && FormulaParts.isFormula(written);
        draft = read.orElseGet(() -> new FormulaDraft(question));
        if (question && draft.conditions.isEmpty()) {
            addCondition();
        }
        Stream.of(draft.then, draft.otherwise)
                .filter(List::isEmpty)
                .forEach(steps -> steps.add(new Step(
                        "+",
                        steps == draft.then || !(wanted.result() instanceof Type.Whole)
                                ? first(wanted.result())
                                : "0")));
    }

    /** The formula, unless the designer cancels. */
    Optional<String> ask(String title) {
        JDialog dialog = new JDialog(session.window(), title, Dialog.ModalityType.APPLICATION_MODAL);
        JButton use = Widgets.button("builder-use", say("Use this formula"), () -> {
            accepted = true;
            dialog.dispose();
        });
        JPanel all = new JPanel(new MigLayout("insets 14, fillx, wrap", "[720::,grow,fill]", "[200::,grow,fill][]"));
        all.add(Widgets.narrow(rows));
        all.add(reading, "wmin 0, hmin 44");
        all.add(examples, "wmin 0, hmin 30");
        all.add(value, "wmin 0, gapbottom 10");
        all.add(use, "split 2, grow 0, tag ok");
        all.add(Widgets.button("builder-cancel", say("Cancel"), dialog::dispose), "grow 0, tag cancel");
        dialog.add(all);
        rebuild();
        Widgets.present(dialog, use);
        return accepted ? Optional.of(draft.formula()) : Optional.empty();
    }

    private void rebuild() {
        rows.removeAll();
        if (replaces) {
            rows.add(
                    Widgets.quiet(Widgets.paragraph(
                            say("The builder cannot show the formula that is there, so this one would replace it."))),
                    "wmin 0");
        }
        if (!draft.question) {
            rows.add(Widgets.heading(say("The value"), "semibold"));
            steps("then", draft.then);
        }
        rows.add(
                Widgets.heading(draft.question ? say("Yes when") : say("Only when"), "semibold"),
                draft.conditions.size() > 1 ? "split 2, grow 0" : "");
        if (draft.conditions.size() > 1) {
            rows.add(
                    picker(
                            "joined",
                            List.of(
                                    new PickerOption("all", say("all of these hold")),
                                    new PickerOption("any", say("any of these holds"))),
                            draft.any ? "any" : "all",
                            how -> draft.any = how.equals("any")),
                    "grow 0");
        }
        IntStream.range(0, draft.conditions.size()).forEach(this::condition);
        rows.add(
                Widgets.button("builder-add-condition", say("Add a condition"), changing(this::addCondition)),
                "grow 0");
        if (!draft.question && !draft.conditions.isEmpty()) {
            rows.add(Widgets.heading(say("Otherwise"), "semibold"));
            steps("otherwise", draft.otherwise);
        }
        rows.revalidate();
        rows.repaint();
        renew();
    }

    private Runnable changing(Runnable change) {
        return () -> {
            change.run();
            rebuild();
        };
    }

    private void renew() {
        String formula = draft.formula();
        reading.setText(Words.sentence(FormulaTerms.words(session, formula, draft.question)) + "\n" + formula);
        examples.removeAll();
        for (Type.Name name : FormulaTrial.used(formula, wanted.names())) {
            List<PickerOption> things = examples(name);
            if (!things.isEmpty()) {
                examples.add(new JLabel(
                        examples.getComponentCount() == 0
                                ? say("Example: {0}", terms.option(name.name()).name())
                                : terms.option(name.name()).name()));
                chosen.putIfAbsent(name.name(), things.get(0).id());
                examples.add(
                        picker(
                                "example-" + name.name(),
                                things,
                                chosen.getOrDefault(name.name(), ""),
                                id -> chosen.put(name.name(), id)),
                        "w 60::170");
            }
        }
        examples.revalidate();
        examples.repaint();
        value.setText("…");
        example.follow(formula);
    }

    private List<PickerOption> examples(Type.Name name) {
        Type type = TypeFit.core(name.type());
        return switch (type.spelt()) {
            case "piece" ->
                PickerOption.of(
                        name.name().equals("card") ? ValueType.Target.CARD : ValueType.Target.PIECE, session.module());
            case "space", "link" -> PickerOption.of(ValueType.Target.SPACE, session.module());
            case "bool" -> List.of(new PickerOption("True", say("yes")), new PickerOption("False", say("no")));
            case "int" ->
                IntStream.rangeClosed(1, 12)
                        .mapToObj(n -> new PickerOption("" + n, "" + n))
                        .toList();
            default -> ValueInputs.options(type, session);
        };
    }

    private void steps(String id, List<Step> steps) {
        boolean number = wanted.result() instanceof Type.Whole;
        for (int i = 0; i < steps.size(); i++) {
            int index = i;
            JPanel row = row();
            if (i > 0) {
                List<String> signs = List.of(say("plus"), say("minus"), say("times"), say("divided by"));
                row.add(
                        picker(
                                id + "." + i + ".sign",
                                named(FormulaDraft.SIGNS, signs),
                                steps.get(i).sign(),
                                sign -> steps.set(
                                        index, new Step(sign, steps.get(index).term()))),
                        "grow 0");
            }
            row.add(
                    operand(
                            id + "." + i,
                            wanted.result(),
                            steps.get(i).term(),
                            term -> steps.set(index, new Step(steps.get(index).sign(), term))),
                    "growx, pushx, wmin 0");
            if (steps.size() > 1) {
                row.add(Widgets.tool(
                        "builder-remove-" + id + "." + i, "×", say("Remove"), changing(() -> steps.remove(index))));
            }
        }
        if (number) {
            rows.add(
                    Widgets.button(
                            "builder-add-" + id, say("Add a part"), changing(() -> steps.add(new Step("+", "1")))),
                    "grow 0");
        }
    }

    private JPanel row() {
        JPanel row = new JPanel(new MigLayout("insets 0, fillx"));
        rows.add(row, "wmin 0");
        return row;
    }

    private static List<PickerOption> named(List<String> ids, List<String> names) {
        return IntStream.range(0, names.size())
                .mapToObj(i -> new PickerOption(ids.get(i), names.get(i)))
                .toList();
    }

    private List<PickerOption> subjects() {
        return terms.all().keySet().stream()
                .filter(code -> !terms.typeOf(code).isArray())
                .map(terms::option)
                .toList();
    }

    private void addCondition() {
        draft.conditions.add(about(subjects().get(0).id()));
    }

    private Condition about(String left) {
        Type type = terms.typeOf(left);
        String right = first(type);
        return type == Type.Basic.BOOL || right.equals(left) || right.equals("None")
                ? new Condition(left, FormulaDraft.HOLDS, "")
                : new Condition(left, type instanceof Type.Whole ? ">=" : "==", right);
    }

    private String first(Type type) {
        return type instanceof Type.Whole
                ? "1"
                : terms.values(type).stream().map(PickerOption::id).findFirst().orElse("None");
    }

    private void condition(int index) {
        Condition now = draft.conditions.get(index);
        String id = "condition." + index;
        Type known = terms.typeOf(now.left());
        Type type = known == Type.Basic.ERROR && now.right().matches("-?\\d+") ? Type.INT : known;
        JPanel row = row();
        row.add(
                picker(id, subjects(), now.left(), left -> draft.conditions.set(index, about(left))),
                "w 0:100:, growx, pushx");
        List<String> tests = List.of(
                say("is"),
                say("is not"),
                say("is at least"),
                say("is at most"),
                say("is more than"),
                say("is less than"));
        List<PickerOption> offered = new ArrayList<>(named(
                FormulaDraft.COMPARISONS,
                tests.subList(
                        0,
                        type instanceof Type.Id || type instanceof Type.Word
                                ? 2
                                : type == Type.Basic.BOOL ? 0 : tests.size())));
        boolean thing = type instanceof Type.Id || type instanceof Type.Word;
        offered.add(new PickerOption(FormulaDraft.HOLDS, thing ? say("exists") : say("is true")));
        offered.add(new PickerOption(FormulaDraft.FAILS, thing ? say("does not exist") : say("is false")));
        row.add(picker(id + ".test", offered, now.test(), test -> {
            String right = draft.conditions.get(index).right();
            draft.conditions.set(index, new Condition(now.left(), test, right.isEmpty() ? first(type) : right));
        }));
        if (FormulaDraft.COMPARISONS.contains(now.test())) {
            row.add(
                    operand(
                            id + ".value",
                            type,
                            now.right(),
                            right -> draft.conditions.set(index, new Condition(now.left(), now.test(), right))),
                    "w 0:100:, growx, pushx");
        }
        row.add(Widgets.tool(
                "builder-remove-" + id, "×", say("Remove"), changing(() -> draft.conditions.remove(index))));
    }

    /** A list of the values of a type. Among numbers, one choice brings a field to type a number in. */
    private JComponent operand(String id, Type type, String code, Consumer<String> change) {
        List<PickerOption> offered = new ArrayList<>(terms.values(type));
        boolean plain = type instanceof Type.Whole && code.matches("-?\\d{1,6}");
        if (type instanceof Type.Whole) {
            offered.add(0, new PickerOption(NUMBER, say("the number")));
        }
        JPanel both = new JPanel(new MigLayout("insets 0, fillx"));
        both.add(
                picker(id, offered, plain ? NUMBER : code, term -> change.accept(term.equals(NUMBER) ? "1" : term)),
                "w 0:60:, growx, pushx");
        if (plain) {
            JSpinner number = Widgets.named(
                    new JSpinner(new SpinnerNumberModel(Integer.parseInt(code), -LARGEST, LARGEST, 1)),
                    "builder-" + id + ".number",
                    say("the number"));
            JFormattedTextField typed = ((JSpinner.DefaultEditor) number.getEditor()).getTextField();
            ((DefaultFormatter) typed.getFormatter()).setCommitsOnValidEdit(true);
            number.addChangeListener(event -> {
                change.accept(number.getValue().toString());
                renew();
            });
            both.add(number, "w 70!");
        }
        return both;
    }

    /** What the formula says already is offered too. */
    private Picker picker(String id, List<PickerOption> options, String current, Consumer<String> change) {
        Picker picker = new Picker("builder-" + id, say("Part of the formula"));
        picker.offer(
                options.stream().anyMatch(option -> option.id().equals(current))
                        ? options
                        : Stream.concat(Stream.of(terms.option(current)), options.stream())
                                .toList());
        picker.choose(current);
        picker.waitForEnter();
        picker.addActionListener(event -> picker.chosen()
                .filter(picked -> !picked.equals(current))
                .ifPresent(picked -> {
                    change.accept(picked);
                    rebuild();
                    Stream.of(rows, examples).forEach(part -> ValueForm.focus(part, picker.getName()));
                }));
        return picker;
    }
}
