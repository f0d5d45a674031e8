package liege.vassal;

import static liege.vassal.Feature.effect;
import static liege.vassal.formula.Formula.call;
import static liege.vassal.formula.Formula.number;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import liege.vassal.encoding.EncodedList;
import liege.vassal.encoding.EncodedValues;
import liege.vassal.encoding.KeyCommand;
import liege.vassal.encoding.KeyIds;
import liege.vassal.encoding.TraitUse;
import liege.vassal.encoding.YamlWriter;
import liege.vassal.formula.Expressions;
import liege.vassal.formula.Formula;
import liege.vassal.formula.Formula.Sort;
import liege.vassal.formula.Scope;
import liege.vassal.formula.Untranslatable;

/** Translates the traits that move or turn a piece, or bring in another. */
record MoveTraits(PieceScript script, ModuleScript module, PieceSlots stock) {
    private static final Formula PIECE = Formula.name(Sort.OTHER, "piece");
    private static final Formula MAP = Formula.name(Sort.TEXT, "piece.map_name");
    private static final Formula X = Formula.name(Sort.NUMBER, "piece.x");
    private static final Formula Y = Formula.name(Sort.NUMBER, "piece.y");
    private static final Formula ANSWER = call(Sort.TEXT, "answer_to", number(1));

    /** Where a piece is to go. */
    private record Destination(Formula map, Formula at, Formula right, Formula down) {}

    private Formula field(TraitUse use, int field) {
        return module.format(use.text(field));
    }

    private Formula product(TraitUse use, int index, int step) {
        return field(use, index).reckon("*", field(use, step));
    }

    private Destination destination(TraitUse use) {
        Formula named = field(use, 3).asText();
        Formula map = "".equals(named.constant()) ? MAP : call(Sort.TEXT, "map_or_own", PIECE, named);
        Formula right = product(use, 9, 11);
        Formula down = product(use, 10, 12);
        switch (use.text(14)) {
            case "", "L" -> {
                return new Destination(
                        map,
                        call(Sort.OTHER, "board_point", map, field(use, 4).asText()),
                        field(use, 5).reckon("+", right),
                        field(use, 6).reckon("+", down));
            }
            case "Z" -> {
                return new Destination(
                        map, call(Sort.OTHER, "zone_point", map, field(use, 15).asText()), right, down);
            }
            case "R", "G" -> {
                return new Destination(
                        map,
                        call(
                                Sort.OTHER,
                                "place_point",
                                map,
                                field(use, use.text(14).equals("R") ? 16 : 18).asText()),
                        right,
                        down);
            }
            default -> {
                Formula found = new PieceFilter(Scope.PIECE, use.text(17), use.text(19)).matches();
                found = use.text(14).equals("N")
                        ? call(Sort.OTHER, "nearest_to", PIECE, found)
                        : use.text(14).equals("C") ? call(Sort.OTHER, "next_in_turn", PIECE, found) : found;
                return new Destination(
                        call(Sort.TEXT, "map_of", found), call(Sort.OTHER, "point_of", found), right, down);
            }
        }
    }

    private Object put(Destination to) {
        return effect(
                "put",
                new YamlWriter()
                        .put("at", to.at().written())
                        .put("map", to.map().equals(MAP) ? "" : to.map().written())
                        .put("right", to.right().written(), 0)
                        .put("down", to.down().written(), 0)
                        .put("then", module.arrived));
    }

    private List<Object> marking(boolean marks) {
        Formula kept = module.isOn(map -> !map.get("markMoved").equals("Never"));
        // On a map that marks no moves, a move takes the mark off.
        return !marks || script.piece.first("markmoved").isEmpty()
                ? List.of()
                : List.of(
                        kept.constant() != null
                                ? kept.equals(Formula.TRUE) ? "mark" : "unmark"
                                : effect(
                                        "step",
                                        kept.choose(Formula.text("mark"), Formula.text("unmark"))
                                                .written()));
    }

