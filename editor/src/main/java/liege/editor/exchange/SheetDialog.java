package liege.editor.exchange;

import static liege.editor.widget.EditorWords.say;

import java.awt.Component;
import java.awt.Dialog;
import java.awt.event.KeyEvent;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import javax.swing.DefaultComboBoxModel;
import javax.swing.DefaultListCellRenderer;
import javax.swing.JButton;
import javax.swing.JCheckBox;
import javax.swing.JComboBox;
import javax.swing.JComponent;
import javax.swing.JDialog;
import javax.swing.JLabel;
import javax.swing.JList;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.KeyStroke;
import javax.swing.WindowConstants;
import javax.swing.text.JTextComponent;
import liege.editor.form.Picker;
import liege.editor.form.PickerOption;
import liege.editor.session.EditorSession;
import liege.editor.widget.EditorIcon;
import liege.model.Module;
import liege.sheet.ImportPlan;
import liege.sheet.SheetColumn;
import liege.sheet.SheetImport;
import liege.sheet.SheetKind;
import liege.sheet.SheetTarget;
import liege.sheet.Workbook;
import liege.ui.LatestAnswer;
import liege.ui.Widgets;
import net.miginfocom.swing.MigLayout;
import org.jspecify.annotations.Nullable;

/** Matches a spreadsheet's columns and previews its rows. */
final class SheetDialog {
    private static final List<String> CODE_PAGES = List.of(
            "windows-1252",
            "windows-1250",
            "windows-1251",
            "windows-1253",
            "windows-1254",
            "windows-1255",
            "windows-1256",
            "windows-1257",
            "x-MacRoman",
            "windows-31j",
            "GB18030",
            "Big5",
            "x-windows-949",
            "UTF-8");

    private final EditorSession session;
    private final @Nullable SheetLink offered;
    private final String stamp;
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
    private final JCheckBox deleting =
            Widgets.named(new JCheckBox(), "sheet-delete", say("Delete those that have no row"));
    private final JCheckBox linking =
            Widgets.named(new JCheckBox(), "sheet-link", say("Offer the changes whenever this file is saved"));
    private final LatestAnswer<PlannedImport> plans = new LatestAnswer<>(this::show, summary::setText);
    private final LatestAnswer<SheetSource> sources = new LatestAnswer<>(this::take, summary::setText);
    private SheetSource source;
    private @Nullable PlannedImport ready;

    /**
     * The source was read from the document at that revision.
     *
     * @param offered the link whose file has been saved, if that is why it opens
     */
    SheetDialog(EditorSession session, SheetSource source, long revision, @Nullable SheetLink offered) {
        this.session = session;
        this.source = source;
        this.revision = revision;
        this.offered = offered;
        stamp = SheetLink.stamp(source.file());
        dialog = new JDialog(session.window(), say("Import {0}", source.name()), Dialog.ModalityType.DOCUMENT_MODAL);
        // Whoever is still typing in the spreadsheet keeps the keyboard.
        dialog.setAutoRequestFocus(offered == null || session.window().isActive());
        SheetTarget target = offered == null ? source.likely(session.page()) : offered.target();
        for (JCheckBox box : List.of(deleting, linking)) {
            box.setText(box.getAccessibleContext().getAccessibleName());
            box.setSelected(offered != null);
            box.addActionListener(event -> plan());
        }
        linking.setSelected(link(target).isPresent());
        contents.offer(Stream.of(SheetKind.values())
                .map(each -> new PickerOption(each.name(), SheetCommands.title(each), null))
                .toList());
        contents.choose(target.contents().name());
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
        aim(target);
        contents.addActionListener(event -> aim(this.source.target(contents(), session.page())));
        Widgets.onTyping(typed, this::plan);
    }

    /** The columns that were matched by hand when the link was made. */
    static Map<Integer, SheetColumn> chosen(SheetSource source, SheetLink link) {
        return SheetImport.Job.of(
                        source.importing().module(), source.sheet(link.contents()), link.target(), link.columns())
                .chosen();
    }

    private Optional<SheetLink> link(SheetTarget target) {
        return SheetLink.all(source.files()).stream()
                .filter(link -> link.target().equals(target)
                        && Path.of(link.file()).equals(source.file().toAbsolutePath()))
                .findFirst();
    }

    /** A choice of tab for a workbook that has several, or of encoding for a text that is not Unicode. */
    private JComponent part() {
        JPanel panel = new JPanel(new MigLayout("insets 0"));
        Charset guessed = source.encoding() == null ? source.book().guessed() : source.encoding();
        List<String> names = guessed != null
                ? Stream.concat(CODE_PAGES.stream(), Stream.of(guessed.name()))
                        .distinct()
                        .toList()
                : source.book().tabs().stream()
                        .filter(tab -> !tab.isEmpty())
                        .map(Workbook.Tab::name)
                        .toList();
        if (names.size() > 1) {
            String title = guessed == null ? say("Tab") : say("Encoding");
            Picker picker = new Picker("sheet-part", title);
            picker.offer(names.stream()
                    .map(name -> new PickerOption(name, name, null))
                    .toList());
            picker.choose(guessed == null ? source.tab() : guessed.name());
            picker.addActionListener(event -> picker.chosen().ifPresent(name -> {
                SheetSource from = source;
                go.setEnabled(false);
                sources.ask(() -> guessed == null ? from.on(name) : from.in(Charset.forName(name)));
            }));
            panel.add(new JLabel(title));
            panel.add(picker, "wmax 200, gapright 16");
        }
        return panel;
    }

