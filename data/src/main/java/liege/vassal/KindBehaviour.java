package liege.vassal;

import static liege.vassal.formula.Formula.call;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import liege.model.Point;
import liege.vassal.encoding.EncodedList;
import liege.vassal.encoding.EncodedValues;
import liege.vassal.encoding.KeyCommand;
import liege.vassal.encoding.TraitUse;
import liege.vassal.encoding.UniqueIds;
import liege.vassal.encoding.YamlWriter;
import liege.vassal.formula.Formula;
import liege.vassal.formula.Formula.Sort;
import liege.vassal.formula.Untranslatable;

/** Gives each kind what its traits come to, and says what has become of each. */
final class KindBehaviour {
    private static final int MOST_LAYERS = 1000;
    private static final Formula PIECE = Formula.name(Sort.OTHER, "piece");

    private final ModuleScript module;
    private final ImportedKinds kinds;
    private final PieceSlots stock;
    private final Toolbar toolbar;
    private final List<BuildElement> orders;
    private final Map<VassalPiece, List<Feature>> known = new IdentityHashMap<>();
    private final Map<Map<String, Object>, Set<ImportedKind>> areas = new LinkedHashMap<>();

    KindBehaviour(ModuleScript module, ImportedKinds kinds, PieceSlots stock, Toolbar toolbar) {
        this.module = module;
        this.kinds = kinds;
        this.stock = stock;
        this.toolbar = toolbar;
        orders = module.root.all("LayeredPieceCollection").stream()
                .map(BuildElement::take)
                .sorted(Comparator.comparing(
                        order -> -EncodedList.array(order.get("layerOrder")).size()))
                .toList();
    }

    void give(ImportedKind kind) {
        kind.features.addAll(features(kind.piece, kind.size));
        for (TraitUse use :
                kind.piece.uses.stream().filter(each -> each.is("AreaOfEffect")).toList()) {
            areas.computeIfAbsent(
                            new YamlWriter()
                                    .put(
                                            "cells",
                                            Math.max(
                                                    0,
                                                    Math.min(100, use.fields().number(3, 1))))
                                    .put(
                                            "radius",
                                            Math.max(
                                                    0,
                                                    Math.min(
                                                            100_000,
                                                            use.fields().number(3, 1))))
                                    .put(
                                            "color",
                                            EncodedValues.colour(use.text(1)).orElse(""))
                                    .put(
                                            "opacity",
                                            Math.max(
                                                            0,
                                                            Math.min(
                                                                    100,
                                                                    use.fields().number(2, 30)))
                                                    / 100.0)
                                    .put(
                                            "while",
                                            use.fields().flag(4)
                                                    ? ""
                                                    : areaState(kind.piece, kind.piece.uses.indexOf(use)))
                                    .map(),
                            unused -> new LinkedHashSet<>())
                    .add(kind);
        }
    }

    /** A mat whose picture is missing is made large enough for the cargo that the set-ups have on it. */
    static void widen(ImportedKind kind) {
        Point reach =
                new Point(Math.max(kind.reach.x(), kind.size.x() / 2), Math.max(kind.reach.y(), kind.size.y() / 2));
        kind.features.replaceAll(feature -> kind.guessed
                        && feature.section().isEmpty()
                        && feature.id().equals("mat")
                        && !kind.reach.equals(new Point(0, 0))
                ? new Feature(
                        feature.origin(), "", "mat", List.of(-reach.x(), -reach.y(), 2 * reach.x(), 2 * reach.y()))
                : feature);
    }

    static String areaState(VassalPiece piece, int position) {
        return "area" + piece.name(position).replace('#', '-');
    }

    /** The table's section on areas of effect. */
    YamlWriter areas() {
        YamlWriter all = new YamlWriter();
        UniqueIds ids = new UniqueIds();
        areas.forEach((keys, members) -> {
            YamlWriter area = SharedTraits.members(new YamlWriter(), members);
            keys.forEach(area::put);
            all.put(ids.take("area", "area"), area);
        });
        return all;
    }

