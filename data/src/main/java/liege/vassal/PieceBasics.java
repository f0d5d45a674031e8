package liege.vassal;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import liege.vassal.encoding.KeyCommand;
import liege.vassal.encoding.KeyIds;
import liege.vassal.encoding.UniqueIds;
import liege.vassal.encoding.YamlWriter;
import liege.vassal.formula.Expressions;
import liege.vassal.formula.Formula;
import liege.vassal.formula.Scope;
import liege.vassal.formula.Untranslatable;

/** The trait that every imported piece has last: the properties that VASSAL gives all pieces, and what its maps do to them. */
final class PieceBasics {
    static final String ID = "every-piece";

    /** Those that tell nothing of a piece's face. */
    private static final Map<String, String> PUBLIC = new LinkedHashMap<>();

    static {
        PUBLIC.put("CurrentMap", "piece.map_name");
        PUBLIC.put("CurrentBoard", "piece.board_name");
        PUBLIC.put("CurrentZone", "piece.zone_name");
        PUBLIC.put("LocationName", "piece.place_name if piece.place_name or not piece.map_name else 'offboard'");
        PUBLIC.put("CurrentX", "piece.x");
        PUBLIC.put("CurrentY", "piece.y");
        PUBLIC.put("ClickedX", "piece.x");
        PUBLIC.put("ClickedY", "piece.y");
        PUBLIC.put("Position", "piece.map_name + ' ' + digits(piece.x) + ',' + digits(piece.y)");
        PUBLIC.put("DeckName", "piece.deck_name");
        PUBLIC.put("DeckPosition", "len(stack_of(piece)) - index(stack_of(piece), piece) if piece.deck_name else 0");
        PUBLIC.put("StackSize", "len(stack_of(piece))");
        PUBLIC.put("StackPos", "len(stack_of(piece)) - index(stack_of(piece), piece)");
        Map.of(
                        "Map",
                        "CurrentMap",
                        "Board",
                        "CurrentBoard",
                        "Zone",
                        "CurrentZone",
                        "LocationName",
                        "LocationName",
                        "X",
                        "CurrentX",
                        "Y",
                        "CurrentY",
                        "DeckName",
                        "DeckName",
                        "Mat",
                        "CurrentMat",
                        "MatID",
                        "CurrentMatID",
                        "MatPieceName",
                        "CurrentMatPieceName")
                .entrySet()
                .stream()
                .sorted(Map.Entry.comparingByKey())
                .forEach(each ->
                        PUBLIC.put("Old" + each.getKey(), "value_at_last_place(piece, '" + each.getValue() + "')"));
        Stream.of("MatBasicName", "MatOffsetX", "MatOffsetY")
                .forEach(name -> PUBLIC.put("Old" + name, "value_at_last_place(piece, 'Current" + name + "')"));
        PUBLIC.put("CurrentMat", "mat_value(piece, 'MatName')");
        PUBLIC.put("CurrentMatID", "mat_value(piece, 'MatID')");
        Stream.of("PieceName", "BasicName")
                .forEach(name -> PUBLIC.put("CurrentMat" + name, "mat_value(piece, '" + name + "')"));
        Stream.of("X", "Y").forEach(axis -> {
            PUBLIC.put("CurrentMat" + axis, "mat_value(piece, 'Current" + axis + "')");
            PUBLIC.put(
                    "CurrentMatOffset" + axis,
                    "digits(piece." + axis.toLowerCase(Locale.ROOT) + " - as_number(piece['CurrentMat" + axis
                            + "'])) if mat_of(piece) else ''");
        });
        IntStream.range(0, 10)
                .forEach(i -> PUBLIC.put("CurrentMatProp" + i, "mat_value(piece, 'CurrentMatProp" + i + "')"));
        PUBLIC.put("Moved", "truth_text(piece.marked)");
        PUBLIC.put("Selected", "truth_text(piece.chosen)");
        PUBLIC.put("ObscuredToOthers", "truth_text(piece.face_down)");
        PUBLIC.put("Obscured", "truth_text(piece.kept_by_another)");
        PUBLIC.put("InvisibleToOthers", "truth_text(piece.invisible)");
        PUBLIC.put(
                "ShownName", "piece['PieceName'] if piece.in_sight and not piece.face_down else piece['MaskedName']");
        PUBLIC.put("MaskedName", "'a hidden piece'");
    }

