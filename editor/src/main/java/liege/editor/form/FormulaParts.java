package liege.editor.form;

import static liege.editor.widget.EditorWords.say;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import liege.model.ValueType;
import liege.rules.type.Type;
import liege.rules.type.TypeFit;
import liege.ui.Widgets;
import net.miginfocom.swing.MigLayout;
import org.jspecify.annotations.Nullable;

/** Makes the components for values that may be formulas, and for the modifiers and mappings that hold them. */
record FormulaParts(ValueParts parts) {
    private static final Type PIECES = new Type.ListOf(Type.PIECE);

    static boolean isFormula(@Nullable Object value) {
        return value instanceof String text && text.startsWith("=");
    }

    /** A value's own control or, where it is a formula, a field for that; with a button that changes between them. */
    JComponent of(String id, String label, FieldInput.Ruled wanted, ValueCell cell) {
        Type type = wanted.type();
        Object value = cell.get();
        if (type instanceof Type.Formula formula && !ValueInputs.isEffects(type)) {
            return formula.result() == Type.Basic.TEXT
                    ? parts.leaf(id, label, new FieldInput.Line(), wanted.fallback(), cell)
                    : new FormulaParts(parts.with(formula.names()))
                            .field(id, label, formula.result(), wanted.fallback(), cell);
        } else if (type == Type.Basic.MODIFIER && isFormula(value)) {
            return field(id, label, Type.INT, null, cell);
        }
        boolean holdsFormulas =
                !isFormula(value) && (type instanceof Type.MapOf || TypeFit.core(type) == Type.Basic.MODIFIER);
        if (!wanted.formulas() || ValueInputs.isEffects(type) || type == Type.Basic.TEXT || holdsFormulas) {
            return parts.plain(id, label, wanted, cell);
        }
        List<PickerOption> things =
                value instanceof List<?> list && !list.isEmpty() ? List.of() : things(type, wanted.fallback());
        boolean listed = things.stream().anyMatch(thing -> thing.id().equals(value));
        boolean shaped = type instanceof Type.ListOf || type instanceof Type.MapOf;
        boolean typed = (isFormula(value) && !listed)
                || parts.form().isOpen(id)
                || (value == null && !shaped && isFormula(wanted.fallback()));
        Object plain = wanted.fallback() == null || isFormula(wanted.fallback())
                ? ValueInputs.first(type, parts.session().manual())
                : null;
        JPanel row = new JPanel(new MigLayout("insets 0, fillx", "[0:0,grow,fill]0[]"));
        row.add(
                typed
                        ? field(
                                id,
                                label,
                                TypeFit.core(type) == Type.Basic.MODIFIER ? Type.INT : type,
                                wanted.fallback(),
                                cell)
                        : things.isEmpty()
                                ? parts.plain(id, label, wanted, cell)
                                : parts.leaf(
                                        id,
                                        label,
                                        new FieldInput.Pick(things),
                                        null,
                                        new ValueCell(
                                                () -> List.of().equals(cell.get()) ? null : cell.get(), cell::set)));
        row.add(
                parts.small(
                        "formula-" + id,
                        typed ? "≠" : "=",
                        typed ? say("Use a plain value for {0}", label) : say("Use a formula for {0}", label),
                        () -> {
                            parts.form().open(id, !typed);
                            Object now = cell.get() == null ? ValueCell.plain(wanted.fallback()) : cell.get();
                            if (typed && (isFormula(now) || now == null)) {
                                cell.set(plain);
                            } else if (!typed && cell.get() != null && !(now instanceof Integer)) {
                                cell.set(isFormula(now) ? now : "= " + spelt(now, type));
                            }
                        }),
                "top");
        return row;
    }

