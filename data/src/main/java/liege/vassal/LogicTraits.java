package liege.vassal;

import static liege.vassal.Feature.effect;
import static liege.vassal.formula.Formula.call;
import static liege.vassal.formula.Formula.number;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import liege.vassal.encoding.EncodedList;
import liege.vassal.encoding.EncodedValues;
import liege.vassal.encoding.KeyCommand;
import liege.vassal.encoding.TraitUse;
import liege.vassal.encoding.UniqueIds;
import liege.vassal.encoding.YamlWriter;
import liege.vassal.formula.Expressions;
import liege.vassal.formula.Formula;
import liege.vassal.formula.Formula.Sort;
import liege.vassal.formula.Scope;

/** Translates the traits that keep properties, send commands, report them and forbid them. */
record LogicTraits(PieceScript script, ModuleScript module, Toolbar toolbar) {
    private static final Formula PIECE = Formula.name(Sort.OTHER, "piece");

    void trigger(TraitUse use) {
        Formula when = script.attempt(() -> module.filter(use.text(4))).orElse(Formula.TRUE);
        List<String> commands = new ArrayList<>(List.of(script.command(use.text(2), KeyCommand.of(use.text(3)), when)));
        KeyCommand.all(use.text(5)).forEach(key -> commands.add(script.command("", Optional.of(key), Formula.TRUE)));
        boolean loops = use.fields().flag(7);
        List<String> actions = module.keys.all(use.text(6));
        List<String> first = loops ? module.keys.all(use.text(8).replace(",", "\\,")) : List.of();
        List<String> last = loops ? module.keys.all(use.text(9).replace(",", "\\,")) : List.of();
        script.sends(
                commands, Stream.of(first, actions, last).flatMap(List::stream).toList());
        String index = loops && use.fields().flag(14) ? use.text(15) : "";
        script.value(index, 0);
        script.handling(commands, () -> {
            List<Object> effects = new ArrayList<>(
                    index.isEmpty() ? List.of() : List.of(LookTraits.set(index, module.format(use.text(16)))));
            effects.addAll(commands(first));
            List<Object> body = new ArrayList<>(commands(actions));
            if (!index.isEmpty()) {
                body.add(
                        0,
                        effect(
                                "add-value",
                                new YamlWriter()
                                        .put("name", Feature.text(Formula.text(index)))
                                        .put(
                                                "by",
                                                Formula.name(Sort.NUMBER, "round")
                                                        .compare(">", number(0))
                                                        .choose(
                                                                module.format(use.text(17))
                                                                        .asNumber(),
                                                                number(0))
                                                        .written())));
            }
            effects.addAll(
                    loops ? loop(use.text(10), use.text(11), use.text(12), use.text(13), Scope.PIECE, body) : body);
            effects.addAll(commands(last));
            script.react(
                    "after",
                    commands,
                    use.text(1),
                    new YamlWriter()
                            .put("when", Feature.when(module.filter(use.text(4))))
                            .put("do", effects));
        });
    }

    private static List<Object> commands(List<String> ids) {
        return ids.stream().map(id -> effect("command", id)).toList();
    }

    /** A counted loop runs at least once. */
    static List<Object> loop(
            String sort, String whileTrue, String until, String count, Scope scope, List<Object> body) {
        YamlWriter loop = switch (sort) {
            case "while" ->
                new YamlWriter()
                        .put("while", Expressions.filter(whileTrue, scope).written());
            case "until" ->
                new YamlWriter().put("until", Expressions.filter(until, scope).written());
            default -> {
                Formula times = Expressions.format(count, scope).asNumber();
                yield new YamlWriter()
                        .put(
                                "times",
                                (times.constant() != null
                                                ? number(Math.max(1, times.constantNumber()))
                                                : call(Sort.NUMBER, "max", number(1), times))
                                        .written());
            }
        };
        return body.isEmpty() ? List.of() : List.of(effect("repeat", loop.put("then", body)));
    }