    void send(TraitUse use) {
        Optional<KeyCommand> key = KeyCommand.of(use.text(2));
        Optional<KeyCommand> back = KeyCommand.of(use.text(8));
        Formula moves = script.attempt(() -> {
                    Destination to = destination(use);
                    return call(Sort.TRUTH, "would_move", PIECE, to.map(), to.at(), to.right(), to.down());
                })
                .orElse(Formula.TRUE);
        String id = script.command(use.text(1), key, moves);
        boolean remembers = script.piece.uses.stream()
                .anyMatch(
                        each -> each.is("sendto") && KeyCommand.of(each.text(8)).isPresent());
        script.handling(List.of(id), () -> {
            List<Object> effects = new ArrayList<>(
                    marking(module.options.get("sendToLocationMoveTrails").equals("Always")));
            if (remembers) {
                effects.addAll(List.of(
                        LookTraits.set("BackMap", MAP), LookTraits.set("BackX", X), LookTraits.set("BackY", Y)));
            }
            effects.add(put(destination(use)));
            script.before(List.of(id), use.text(13), effects.size() > 1 ? moves : Formula.TRUE, effects);
        });
        Formula sent = Formula.value("piece", "BackMap").is(Formula.EMPTY).not();
        script.before(
                List.of(script.command(use.text(7), back, sent)),
                "send back",
                sent,
                List.of(
                        put(new Destination(
                                Formula.value("piece", "BackMap"),
                                Formula.list(List.of(
                                        Formula.value("piece", "BackX").asNumber(),
                                        Formula.value("piece", "BackY").asNumber())),
                                number(0),
                                number(0))),
                        LookTraits.set("BackMap", Formula.EMPTY)));
    }

    void toDeck(TraitUse use) {
        boolean modern = use.fields().number(6, 0) >= 2;
        String deck = use.text(modern ? 8 : 3);
        boolean asked = modern ? use.fields().flag(7) : deck.isEmpty();
        String id = script.command(use.text(1), use.text(2));
        if (asked) {
            script.asks(
                    id,
                    List.of(new YamlWriter()
                            .put("prompt", EncodedValues.name(use.text(4), "Which deck?"))
                            .put(
                                    "choices",
                                    stock.piles().values().stream()
                                            .map(each -> each.name)
                                            .distinct()
                                            .toList())
                            .map()));
        }
        script.handling(
                List.of(id),
                () -> script.before(
                        id,
                        use.text(5),
                        effect(
                                "put-on-deck",
                                new YamlWriter()
                                        .put(
                                                "name",
                                                (asked
                                                                ? ANSWER
                                                                : module.format(deck)
                                                                        .asText())
                                                        .written())
                                        .put("then", module.arrived))));
    }

    /** It goes by the piece's facing only if a rotating trait lies within it. */
    void translate(TraitUse use, int position) {
        String id = script.command(use.text(1), use.text(2));
        boolean faces = script.piece.uses.stream().skip(position).anyMatch(each -> each.is("rotate"));
        script.handling(List.of(id), () -> {
            Formula right = field(use, 3).reckon("+", product(use, 6, 8));
            Formula down = number(0).reckon("-", field(use, 4).reckon("+", product(use, 7, 9)));
            List<Object> effects = new ArrayList<>(marking(true));
            effects.add(effect(
                    "advance-by",
                    new YamlWriter()
                            .put("right", right.written())
                            .put("down", down.written())
                            .put("turned", faces, false)
                            .put("stack", use.fields().flag(5), false)
                            .put("then", module.arrived)));
            script.before(List.of(id), use.text(10), Formula.TRUE, effects);
        });
    }

    void pivot(TraitUse use) {
        String id = script.command(use.text(1), use.text(2));
        boolean fixed = use.fields().flag(5);
        if (!fixed) {
            script.asks(id, List.of("Degrees clockwise"));
        }
        script.before(
                id,
                "pivot",
                effect(
                        "pivot",
                        new YamlWriter()
                                .put(
                                        "degrees",
                                        fixed
                                                ? (Object) (int) Math.round(EncodedValues.decimal(use.text(6))
                                                        .orElse(90.0))
                                                : ANSWER.asNumber().written())
                                .put("right", use.fields().number(3, 0))
                                .put("down", use.fields().number(4, 0))
                                .put("then", module.arrived)));
    }

    void rotate(TraitUse use) {
        int facings = Math.max(1, Math.min(360, use.fields().number(1, 1)));
        int rest = facings == 1 ? 4 : 6;
        String name = use.text(rest + 2);
        Formula facing = call(Sort.NUMBER, "facing_of", PIECE, number(facings));
        if (module.reads("_Facing")) {
            script.worked(name + "_Facing", () -> facing);
        }
        if (module.reads("_Degrees")) {
            script.worked(name + "_Degrees", () -> Formula.name(Sort.NUMBER, "piece.angle"));
        }
        if (facings == 1) {
            String id = script.command(use.text(3), use.text(2));
            script.asks(id, List.of("Degrees clockwise from upright"));
            script.before(id, "rotate", turnTo(ANSWER.reckon("+", number(1)), 360));
        }
        for (int way = 0; facings > 1 && way < 2; way++) {
            int by = way == 0 ? 1 : -1;
            script.before(
                    script.command(use.text(4 + way), use.text(2 + way)),
                    "rotate",
                    360 % facings == 0
                            ? "rotate " + by * 360 / facings
                            : turnTo(facing.reckon("+", number(by)), facings));
        }
        int sides = facings == 1 ? 360 : facings;
        script.before(
                script.command(use.text(rest + 1), use.text(rest)),
                "random facing",
                turnTo(call(Sort.NUMBER, "roll", number(sides)), sides));
        String direct = script.command(use.text(rest + 5), use.text(rest + 4));
        boolean isFacing = facings > 1 && !use.text(rest + 7).equals("false");
        script.handling(
                List.of(direct),
                () -> script.before(
                        direct,
                        "turn to",
                        turnTo(field(use, rest + 6).reckon("+", number(isFacing ? 0 : 1)), isFacing ? facings : 360)));
    }

