package liege.editor.layout;

import static liege.editor.widget.EditorWords.say;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;
import liege.editor.document.KeyChange;
import liege.editor.form.FieldInput;
import liege.editor.form.Form;
import liege.editor.form.PickerOption;
import liege.editor.form.ValueForm;
import liege.editor.session.EditorSession;
import liege.model.Layout;
import liege.model.Value;

/** The form of a layout itself: its size, units, font and guides, and the sentences for its cards' effects. */
record WholeLayoutForm(EditorSession session, LayoutFile file) {
    Form form() {
        Layout layout = file.layout();
        Form form = new Form(session, layout.id(), say("Layout"));
        Form.Writer writer = Form.at(layout.source());
        FieldInput units = new FieldInput.Pick(
                List.of(new PickerOption("mm", say("Millimetres")), new PickerOption("map", say("Map units"))));
        String now = layout.metric() ? "mm" : "map";
        form.add(new Form.Field("units", say("Units"), "", units, List.of(now), chosen -> {
            if (!Objects.requireNonNullElse(file.written("units"), "map").equals(chosen) && !now.equals(chosen)) {
                session.perform(file.convert());
            }
        }));
        double width = file.bounds().getWidth();
        double height = file.bounds().getHeight();
        FieldInput length = new FieldInput.Measure(true);
        form.custom(
                "width",
                say("Width"),
                length,
                List.of(width),
                typed -> writer.edit(
                        Form.change(say("Width")),
                        KeyChange.of("size", List.of(typed == null ? width : typed, height))));
        form.custom(
                "height",
                say("Height"),
                length,
                List.of(height),
                typed -> writer.edit(
                        Form.change(say("Height")),
                        KeyChange.of("size", List.of(width, typed == null ? height : typed))));
        form.field("font", say("Font"), LayoutAssets.fonts(session, "Inter"), file.written("font"), writer);
        form.add(new Form.Button(
                "add-font",
                say("Add a font") + "…",
                () -> LayoutAssets.FONTS.bring(
                        session,
                        paths -> paths.stream()
                                .min(Comparator.comparing(LayoutAssets::isVariant))
                                .ifPresent(path -> session.perform(
                                        writer.edit(Form.change(say("Font")), KeyChange.of("font", path)))))));
        form.add(new Form.Heading(say("Guides")));
        guides(form, "x", say("From the left"));
        guides(form, "y", say("From the top"));
        sentences(form);
        form.add(new Form.Note(say(
                "Click an element to change it. A roster, a deck, a row or a face chooses the layout that draws it.")));
        return form;
    }

    private void guides(Form form, String axis, String label) {
        form.custom(
                "guides-" + axis,
                label,
                new FieldInput.Many(new FieldInput.Measure(false)),
                List.of(file.guides(axis)),
                lines -> Form.at(file.layout().source(), "guides")
                        .edit(Form.change(say("Guides")), KeyChange.of(axis, lines)));
    }

    /** A field for each effect that a card of this layout has, if the layout words events. */
    private void sentences(Form form) {
        Layout layout = file.layout();
        Map<String, Set<String>> effects = new TreeMap<>();
        if (layout.elements().stream()
                .anyMatch(element ->
                        element instanceof Layout.Text text && text.text().contains("{event}"))) {
            session.module().decks().stream()
                    .flatMap(deck -> deck.cards().stream())
                    .filter(card ->
                            card.faces().stream().anyMatch(face -> layout.id().equals(face.layout())))
                    .forEach(card -> gather(card.event(), effects));
        }
        if (!effects.isEmpty()) {
            form.add(new Form.Heading(say("A sentence for each effect")));
        }
        effects.forEach((effect, blanks) -> {
            form.custom(
                    "sentence-" + effect,
                    ValueForm.label(effect),
                    new FieldInput.Line(),
                    Collections.singletonList(layout.sentences().get(effect.replace('_', '-'))),
                    text -> Form.at(layout.source(), "sentences")
                            .edit(Form.change(ValueForm.label(effect)), KeyChange.of(effect, text)));
            if (!blanks.isEmpty()) {
                form.add(new Form.Note(say(
                        "It may use {0}",
                        blanks.stream().map(key -> "{" + key + "}").collect(Collectors.joining(" ")))));
            }
        });
    }

    private static void gather(Value.Items event, Map<String, Set<String>> effects) {
        for (Value item : event.items()) {
            if (item instanceof Value.Scalar bare) {
                effects.putIfAbsent(bare.text(), new TreeSet<>());
            } else if (item instanceof Value.Entries effect) {
                effect.entries()
                        .forEach(entry -> gather(
                                entry.value(), effects.computeIfAbsent(entry.key(), key -> new TreeSet<>()), effects));
            }
        }
    }

    private static void gather(Value given, Set<String> blanks, Map<String, Set<String>> effects) {
        for (Value.Entry part : given instanceof Value.Entries named
                ? named.entries()
                : List.of(new Value.Entry("value", given, given.source()))) {
            blanks.add(part.key());
            if (part.value() instanceof Value.Items inner
                    && inner.items().stream().anyMatch(Value.Entries.class::isInstance)) {
                gather(inner, effects);
            }
        }
    }
}
