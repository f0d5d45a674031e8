package liege.editor.form;

import static liege.editor.widget.EditorWords.say;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.swing.JButton;
import javax.swing.JCheckBox;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import liege.editor.session.EditorSession;
import liege.model.GameOption;
import liege.rules.type.Type;
import liege.ui.Widgets;
import net.miginfocom.swing.MigLayout;
import org.jspecify.annotations.Nullable;

/**
 * Makes the components for each shape of value. A part's name is its owner's, a dot, and its key or number.
 *
 * @param names those that formulas may use here
 * @param inEffect whether the value is an effect's, which may name a seat as the player or the enemy
 */
record ValueParts(EditorSession session, ValueForm form, List<Type.Name> names, boolean inEffect) {
    private static final int FEW_HOLDERS = 8;
    private static final String OPTION = "option";

    /** The same where formulas have further names, which hide any that are spelt alike. */
    ValueParts with(List<Type.Name> more) {
        Stream<Type.Name> outer = names.stream()
                .filter(name -> more.stream().noneMatch(inner -> inner.name().equals(name.name())));
        return new ValueParts(session, form, Stream.concat(more.stream(), outer).toList(), inEffect);
    }

    static JPanel column() {
        return new JPanel(new MigLayout("insets 0, fillx, wrap, gapy 3", "[0:0,grow,fill]"));
    }

    static JPanel labelled() {
        return new JPanel(new MigLayout("insets 0, fillx, wrap 2, gapy 3", "[40::110]8[0:0,grow,fill]"));
    }

    JComponent of(String id, String label, FieldInput.Ruled wanted, ValueCell cell) {
        String holder = wanted.holder();
        if (holder != null) {
            return each(id, label, wanted, new Type.Id(holder), cell);
        }
        List<GameOption> options = session.module().options().stream()
                .filter(option -> wanted.options() && ValueInputs.fits(option.type(), wanted.type(), session.manual()))
                .toList();
        boolean follows = cell.entries().containsKey(OPTION);
        JComponent part =
                follows ? option(id, label, cell.entry(OPTION)) : new FormulaParts(this).of(id, label, wanted, cell);
        if (!follows && options.isEmpty()) {
            return part;
        }
        JCheckBox box = new JCheckBox(say("Option"), follows);
        box.setToolTipText(say("Let the players choose, by one of the module's options"));
        box.addActionListener(event -> reshape(
                () -> cell.set(follows ? null : Map.of(OPTION, options.get(0).id()))));
        JPanel row = new JPanel(new MigLayout("insets 0, fillx", "[0:0,grow,fill][]"));
        row.add(part);
        row.add(Widgets.quiet(Widgets.named(box, "option-" + id, say("{0} is an option", label))), "top");
        return row;
    }

    private JComponent option(String id, String label, ValueCell cell) {
        List<PickerOption> all = session.module().options().stream()
                .map(option -> new PickerOption(option.id(), option.name()))
                .toList();
        return leaf(id, label, new FieldInput.Pick(all), null, cell);
    }

    JComponent plain(String id, String label, FieldInput.Ruled wanted, ValueCell cell) {
        if (ValueInputs.isEffects(wanted.type())) {
            List<Type.Name> given = wanted.type() instanceof Type.Formula effects ? effects.names() : List.of();
            return new EffectRows(new ValueParts(session, form, with(given).names(), true), id, cell).component();
        } else if (wanted.type() instanceof Type.MapOf map) {
            return new FormulaParts(this).mapping(id, label, map, wanted.fallback(), cell);
        } else if (wanted.type() == Type.Basic.MODIFIER) {
            return new FormulaParts(this).modifier(id, cell);
        }
        Object fallback = FormulaParts.isFormula(wanted.fallback()) ? null : ValueCell.plain(wanted.fallback());
        Optional<FieldInput> input = ValueInputs.of(wanted.type(), fallback, session);
        if (input.isPresent()) {
            return leaf(id, label, input.get(), fallback, cell);
        }
        Type item = ((Type.ListOf) wanted.type()).item();
        ValueCell list = new ValueCell(() -> cell.get() == null ? fallback : cell.get(), cell::set);
        JPanel rows = column();
        for (int i = 0; i < list.items().size(); i++) {
            int index = i;
            rows.add(
                    of(id + "." + i, label, new FieldInput.Ruled(item, null, null, false, false), list.item(i)),
                    "split 2, wmin 0");
            rows.add(remover(id + "." + i, () -> list.changeItems(items -> items.remove(index))), "grow 0, top");
        }
        Runnable add = () -> list.changeItems(items -> items.add(ValueInputs.first(item, session.manual())));
        rows.add(
                Widgets.button(
                        "add-" + id,
                        item == Type.Basic.MODIFIER ? say("Add a modifier") : say("Add"),
                        () -> reshape(add)),
                "grow 0");
        return rows;
    }

