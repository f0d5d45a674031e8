package liege.editor;

import static liege.editor.Wording.say;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import liege.model.Module;
import liege.model.ValueType;
import org.jspecify.annotations.Nullable;

/** The rows of an element's form that say for which pieces, cards and games it is drawn. */
record LayoutConditions(LayoutForms forms) {
    /** Something that a condition can test; the section is {@code when} or {@code when-option}. */
    private record Fact(String section, String id, String label, Input input) {
        String key() {
            return section + "." + id;
        }
    }

    void add() {
        Form form = forms.form();
        form.add(new Form.Heading(say("Drawn only when")));
        List<Fact> unused = new ArrayList<>();
        for (Fact fact : facts()) {
            if (forms.item().keys().get(fact.section()) instanceof Map<?, ?> tests && tests.containsKey(fact.id())) {
                form.custom(
                        fact.key(),
                        fact.label(),
                        fact.input(),
                        Collections.singletonList(Input.typed(fact.input(), tests.get(fact.id()))),
                        value -> test(fact, value));
            } else {
                unused.add(fact);
            }
        }
        form.add(Form.chooser(
                "add-condition",
                say("Add"),
                unused.stream()
                        .map(fact -> new Option(fact.key(), fact.label()))
                        .toList(),
                key -> unused.stream()
                        .filter(fact -> fact.key().equals(key))
                        .forEach(fact -> forms.session().perform(test(fact, first(fact.input()))))));
    }

    private Edit test(Fact fact, @Nullable Object value) {
        return forms.writer()
                .edit(
                        say("Change a condition"),
                        Setting.of(fact.id(), ValueCell.plain(value)).under(fact.section()));
    }

    /** A value to begin with. */
    static Object first(Input input) {
        if (input instanceof Input.Pick pick) {
            return pick.options().stream()
                    .map(Option::id)
                    .filter(id -> !id.isEmpty())
                    .findFirst()
                    .orElse("");
        } else if (input instanceof Input.Whole whole) {
            return Math.max(whole.min(), Math.min(whole.max(), 1));
        }
        return input instanceof Input.Colour
                ? "#000000"
                : input instanceof Input.Many ? List.of() : input instanceof Input.Flag ? (Object) true : "?";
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
                say("Id"),
                Input.Pick.orNone(module.kinds().stream()
                        .map(kind -> new Option(kind.id(), kind.id()))
                        .toList())));
        facts.add(new Fact("when", "name", say("Name"), new Input.Line()));
        module.options()
                .forEach(option -> facts.add(new Fact(
                        "when-option", option.id(), say("Option: {0}", option.name()), input(option.type(), module))));
        return facts;
    }

    /** A list is tested for one of its items, and a flag needs a third state, for no condition. */
    private static Input input(ValueType type, Module module) {
        return type instanceof ValueType.ListOf list
                ? input(list.item(), module)
                : type instanceof ValueType.Flag
                        ? Input.Pick.orNone(List.of(new Option("true", say("Yes")), new Option("false", say("No"))))
                        : Input.of(type, module);
    }
}