    private PieceBasics() {}

    static boolean gives(String property) {
        return PUBLIC.containsKey(property) || property.equals("PieceName");
    }

    static YamlWriter trait(ModuleScript module, Toolbar toolbar, boolean mats) {
        YamlWriter values = new YamlWriter()
                .put("PieceName", "= piece['BasicName']")
                .put("MatID", mats ? "= piece['MatName'] + '_' + piece['UniqueID']" : "")
                .put("UniqueID", "= digits(piece.serial)")
                .put("PieceUID", "= piece['UniqueID']")
                .put("LocalizedPieceName", "= piece['PieceName']")
                .put("LocalizedBasicName", "= piece['BasicName']");
        PUBLIC.forEach((name, formula) -> values.put(
                name,
                mats || !name.contains("Mat")
                        ? new YamlWriter().put("formula", "= " + formula).put("public", true)
                        : null));
        YamlWriter reactions = new YamlWriter();
        UniqueIds ids = new UniqueIds();
        boolean reports = !module.options.get("autoReport").equals("Never");
        for (BuildElement map : reports ? module.maps : List.<BuildElement>of()) {
            Formula here = module.isOn(map::equals);
            Formula stayed = Scope.PIECE.get("OldMap").is(Scope.PIECE.get("CurrentMap"));
            Formula changed = map.flag("onlyReportChangedLocation")
                    ? Scope.PIECE
                            .get("OldLocationName")
                            .is(Scope.PIECE.get("LocationName"))
                            .not()
                    : Formula.TRUE;
            try {
                reactions.put(
                        ids.take(map.name() + " moves", "moves"),
                        report(
                                "move",
                                here,
                                stayed.choose(
                                        changed.choose(format(map, "moveWithinFormat"), Formula.EMPTY),
                                        format(map, "moveToFormat"))));
                reactions.put(
                        ids.take(map.name() + " new pieces", "new-pieces"),
                        report("drop", here, format(map, "createFormat")));
            } catch (Untranslatable failed) {
                module.ledger.skip(
                        "report of moves", "an expression cannot be translated: " + failed.getMessage(), map.where());
            }
        }
        for (BuildElement map : module.maps) {
            KeyCommand.of(map.get("moveKey"))
                    .ifPresent(key -> reactions.put(
                            ids.take(map.name() + " arrivals", "arrivals"),
                            new YamlWriter()
                                    .put("on", List.of("move", "drop"))
                                    .put("before", KeyIds.ARRIVED)
                                    .put(
                                            "when",
                                            Feature.when(Formula.name(Formula.Sort.TEXT, "piece.map_name")
                                                    .is(Formula.text(ModuleScript.name(map)))))
                                    .put("do", List.of(Feature.effect("command", module.keys.of(key))))));
        }
        toolbar.emptied()
                .forEach((deck, effects) -> reactions.put(
                        ids.take(deck + " runs out", "runs-out"),
                        new YamlWriter()
                                .put("on", "draw")
                                .put(
                                        "when",
                                        Feature.when(Scope.PIECE
                                                .get("OldDeckName")
                                                .is(Formula.text(deck))
                                                .and(Scope.TABLE
                                                        .get(deck + "_numPieces")
                                                        .is(Formula.text("0")))))
                                .put("do", effects)));
        return new YamlWriter()
                .put("name", "Every piece")
                .put("scripted", true)
                .put("values", values)
                .put("reactions", reactions);
    }

    private static YamlWriter report(String moment, Formula when, Formula text) {
        return "".equals(text.constant())
                ? new YamlWriter()
                : new YamlWriter()
                        .put("on", moment)
                        .put("when", Feature.when(when))
                        .put("log", ModuleScript.line(text).written());
    }

    private static Formula format(BuildElement map, String key) {
        Map<String, String> names = Map.of(
                "pieceName",
                "ShownName",
                "location",
                "LocationName",
                "previousLocation",
                "OldLocationName",
                "previousMap",
                "OldMap",
                "mapName",
                "CurrentMap");
        String usual = key.equals("createFormat")
                ? "$pieceName$ created in $location$"
                : "$pieceName$ moves $previousLocation$ -> $location$ *";
        return Expressions.format(
                        map.get(key, usual),
                        Scope.TABLE.with(
                                name -> Optional.ofNullable(names.get(name)).map(Scope.PIECE::get)))
                .asText();
    }
}
