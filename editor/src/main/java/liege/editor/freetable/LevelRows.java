package liege.editor.freetable;

import static liege.editor.widget.EditorWords.say;

import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import liege.editor.document.KeyChange;
import liege.editor.form.FieldInput;
import liege.editor.form.Form;
import liege.editor.form.PickerOption;
import liege.editor.session.EditorSession;
import liege.editor.session.Selection;
import liege.model.Trait;
import liege.ui.Dialogs;

/** The rows of a form for a state's levels or a die's faces. Of many, one is shown at a time. */
record LevelRows(EditorSession session, Form form, TableEntry entry, String key, List<Trait.Level> levels) {
    private static final int FEW = 6;

    /** @param first the number of the first */
    void add(int first) {
        boolean ofState = key.equals("levels");
        int chosen = session.selection() instanceof Selection.Entry selected
                        && selected.path().size() == entry.path().size() + 1
                ? Math.min(
                        levels.size() - 1,
                        Integer.parseInt(selected.path().get(entry.path().size())))
                : 0;
        if (levels.size() > FEW) {
            List<PickerOption> all = IntStream.range(0, levels.size())
                    .mapToObj(i -> new PickerOption(
                            String.valueOf(i), (first + i) + " " + levels.get(i).name()))
                    .toList();
            form.add(new Form.Field(
                    "shown-level",
                    ofState ? say("Level") : say("Face"),
                    "",
                    new FieldInput.Pick(all),
                    List.of(String.valueOf(chosen)),
                    index -> session.select(entry.under(String.valueOf(index)).selection())));
        }
        for (int i = 0; i < levels.size(); i++) {
            if (levels.size() <= FEW || i == chosen) {
                level(i, ofState ? say("Level {0}", first + i) : say("Face {0}", first + i), ofState);
            }
        }
        String title = ofState ? say("Add a level") : say("Add a face");
        form.add(new Form.Button(
                "add-level",
                title + "…",
                () -> Dialogs.name(session.window(), title, "").ifPresent(name -> {
                    if (session.perform(entry.edit(title, text -> text.addItem(key, name))) && levels.size() >= FEW) {
                        session.select(
                                entry.under(String.valueOf(levels.size())).selection());
                    }
                })));
    }

    private void level(int index, String title, boolean placed) {
        Trait.Level level = levels.get(index);
        String id = "level." + index;
        form.add(TableForms.item(session, entry, key, index, id, title));
        Form.Writer writer = (name, setting) -> entry.edit(
                name,
                text -> text.putInItem(
                        key,
                        index,
                        KeyChange.of(
                                setting.keys().get(0).substring(id.length() + 1), setting.value(), setting.usual())));
        form.field(id + ".name", say("Name"), new FieldInput.Line(), level.name(), writer);
        TableForms.picture(session, form, id + ".art", level.art(), writer);
        if (placed && level.art() != null) {
            form.field(id + ".size", say("Size"), new FieldInput.Spot(), TableForms.pair(level.size()), writer);
            form.fields(
                    id + ".offset",
                    say("Off centre"),
                    new FieldInput.Spot(),
                    Collections.singletonList(TableForms.pair(level.offset())),
                    List.of(0.0, 0.0),
                    writer);
        }
    }
}
