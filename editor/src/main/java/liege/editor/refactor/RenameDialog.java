package liege.editor.refactor;

import static liege.editor.widget.EditorWords.say;

import com.formdev.flatlaf.FlatClientProperties;
import com.formdev.flatlaf.util.UIScale;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JDialog;
import javax.swing.JLabel;
import javax.swing.JScrollPane;
import javax.swing.JTable;
import javax.swing.JTextArea;
import javax.swing.JTextField;
import liege.editor.document.Mention;
import liege.editor.document.NamedThing;
import liege.editor.session.EditorSession;
import liege.ui.RowsModel;
import liege.ui.Widgets;
import net.miginfocom.swing.MigLayout;

/** Asks for a thing's new id and name, above the lines that will change, each of which can be left out. */
public final class RenameDialog {
    private final EditorSession session;
    private final Mentions mentions;
    private final NamedThing thing;
    private final List<NamedThing> all;
    private final JDialog dialog;
    private final JTextField id;
    private final JTextField name;
    private final JLabel objection = new JLabel(" ");
    private final JButton rename;
    private final Set<Mention> spared = new HashSet<>();
    private final Consumer<String> then;

    /** @param then is given the new id */
    public RenameDialog(EditorSession session, Mentions mentions, Consumer<String> then) {
        this.session = session;
        this.mentions = mentions;
        this.then = then;
        thing = mentions.thing();
        all = NamedThing.all(session.module());
        dialog = new JDialog(session.window(), say("Rename {0}", thing.title()), JDialog.ModalityType.DOCUMENT_MODAL);
        id = Widgets.named(new JTextField(thing.id()), "rename-id", say("Id"));
        name = Widgets.named(new JTextField(thing.name()), "rename-name", say("Name"));
        rename = Widgets.button("rename-ok", say("Rename"), this::rename);
    }

    public void show() {
        dialog.setLayout(new MigLayout("insets 16, wrap 2, fillx", "[]12[520:640,grow,fill]"));
        dialog.add(Widgets.heading(say("Rename {0}", thing.title()), "h3"), "span, wmin 0, gapbottom 6");
        row(say("Id"), id);
        if (!Set.of(NamedThing.Sort.LIST, NamedThing.Sort.LAYOUT, NamedThing.Sort.RULES, NamedThing.Sort.FACE)
                .contains(thing.sort())) {
            row(say("Name"), name);
        }
        objection.setName("rename-objection");
        objection.putClientProperty(FlatClientProperties.STYLE, "foreground: $Liege.refusal");
        dialog.add(objection, "skip, wmin 0");
        Optional<String> fixed = fixed();
        id.setEnabled(fixed.isEmpty());
        JTextArea notes = Widgets.named(Widgets.paragraph(fixed.orElseGet(this::notes)), "rename-notes", say("Notes"));
        notes.setSize(UIScale.scale(560), Short.MAX_VALUE);
        dialog.add(notes, "span, growx, wmin 0");
        if (fixed.isEmpty() && !mentions.uses().isEmpty()) {
            dialog.add(new JScrollPane(lines()), "span, grow, pushy, height 80:200:, wmin 0");
        }
        dialog.add(rename, "span, split 2, right, growx 0, gaptop 10, tag ok");
        dialog.add(Widgets.button("cancel", say("Cancel"), dialog::dispose), "growx 0, tag cancel");
        Widgets.onTyping(id, () -> {
            Optional<String> why = RenameThing.objection(all, thing, typedId());
            objection.setText(why.orElse(" "));
            rename.setEnabled(why.isEmpty());
        });
        id.selectAll();
        Widgets.present(dialog, rename);
    }

    private void row(String text, JComponent field) {
        JLabel label = new JLabel(text);
        label.setLabelFor(field);
        dialog.add(label);
        dialog.add(field);
    }

    /** Why its id cannot change, if it cannot. */
    private Optional<String> fixed() {
        if (!thing.isFile() && mentions.all().stream().noneMatch(Mention::defines)) {
            return Optional.of(say("Its id is not written anywhere: a grid's cell, for one, takes it from the grid."));
        }
        return Mentions.sharedReader(session.manual(), thing)
                .map(pack -> say("The pack {0} reads it by this id, so the id must stay.", pack));
    }

    private String notes() {
        List<String> notes = new ArrayList<>();
        if (thing.isFile()) {
            notes.add(say("The file {0} is renamed.", thing.source().file()));
        }
        if (thing.sort() == NamedThing.Sort.FACE || thing.sort() == NamedThing.Sort.STATE) {
            notes.add(say("Its id changes for every piece and card that has it."));
        }
        if (!mentions.namesakes().isEmpty()) {
            List<String> titles =
                    mentions.namesakes().stream().map(NamedThing::title).toList();
            notes.add(say("These have the same id, and keep it: {0}.", String.join(", ", titles)));
        }
        if (mentions.all().stream().map(Mention::file).anyMatch(MentionScan::isExample)) {
            notes.add(say("Examples are matched by their spelling alone. Run liege test afterwards."));
        }
        if (mentions.unsure()) {
            notes.add(say("The module has errors, so some of these lines may mean something else."));
        }
        mentions.harm().stream().limit(3).forEach(problem -> notes.add(say("This will need mending: {0}", problem)));
        notes.add(
                mentions.uses().isEmpty()
                        ? say("Nothing else names it.")
                        : say("Places that change too: {0}", mentions.uses().size()));
        return String.join("\n", notes);
    }

    private JTable lines() {
        List<Mention> uses = mentions.uses();
        JTable table = new RowsModel<Mention>()
                .tick(say("Change"), use -> !spared.contains(use), (use, ticked) -> {
                    spared.remove(use);
                    if (!ticked) {
                        spared.add(use);
                    }
                })
                .text(say("Where"), 240, use -> use.file() + ":" + use.at().line())
                .text(say("Line"), 380, Mention::line)
                .rows(uses)
                .table("rename-lines", say("Usages"));
        table.setTableHeader(null);
        return table;
    }

    private String typedId() {
        return Normalizer.normalize(id.getText().strip(), Normalizer.Form.NFC);
    }

    private void rename() {
        List<Mention> chosen =
                mentions.all().stream().filter(each -> !spared.contains(each)).toList();
        String newName =
                name.getText().isBlank() ? thing.name() : name.getText().strip();
        dialog.dispose();
        if (session.perform(new RenameThing(session.module(), thing, chosen, typedId(), newName))) {
            then.accept(typedId());
        }
    }
}
