package liege.vassal;

import static liege.vassal.Feature.effect;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import liege.model.Point;
import liege.vassal.encoding.EncodedList;
import liege.vassal.encoding.EncodedValues;
import liege.vassal.encoding.TraitUse;
import liege.vassal.encoding.UniqueIds;
import liege.vassal.encoding.YamlWriter;
import liege.vassal.formula.Expressions;
import liege.vassal.formula.Formula;
import liege.vassal.formula.Formula.Sort;
import liege.vassal.formula.Scope;

/** Translates the traits that draw on a piece and add to its name: layers and text labels. */
final class LookTraits {
    private static final int MOST_LEVELS = 1000;

    private final PieceScript script;
    private final VassalPiece piece;
    private final ModuleScript module;
    private final ImportedKinds kinds;
    private final Point size;

    /** What each trait does to the name that it gets from within, the outermost first. */
    private final List<UnaryOperator<Formula>> namings = new ArrayList<>();

    LookTraits(PieceScript script, ImportedKinds kinds, Point size) {
        this.script = script;
        this.kinds = kinds;
        this.size = size;
        piece = script.piece;
        module = script.module;
    }

    /** VASSAL turns only what lies within a rotating trait. */
    private boolean turns(int position) {
        return piece.uses.subList(0, position).stream().anyMatch(use -> use.is("rotate"))
                || piece.first("rotate").isEmpty();
    }

    void layer(TraitUse use, int position) {
        LayerTrait layer = piece.layer(use);
        String name = piece.name(position);
        String level = name + "_Level";
        String active = name + "_Active";
        int levels = Math.min(MOST_LEVELS, layer.images().size());
        Formula now = Formula.value("piece", level).asNumber();
        boolean switched = layer.controls().stream()
                .anyMatch(
                        control -> control.turn() == LayerTrait.Turn.TOGGLE || control.turn() == LayerTrait.Turn.RESET);
        if (layer.follows().isEmpty()) {
            script.stored(
                    level,
                    layer.controls().isEmpty() ? new YamlWriter() : ModuleScript.bounds(1, levels, layer.loops()));
        } else {
            script.worked(
                    level,
                    () -> Formula.call(
                            Sort.NUMBER,
                            "level_for",
                            Expressions.property(layer.follows(), Scope.PIECE).asText(),
                            Formula.number(layer.first()),
                            Formula.number(levels)));
        }
        script.stored(active, new YamlWriter());
        Formula on = switched || !layer.always() || !layer.isActive()
                ? Formula.value("piece", active).asTruth()
                : Formula.TRUE;
        Formula named = nth(now, layer.names().stream().map(LookTraits::change).toList());
        if (module.reads("_Name")) {
            script.worked(
                    name + "_Name",
                    () -> nth(
                            now,
                            layer.names().stream()
                                    .map(each -> String.join(
                                            "", EncodedList.of(each, '+').values()))
                                    .toList()));
        }
        if (module.reads("_Image")) {
            script.worked(name + "_Image", () -> nth(now, layer.images()));
        }
        if (!named.equals(Formula.EMPTY)) {
            namings.add(inner -> Formula.call(Sort.TEXT, "renamed", inner, on.choose(named, Formula.EMPTY)));
        }
        layer.controls().forEach(control -> control(layer, control, name, levels));
        boolean fixed = levels == 1;
        int start = piece.startingLevel(layer);
        Formula shown = on.and(script.attempt(() -> layer.gate(Scope.PIECE)).orElse(Formula.TRUE));
        script.add(
                "overlays",
                UniqueIds.slug(name, "layer"),
                new YamlWriter()
                        .put("name", name)
                        .put("when", Feature.when(shown))
                        .put("level", fixed && shown.equals(Formula.TRUE) ? "" : now.written())
                        .put("start", start, 1)
                        .put(
                                "offset",
                                EncodedValues.pair(
                                        layer.offset().x(), layer.offset().y()),
                                List.of(0.0, 0.0))
                        .put("turns", turns(position), true)
                        .put(
                                "levels",
                                IntStream.range(0, levels)
                                        .mapToObj(i -> kinds.picture(layer, i))
                                        .toList()));
    }

    /** A level's name as renamed() takes it. A plus sign that is meant as one has a backslash before it. */
    private static String change(String name) {
        EncodedList halves = EncodedList.of(name, '+');
        return halves.size() < 2
                ? halves.text(0)
                : halves.text(0).isEmpty() ? "+" + halves.text(1) : halves.text(0) + "+";
    }

    private Formula nth(Formula level, List<String> texts) {
        return texts.stream().allMatch(String::isEmpty)
                ? Formula.EMPTY
                : script.attempt(() -> Formula.call(
                                Sort.TEXT,
                                "nth_text",
                                level,
                                Formula.list(texts.stream().map(Formula::text).toList())))
                        .orElse(Formula.EMPTY);
    }

