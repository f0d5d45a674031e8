package liege.editor.form;

import static liege.editor.widget.EditorWords.say;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import liege.rules.check.DeclaredName;
import liege.rules.run.Vocabulary;
import liege.rules.type.Type;
import liege.rules.type.TypeFit;
import liege.text.Words;
import liege.ui.Widgets;
import org.jspecify.annotations.Nullable;

/** The fields for one effect's values. Of many, those that are seldom wanted wait behind a button. */
record EffectValues(ValueParts parts, String id, DeclaredName effect, ValueCell arguments) {
    private static final int FEW = 3;
    private static final List<String> OFTEN = List.of("where", "then", "needs", "name", "until");

    JComponent component() {
        JPanel rows = ValueParts.labelled();
        boolean all = effect.parameters().size() <= FEW || parts.form().isOpen(id);
        List<DeclaredName> shown = effect.parameters().stream()
                .filter(value -> all
                        || value.fallback() == null
                        || OFTEN.contains(value.id())
                        || arguments.entry(value.id()).get() != null
                        || value.equals(effect.parameters().get(0)))
                .sorted(Comparator.comparing(value -> ValueInputs.isEffects(value.type())))
                .toList();
        shown.forEach(value -> add(rows, value));
        if (shown.size() < effect.parameters().size()) {
            rows.add(
                    Widgets.quiet(parts.small(
                            "more-" + id,
                            say("More…"),
                            say("Show all the values of {0}", ValueForm.label(effect.id())),
                            () -> parts.form().open(id, true))),
                    "span, grow 0");
        }
        return rows;
    }

    private void add(JPanel rows, DeclaredName value) {
        Type type = typeOf(value);
        if (type == Type.Basic.VOID) {
            return;
        }
        String label = ValueForm.label(value.id());
        boolean tall = ValueInputs.isEffects(type)
                || (type instanceof Type.Formula formula && formula.result() != Type.Basic.TEXT)
                || type instanceof Type.MapOf
                || TypeFit.core(type) == Type.Basic.MODIFIER;
        rows.add(new JLabel(label), tall ? "span" : "wmin 0, top, gaptop 3");
        rows.add(control(value, label, type), tall ? "span, growx, gapleft 10, wmin 0" : "wmin 0");
    }

    private JComponent control(DeclaredName value, String label, Type type) {
        String name = id + "." + value.id();
        ValueCell cell = arguments.entry(value.id());
        if (isOfVariable() && value.id().equals("variable")) {
            List<PickerOption> all =
                    variables(effect, parts).stream().map(EffectValues::option).toList();
            return all.isEmpty()
                    ? Widgets.quiet(Widgets.paragraph(say("Add one on the page Variables first.")))
                    : parts.leaf(
                            name,
                            label,
                            FieldInput.Pick.orNone(all),
                            null,
                            new ValueCell(
                                    cell::get,
                                    chosen -> parts.reshape(
                                            () -> arguments.set(Map.of("variable", Objects.toString(chosen, ""))))));
        } else if (value.id().equals("until") && type instanceof Type.Word) {
            return parts.leaf(
                    name, label, FieldInput.Pick.orNone(ValueInputs.hooks(parts.session(), false)), null, cell);
        } else if (type.equals(new Type.Id("lasting"))) {
            return parts.leaf(name, label, new FieldInput.Line(), null, cell);
        }
        Object fallback = Objects.equals(value.fallback(), "-1000000") ? "" : value.fallback();
        return parts.of(name, label, new FieldInput.Ruled(type, null, fallback, false, true), cell);
    }

    private static PickerOption option(DeclaredName variable) {
        boolean named = !variable.at().file().endsWith(".rules")
                && !variable.description().equals(variable.id());
        return new PickerOption(
                variable.id(), named ? variable.description() : Words.sentence(ValueForm.label(variable.id())));
    }

    private boolean isOfVariable() {
        return DeclaredName.variableEffects().contains(effect);
    }

    /** The variables that "set" or "add" could change, the module's own first. */
    static List<DeclaredName> variables(DeclaredName effect, ValueParts parts) {
        return parts.session().manual().declared(DeclaredName.Role.VAR).stream()
                .filter(variable -> !variable.name().startsWith("_")
                        && (effect.id().equals("set") || variable.type() instanceof Type.Whole))
                .sorted(Comparator.comparing(variable -> variable.at().inSharedPack()))
                .toList();
    }

    /** The values of "set" and "add" go by their variable; one that does not apply is void. "as" renames the thing in hand. */
    private Type typeOf(DeclaredName value) {
        Object as = arguments.entry("as").get();
        if (value.type() instanceof Type.Formula formula && formula.names().size() == 1 && as != null) {
            return new Type.Formula(
                    List.of(new Type.Name(as.toString(), formula.names().get(0).type())), formula.result());
        } else if (!isOfVariable() || value.id().equals("variable")) {
            return value.type();
        }
        Optional<DeclaredName> variable = variable(arguments.entry("variable").get());
        return switch (value.id()) {
            case "of" -> variable.map(DeclaredName::holder).map(Type::named).orElse(Type.Basic.VOID);
            case "by" -> Type.INT;
            default -> variable.map(DeclaredName::type).orElse(Type.Basic.VOID);
        };
    }

    private Optional<DeclaredName> variable(@Nullable Object written) {
        String name = Vocabulary.name(Objects.toString(written, "")).replaceFirst("^.*\\.", "");
        return variables(effect, parts).stream()
                .filter(variable -> variable.name().equals(name))
                .findFirst();
    }
}