    void report(TraitUse use, int position) {
        List<String> cycle = EncodedList.array(use.text(4));
        boolean cycles = !cycle.isEmpty() && use.states().number(0, -1) >= 0;
        String counter = "Report" + script.piece.name(position);
        if (cycles) {
            script.value(counter, ModuleScript.stored(use.state(), ModuleScript.bounds(0, cycle.size() - 1, true)));
        }
        for (int way = 0; way < 2; way++) {
            int by = way == 0 ? 1 : -1;
            List<String> commands = KeyCommand.all(use.text(way == 0 ? 1 : 3)).stream()
                    .map(key -> script.command("", Optional.of(key), Formula.TRUE))
                    .toList();
            boolean apart = use.type().contains("menuCommand");
            for (List<String> some : apart ? commands.stream().map(List::of).toList() : List.of(commands)) {
                script.handling(some, () -> {
                    Scope scope = reporting(apart ? script.nameOf(some.get(0)) : "");
                    Formula message = !cycles
                            ? Expressions.format(use.text(2), scope)
                            : call(
                                    Sort.TEXT,
                                    "nth_text",
                                    call(
                                            Sort.NUMBER,
                                            "wrapped_within",
                                            Formula.value("piece", counter).asNumber(),
                                            number(1),
                                            number(cycle.size())),
                                    Formula.list(cycle.stream()
                                            .map(each -> Expressions.format(each, scope)
                                                    .asText())
                                            .toList()));
                    script.react(
                            "after",
                            some,
                            use.text(5),
                            new YamlWriter()
                                    .put(
                                            "do",
                                            cycles
                                                    ? List.of(effect(
                                                            "add-value",
                                                            new YamlWriter()
                                                                    .put("name", counter)
                                                                    .put("by", by)))
                                                    : List.of())
                                    .put("log", Feature.text(ModuleScript.line(onItsMap(message, scope)))));
                });
            }
        }
    }

    /** Each map says how a report is worded on it. */
    private Formula onItsMap(Formula message, Scope scope) {
        Formula worded = message.asText();
        for (String format : module.maps.stream()
                .map(map -> map.get("changeFormat", "$message$"))
                .filter(each -> !each.equals("$message$"))
                .distinct()
                .toList()) {
            worded = module.isOn(map -> map.get("changeFormat", "$message$").equals(format))
                    .choose(
                            Expressions.format(
                                            format,
                                            scope.with(name ->
                                                    Optional.of(message).filter(unused -> name.equals("message"))))
                                    .asText(),
                            worded);
        }
        return worded;
    }

    private static Scope reporting(String command) {
        Function<String, Formula> before = name -> call(Sort.VALUE, "value_before", PIECE, Formula.text(name));
        return Scope.PIECE.with(name -> Optional.ofNullable(
                switch (name) {
                    case "newPieceName" -> Formula.value("piece", "ShownName");
                    case "oldPieceName" -> before.apply("ShownName");
                    case "menuCommand" -> Formula.text(command);
                    case "mapName" -> Formula.value("piece", "CurrentMap");
                    case "location" -> Formula.value("piece", "LocationName");
                    case "oldMapName" -> Formula.value("piece", "OldMap");
                    case "oldLocation" -> Formula.value("piece", "OldLocationName");
                    default -> name.startsWith("old") && name.length() > 3 ? before.apply(name.substring(3)) : null;
                }));
    }

    void dynamicProperty(TraitUse use, int position) {
        String name = script.piece.name(position);
        EncodedList limits = EncodedList.of(use.text(2), ',');
        List<EncodedList> changes = changes(use);
        boolean counted = changes.stream().anyMatch(change -> change.text(2).startsWith("I"));
        script.stored(
                name,
                counted
                        ? ModuleScript.bounds(limits.number(1, 0), limits.number(2, 100), limits.flag(3))
                        : new YamlWriter());
        for (EncodedList change : name.isEmpty() ? List.<EncodedList>of() : changes) {
            String id = script.command(change.text(0), change.text(1));
            EncodedList how = EncodedList.of(change.text(2), ',');
            question(how, name).ifPresent(asked -> script.asks(id, List.of(asked)));
            script.handling(
                    List.of(id),
                    () -> script.before(
                            id,
                            name,
                            how.text(0).equals("I")
                                    ? effect(
                                            "add-value",
                                            new YamlWriter()
                                                    .put("name", Feature.text(Formula.text(name)))
                                                    .put(
                                                            "by",
                                                            module.format(how.text(1))
                                                                    .asNumber()
                                                                    .written(),
                                                            1))
                                    : LookTraits.set(name, changed(how, Scope.PIECE, Formula.EMPTY, limits))));
        }
    }

