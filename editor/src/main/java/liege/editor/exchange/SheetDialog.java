package liege.editor.exchange;

import static liege.editor.widget.EditorWords.say;

import java.awt.Component;
import java.awt.Dialog;
import java.awt.event.KeyEvent;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import javax.swing.DefaultComboBoxModel;
import javax.swing.DefaultListCellRenderer;
import javax.swing.JButton;
import javax.swing.JComboBox;
import javax.swing.JComponent;
import javax.swing.JDialog;
import javax.swing.JLabel;
import javax.swing.JList;
import javax.swing.JScrollPane;
import javax.swing.KeyStroke;
import javax.swing.WindowConstants;
import javax.swing.text.JTextComponent;
import liege.editor.document.DraftFiles;
import liege.editor.document.Edit;
import liege.editor.form.Picker;
import liege.editor.form.PickerOption;
import liege.editor.session.EditorSession;
import liege.editor.widget.EditorIcon;
import liege.model.Module;
import liege.sheet.ImportPlan;
import liege.sheet.Sheet;
import liege.sheet.SheetColumn;
import liege.sheet.SheetKind;
import liege.sheet.SheetTarget;
import liege.ui.LatestAnswer;
import liege.ui.Widgets;
import net.miginfocom.swing.MigLayout;
import org.jspecify.annotations.Nullable;

/** Matches a spreadsheet's columns and previews its rows. The import is one edit, so one undo takes it back. */
final class SheetDialog {
    private record Plan(Sheet sheet, SheetTarget target, ImportPlan result) {}

    private record Import(String name, Map<String, String> texts) implements Edit {
        @Override
        public void write(DraftFiles draft) {
            texts.forEach(draft::write);
        }
    }

    private final EditorSession session;
    private final SheetSource source;
    private final long revision;
    private final JDialog dialog;
    private final Picker contents = new Picker("sheet-contents", say("The rows are"));
    private final JComboBox<String> holder = Widgets.named(new JComboBox<>(), "sheet-holder", say("Into"));
    private final JTextComponent typed;
    private final JLabel novelty = Widgets.quiet(new JLabel());
    private final SheetColumns columns = new SheetColumns(this::plan);
    private final SheetPreview preview = new SheetPreview();
    private final JList<Object> remarks = Widgets.named(new JList<>(), "sheet-remarks", say("Remarks"));
    private final JLabel summary = new JLabel();
    private final JButton go = Widgets.button("sheet-import", say("Import"), this::finish);
    private final LatestAnswer<Plan> plans = new LatestAnswer<>(this::show, summary::setText);
    private @Nullable Plan ready;

    /** The source was read from the document at that revision. */
    SheetDialog(EditorSession session, SheetSource source, long revision) {
        this.session = session;
        this.source = source;
        this.revision = revision;
        dialog = new JDialog(session.window(), say("Import {0}", source.name()), Dialog.ModalityType.DOCUMENT_MODAL);
        contents.offer(Stream.of(SheetKind.values())
                .map(each -> new PickerOption(each.name(), SheetCommands.title(each), null))
                .toList());
        contents.choose(source.likely().contents().name());
        holder.setEditable(true);
        typed = (JTextComponent) holder.getEditor().getEditorComponent();
        summary.setName("sheet-summary");
        remarks.setCellRenderer(new Remark());
        remarks.addListSelectionListener(event -> {
            if (remarks.getSelectedValue() instanceof ImportPlan.Fault fault) {
                preview.reveal(fault);
            }
        });
        arrange();
        aim(source.likely());
        contents.addActionListener(event ->
                aim(SheetSource.target(contents(), source.importing().module(), session.page(), source.name())));
        Widgets.onTyping(typed, this::plan);
    }

