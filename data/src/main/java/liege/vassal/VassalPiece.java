package liege.vassal;

import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import liege.vassal.encoding.EncodedList;
import liege.vassal.encoding.EncodedValues;
import liege.vassal.encoding.KeyCommand;
import liege.vassal.encoding.TraitUse;
import liege.vassal.formula.Expressions;
import liege.vassal.formula.Formula;
import liege.vassal.formula.Scope;
import liege.vassal.formula.Untranslatable;

/** A VASSAL piece with its prototypes written out: its properties, and the values that its traits keep. */
final class VassalPiece {
    /** The outermost first. */
    final List<TraitUse> uses;

    final List<LayerTrait> layers;

    /** Each property that never changes, and the trait that gives it. The outer trait wins. */
    final Map<String, Constant> constants = new LinkedHashMap<>();

    /** What its traits keep, by the names of the values that hold it. */
    final Map<String, String> stored = new LinkedHashMap<>();

    /** The names of the properties that change or are worked out. */
    final Set<String> varying = new HashSet<>();

    private final String[] names;
    private final Map<String, String> formulas = new HashMap<>();
    private final Map<String, Formula> starts = new HashMap<>();
    private final Map<TraitUse, LayerTrait> byUse = new IdentityHashMap<>();
    private int asking;

    record Constant(String value, TraitUse use) {}

    VassalPiece(List<TraitUse> uses) {
        this.uses = uses;
        layers = uses.stream()
                .filter(use -> use.is("emb2", "emb"))
                .map(use -> byUse.computeIfAbsent(use, LayerTrait::of))
                .toList();
        names = new String[uses.size()];
        Map<String, Integer> namesakes = new HashMap<>();
        for (int i = 0; i < names.length; i++) {
            TraitUse use = uses.get(i);
            String own = use.is("emb2", "emb")
                    ? layer(use).name()
                    : use.is("PROP") ? use.text(1) : use.is("label") ? EncodedValues.name(use.text(16), "Label") : "";
            int number = namesakes.merge(
                    (use.is("emb2", "emb") ? "layer " : use.is("PROP", "label") ? "value " : use.id()) + own,
                    1,
                    Integer::sum);
            names[i] = number > 1 ? own + "#" + number : own;
            store(use, names[i]);
            properties(use).forEach((name, value) -> constants.putIfAbsent(name, new Constant(value, use)));
        }
        varying.addAll(stored.keySet());
        varying.addAll(formulas.keySet());
    }

    private void store(TraitUse use, String name) {
        switch (use.id()) {
            case "PROP" -> stored.put(name, use.state());
            case "calcProp" -> formulas.putIfAbsent(use.text(1), use.text(2));
            case "emb2", "emb" -> {
                LayerTrait layer = layer(use);
                if (layer.follows().isEmpty()) {
                    stored.put(name + "_Level", "" + layer.level());
                }
                stored.put(name + "_Active", "" + layer.isActive());
            }
            case "label" -> {
                if (isEditable(use) && isLiteral(use.state())) {
                    stored.put(name, use.state());
                }
            }
            case "propertysheet" -> {
                EncodedList values = EncodedList.of(use.state(), '~');
                List<String> fields = sheet(use);
                IntStream.range(0, fields.size())
                        .forEach(i -> stored.putIfAbsent(
                                "Sheet: " + fields.get(i), values.text(i).replace('|', ' ')));
            }
            default -> {}
        }
    }

    /** The names of a property sheet's fields. */
    static List<String> sheet(TraitUse use) {
        return EncodedList.of(use.text(1), '~').values().stream()
                .map(field -> field.replaceFirst("^\\d", ""))
                .toList();
    }

    static boolean isEditable(TraitUse label) {
        return KeyCommand.of(label.text(1)).isPresent();
    }