    /** Whether a saved piece does all that a kind's pieces do, whatever state it is in and whichever version wrote it. */
    boolean isOfKind(VassalPiece saved, ImportedKind kind) {
        List<TraitUse> own = kind.piece.uses;
        if (own.size() != saved.uses.size()
                || IntStream.range(0, own.size())
                        .anyMatch(i -> !own.get(i).id().equals(saved.uses.get(i).id()))) {
            return false;
        }
        List<TraitUse> mixed = IntStream.range(0, own.size())
                .mapToObj(i -> saved.uses
                        .get(i)
                        .like(own.get(i), VassalPiece.changes(saved.uses.get(i)) && VassalPiece.changes(own.get(i))))
                .toList();
        boolean same = IntStream.range(0, own.size())
                .allMatch(i -> own.get(i).type().equals(mixed.get(i).type())
                        && own.get(i).state().equals(mixed.get(i).state()));
        VassalPiece blend = same ? kind.piece : new VassalPiece(mixed);
        return same
                || (blend.image().equals(kind.piece.image())
                        && blend.basicName().equals(kind.piece.basicName())
                        && values(blend).equals(values(kind.piece))
                        && translate(blend, kind.size).equals(features(kind.piece, kind.size)));
    }

    private static List<String> values(VassalPiece piece) {
        return piece.constants.entrySet().stream()
                .map(each -> each.getKey() + "=" + each.getValue().value())
                .toList();
    }

    private List<Feature> features(VassalPiece piece, Point size) {
        return known.computeIfAbsent(piece, unused -> translate(piece, size));
    }

    private List<Feature> translate(VassalPiece piece, Point size) {
        boolean quotes = piece.uses.stream()
                .anyMatch(use -> use.is("report") && use.type().contains("menuCommand"));
        return script(piece, size, quotes ? script(piece, size, Map.of()).names : Map.of())
                .features();
    }

    private PieceScript script(VassalPiece piece, Point size, Map<String, String> names) {
        PieceScript script = new PieceScript(piece, module, names);
        LookTraits looks = new LookTraits(script, kinds, size);
        MoveTraits moves = new MoveTraits(script, module, stock);
        LogicTraits logic = new LogicTraits(script, module, toolbar);
        module.spend(10 * piece.uses.size());
        for (int i = 0; i < piece.uses.size(); i++) {
            TraitUse use = piece.uses.get(i);
            script.from(use);
            try {
                translate(script, use, i, looks, moves, logic, size);
            } catch (Untranslatable failed) {
                module.ledger.lose(use, "it cannot be translated: " + failed.getMessage());
            }
        }
        looks.name();
        layer(script);
        if (piece.angle() != 0) {
            script.flag("angle", piece.angle());
        }
        if (piece.first("obs").isEmpty() && !stock.piles().isEmpty()) {
            script.add(
                    "reactions", "no-back", new YamlWriter().put("on", "draw").put("do", "reveal"));
        }
        return script;
    }

