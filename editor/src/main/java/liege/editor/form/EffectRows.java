package liege.editor.form;

import static liege.editor.widget.EditorWords.say;

import com.formdev.flatlaf.FlatClientProperties;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.JTextArea;
import liege.engine.PackReference;
import liege.rules.check.DeclaredName;
import liege.rules.type.Type;
import liege.rules.type.TypeFit;
import liege.ui.Widgets;

/** A list of effects: each with its values, which may be effects again, and a way to add another. */
record EffectRows(ValueParts parts, String id, ValueCell list) {
    private static final int LONGEST_OUTLINE = 70;

    JComponent component() {
        JPanel rows = ValueParts.column();
        for (int i = 0; i < list.items().size(); i++) {
            effect(rows, i);
        }
        PackReference manual = parts.session().manual();
        List<PickerOption> offered = manual.effects().stream()
                .map(effect -> new PickerOption(effect.id(), ValueForm.label(effect.id())))
                .sorted(Comparator.comparing(PickerOption::name))
                .toList();
        Picker adder = parts.adder(id, say("Add an effect…"), offered, this::add);
        adder.explain(manual.effects().stream().collect(Collectors.toMap(DeclaredName::id, this::outline)));
        rows.add(adder, "wmin 0");
        return rows;
    }

    /** What an effect does, with dots for its values. */
    private String outline(DeclaredName effect) {
        Map<String, String> values = new LinkedHashMap<>();
        effect.parameters().stream()
                .filter(value -> value.fallback() == null || value.id().equals("then"))
                .forEach(value -> values.put(value.id(), "…"));
        String sentence =
                parts.session().sentences().of(ValueCell.written(Map.of(effect.id(), values.isEmpty() ? "" : values)));
        String words = sentence.startsWith(ValueForm.label(effect.id()) + ":")
                        && !effect.description().isEmpty()
                ? effect.description()
                : sentence;
        return words.length() > LONGEST_OUTLINE ? words.substring(0, LONGEST_OUTLINE) + "…" : words;
    }

    private Optional<DeclaredName> declared(String name) {
        return parts.session().manual().effects().stream()
                .filter(effect -> effect.id().equals(name.replace('_', '-')))
                .findFirst();
    }

    private void add(String name) {
        DeclaredName effect = declared(name).orElseThrow();
        Map<Object, Object> required = new LinkedHashMap<>();
        effect.parameters().stream()
                .filter(parameter -> parameter.fallback() == null)
                .forEach(parameter -> required.put(parameter.id(), first(parameter.type())));
        if (DeclaredName.variableEffects().contains(effect)) {
            EffectValues.variables(effect, parts).stream()
                    .limit(1)
                    .forEach(variable -> required.put("variable", variable.id()));
        }
        if (name.equals("reinforce")
                && effect.at().inSharedPack()
                && parts.session().module().rosters().stream()
                        .anyMatch(roster -> roster.owners().size() > 1)) {
            // Where seats share a roster, all would get the pieces.
            required.put("of", "player");
        }
        list.changeItems(items -> items.add(written(name, effect, required)));
    }

    /** An effect is most often about the thing in hand, and a seat that must be named is most often the enemy. */
    private Object first(Type type) {
        Type item = TypeFit.core(type);
        return parts.names().stream()
                .filter(name -> item instanceof Type.Id && name.type().equals(item))
                .<Object>map(name -> "= " + name.name())
                .findFirst()
                .orElseGet(() -> item.equals(Type.SEAT)
                        ? type.equals(item) ? "enemy" : "player"
                        : ValueInputs.first(type, parts.session().manual()));
    }

    private void effect(JPanel rows, int index) {
        ValueCell item = list.item(index);
        String name = item.entries().keySet().stream()
                .findFirst()
                .map(Object::toString)
                .orElse(Objects.toString(item.get(), ""));
        Optional<DeclaredName> known = declared(name);
        String at = id + "." + index;
        JTextArea title = Widgets.named(Widgets.paragraph(""), "sentence-" + at, ValueForm.label(name));
        title.putClientProperty(FlatClientProperties.STYLE_CLASS, "semibold");
        parts.form()
                .follow(() -> title.setText(
                        known.map(effect -> sentence(name, effect, item)).orElseGet(() -> say("{0} (unknown)", name))));
        known.map(DeclaredName::description).filter(text -> !text.isEmpty()).ifPresent(title::setToolTipText);
        rows.add(title, "split 3, wmin 0, growx, gaptop 4");
        JButton up = parts.small(
                "raise-" + at,
                "↑",
                say("Move up"),
                () -> list.changeItems(items -> Collections.swap(items, index, index - 1)));
        up.setEnabled(index > 0);
        rows.add(up, "grow 0, top");
        rows.add(parts.remover(at, () -> list.changeItems(items -> items.remove(index))), "grow 0, gapleft 0, top");
        known.filter(effect -> !effect.parameters().isEmpty())
                .ifPresent(effect -> rows.add(
                        new EffectValues(parts, at, effect, arguments(name, effect, item)).component(),
                        "gapleft 10, wmin 0"));
    }

    /** The effects within it have their own sentences below, so they are dots here. */
    private String sentence(String name, DeclaredName effect, ValueCell item) {
        Map<Object, Object> values = effect.parameters().isEmpty()
                ? new LinkedHashMap<>()
                : arguments(name, effect, item).entries();
        effect.parameters().stream()
                .filter(value -> ValueInputs.isEffects(value.type())
                        || (value.type() instanceof Type.MapOf map && ValueInputs.isEffects(map.value())))
                .forEach(value -> values.computeIfPresent(value.id(), (key, within) -> "…"));
        return parts.session().sentences().of(ValueCell.written(Map.of(name, values.isEmpty() ? "" : values)));
    }

    /** An effect's values by name, however it is written. */
    private static ValueCell arguments(String name, DeclaredName effect, ValueCell item) {
        ValueCell given = item.entry(name);
        return new ValueCell(
                () -> {
                    Map<Object, Object> values = new LinkedHashMap<>();
                    given.entries()
                            .forEach((key, value) -> values.put(key.toString().replace('_', '-'), value));
                    Object only = given.get();
                    DeclaredName first = effect.parameters().get(0);
                    boolean named = only instanceof Map
                            && (!(first.type() instanceof Type.MapOf) || values.containsKey(first.id()));
                    return only == null || named || only.equals("") ? values : Map.of(first.id(), only);
                },
                values -> item.set(
                        values instanceof Map<?, ?> map
                                ? given.get() instanceof Map ? Map.of(name, map) : written(name, effect, map)
                                : name));
    }

    /** The shortest way to write it. */
    private static Object written(String name, DeclaredName effect, Map<?, ?> values) {
        if (values.isEmpty()) {
            return name;
        }
        Object first = values.get(effect.parameters().get(0).id());
        return Map.of(name, values.size() == 1 && first != null && !(first instanceof Map) ? first : values);
    }
}