    private static List<EncodedList> changes(TraitUse use) {
        return EncodedList.array(use.text(3)).stream()
                .map(change -> EncodedList.of(change, ':'))
                .toList();
    }

    /** What a change that asks the player asks. */
    static Optional<Object> question(EncodedList how, String value) {
        return Optional.of(how.text(0))
                .filter(sort -> sort.equals("R") || sort.equals("E"))
                .map(sort -> new YamlWriter()
                        .put("prompt", EncodedValues.name(how.text(1), value, "Value"))
                        .put(
                                "choices",
                                sort.equals("E")
                                        ? EncodedList.array(how.text(2)).stream()
                                                .map(String::strip)
                                                .toList()
                                        : List.of())
                        .put("value", sort.equals("E") ? "" : value)
                        .map());
    }

    /** The new value that a change gives. The limits are {@code numeric,min,max,wrap}. */
    static Formula changed(EncodedList how, Scope scope, Formula old, EncodedList limits) {
        return switch (how.text(0)) {
            case "I" ->
                call(
                        Sort.NUMBER,
                        limits.flag(3) ? "wrapped_within" : "kept_within",
                        old.reckon("+", Expressions.format(how.text(1), scope)),
                        number(limits.number(1, 0)),
                        number(Math.max(limits.number(1, 0), limits.number(2, 100))));
            case "R", "E" -> call(Sort.TEXT, "answer_to", number(1));
            default -> Expressions.format(how.text(1), scope);
        };
    }

    void globalProperty(TraitUse use) {
        for (EncodedList change : changes(use)) {
            String id = script.command(change.text(0), change.text(1));
            EncodedList how = EncodedList.of(change.text(2), ',');
            question(how, VassalPiece.isLiteral(use.text(1)) ? use.text(1) : "")
                    .ifPresent(asked -> script.asks(id, List.of(asked)));
            script.handling(List.of(id), () -> {
                Formula name = module.format(use.text(1)).asText();
                boolean local = module.hasLocalProperties;
                Formula map = !local
                        ? Formula.EMPTY
                        : use.text(5).equals("Named Map")
                                ? module.format(use.text(6)).asText()
                                : Formula.name(Sort.TEXT, "piece.map_name");
                Formula zone = !local || use.text(5).equals("Named Map")
                        ? Formula.EMPTY
                        : use.text(5).equals("Named Zone")
                                ? module.format(use.text(6)).asText()
                                : Formula.name(Sort.TEXT, "piece.zone_name");
                Formula old = local
                        ? call(Sort.VALUE, "local_value", map, zone, name)
                        : call(Sort.VALUE, "table_value", name);
                script.before(
                        id,
                        use.text(1),
                        effect(
                                "set-table-value",
                                new YamlWriter()
                                        .put("name", name.written())
                                        .put(
                                                "to",
                                                Feature.text(changed(
                                                        how, Scope.PIECE, old, EncodedList.of(use.text(2), ','))))
                                        .put("map", Feature.text(map))
                                        .put("zone", Feature.text(zone))));
            });
        }
    }

    /** Whether another piece is in range. The numbers are of fields: that it counts, the range, and that no property gives it. */
    static Formula near(TraitUse use, int counts, int range, int fixed) {
        return !use.fields().flag(counts)
                ? Formula.TRUE
                : Scope.PIECE
                        .others()
                        .get("CurrentMap")
                        .is(Scope.PIECE.get("CurrentMap"))
                        .and(call(Sort.NUMBER, "range_between", PIECE, Formula.name(Sort.OTHER, "other"))
                                .compare(
                                        "<=",
                                        use.text(fixed).equals("false")
                                                ? Expressions.property(use.text(fixed + 1), Scope.PIECE)
                                                : number(use.fields().number(range, 1))));
    }

