package liege.editor.pieces;

import static liege.editor.widget.EditorWords.say;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import liege.editor.document.CompoundEdit;
import liege.editor.document.DraftFiles;
import liege.editor.document.Edit;
import liege.editor.document.KeyChange;
import liege.editor.document.KindSet;
import liege.editor.document.LayeredFile;
import liege.editor.document.NewIds;
import liege.editor.document.Page;
import liege.editor.form.FieldInput;
import liege.editor.form.Form;
import liege.editor.form.PickerOption;
import liege.editor.layout.LayoutConditions;
import liege.editor.layout.LayoutGallery;
import liege.editor.layout.LayoutTemplates;
import liege.editor.session.EditorSession;
import liege.model.Attribute;
import liege.model.Face;
import liege.model.Kind;
import liege.model.Layout;
import liege.model.Module;
import liege.ui.Dialogs;
import liege.yaml.ModuleFiles;
import liege.yaml.Uneditable;
import org.jspecify.annotations.Nullable;

/** The rows of a form that say how a piece or a card is drawn, and what differs on each of its faces. */
record KindFaces(EditorSession session, KindSet set, Kind kind, Form form) {
    /** What the set's file says, or else an add-on's base. */
    static @Nullable Object written(EditorSession session, KindSet set, List<String> path) {
        DraftFiles draft = session.document().draft();
        try {
            for (String base = ""; draft.disk().has(base + ModuleFiles.MANIFEST); base += ModuleFiles.BASE) {
                Object value =
                        draft.yaml(base + LayeredFile.ownFile(set.source())).get(path);
                if (value != null) {
                    return value;
                }
            }
            return null;
        } catch (Uneditable toldAsAProblem) {
            return null;
        }
    }

    static FieldInput layouts(Module module, String unsaid) {
        return new FieldInput.Pick(Stream.concat(
                        Stream.of(new PickerOption("", unsaid)),
                        module.layouts().stream().map(layout -> new PickerOption(layout.id(), layout.id())))
                .toList());
    }

    /** A button that opens a layout or, where there is none, starts one and gives it to the whole set. */
    static Form.Row design(EditorSession session, KindSet set, @Nullable String layout) {
        return new Form.Button(
                "design-layout", layout == null ? say("Design a layout") : say("Open the layout"), () -> {
                    if (layout == null) {
                        LayoutGallery.show(
                                session,
                                LayoutTemplates.unusedId(
                                        session.module(), set.page().id()),
                                set);
                    } else {
                        session.openWhenRead(new Page(Page.Sort.LAYOUT, layout));
                    }
                });
    }

    void add() {
        form.add(new Form.Heading(say("Drawing")));
        drawing(List.of(), set.isDeck() ? say("The deck's") : say("The roster's"));
        form.add(design(session, set, kind.faces().get(0).layout()));
        if (written(List.of("faces")) != null) {
            kind.faces().forEach(this::face);
        }
        form.add(new Form.Button("add-face", say("Add a face") + "…", this::addFace));
    }

    private @Nullable Object written(List<String> keys) {
        return written(
                session,
                set,
                Stream.concat(Stream.of(set.key(), kind.id()), keys.stream()).toList());
    }

    private Edit edit(String name, List<String> keys, @Nullable Object value) {
        return new ChangeKinds(name, set, List.of(kind.id()), new KeyChange(keys, value, null));
    }

    private void field(List<String> under, String key, String label, FieldInput input) {
        List<String> keys = Stream.concat(under.stream(), Stream.of(key)).toList();
        form.custom(
                String.join(".", keys),
                label,
                input,
                Collections.singletonList(FieldInput.typed(input, written(keys))),
                value -> edit(Form.change(label), keys, value));
    }

    private void drawing(List<String> under, String usualLayout) {
        field(under, "layout", say("Layout"), layouts(session.module(), usualLayout));
        field(
                under,
                "art",
                say("Image"),
                FieldInput.Pick.orNone(
                        PickerOption.images(session.document().draft().disk())));
    }

    private void face(Face face) {
        List<String> under = List.of("faces", face.id());
        form.add(new Form.Heading(say("Face: {0}", face.id())));
        drawing(under, say("The same"));
        Map<PickerOption, Attribute> same = new LinkedHashMap<>();
        for (Attribute attribute : session.module().attributes(set.subject())) {
            if (written(List.of("faces", face.id(), attribute.id())) != null) {
                field(under, attribute.id(), Form.label(attribute), FieldInput.of(attribute.type(), session.module()));
            } else {
                same.put(new PickerOption(attribute.id(), Form.label(attribute)), attribute);
            }
        }
        if (!same.isEmpty()) {
            form.add(Form.chooser(
                    "differ." + face.id(),
                    say("Differs in"),
                    List.copyOf(same.keySet()),
                    id -> same.values().stream()
                            .filter(attribute -> attribute.id().equals(id))
                            .forEach(attribute -> session.perform(edit(
                                    Form.change(Form.label(attribute)),
                                    List.of("faces", face.id(), id),
                                    kind.attributes()
                                            .getOrDefault(
                                                    id,
                                                    LayoutConditions.first(
                                                            FieldInput.of(attribute.type(), session.module()))))))));
        }
        form.add(new Form.Button(
                "delete-face." + face.id(), say("Delete the face {0}", face.id()), () -> deleteFace(face)));
    }

    /** A face that this piece lacks, and that a layout asks about or others have. */
    private String wantedFace() {
        Stream<String> asked = session.module().layouts().stream()
                .flatMap(layout -> layout.elements().stream())
                .flatMap(element -> element.when().stream())
                .filter(condition -> !condition.option() && condition.id().equals("face"))
                .map(Layout.Condition::value);
        return Stream.concat(
                        set.kinds().stream()
                                .flatMap(other -> other.faces().stream().skip(1))
                                .map(Face::id),
                        asked)
                .filter(id -> kind.faces().stream().noneMatch(face -> face.id().equals(id)))
                .findFirst()
                .orElse("");
    }

    private void addFace() {
        Dialogs.name(session.window(), say("Add a face"), wantedFace()).ifPresent(name -> {
            String id = NewIds.from(name, "face", kind.faces().stream().map(Face::id));
            // The one face of a piece that lists none must be listed, to stay the first.
            List<String> added = written(List.of("faces")) == null
                    ? List.of(kind.faces().get(0).id(), id)
                    : List.of(id);
            session.perform(new CompoundEdit(
                    say("Add a face"),
                    added.stream()
                            .map(face -> edit("", List.of("faces", face), Map.of()))
                            .toList()));
        });
    }

    private void deleteFace(Face face) {
        List<String> keys = kind.faces().size() == 1 ? List.of("faces") : List.of("faces", face.id());
        if (new LayeredFile(session.document().draft(), set.source())
                .baseHas(List.of(set.key(), kind.id(), "faces", face.id()))) {
            session.refuse(Objects.toString(LayeredFile.inBase(face.id()).getMessage()));
        } else {
            session.deletions().face(edit(say("Delete the face {0}", face.id()), keys, null), kind, face.id());
        }
    }
}
