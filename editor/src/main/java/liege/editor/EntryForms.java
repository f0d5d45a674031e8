package liege.editor;

import static liege.editor.Wording.say;

import java.util.List;
import java.util.Optional;
import liege.model.Attribute;
import liege.model.Module;
import liege.model.Seat;
import liege.model.Term;

/** The forms of a seat, a list, a word, an option and an attribute. */
final class EntryForms {
    private EntryForms() {}

    static Optional<Thing> selected(Session session) {
        return Thing.inManifest(session.module()).stream()
                .filter(thing -> session.selection().equals(new Selection.Entry(thing.path())))
                .findFirst();
    }

    static Optional<String> colour(Module module, Thing thing) {
        if (thing.sort() == Thing.Sort.SEAT) {
            return seat(module, thing).map(Seat::color);
        }
        return module.lists().getOrDefault(thing.path().get(1), List.of()).stream()
                .filter(term -> thing.sort() == Thing.Sort.WORD && term.id().equals(thing.id()))
                .findFirst()
                .map(Term::color);
    }

    private static Optional<Seat> seat(Module module, Thing thing) {
        return module.seats().stream()
                .filter(seat -> thing.sort() == Thing.Sort.SEAT && seat.id().equals(thing.id()))
                .findFirst();
    }

    static Form of(Session session, Thing thing) {
        Module module = session.module();
        Form form = new Form(session, thing.name(), ValueForm.label(thing.noun()) + " · " + thing.id());
        Form.Writer writer = (name, setting) -> ManifestText.edit(name, text -> text.put(thing.path(), setting));
        DeclarationForm.of(session, thing).ifPresent(declaration -> declaration.fill(form));
        if (thing.sort() == Thing.Sort.SEAT || thing.sort() == Thing.Sort.WORD) {
            form.field("name", say("Name"), new Input.Line(), thing.name(), writer);
            form.field(
                    "color",
                    say("Colour"),
                    new Input.Colour(),
                    colour(module, thing).orElse(null),
                    writer);
        }
        seat(module, thing).ifPresent(seat -> {
            form.fields("turned", say("Sits opposite"), new Input.Flag(), List.of(seat.turned()), false, writer);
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