    private void control(LayerTrait layer, LayerTrait.Control control, String name, int levels) {
        String level = name + "_Level";
        Formula now = Formula.value("piece", level);
        boolean up = control.turn() == LayerTrait.Turn.UP;
        boolean steps = up || control.turn() == LayerTrait.Turn.DOWN;
        Formula when =
                steps && !layer.loops() ? now.compare(up ? "<" : ">", Formula.number(up ? levels : 1)) : Formula.TRUE;
        String id = script.command(steps && levels < 2 ? "" : control.text(), Optional.of(control.key()), when);
        script.handling(
                List.of(id),
                () -> script.before(
                        List.of(id),
                        name,
                        Formula.TRUE,
                        switch (control.turn()) {
                            case TOGGLE ->
                                List.of(set(
                                        name + "_Active",
                                        Formula.value("piece", name + "_Active")
                                                .asTruth()
                                                .not()));
                            case UP, DOWN ->
                                List.of(effect(
                                        "add-value",
                                        new YamlWriter()
                                                .put("name", Feature.text(Formula.text(level)))
                                                .put("by", up ? 1 : -1, 1)));
                            case RANDOM ->
                                List.of(set(level, Formula.call(Sort.NUMBER, "roll", Formula.number(levels))));
                            case RESET -> {
                                Formula wanted = module.format(
                                                layer.use().text(12).isBlank()
                                                        ? "1"
                                                        : layer.use().text(12))
                                        .asNumber();
                                yield List.of(
                                        set(name + "_Active", wanted.compare(">", Formula.number(0))),
                                        set(
                                                level,
                                                wanted.constant() != null
                                                        ? Formula.number(Math.max(
                                                                1, Math.min(levels, Math.abs(wanted.constantNumber()))))
                                                        : Formula.call(
                                                                Sort.NUMBER,
                                                                "kept_within",
                                                                Formula.call(Sort.NUMBER, "abs", wanted),
                                                                Formula.number(1),
                                                                Formula.number(levels))));
                            }
                        }));
    }

    static Object set(String name, Formula to) {
        return effect(
                "set-value",
                new YamlWriter().put("name", Feature.text(Formula.text(name))).put("to", Feature.text(to)));
    }

    void label(TraitUse use, int position) {
        String name = piece.name(position);
        boolean editable = VassalPiece.isEditable(use);
        if (piece.stored.containsKey(name)) {
            script.stored(name, new YamlWriter());
        } else {
            script.worked(name, () -> module.format(use.state()));
        }
        Formula text = Formula.value("piece", name);
        String id = script.command(use.text(2), use.text(1));
        script.asks(
                id,
                List.of(Map.of("prompt", EncodedValues.name(use.text(2), "Label"), "value", name)).stream()
                        .<Object>map(TreeMap::new)
                        .toList());
        script.before(id, name, set(name, Formula.call(Sort.TEXT, "answer_to", Formula.number(1))));
        boolean always = use.fields().flag(18) || (!editable && !use.state().isEmpty());
        String format = use.fields().size() > 12 ? use.text(12) : "$pieceName$ ($label$)";
        if ((always || editable) && !format.equals("$pieceName$")) {
            namings.add(inner -> {
                String within = "PieceName within " + name;
                if (!always) {
                    script.worked(within, () -> inner);
                }
                Formula plain = always ? inner : Formula.value("piece", within);
                Formula full = Expressions.format(
                                format,
                                Scope.PIECE.with(key -> Optional.ofNullable(
                                        key.equals("pieceName") ? plain : key.equals("label") ? text : null)))
                        .asText()
                        .as(Sort.TEXT);
                return always ? full : text.is(Formula.EMPTY).choose(plain, full);
            });
        }
        Formula drawn = editable
                ? text
                : script.attempt(() -> module.format(use.state())).orElse(Formula.EMPTY);
        script.add(
                "overlays",
                UniqueIds.slug(EncodedValues.name(use.text(17), name), "label"),
                lettering(use, position, drawn));
    }

    private YamlWriter lettering(TraitUse use, int position, Formula text) {
        EncodedList f = use.fields();
        int letters = Math.max(1, Math.min(500, f.number(3, 10)));
        int justified = side(f.text(11), "l", "r");
        double x = side(f.text(8), "l", "r") * size.x() / 2 + f.number(9, 0);
        double y = side(f.text(6).isEmpty() ? "t" : f.text(6), "t", "b") * size.y() / 2
                + f.number(7, 0)
                - side(f.text(10).isEmpty() ? "b" : f.text(10), "t", "b") * Math.ceil(letters * 1.3) / 2;
        // A label swings round the centre of its piece.
        double angle = Math.toRadians(f.number(15, 0));
        double right = Math.round(2 * (x * Math.cos(angle) - y * Math.sin(angle))) / 2.0;
        double down = Math.round(2 * (x * Math.sin(angle) + y * Math.cos(angle))) / 2.0;
        return new YamlWriter()
                .put("text", text.asText().written())
                .put(
                        "start",
                        text.constant() != null
                                        && !String.valueOf(text.asText().written())
                                                .startsWith("=")
                                ? ""
                                : piece.atTheStart(scope -> Expressions.format(use.state(), scope))
                                        .orElse(""))
                .put("offset", EncodedValues.pair(right, down), List.of(0.0, 0.0))
                .put("size", letters, 12)
                .put("bold", (f.number(14, 0) & 1) != 0, false)
                .put("align", justified == 0 ? "" : justified < 0 ? "left" : "right")
                .put("fill", EncodedValues.colour(f.text(5)).orElse("#000000"), "#000000")
                .put("background", EncodedValues.colour(f.text(4)).orElse(""))
                .put("angle", f.number(15, 0) % 360, 0)
                .put("turns", turns(position), true);
    }

    private static int side(String letter, String low, String high) {
        return letter.equals(low) ? -1 : letter.equals(high) ? 1 : 0;
    }

    /** A mask adds a question mark for those who see through it. */
    void mask() {
        namings.add(inner ->
                inner.then(Formula.name(Sort.TRUTH, "piece.face_down").choose(Formula.text("(?)"), Formula.EMPTY)));
    }

    /** Gives the piece its whole name, if any trait adds to the basic one. */
    void name() {
        if (!namings.isEmpty()) {
            Formula basic = Formula.value("piece", "BasicName");
            Formula whole = script.attempt(() -> {
                        Formula name = basic;
                        for (int i = namings.size() - 1; i >= 0; i--) {
                            name = namings.get(i).apply(name);
                        }
                        return name;
                    })
                    .orElse(basic);
            script.worked("PieceName", () -> whole);
        }
    }
}