    /** Changes a property of other pieces. Bare names in the new value are theirs. */
    void pieceProperty(TraitUse use) {
        for (EncodedList change : changes(use)) {
            String id = script.command(change.text(0), change.text(1));
            EncodedList how = EncodedList.of(change.text(2), ',');
            question(how, "").ifPresent(asked -> script.asks(id, List.of(asked)));
            script.handling(List.of(id), () -> {
                Formula name = module.format(use.text(1)).asText();
                Formula fresh = changed(
                        how, Scope.PIECE.others(), Formula.value("other", name), EncodedList.of(use.text(2), ','));
                script.before(
                        id,
                        use.text(1),
                        new PieceFilter(Scope.PIECE, use.text(6), use.text(5))
                                .of(script.piece)
                                .command(
                                        "property-set",
                                        call(Sort.TRUTH, "has_value", Formula.name(Sort.OTHER, "other"), name)
                                                .and(near(use, 7, 8, 9)),
                                        use.text(11).isBlank()
                                                ? number(-1)
                                                : module.format(use.text(11)).asNumber(),
                                        false,
                                        List.of(effect(
                                                "set-value",
                                                new YamlWriter()
                                                        .put("name", name.written())
                                                        .put("piece", "= other")
                                                        .put("to", Feature.text(fresh))))));
            });
        }
    }

    void globalKey(TraitUse use) {
        String id = script.command(use.text(1), use.text(2));
        String sent = module.keys.of(use.text(3));
        script.handling(List.of(id), () -> {
            Formula near = near(use, 5, 6, 8);
            Formula perDeck = use.text(11).isBlank()
                    ? number(-1)
                    : module.format(use.text(11)).asNumber();
            script.before(
                    sent.isEmpty() ? "" : id,
                    use.text(10),
                    new PieceFilter(Scope.PIECE, use.text(4), use.text(12))
                            .of(script.piece)
                            .command(
                                    sent,
                                    near,
                                    perDeck,
                                    use.fields().flag(7),
                                    MoveTraits.parameters(use.text(14), "= other", Scope.PIECE)));
        });
    }

    void hotkey(TraitUse use) {
        String id = script.command(use.text(1), use.text(2));
        script.before(
                List.of(id),
                use.text(4),
                Formula.TRUE,
                KeyCommand.of(use.text(3)).map(toolbar::pressing).orElse(List.of()));
    }

    void restrictCommands(TraitUse use) {
        List<String> commands = module.keys.all(use.text(4));
        if (!commands.isEmpty()) {
            script.handling(
                    commands,
                    () -> script.add(
                            "bans",
                            UniqueIds.slug(use.text(1), "restricted"),
                            new YamlWriter()
                                    .put("commands", commands)
                                    .put("when", Feature.when(module.filter(use.text(3))))
                                    .put("hides", use.text(2).equals("Hide"), false)));
        }
    }

    void restrictAccess(TraitUse use) {
        List<String> sides =
                EncodedList.array(use.text(1)).stream().map(EncodedValues::name).toList();
        if (use.fields().flag(2)) {
            script.flaw("it goes by sides only, and not by the player who placed the piece");
        }
        if (!sides.isEmpty()
                && !module.root.all("PlayerRoster").stream()
                        .allMatch(roster -> roster.children("entry").isEmpty())) {
            script.add(
                    "bans",
                    "restricted-access",
                    new YamlWriter()
                            .put(
                                    "when",
                                    Scope.TABLE
                                            .get("PlayerSide")
                                            .isAmong(sides)
                                            .not()
                                            .written())
                            .put("hides", true)
                            .put("moves", !use.text(3).equals("false"), false)
                            .put("reason", "This piece belongs to " + String.join(", ", sides)));
        }
    }

    void sheet(TraitUse use) {
        List<String> fields = VassalPiece.sheet(use).stream()
                .filter(field -> !field.isBlank())
                .distinct()
                .limit(100)
                .toList();
        Optional<KeyCommand> key = KeyCommand.of(use.text(8))
                .or(() -> KeyCommand.of(use.text(3)))
                .or(() -> Optional.of(new KeyCommand("named " + use.text(2), "")));
        String id = script.command(use.text(2), key, Formula.TRUE);
        fields.forEach(field -> script.stored("Sheet: " + field, new YamlWriter()));
        script.asks(
                id,
                fields.stream()
                        .<Object>map(field -> new YamlWriter()
                                .put("prompt", EncodedValues.name(field, "Notes"))
                                .put("value", "Sheet: " + field)
                                .map())
                        .toList());
        script.before(
                List.of(id),
                "sheet",
                Formula.TRUE,
                IntStream.range(0, fields.size())
                        .mapToObj(i ->
                                LookTraits.set("Sheet: " + fields.get(i), call(Sort.TEXT, "answer_to", number(i + 1))))
                        .toList());
    }
}
