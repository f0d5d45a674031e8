package liege.editor.pieces;

import static liege.editor.widget.EditorWords.say;

import java.util.List;
import java.util.Locale;
import liege.editor.document.KindSet;
import liege.editor.form.FieldInput;
import liege.editor.form.Form;
import liege.editor.form.PickerOption;
import liege.editor.freetable.TraitForms;
import liege.editor.session.EditorSession;
import liege.model.Kind;
import liege.model.Module;
import liege.model.ValueType;

/** The forms of a roster or a deck, and of its pieces or cards. */
public final class KindForms {
    /** The schema's limit. */
    public static final FieldInput COUNT = new FieldInput.Whole(0, 10_000);

    private KindForms() {}

    public static Form of(EditorSession session, KindSet set) {
        List<Kind> kinds = session.selection().kindsIn(set);
        return kinds.isEmpty() ? set(session, set) : kinds(session, set, kinds);
    }

    private static Form set(EditorSession session, KindSet set) {
        Module module = session.module();
        Form form = new Form(session, set.name(), set.isDeck() ? say("Deck") : say("Roster"));
        Form.Writer writer = Form.at(set.source());
        String owner = set.owners().stream().findFirst().orElse(null);

        form.field("name", say("Name"), new FieldInput.Line(), set.name(), writer);
        FieldInput seats = FieldInput.Pick.orNone(PickerOption.of(ValueType.Target.SEAT, module));
        if (set.isDeck()) {
            form.field("owner", say("Owner"), seats, owner, writer);
        } else {
            form.field("owners", say("Owners"), new FieldInput.Many(seats), set.owners(), writer);
            FieldInput audiences = new FieldInput.Pick(List.of(
                    new PickerOption("all", say("Everybody")),
                    new PickerOption("owner", say("Their owner")),
                    new PickerOption("nobody", say("Nobody"))));
            List<String> seenBy = module.rosters().stream()
                    .filter(roster -> roster.id().equals(set.page().id()))
                    .map(roster -> roster.seenBy().name().toLowerCase(Locale.ROOT))
                    .toList();
            form.fields("seen-by", say("Seen by"), audiences, seenBy, "all", writer);
        }
        String layout = KindFaces.written(session, set, List.of("layout")) instanceof String id ? id : null;
        form.field("layout", say("Layout"), KindFaces.layouts(module, say("Plain")), layout, writer);
        form.field("back", say("Back"), KindFaces.layouts(module, say("Plain")), set.back(module), writer);
        form.add(KindFaces.design(session, set, layout));
        TraitForms.links(session, form, set, List.of());
        form.add(new Form.Note(
                say("Select a row to see how it is drawn. To have another column, add it on the page Attributes.")));
        return form;
    }

    private static Form kinds(EditorSession session, KindSet set, List<Kind> kinds) {
        Kind first = kinds.get(0);
        boolean one = kinds.size() == 1;
        Form form = one
                ? new Form(
                        session,
                        first.name(),
                        set.isDeck() ? say("Card {0}", first.id()) : say("Piece {0}", first.id()))
                : new Form(session, say("{0} rows", kinds.size()), say("A change applies to all of them"));
        List<String> ids = kinds.stream().map(Kind::id).toList();
        Form.Writer writer = (name, setting) -> new ChangeKinds(name, set, ids, setting);
        if (one) {

            form.field("name", say("Name"), new FieldInput.Line(), first.name(), writer);
        }
        form.fields(
                "count", say("Count"), COUNT, kinds.stream().map(Kind::count).toList(), null, writer);
        form.attributes(
                say("Attributes"),
                set.subject(),
                kinds.stream().map(Kind::attributes).toList(),
                writer);
        if (one) {
            new KindFaces(session, set, first, form).add();
        }
        TraitForms.links(session, form, set, kinds);
        return form;
    }
}
