package liege.editor.manifest;

import static liege.editor.widget.EditorWords.say;

import java.util.List;
import java.util.Optional;
import liege.editor.document.ManifestText;
import liege.editor.document.NamedThing;
import liege.editor.form.FieldInput;
import liege.editor.form.Form;
import liege.editor.form.ValueForm;
import liege.editor.session.EditorSession;
import liege.editor.session.Selection;
import liege.model.Attribute;
import liege.model.Module;
import liege.model.Seat;
import liege.model.Term;

/** The forms of a seat, a list, a word, an option and an attribute. */
public final class EntryForms {
    private EntryForms() {}

    public static Optional<NamedThing> selected(EditorSession session) {
        return NamedThing.inManifest(session.module()).stream()
                .filter(thing -> session.selection().equals(new Selection.Entry(thing.path())))
                .findFirst();
    }

    static Optional<String> colour(Module module, NamedThing thing) {
        if (thing.sort() == NamedThing.Sort.SEAT) {
            return seat(module, thing).map(Seat::color);
        }
        return module.lists().getOrDefault(thing.path().get(1), List.of()).stream()
                .filter(term ->
                        thing.sort() == NamedThing.Sort.WORD && term.id().equals(thing.id()))
                .findFirst()
                .map(Term::color);
    }

    private static Optional<Seat> seat(Module module, NamedThing thing) {
        return module.seats().stream()
                .filter(seat ->
                        thing.sort() == NamedThing.Sort.SEAT && seat.id().equals(thing.id()))
                .findFirst();
    }

    static Form of(EditorSession session, NamedThing thing) {
        Module module = session.module();
        Form form = new Form(session, thing.name(), ValueForm.label(thing.noun()) + " · " + thing.id());
        Form.Writer writer = (name, setting) -> ManifestText.edit(name, text -> text.put(thing.path(), setting));
        DeclarationForm.of(session, thing).ifPresent(declaration -> declaration.fill(form));
        if (thing.sort() == NamedThing.Sort.SEAT || thing.sort() == NamedThing.Sort.WORD) {
            form.field("name", say("Name"), new FieldInput.Line(), thing.name(), writer);
            form.field(
                    "color",
                    say("Colour"),
                    new FieldInput.Colour(),
                    colour(module, thing).orElse(null),
                    writer);
        }
        seat(module, thing).ifPresent(seat -> {
            form.fields("turned", say("Sits opposite"), new FieldInput.Flag(), List.of(seat.turned()), false, writer);
            form.attributes(say("Attributes"), Attribute.Subject.SEATS, List.of(seat.attributes()), writer);
        });
        form.add(new Form.Button(
                "raise",
                say("Move up"),
                () -> session.perform(ManifestText.edit(
                        say("Move {0} up", thing.name()), text -> text.raise(thing.path(), thing.name())))));
        form.deleteButton(say("Delete") + "…");
        form.add(new Form.Note(say("Edit › Rename changes its id wherever it is used.")));
        return form;
    }
}