    private void translate(
            PieceScript script,
            TraitUse use,
            int position,
            LookTraits looks,
            MoveTraits moves,
            LogicTraits logic,
            Point size) {
        switch (use.id()) {
            case "emb2", "emb" -> looks.layer(use, position);
            case "label" -> looks.label(use, position);
            case "macro" -> logic.trigger(use);
            case "report" -> logic.report(use, position);
            case "PROP" -> logic.dynamicProperty(use, position);
            case "setprop" -> logic.globalProperty(use);
            case "setpieceprop" -> logic.pieceProperty(use);
            case "attach" -> new AttachmentTraits(script).attachment(use);
            case "globalkey" -> logic.globalKey(use);
            case "globalhotkey" -> logic.hotkey(use);
            case "hideCmd" -> logic.restrictCommands(use);
            case "restrict" -> logic.restrictAccess(use);
            case "propertysheet" -> logic.sheet(use);
            case "sendto" -> moves.send(use);
            case "return" -> moves.toDeck(use);
            case "translate" -> moves.translate(use, position);
            case "pivot" -> moves.pivot(use);
            case "rotate" -> moves.rotate(use);
            case "placemark", "replace" -> moves.place(use);
            case "markmoved" -> moves.markMoved(use);
            case "footprint" -> moves.trail(use);
            case "delete", "clone" -> script.before(script.command(use.text(1), use.text(2)), use.id(), use.id());
            case "hide" -> script.before(script.command(use.text(2), use.text(1)), "invisible", "toggle-invisible");
            case "obs" -> mask(script, use, looks);
            case "calcProp" -> script.worked(use.text(1), () -> module.format(use.text(2)));
            case "mark", "locmsg" -> constants(script, use);
            case "submenu" -> script.submenu(use.text(1), EncodedList.array(use.text(2)));
            case "menuSeparator" -> script.gap();
            case "button" ->
                script.button(
                        use.text(1),
                        use.fields().flag(8) || use.fields().number(4, 0) <= 0
                                ? whole(script.piece, size)
                                : List.of(
                                        use.fields().number(2, 0),
                                        use.fields().number(3, 0),
                                        use.fields().number(4, 1),
                                        Math.max(1, use.fields().number(5, 1))));
            case "immob" -> standing(script, use);
            case "AreaOfEffect" -> area(script, use, position);
            case "mat" -> {
                script.flag("mat", whole(script.piece, size));
                script.value("MatName", ModuleScript.stored(use.text(1), new YamlWriter()));
                script.value("IsMat", true);
                script.worked("MatNumCargo", () -> call(Sort.NUMBER, "len", call(Sort.OTHER, "cargo_of", PIECE)));
            }
            case "matPiece" -> {
                script.flag("cargo", true);

                script.value("IsCargo", true);
                script.flaw(
                        KeyCommand.of(use.text(5))
                                        .or(() -> KeyCommand.of(use.text(6)))
                                        .isPresent()
                                ? "it is on whichever mat lies under it, with no command to join or leave one"
                                : "");
            }
            case "piece" -> {
                script.before(script.command("Clone", use.text(1)), "clone", "clone");
                script.before(script.command("Delete", use.text(2)), "delete", "delete");
            }
            case "table" -> {
                String id = script.command(use.text(3), use.text(4));
                script.asks(
                        id,
                        List.of(new YamlWriter()
                                .put("prompt", EncodedValues.name(use.text(3), "Notes"))
                                .put("value", "Spreadsheet")
                                .map()));
                script.before(
                        id,
                        "spreadsheet",
                        LookTraits.set("Spreadsheet", call(Sort.TEXT, "answer_to", Formula.number(1))));
                script.flaw("it is one text, which starts empty");
            }
            case "basicName", "cmt" -> {}
            default -> rest(script, use);
        }
    }

    /** The traits that do little or nothing here. Their commands keep their places in the menu. */
    private void rest(PieceScript script, TraitUse use) {
        switch (use.id()) {
            case "playSound" -> {
                String id = script.command(use.text(2), use.text(3));
                module.sound(use.text(1), use.fields().flag(4))
                        .ifPresentOrElse(
                                effect -> script.before(id, "sound", effect),
                                () -> module.ledger.lose(use, ModuleScript.NO_SOUND));
            }
            case "deselect" -> {
                script.command(use.text(1), use.text(2));
                module.ledger.lose(use, "the selection is the player's own");
            }
            case "nonRect", "nonRect2" -> module.ledger.lose(use, "a piece is picked up by its rectangle");
            case "border" -> module.ledger.lose(use, "its outline is not drawn");
            case "multiLocation" -> module.ledger.lose(use, "Liege has nothing like it");
            default ->
                module.ledger.lose(use, "it is custom code, which is never run, or a trait that Liege does not know");
        }
    }

    /** The bounds of its shape if it has one, or else of its picture. */
    private static List<Object> whole(VassalPiece piece, Point size) {
        List<Point> corners = new ArrayList<>();
        piece.first("nonRect", "nonRect2").ifPresent(shape -> {
            List<String> words =
                    EncodedList.of(shape.text(shape.fields().size() - 1), ',').values();
            for (int i = 0; i + 2 < words.size(); i++) {
                Optional<Integer> x = EncodedValues.whole(words.get(i + 1));
                Optional<Integer> y = EncodedValues.whole(words.get(i + 2));
                if (words.get(i).matches("[ml]") && x.isPresent() && y.isPresent()) {
                    corners.add(new Point(x.get(), y.get()));
                }
            }
        });
        var across = corners.stream().mapToDouble(Point::x).summaryStatistics();
        var down = corners.stream().mapToDouble(Point::y).summaryStatistics();
        return corners.size() < 3
                ? List.of(-size.x() / 2, -size.y() / 2, Math.max(1, size.x()), Math.max(1, size.y()))
                : List.of(
                        across.getMin(),
                        down.getMin(),
                        Math.max(1, across.getMax() - across.getMin()),
                        Math.max(1, down.getMax() - down.getMin()));
    }