    private static Object turnTo(Formula facing, int of) {
        return effect(
                "turn-to", new YamlWriter().put("facing", facing.written()).put("of", of));
    }

    /** For a replacement, the field that makes a marker match the piece's facing makes it match its state. */
    void place(TraitUse use) {
        String id = script.command(use.text(1), use.text(2));
        if (id.isEmpty()) {
            return;
        }
        script.handling(List.of(id), () -> {
            Supplier<ImportedKind> kind = stock.marker(use)
                    .orElseThrow(() -> new Untranslatable("the piece that it places is not in the module"));
            boolean replaces = use.is("replace");
            YamlWriter values = new YamlWriter()
                    .put("right", field(use, 5).asNumber().written(), 0)
                    .put("down", number(0).reckon("-", field(use, 6)).written(), 0)
                    .put("turned", use.fields().flag(7), false)
                    .put(
                            "alike",
                            (replaces && use.fields().flag(7)) || use.fields().flag(13),
                            false)
                    .put("under", List.of("1", "3").contains(use.text(11)), false)
                    .put("first", parameters(use.text(14), "= placed"))
                    .put("then", module.keys.of(use.text(8)));
            YamlWriter placed = new YamlWriter().put("kind", kind.get().id);
            values.map().forEach(placed::put);
            script.before(
                    List.of(id),
                    use.text(9),
                    Formula.TRUE,
                    replaces ? List.of(effect("place-new", placed), "delete") : List.of(effect("place-new", placed)));
        });
    }

    /** The effects that give another piece's dynamic properties the values of {@code name=expression} pairs. */
    List<Object> parameters(String array, String piece) {
        return parameters(array, piece, Scope.PIECE);
    }

    static List<Object> parameters(String array, String piece, Scope scope) {
        return EncodedList.array(array).stream()
                .map(pair -> EncodedList.of(pair, '='))
                .filter(pair -> !pair.text(0).isBlank())
                .map(pair -> effect(
                        "set-value",
                        new YamlWriter()
                                .put("name", Feature.text(Formula.text(pair.text(0))))
                                .put("piece", piece)
                                .put("to", Feature.text(Expressions.format(pair.text(1), scope)))))
                .toList();
    }

    void markMoved(TraitUse use) {
        script.before(
                script.command(
                        use.fields().size() > 4 ? use.text(4) : "Mark Moved",
                        use.fields().size() > 5 ? use.text(5) : "77,130"),
                "mark",
                "toggle-mark");
        script.before(script.command(use.text(8), use.text(9)), "mark", "mark");
        script.before(
                List.of(script.command(use.text(10), use.text(11)), KeyIds.UNMOVED),
                "unmark",
                Formula.TRUE,
                List.of("unmark"));
        String property = use.fields().flag(7) ? "LocationName" : "Position";
        Formula moved = call(Sort.TEXT, "value_before", PIECE, Formula.text(property))
                .is(Formula.value("piece", property))
                .not();
        script.add(
                "reactions",
                "mark-moves",
                new YamlWriter()
                        .put("on", "move")
                        .put("when", Feature.when(moved))
                        .put("do", marking(true)));
    }

    /** The state {@code trail} says whether it shows. */
    void trail(TraitUse use) {
        script.flag("trail", true);
        script.add(
                "states",
                "trail",
                new YamlWriter()
                        .put("name", "Trail")
                        .put("max", 1)
                        .put(
                                "start",
                                use.states().text(0).isEmpty()
                                        ? use.fields().flag(3) ? 1 : 0
                                        : use.states().flag(0) ? 1 : 0,
                                0)
                        .put("wrap", true)
                        .put("shown", false));
        script.before(script.command(use.text(2), use.text(1)), "trail", "step trail 1");
        script.before(script.command("", use.text(13)), "trail on", "set trail 1");
        script.before(script.command("", use.text(14)), "trail off", "set trail 0");
        script.before(
                List.of(
                        script.command("", use.text(15)),
                        script.piece.first("markmoved").isPresent() ? "" : KeyIds.UNMOVED),
                "clear trail",
                Formula.TRUE,
                List.of("unmark"));
    }
}
