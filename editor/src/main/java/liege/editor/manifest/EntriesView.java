package liege.editor.manifest;

import static liege.editor.widget.EditorWords.say;

import java.awt.BorderLayout;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JTable;
import javax.swing.KeyStroke;
import liege.editor.document.AttributeTypes;
import liege.editor.document.ManifestText;
import liege.editor.document.NamedThing;
import liege.editor.document.NewIds;
import liege.editor.form.Picker;
import liege.editor.form.PickerOption;
import liege.editor.session.EditorSession;
import liege.editor.session.PageView;
import liege.editor.session.Selection;
import liege.model.Attribute;
import liege.model.Source;
import liege.ui.Dialogs;
import liege.ui.RowsModel;
import liege.ui.Swatch;
import liege.ui.Widgets;
import org.jspecify.annotations.Nullable;

/** The seats, attributes, lists or options as a table. The inspector changes the selected one. */
final class EntriesView implements PageView {
    private final EditorSession session;
    private final ManifestSection section;
    private final JPanel panel = new JPanel(new BorderLayout());
    private final RowsModel<NamedThing> rows = new RowsModel<>();
    private final JTable table;
    private final Picker subject = new Picker("attribute-subject", say("Of"));
    private final JButton word;
    private boolean syncing;

    EntriesView(EditorSession session, ManifestSection section) {
        this.session = session;
        this.section = section;
        columns();
        table = rows.table(section.key(), section.title());
        table.getSelectionModel().addListSelectionListener(event -> {
            if (!syncing && table.getSelectedRow() >= 0) {
                session.select(new Selection.Entry(
                        rows.rows().get(table.getSelectedRow()).path()));
            }
        });
        Widgets.onKey(table, JComponent.WHEN_FOCUSED, KeyStroke.getKeyStroke("INSERT"), this::add);
        Widgets.onDelete(table, session.deletions()::selection);
        subject.offer(Stream.of(Attribute.Subject.values())
                .map(NamedThing::key)
                .map(key -> new PickerOption(key, AttributeTypes.subject(key)))
                .toList());
        subject.choose("pieces");
        JButton add = Widgets.button("add-entry", adding() + "…", this::add);
        word = Widgets.button("add-word", say("Add a word") + "…", this::addWord);
        panel.add(
                switch (section) {
                    case ATTRIBUTES -> section.header(add, new JLabel(say("to")), subject);
                    case LISTS -> section.header(add, word);
                    default -> section.header(add);
                },
                BorderLayout.NORTH);
        panel.add(Widgets.scrollingBothWays(table));
    }

    private void columns() {
        if (section == ManifestSection.ATTRIBUTES) {
            rows.text(
                    say("Of"), 100, thing -> AttributeTypes.subject(thing.path().get(1)));
        } else if (section == ManifestSection.LISTS) {
            rows.text(say("List"), 140, thing -> thing.sort() == NamedThing.Sort.LIST ? thing.id() : "");
        }
        if (section == ManifestSection.SEATS || section == ManifestSection.LISTS) {
            rows.icon(thing -> EntryForms.colour(session.module(), thing)
                    .map(colour -> new Swatch(liege.table.Colours.parse(colour)))
                    .orElse(null));
        }
        rows.text(
                say("Name"),
                180,
                thing -> thing.sort() == NamedThing.Sort.LIST
                        ? ""
                        : session.words().text(thing.name()));
        rows.text(say("Id"), 140, thing -> thing.sort() == NamedThing.Sort.LIST ? "" : thing.id());
        if (section == ManifestSection.ATTRIBUTES || section == ManifestSection.OPTIONS) {
            rows.text(
                    say("Type"),
                    180,
                    thing -> DeclarationForm.of(session, thing)
                            .map(DeclarationForm::typeText)
                            .orElse(""));
            rows.text(
                    say("Default"),
                    90,
                    thing -> DeclarationForm.of(session, thing)
                            .map(DeclarationForm::defaultText)
                            .orElse(""));
        }
    }

    private String adding() {
        return switch (section) {
            case SEATS -> say("Add a seat");
            case ATTRIBUTES -> say("Add an attribute");
            case LISTS -> say("Add a list");
            default -> say("Add an option");
        };
    }

    private void add() {
        List<String> parent = section == ManifestSection.ATTRIBUTES
                ? List.of(section.key(), subject.chosen().orElseThrow())
                : List.of(section.key());
        add(
                adding(),
                parent,
                section == ManifestSection.ATTRIBUTES
                        ? "integer"
                        : section == ManifestSection.OPTIONS ? "boolean" : null);
    }

    private void addWord() {
        EntryForms.selected(session)
                .ifPresent(thing -> add(say("Add a word"), thing.path().subList(0, 2), null));
    }

    private void add(String title, List<String> parent, @Nullable String type) {
        session.finishTyping();
        Dialogs.name(session.window(), title, "").ifPresent(name -> {
            Stream<String> taken = rows.rows().stream()
                    .filter(thing ->
                            thing.path().subList(0, thing.path().size() - 1).equals(parent))
                    .map(NamedThing::id);
            String id = NewIds.from(name, "new", taken);
            Map<String, Object> entry = new LinkedHashMap<>();
            if (!parent.equals(List.of("lists"))) {
                entry.put("name", name);
            }
            if (type != null) {
                entry.put("type", type);
            }
            List<String> path = Stream.concat(parent.stream(), Stream.of(id)).toList();
            if (session.perform(ManifestText.edit(say("Add {0}", name), text -> text.add(path, entry)))) {
                session.select(new Selection.Entry(path));
            }
        });
    }

    @Override
    public JComponent component() {
        return panel;
    }

    @Override
    public void refresh() {
        syncing = true;
        rows.rows(NamedThing.inManifest(session.module()).stream()
                .filter(thing -> thing.path().get(0).equals(section.key()))
                .toList());
        int selected = EntryForms.selected(session).map(rows.rows()::indexOf).orElse(-1);
        if (selected < 0) {
            table.clearSelection();
        } else if (selected != table.getSelectedRow()) {
            table.changeSelection(selected, 0, false, false);
        }
        word.setEnabled(selected >= 0);
        syncing = false;
        session.hint(say("Select a row to change it on the right. Insert adds one, and Delete deletes it."));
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