    /** One value for each seat, space or the like. A single value stands for all, until one of them is changed. */
    private JComponent each(String id, String label, FieldInput.Ruled wanted, Type.Id holder, ValueCell cell) {
        List<PickerOption> all = ValueInputs.options(holder, session);
        FieldInput.Ruled one =
                new FieldInput.Ruled(wanted.type(), null, wanted.fallback(), wanted.options(), wanted.formulas());
        BooleanSupplier shared = () -> cell.get() != null
                && (!(cell.get() instanceof Map) || cell.entries().containsKey(OPTION));
        JPanel rows = labelled();
        if (all.size() > FEW_HOLDERS && shared.getAsBoolean()) {
            rows.add(new JLabel(say("All")));
            rows.add(of(id, label, one, cell), "split 2, wmin 0");
            rows.add(remover(id, () -> cell.set(null)), "grow 0, top");
            return rows;
        }
        ValueCell spread = new ValueCell(
                () -> shared.getAsBoolean()
                        ? all.stream()
                                .collect(Collectors.toMap(
                                        PickerOption::id,
                                        thing -> Objects.requireNonNull(cell.get()),
                                        (first, second) -> first,
                                        LinkedHashMap::new))
                        : cell.get(),
                cell::set);
        Map<Object, Object> given = spread.entries();
        List<PickerOption> others = new ArrayList<>();
        for (PickerOption thing : all) {
            if (all.size() > FEW_HOLDERS && !given.containsKey(thing.id())) {
                others.add(thing);
                continue;
            }
            String name = id + "." + thing.id();
            ValueCell entry = spread.entry(thing.id());
            rows.add(new JLabel(thing.name()), "wmin 0");
            rows.add(
                    of(name, label + ", " + thing.name(), one, entry),
                    all.size() > FEW_HOLDERS ? "split 2, wmin 0" : "");
            if (all.size() > FEW_HOLDERS) {
                rows.add(remover(name, () -> entry.set(null)), "grow 0, top");
            }
        }
        if (!others.isEmpty()) {
            Object first = ValueInputs.first(wanted.type(), session.manual());
            rows.add(adder(id, say("Add…"), others, added -> spread.entry(added).set(first)), "span, growx, wmin 0");
        }
        return rows;
    }

    JComponent leaf(String id, String label, FieldInput input, @Nullable Object fallback, ValueCell cell) {
        Object value = cell.get();
        if (input instanceof FieldInput.Flag) {
            value = Objects.toString(value == null ? fallback : value).matches("(?i)true|yes|on");
        } else if (input instanceof FieldInput.Many) {
            value = cell.items();
        }
        ValueLeaf leaf = new ValueLeaf(id, label, input, input.format(fallback), cell);
        FieldControl control = leaf.control(session, value);
        form.keep(control);
        return control.component();
    }

    /** A list to choose from, which adds what is chosen. */
    Picker adder(String id, String title, List<PickerOption> options, Consumer<String> add) {
        Picker picker = new Picker("add-" + id, title);
        picker.offer(Stream.concat(Stream.of(new PickerOption("", title)), options.stream())
                .toList());
        picker.waitForEnter();
        picker.addActionListener(event -> picker.chosen().ifPresent(chosen -> reshape(() -> add.accept(chosen))));
        return picker;
    }

    JButton remover(String id, Runnable remove) {
        return small("remove-" + id, "×", say("Remove"), remove);
    }

    JButton small(String name, String sign, String spoken, Runnable change) {
        return Widgets.tool(name, sign, spoken, () -> reshape(change));
    }

    void reshape(Runnable change) {
        form.finish();
        change.run();
        form.build();
    }
}
