package liege.editor.layout;

import static liege.editor.widget.EditorWords.say;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import liege.editor.document.Edit;
import liege.editor.document.KeyChange;
import liege.editor.form.FieldInput;
import liege.editor.form.Form;
import liege.editor.form.PickerOption;
import liege.editor.form.ValueCell;
import liege.editor.form.ValueForm;
import liege.model.Module;
import liege.model.ValueType;
import org.jspecify.annotations.Nullable;

/** The rows of an element's form that say for which pieces, cards and games it is drawn. */
public record LayoutConditions(LayoutForms forms) {
    /** Something that a condition can test; the section is {@code when}, {@code when-option} or {@code unless}. */
    private record Fact(String section, String id, String label, FieldInput input) {
        String key() {
            return section + "." + id;
        }
    }

    void add() {
        List<Fact> facts = facts();
        add(say("Drawn only when"), "add-condition", facts);
        add(
                say("Left out when"),
                "add-exception",
                facts.stream()
                        .filter(fact -> fact.section().equals("when"))
                        .map(fact -> new Fact("unless", fact.id(), fact.label(), fact.input()))
                        .toList());
    }

    private void add(String heading, String adder, List<Fact> facts) {
        Form form = forms.form();
        form.add(new Form.Heading(heading));
        List<Fact> unused = new ArrayList<>();
        for (Fact fact : facts) {
            if (forms.item().keys().get(fact.section()) instanceof Map<?, ?> tests && tests.containsKey(fact.id())) {
                form.custom(
                        fact.key(),
                        fact.label(),
                        fact.input(),
                        Collections.singletonList(FieldInput.typed(fact.input(), tests.get(fact.id()))),
                        value -> test(fact, value));
            } else {
                unused.add(fact);
            }
        }
        form.add(Form.chooser(
                adder,
                say("Add"),
                unused.stream()
                        .map(fact -> new PickerOption(fact.key(), fact.label()))
                        .toList(),
                key -> unused.stream()
                        .filter(fact -> fact.key().equals(key))
                        .forEach(fact -> forms.session().perform(test(fact, first(fact.input()))))));
    }

    private Edit test(Fact fact, @Nullable Object value) {
        return forms.writer()
                .edit(
                        say("Change a condition"),
                        KeyChange.of(fact.id(), ValueCell.plain(value)).under(fact.section()));
    }

    /** A value to begin with. */
    public static Object first(FieldInput input) {
        if (input instanceof FieldInput.Pick pick) {
            return pick.options().stream()
                    .map(PickerOption::id)
                    .filter(id -> !id.isEmpty())
                    .findFirst()
                    .orElse("");
        } else if (input instanceof FieldInput.Whole whole) {
            return Math.max(whole.min(), Math.min(whole.max(), 1));
        }
        return input instanceof FieldInput.Colour
                ? "#000000"
                : input instanceof FieldInput.Many ? List.of() : input instanceof FieldInput.Flag ? (Object) true : "?";
    }

    private List<Fact> facts() {
        Module module = forms.session().module();
        List<Fact> facts = new ArrayList<>();
        forms.attributes()
                .forEach(attribute -> facts.add(
                        new Fact("when", attribute.id(), Form.label(attribute), input(attribute.type(), module))));
        facts.add(new Fact(
                "when",
                "id",
                say("Piece or card"),
                FieldInput.Pick.orNone(module.kinds().stream()
                        .map(kind -> new PickerOption(kind.id(), kind.name()))
                        .toList())));
        if (forms.attributes().stream().noneMatch(attribute -> attribute.id().equals("face"))) {
            facts.add(new Fact(
                    "when",
                    "face",
                    say("Face"),
                    FieldInput.Pick.orNone(module.kinds().stream()
                            .flatMap(kind -> kind.faces().stream())
                            .map(face -> new PickerOption(face.id(), ValueForm.label(face.id())))
                            .distinct()
                            .toList())));
        }
        facts.add(new Fact("when", "name", say("Name"), new FieldInput.Line()));
        module.options()
                .forEach(option -> facts.add(new Fact(
                        "when-option", option.id(), say("Option: {0}", option.name()), input(option.type(), module))));
        return facts;
    }

    /** A list is tested for one of its items, and a flag needs a third state, for no condition. */
    private static FieldInput input(ValueType type, Module module) {
        return type instanceof ValueType.ListOf list
                ? input(list.item(), module)
                : type instanceof ValueType.Flag
                        ? FieldInput.Pick.orNone(
                                List.of(new PickerOption("true", say("Yes")), new PickerOption("false", say("No"))))
                        : FieldInput.of(type, module);
    }
}
