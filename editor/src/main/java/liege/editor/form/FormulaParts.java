package liege.editor.form;

import static liege.editor.widget.EditorWords.say;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import liege.rules.type.Type;
import liege.rules.type.TypeFit;
import liege.ui.Widgets;
import net.miginfocom.swing.MigLayout;
import org.jspecify.annotations.Nullable;

/** Makes the components for formulas, and for the modifiers and mappings that hold them. */
record FormulaParts(ValueParts parts) {
    /** What an effect may call a seat besides its id. */
    private static final List<String> SEAT_WORDS = List.of("player", "enemy", "each");

    static boolean isFormula(@Nullable Object value) {
        return value instanceof String text && text.startsWith("=");
    }

    /** A value's own control or, where it is a formula, a line to type in; with a button that changes between them. */
    JComponent of(String id, String label, FieldInput.Ruled wanted, ValueCell cell) {
        Type type = wanted.type();
        Object value = cell.get();
        boolean holdsFormulas =
                !isFormula(value) && (type instanceof Type.MapOf || TypeFit.core(type) == Type.Basic.MODIFIER);
        if (!wanted.formulas() || ValueInputs.isEffects(type) || type == Type.Basic.TEXT || holdsFormulas) {
            return parts.plain(id, label, wanted, cell);
        } else if (type instanceof Type.Formula
                || (TypeFit.core(type).equals(Type.PIECE) && !(value instanceof List<?> list && !list.isEmpty()))) {
            return line(id, label, wanted.fallback(), cell);
        }
        boolean shaped = type instanceof Type.ListOf || type instanceof Type.MapOf;
        boolean typed = isFormula(value)
                || (TypeFit.core(type).equals(Type.SEAT) && SEAT_WORDS.contains(Objects.toString(value)))
                || (value == null && !shaped && isFormula(wanted.fallback()));
        Object plain = wanted.fallback() == null || isFormula(wanted.fallback())
                ? ValueInputs.first(type, parts.session().manual())
                : null;
        JPanel row = new JPanel(new MigLayout("insets 0, fillx", "[0:0,grow,fill]0[]"));
        row.add(typed ? line(id, label, wanted.fallback(), cell) : parts.plain(id, label, wanted, cell));
        row.add(
                parts.small(
                        "formula-" + id,
                        typed ? "≠" : "=",
                        typed ? say("Use a plain value for {0}", label) : say("Use a formula for {0}", label),
                        () -> cell.set(
                                typed
                                        ? plain
                                        : asFormula(
                                                cell.get() == null ? ValueCell.plain(wanted.fallback()) : cell.get()))),
                "top");
        return row;
    }

    private static String asFormula(@Nullable Object value) {
        return isFormula(value) ? Objects.toString(value) : "= " + spelt(value);
    }

    private static String spelt(@Nullable Object value) {
        if (value instanceof List<?> list) {
            return list.stream().map(FormulaParts::spelt).collect(Collectors.joining(", ", "[", "]"));
        } else if (value instanceof Map<?, ?> map) {
            return map.entrySet().stream()
                    .map(each -> spelt(each.getKey()) + ": " + spelt(each.getValue()))
                    .collect(Collectors.joining(", ", "{", "}"));
        } else if (value instanceof Boolean flag) {
            return flag ? "True" : "False";
        }
        String text = Objects.toString(value, "");
        return text.isEmpty()
                ? "None"
                : value instanceof Integer
                        ? text
                        : isFormula(text) ? text.substring(1).strip() : '"' + text + '"';
    }

    private JComponent line(String id, String label, @Nullable Object fallback, ValueCell cell) {
        Object usual = List.of().equals(fallback) ? null : fallback;
        return parts.leaf(
                id,
                label,
                new FieldInput.Line(),
                usual,
                new ValueCell(() -> List.of().equals(cell.get()) ? null : cell.get(), cell::set));
    }

    /** A number or a formula alone is a modifier without a name. */
    JComponent modifier(String id, ValueCell cell) {
        ValueCell keys = new ValueCell(
                () -> cell.get() instanceof Map ? cell.get() : Map.of("by", Objects.requireNonNullElse(cell.get(), 1)),
                cell::set);
        JPanel rows = ValueParts.labelled();
        for (List<String> key :
                List.of(List.of("name", say("Name")), List.of("when", say("When")), List.of("by", say("Adds")))) {
            rows.add(new JLabel(key.get(1)), "wmin 0");
            rows.add(line(id + "." + key.get(0), key.get(1), null, keys.entry(key.get(0))), "wmin 0");
        }
        return rows;
    }

    JComponent mapping(String id, String label, Type.MapOf type, @Nullable Object fallback, ValueCell given) {
        ValueCell cell = new ValueCell(() -> given.get() == null ? ValueCell.plain(fallback) : given.get(), given::set);
        List<String> choices = parts.session().manual().choices(type.key());
        List<Object> keys = List.copyOf(cell.entries().keySet());
        JPanel rows = ValueParts.column();
        for (int i = 0; i < keys.size(); i++) {
            int index = i;
            ValueCell key = new ValueCell(() -> key(cell, index), name -> rename(cell, key(cell, index), name));
            ValueCell value = new ValueCell(
                    () -> cell.entry(key(cell, index)).get(),
                    changed -> cell.entry(key(cell, index)).set(Objects.requireNonNullElse(changed, "")));
            rows.add(
                    parts.plain(
                            id + "." + i + ".key",
                            label,
                            new FieldInput.Ruled(type.key(), null, null, false, false),
                            key),
                    "split 2, wmin 0");
            rows.add(
                    parts.remover(
                            id + "." + i, () -> cell.entry(key(cell, index)).set(null)),
                    "grow 0, top");
            rows.add(
                    parts.of(id + "." + i, label, new FieldInput.Ruled(type.value(), null, null, false, true), value),
                    "gapleft 10, wmin 0");
        }
        Runnable add = () -> (choices.isEmpty()
                        ? IntStream.iterate(1, n -> n + 1).mapToObj(Integer::toString)
                        : choices.stream())
                .filter(free -> !cell.entries().containsKey(free))
                .findFirst()
                .ifPresent(free -> cell.entry(free)
                        .set(ValueInputs.first(type.value(), parts.session().manual())));
        rows.add(Widgets.button("add-" + id, say("Add"), () -> parts.reshape(add)), "grow 0");
        return rows;
    }

    private static String key(ValueCell mapping, int index) {
        return mapping.entries().keySet().stream()
                .skip(index)
                .findFirst()
                .map(Object::toString)
                .orElse("");
    }

    /** A blank, or a key that is taken, would lose a value, and so changes nothing. */
    private static void rename(ValueCell mapping, String key, @Nullable Object name) {
        if (name != null && !mapping.entries().containsKey(name.toString())) {
            Map<Object, Object> renamed = new LinkedHashMap<>();
            mapping.entries().forEach((each, value) -> renamed.put(each.equals(key) ? name.toString() : each, value));
            mapping.set(renamed);
        }
    }
}