    /** Those that an attribute holds to the letter need no value. */
    private void constants(PieceScript script, TraitUse use) {
        if (use.is("locmsg") && !VassalPiece.isLiteral(use.text(3))) {
            script.worked(use.text(1), () -> module.format(use.text(3)));
        }
        VassalPiece.properties(use).forEach((name, value) -> {
            boolean contested = script.piece.varying.contains(name) || PieceBasics.gives(name);
            if (script.piece
                            .constants
                            .getOrDefault(name, new VassalPiece.Constant("", use))
                            .use()
                            .equals(use)
                    && (contested || (!value.isEmpty() && !kinds.declarations.holds(name, value)))) {
                script.value(name, ModuleScript.stored(value, new YamlWriter()));
            }
        });
    }

    private static void mask(PieceScript script, TraitUse use, LookTraits looks) {
        looks.mask();
        script.value(
                "MaskedName",
                ModuleScript.stored(use.fields().size() > 5 ? use.text(5) : "?", new YamlWriter().put("public", true)));
        script.add("bans", "masked", new YamlWriter().put("when", "= piece.kept_by_another"));
        script.before(script.command(use.text(3), use.text(1)), "mask", "turn-over");
        if (use.text(4).matches("P.+")) {
            script.command(
                    use.text(7), KeyCommand.of(use.text(4).substring(1)), Formula.name(Sort.TRUTH, "piece.face_down"));
        }
        if (!use.text(6).matches("|player:|side:")) {
            script.flaw("only the seat that turned the piece over, and one that sees all, may turn it back");
        }
    }

    /** Only the outermost counts. */
    private static void standing(PieceScript script, TraitUse use) {
        if (!script.piece.first("immob").orElseThrow().equals(use)) {
            return;
        }
        if (use.text(2).equals("V") || (use.text(2).isEmpty() && use.text(1).contains("n"))) {
            script.flag("fixed", true);
        }
        if (!use.text(3).equals("L")) {
            script.flag("stacks", false);
        }
        if (use.text(1).contains("g")) {
            script.flag("snaps", false);
        }
        script.flaw(
                use.text(1).matches(".*[itc].*") || use.text(2).equals("I")
                        ? "the piece is selected like any other"
                        : "");
    }

    private static void area(PieceScript script, TraitUse use, int position) {
        String state = areaState(script.piece, position);
        if (!use.fields().flag(4)) {
            script.add(
                    "states",
                    state,
                    new YamlWriter()
                            .put("name", "Area of effect")
                            .put("max", 1)
                            .put("start", use.state().equals("true") ? 1 : 0, 0)
                            .put("wrap", true)
                            .put("shown", false));
            script.before(script.command(use.text(5), use.text(6)), state, "step " + state + " 1");
            script.before(script.command(use.text(12), use.text(13)), state, "set " + state + " 1");
            script.before(script.command(use.text(14), use.text(15)), state, "set " + state + " 0");
        }
        script.flaw(use.text(8).equals("false") ? "its radius is fixed, and follows no property" : "");
    }

    /** VASSAL draws the pieces that no layer lists over all the rest. */
    private void layer(PieceScript script) {
        for (BuildElement order : orders) {
            List<String> layers = EncodedList.array(order.get("layerOrder"));
            String given = script.piece
                    .atTheStart(scope -> scope.get(order.get("property")))
                    .orElse("");
            if (!given.isEmpty() && layers.contains(given)) {
                script.flag("layer", Math.max(-MOST_LAYERS, layers.indexOf(given) - layers.size()));
                return;
            }
        }
    }
}