    /** The unchanging properties that one trait gives. */
    static Map<String, String> properties(TraitUse use) {
        Map<String, String> given = new LinkedHashMap<>();
        if (use.is("mark")) {
            List<String> names = EncodedList.array(use.type().replaceFirst("^mark;?", ""));
            EncodedList values = EncodedList.of(use.state(), ',');
            IntStream.range(0, names.size()).forEach(i -> given.putIfAbsent(names.get(i), values.text(i)));
        } else if (use.is("locmsg") && isLiteral(use.text(3))) {
            given.put(use.text(1), use.text(3));
        }
        given.remove("");
        return given;
    }

    static boolean isLiteral(String text) {
        return !Expressions.isBeanShell(text) && text.indexOf('$') == text.lastIndexOf('$');
    }

    /** Whether a trait's state changes in play, and so tells one piece from another of its kind. */
    static boolean changes(TraitUse use) {
        return !use.is("mark", "label") || (use.is("label") && isEditable(use) && isLiteral(use.state()));
    }

    /** What the value of the trait at a position is called. A second of one name is NAME#2. */
    String name(int position) {
        return names[position];
    }

    Optional<TraitUse> first(String... ids) {
        return uses.stream().filter(use -> use.is(ids)).findFirst();
    }

    /** The innermost trait, which names the piece and gives its picture. */
    TraitUse basic() {
        return uses.get(uses.size() - 1);
    }

    String image() {
        return basic().is("piece") ? basic().text(3) : "";
    }

    String basicName() {
        return first("basicName").map(use -> use.text(1)).orElse(basic().is("piece") ? basic().text(4) : "");
    }

    /** The id of the slot that it came from, or empty. */
    String slot() {
        return basic().states().text(3);
    }

    LayerTrait layer(TraitUse use) {
        return byUse.computeIfAbsent(use, LayerTrait::of);
    }

    /** All its rotations together, clockwise. VASSAL keeps a free one anticlockwise. */
    int angle() {
        return Math.floorMod(
                Math.round(uses.stream()
                        .filter(use -> use.is("rotate"))
                        .mapToDouble(use -> EncodedValues.decimal(use.state()).orElse(0.0)
                                * (use.fields().number(1, 1) <= 1
                                        ? -1
                                        : 360.0 / use.fields().number(1, 1)))
                        .sum()),
                360);
    }

    /** What an expression comes to before play, if the piece's own properties settle that. All others count as empty. */
    Optional<String> atTheStart(Function<Scope, Formula> expression) {
        try {
            return Optional.ofNullable(
                    expression.apply(Scope.of("piece", this::start)).constant());
        } catch (Untranslatable unknown) {
            return Optional.empty();
        }
    }

    private Formula start(Formula property) {
        String name = String.valueOf(property.constant());
        Constant constant = constants.get(name);
        String known = stored.getOrDefault(
                name, constant != null ? constant.value() : name.matches("BasicName|[pP]ieceName") ? basicName() : "");
        if (formulas.containsKey(name) && !starts.containsKey(name) && asking < 8) {
            starts.put(name, Formula.EMPTY);
            asking++;
            starts.put(
                    name,
                    Formula.text(atTheStart(scope -> Expressions.format(formulas.getOrDefault(name, ""), scope))
                            .orElse("")));
            asking--;
        }
        return starts.getOrDefault(name, Formula.text(known)).as(Formula.Sort.VALUE);
    }

    /** The level that a layer starts at, from 1; below 0 if it does not show. */
    int startingLevel(LayerTrait layer) {
        int level = layer.follows().isEmpty()
                ? layer.level()
                : atTheStart(scope -> Expressions.property(layer.follows(), scope))
                        .flatMap(EncodedValues::whole)
                        .map(value -> Math.max(1, Math.min(layer.images().size(), value - layer.first() + 1)))
                        .orElse(1);
        return layer.isActive()
                        && atTheStart(layer::gate).filter("true"::equals).isPresent()
                ? level
                : -level;
    }
}