    /**
     * Within an effect, one list offers the things in hand, such as "the piece", before the module's own. There is none
     * where the usual control offers all that there is.
     */
    private List<PickerOption> things(Type type, @Nullable Object fallback) {
        Type item = TypeFit.core(type);
        if (!parts.inEffect() || !(item instanceof Type.Id)) {
            return List.of();
        }
        List<PickerOption> things = new ArrayList<>();
        if (item.equals(Type.SEAT)) {
            things.addAll(List.of(
                    new PickerOption("player", say("the player")),
                    new PickerOption("enemy", say("the enemy")),
                    new PickerOption("each", say("each seat"))));
        }
        FormulaTerms terms = new FormulaTerms(parts.session(), parts.names());
        terms.all().forEach((code, given) -> {
            if ((given.equals(type) || given.equals(item))
                    && !code.contains("(")
                    && code.indexOf('.') == code.lastIndexOf('.')) {
                things.add(new PickerOption("= " + code, terms.option(code).name()));
            }
        });
        if (things.isEmpty() && !item.equals(Type.PIECE)) {
            return List.of();
        }
        things.addAll(
                type.equals(PIECES)
                        ? PickerOption.of(
                                ValueType.Target.PIECE, parts.session().module())
                        : ValueInputs.options(item, parts.session()));
        things.add(
                0, fallback == null ? new PickerOption("", say("Choose…")) : new PickerOption("", say("(the usual)")));
        return things;
    }

    private static String spelt(@Nullable Object value, Type type) {
        if (value instanceof List<?> list) {
            return list.stream()
                    .map(item -> spelt(item, TypeFit.core(type)))
                    .collect(Collectors.joining(", ", "[", "]"));
        } else if (value instanceof Boolean flag) {
            return flag ? "True" : "False";
        }
        String text = Objects.toString(value, "");
        Map<String, String> seats = TypeFit.core(type).equals(Type.SEAT)
                ? Map.of("player", "player()", "enemy", "enemies_of(player())", "each", "each_seat()")
                : Map.of();
        if (TypeFit.core(type).equals(Type.PIECE) && !text.isEmpty() && !isFormula(text)) {
            return "[p for p in pieces() if p.kind == \"" + text + "\"]";
        }
        return text.isEmpty()
                ? "None"
                : value instanceof Integer
                        ? text
                        : isFormula(text) ? text.substring(1).strip() : seats.getOrDefault(text, '"' + text + '"');
    }

    private JComponent field(String id, String label, Type result, @Nullable Object fallback, ValueCell cell) {
        Object usual = List.of().equals(fallback) ? null : ValueCell.plain(fallback);
        FieldInput input =
                new FieldInput.Formula(parts.names(), result, Objects.toString(usual, ""), !parts.inEffect());
        return parts.leaf(
                id,
                label,
                input,
                Boolean.TRUE.equals(usual) ? say("always") : usual,
                new ValueCell(() -> List.of().equals(cell.get()) ? null : cell.get(), cell::set));
    }

    /** A number alone is a modifier without a name. */
    JComponent modifier(String id, ValueCell cell) {
        ValueCell keys = new ValueCell(
                () -> cell.get() instanceof Map ? cell.get() : Map.of("by", Objects.requireNonNullElse(cell.get(), 1)),
                cell::set);
        JPanel rows = ValueParts.labelled();
        rows.add(new JLabel(say("Name")), "wmin 0");
        rows.add(
                parts.leaf(
                        id + ".name",
                        say("Name"),
                        new FieldInput.Line(),
                        say("What players are told"),
                        keys.entry("name")),
                "wmin 0");
        rows.add(new JLabel(say("Adds")), "wmin 0, top, gaptop 3");
        ValueCell by = keys.entry("by");
        rows.add(
                field(
                        id + ".by",
                        say("Adds"),
                        Type.INT,
                        null,
                        new ValueCell(by::get, value -> by.set(Objects.requireNonNullElse(value, 0)))),
                "wmin 0");
        rows.add(new JLabel(say("When")), "wmin 0, top, gaptop 3");
        rows.add(field(id + ".when", say("When"), Type.Basic.BOOL, true, keys.entry("when")), "wmin 0, gapbottom 6");
        return rows;
    }

    JComponent mapping(String id, String label, Type.MapOf type, @Nullable Object fallback, ValueCell given) {
        ValueCell cell = new ValueCell(() -> given.get() == null ? ValueCell.plain(fallback) : given.get(), given::set);
        List<String> choices = parts.session().manual().choices(type.key());
        JPanel rows = ValueParts.column();
        for (int i = 0; i < cell.entries().size(); i++) {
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
