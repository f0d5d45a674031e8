package liege.editor.manifest;

import static liege.editor.widget.EditorWords.say;

import com.formdev.flatlaf.util.UIScale;
import java.awt.BorderLayout;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.swing.BorderFactory;
import javax.swing.JButton;
import javax.swing.JCheckBox;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JTable;
import javax.swing.ListSelectionModel;
import liege.editor.document.ChangeValue;
import liege.editor.document.Document;
import liege.editor.document.KeyChange;
import liege.editor.form.Picker;
import liege.editor.form.PickerOption;
import liege.editor.manifest.TranslationTexts.Text;
import liege.editor.session.EditorSession;
import liege.editor.session.PageView;
import liege.editor.widget.EditorIcon;
import liege.model.Module;
import liege.model.Source;
import liege.ui.BackgroundWork;
import liege.ui.RowsModel;
import liege.ui.Widgets;
import liege.yaml.ModuleFiles;
import org.jspecify.annotations.Nullable;

/** Every text of the module beside its translation, with those that have none marked and counted. */
final class TranslationsView implements PageView {
    private final EditorSession session;
    private final JPanel panel = new JPanel(new BorderLayout());
    private final Picker language = new Picker("language", say("Translate into"));
    private final Picker adder = new Picker("add-language", say("Add a language"));
    private final JCheckBox onlyMissing = new JCheckBox(say("Only the missing"));
    private final JLabel count = Widgets.quiet(new JLabel());
    private final JButton keep = Widgets.button("keep-text", say("Same in both"), this::keep);
    private final RowsModel<Text> rows = new RowsModel<>();
    private final JTable table;
    /** What has been typed since the last reading, which would otherwise vanish until the next. */
    private final Map<String, String> typed = new HashMap<>();

    private List<Text> texts = List.of();
    private String shown = "";
    private @Nullable Module read;
    private long scanned = -1;
    private boolean syncing;

    TranslationsView(EditorSession session) {
        this.session = session;
        table = rows.icon(text -> translation(text).isEmpty() ? EditorIcon.WARNING : null)
                .text(say("Text"), 300, Text::text)
                .typed(
                        say("Translation"),
                        300,
                        this::translation,
                        (text, words) -> translate(Map.of(text.text(), words)))
                .text(say("Where"), 130, text -> text.at().file())
                .table("translations", say("Translations"));
        table.setSelectionMode(ListSelectionModel.MULTIPLE_INTERVAL_SELECTION);
        table.setSurrendersFocusOnKeystroke(true);
        table.getSelectionModel().addListSelectionListener(event -> describe());
        language.addActionListener(event -> {
            if (!syncing) {
                finish();
                language.chosen().ifPresent(chosen -> session.select(LanguageForms.selection(chosen)));
            }
        });
        adder.putClientProperty("JComboBox.isTableCellEditor", Boolean.TRUE);
        adder.addActionListener(event ->
                adder.chosen().filter(chosen -> !syncing).ifPresent(chosen -> LanguageForms.add(session, chosen)));
        onlyMissing.setName("only-missing");
        onlyMissing.addActionListener(event -> list());
        count.setName("missing-count");
        session.onFinishTyping(this::finish);
        panel.add(ManifestSection.LANGUAGES.header(language, adder, onlyMissing, keep), BorderLayout.NORTH);
        panel.add(Widgets.scrollingBothWays(table));
        count.setBorder(BorderFactory.createEmptyBorder(UIScale.scale(6), UIScale.scale(14), UIScale.scale(6), 0));
        panel.add(count, BorderLayout.SOUTH);
    }

    private void finish() {
        if (table.isEditing()) {
            table.getCellEditor().stopCellEditing();
        }
    }

    private String translation(Text text) {
        Map<String, String> known = session.module().translations().getOrDefault(shown, Map.of());
        return typed.getOrDefault(text.text(), known.getOrDefault(text.text(), ""));
    }

    private void keep() {
        finish();
        Map<String, String> same = new LinkedHashMap<>();
        IntStream.of(table.getSelectedRows())
                .mapToObj(rows.rows()::get)
                .forEach(text -> same.put(text.text(), text.text()));
        translate(same);
    }

    private void translate(Map<String, String> changes) {
        Object gesture = new Object();
        Source file = Source.of(TranslationTexts.file(shown));
        changes.forEach((text, words) -> {
            KeyChange setting = KeyChange.of(text, words.isBlank() ? null : words.strip());
            if (session.perform(new ChangeValue(say("Translate"), file, List.of(), setting), gesture)) {
                typed.put(text, words.strip());
            }
        });
    }

    @Override
    public JComponent component() {
        return panel;
    }

    @Override
    public void refresh() {
        Module module = session.module();
        String target = LanguageForms.target(session).orElse("");
        if (module != read || !target.equals(shown)) {
            typed.clear();
            read = module;
            syncing = true;
            language.offer(module.languages().stream()
                    .skip(1)
                    .map(LanguageForms::option)
                    .toList());
            language.choose(target);
            adder.offer(Stream.concat(
                            Stream.of(new PickerOption("", say("Add a language") + "…")),
                            LanguageForms.others(module).stream())
                    .toList());
            adder.choose("");
            syncing = false;
        }
        if (!target.equals(shown)) {
            shown = target;
            list();
        }
        Stream.of(language, onlyMissing).forEach(tool -> tool.setEnabled(!shown.isEmpty()));
        scan(module);
        describe();
        table.repaint();
    }

    private void scan(Module module) {
        Document document = session.document();
        long revision = document.revision();
        if (revision != scanned && (scanned < 0 || document.isChecked())) {
            scanned = revision;
            ModuleFiles files = document.draft().files();
            BackgroundWork.run(
                    session.window(), say("Translations"), () -> TranslationTexts.of(module, files), found -> {
                        if (revision == scanned && !found.equals(texts)) {
                            texts = found;
                            list();
                        }
                    });
        }
    }

    /** A row that has just been translated stays until this is called again, so that the next does not slip away. */
    private void list() {
        finish();
        rows.rows(texts.stream()
                .filter(text -> !shown.isEmpty()
                        && (!onlyMissing.isSelected() || translation(text).isEmpty()))
                .toList());
        describe();
    }

    private void describe() {
        long missing =
                texts.stream().filter(text -> translation(text).isEmpty()).count();
        count.setText(
                shown.isEmpty()
                        ? say("There is one language so far.")
                        : say("Missing: {0} of {1}", missing, texts.size()));
        keep.setEnabled(table.getSelectedRowCount() > 0);
        int row = table.getSelectedRow();
        if (session.page().equals(ManifestSection.LANGUAGES.page())) {
            session.hint(
                    row < 0 || row >= rows.rows().size()
                            ? say("Type in the Translation column. Enter goes on to the next text.")
                            : rows.rows().get(row).text());
        }
    }

    @Override
    public void reveal(Source place) {
        focus();
    }

    @Override
    public void focus() {
        table.requestFocusInWindow();
    }
}