    private void arrange() {
        JScrollPane matching = Widgets.scrollingBothWays(columns.component());
        matching.getVerticalScrollBar().setUnitIncrement(16);
        matching.setHorizontalScrollBarPolicy(JScrollPane.HORIZONTAL_SCROLLBAR_NEVER);
        dialog.setLayout(new MigLayout("insets 12, fill", "[][grow]", "[]12[][0:0,grow][96!][]"));
        dialog.add(new JLabel(say("The rows are")), "span, split 5");
        dialog.add(contents);
        dialog.add(new JLabel(say("Into")), "gapleft 16");
        dialog.add(holder, "w 200!");
        dialog.add(novelty, "wrap");
        dialog.add(Widgets.heading(say("Columns"), "semibold"));
        dialog.add(Widgets.heading(say("Preview"), "semibold"), "wrap");
        dialog.add(matching, "grow, wmin pref");
        dialog.add(new JScrollPane(preview.table()), "grow, wmin 0, wrap");
        dialog.add(new JScrollPane(remarks), "span, grow, wmin 0");
        dialog.add(summary, "span, split 3, growx, wmin 0");
        dialog.add(go, "tag ok");
        dialog.add(Widgets.button("sheet-cancel", say("Cancel"), dialog::dispose), "tag cancel");
        dialog.getRootPane().setDefaultButton(go);
        dialog.setDefaultCloseOperation(WindowConstants.DISPOSE_ON_CLOSE);
        Widgets.onKey(
                dialog.getRootPane(),
                JComponent.WHEN_IN_FOCUSED_WINDOW,
                KeyStroke.getKeyStroke(KeyEvent.VK_ESCAPE, 0),
                dialog::dispose);
        Widgets.place(dialog, 1000, 600);
        dialog.setLocationRelativeTo(session.window());
    }

    void show() {
        dialog.setVisible(true);
    }

    private SheetKind contents() {
        return SheetKind.valueOf(contents.chosen().orElseThrow());
    }

    private void aim(SheetTarget target) {
        Module module = source.importing().module();
        columns.reset(source.sheet(target.contents()), SheetColumn.all(module, target.contents()));
        holder.setModel(
                new DefaultComboBoxModel<>(target.contents().holders(module).toArray(String[]::new)));
        holder.setSelectedItem(target.id());
        plan();
    }

    private void plan() {
        SheetTarget target = new SheetTarget(contents(), typed.getText().strip());
        Sheet sheet = source.sheet(target.contents());
        Map<Integer, SheetColumn> chosen = columns.chosen();
        boolean known = target.contents().holders(source.importing().module()).contains(target.id());
        novelty.setText(known ? say("Type another id to make a new one.") : say("This makes {0}.", target.path()));
        ready = null;
        go.setEnabled(false);
        summary.setText(say("Working…"));
        plans.ask(() -> new Plan(sheet, target, source.importing().plan(sheet, target, chosen)));
    }

    private void show(Plan plan) {
        ImportPlan result = plan.result();
        ready = plan;
        columns.show(result.columns());
        preview.show(plan.sheet(), result);
        remarks.setListData(Stream.concat(result.faults().stream().limit(1000), result.notices().stream())
                .toArray());
        summary.setText(
                result.faults().isEmpty()
                        ? counts(result)
                        : say(
                                "Problems: {0}. Nothing can be imported until they are mended.",
                                result.faults().size()));
        go.setEnabled(!result.texts().isEmpty());
        dialog.getRootPane().revalidate();
    }

    private static String counts(ImportPlan result) {
        return say(
                "Added: {0} · Changed: {1} · Unchanged: {2}",
                result.count(ImportPlan.Effect.ADDED),
                result.count(ImportPlan.Effect.CHANGED),
                result.count(ImportPlan.Effect.SAME));
    }

    private void finish() {
        Plan plan = Objects.requireNonNull(ready);
        String name = say("Import {0}", source.name());
        dialog.dispose();
        if (session.document().revision() != revision) {
            session.refuse(say("{0} was not done, because the module changed meanwhile.", name));
        } else if (session.perform(new Import(name, plan.result().texts()))) {
            session.openWhenRead(SheetCommands.page(plan.target()));
            session.tell(counts(plan.result()));
        }
    }

    /** A fault, marked as one, or a notice. */
    private static final class Remark extends DefaultListCellRenderer {
        private static final long serialVersionUID = 1L;

        @Override
        public Component getListCellRendererComponent(
                JList<?> list, Object value, int index, boolean selected, boolean focused) {
            super.getListCellRendererComponent(
                    list, value instanceof ImportPlan.Fault fault ? fault.message() : value, index, selected, focused);
            setIcon(value instanceof ImportPlan.Fault ? EditorIcon.ERROR : null);
            return this;
        }
    }
}