    private void take(SheetSource other) {
        SheetTarget target = other.tab().equals(source.tab()) ? target() : other.likely(session.page());
        source = other;
        contents.choose(target.contents().name());
        aim(target);
    }

    private SheetTarget target() {
        return new SheetTarget(contents(), typed.getText().strip());
    }

    private void arrange() {
        JScrollPane matching = Widgets.scrollingBothWays(columns.component());
        matching.getVerticalScrollBar().setUnitIncrement(16);
        matching.setHorizontalScrollBarPolicy(JScrollPane.HORIZONTAL_SCROLLBAR_NEVER);
        dialog.setLayout(new MigLayout("insets 12, fill", "[][grow]", "[]12[][0:0,grow][96!][][]"));
        dialog.add(part(), "span, split 6");
        dialog.add(new JLabel(say("The rows are")), "gapleft 0");
        dialog.add(contents);
        dialog.add(new JLabel(say("Into")), "gapleft 16");
        dialog.add(holder, "w 200!");
        dialog.add(novelty, "wrap");
        dialog.add(Widgets.heading(say("Columns"), "semibold"));
        dialog.add(Widgets.heading(say("Preview"), "semibold"), "wrap");
        dialog.add(matching, "grow, wmin pref");
        dialog.add(new JScrollPane(preview.table()), "grow, wmin 0, wrap");
        dialog.add(new JScrollPane(remarks), "span, grow, wmin 0");
        dialog.add(deleting, "span, split 2, hidemode 3");
        dialog.add(linking, "hidemode 3, wrap");
        dialog.add(summary, "cell 0 5 2 1, split 3, growx, wmin 0");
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
        if (offered != null && !linking.isSelected()) {
            SheetLink.set(source.files(), offered.target(), null);
        }
    }

    private SheetKind contents() {
        return SheetKind.valueOf(contents.chosen().orElseThrow());
    }

    private void aim(SheetTarget target) {
        Module module = source.importing().module();
        columns.reset(
                source.sheet(target.contents()),
                SheetColumn.all(module, target.contents()),
                link(target).map(link -> chosen(source, link)).orElse(Map.of()));
        deleting.setVisible(SheetLink.suits(target));
        linking.setVisible(SheetLink.suits(target));
        holder.setModel(
                new DefaultComboBoxModel<>(target.contents().holders(module).toArray(String[]::new)));
        holder.setSelectedItem(target.id());
        plan();
    }

    private void plan() {
        SheetTarget target = target();
        SheetSource from = source;
        boolean deletes = deleting.isSelected();
        Map<Integer, SheetColumn> chosen = columns.chosen();
        boolean known = target.contents().holders(source.importing().module()).contains(target.id());
        novelty.setText(
                known
                        ? say("Type another id to make a new one.")
                        : say("This makes {0}.", target.path(source.importing().module())));
        ready = null;
        go.setEnabled(false);
        summary.setText(say("Working…"));
        plans.ask(() -> PlannedImport.of(from, target, chosen, deletes));
    }

    private void show(PlannedImport plan) {
        ImportPlan result = plan.result();
        ready = plan;
        columns.show(result.columns());
        preview.show(plan.source().sheet(plan.target().contents()), result);
        remarks.setListData(plan.remarks().toArray());
        summary.setText(plan.summary());
        boolean relinks = linking.isVisible()
                && linking.isSelected() != link(plan.target()).isPresent();
        go.setEnabled(!plan.texts().isEmpty() || (relinks && result.faults().isEmpty()));
        dialog.getRootPane().revalidate();
    }

    private void finish() {
        PlannedImport plan = Objects.requireNonNull(ready);
        dialog.dispose();
        if (PlannedImport.perform(session, revision, source.name(), plan.texts())) {
            remember(plan);
            session.openWhenRead(SheetCommands.page(plan.target()));
            session.tell(plan.summary());
        }
    }

    private void remember(PlannedImport plan) {
        SheetTarget target = plan.target();
        if (SheetLink.suits(target) && linking.isSelected()) {
            Map<String, String> byHand = new TreeMap<>();
            columns.chosen()
                    .keySet()
                    .forEach(i -> byHand.put(
                            source.sheet(target.contents()).headers().get(i),
                            plan.result().columns().get(i).header()));
            SheetLink.set(
                    source.files(),
                    target,
                    new SheetLink(
                            target.contents(),
                            target.id(),
                            source.file().toAbsolutePath().toString(),
                            source.tab(),
                            Objects.toString(source.encoding(), ""),
                            byHand,
                            stamp));
        } else if (link(target).isPresent()) {
            SheetLink.set(source.files(), target, null);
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
