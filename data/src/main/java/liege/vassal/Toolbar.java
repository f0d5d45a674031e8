package liege.vassal;

import static liege.vassal.Feature.effect;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import liege.vassal.encoding.EncodedList;
import liege.vassal.encoding.EncodedValues;
import liege.vassal.encoding.KeyCommand;
import liege.vassal.encoding.KeyIds;
import liege.vassal.encoding.UniqueIds;
import liege.vassal.encoding.YamlWriter;
import liege.vassal.formula.Expressions;
import liege.vassal.formula.Formula;
import liege.vassal.formula.Formula.Sort;
import liege.vassal.formula.Scope;
import liege.vassal.formula.Untranslatable;

/** The table's own buttons and start-up commands, and all that answers to a hotkey. */
final class Toolbar {
    private static final String[] BUTTONS = {
        "MassKeyCommand",
        "GlobalKeyCommand",
        "StartupGlobalKeyCommand",
        "DeckGlobalKeyCommand",
        "DeckSendKeyCommand",
        "DeckSortKeyCommand",
        "DoActionButton",
        "MultiActionButton",
        "ToolbarMenu",
        "ChangePropertyButton"
    };

    final YamlWriter buttons = new YamlWriter();
    final YamlWriter reactions = new YamlWriter();

    private final ModuleScript module;
    private final ImportedMaps atlas;
    private final Map<BuildElement, KindGroup> decks;
    private final Map<BuildElement, String> ids = new LinkedHashMap<>();

    /** What pressing each component comes to, in the module's order. */
    private final Map<BuildElement, List<Object>> presses = new LinkedHashMap<>();

    private final Map<KeyCommand, List<Object>> hotkeys = new HashMap<>();

    Toolbar(ModuleScript module, ImportedMaps atlas, Map<BuildElement, KindGroup> decks, TableAccessories fittings) {
        this.module = module;
        this.atlas = atlas;
        this.decks = decks;
        UniqueIds taken = new UniqueIds();
        Map<String, YamlWriter> ofDecks = new LinkedHashMap<>();
        decks.forEach((pile, deck) -> ofDecks.putAll(deckButtons(pile, deck, taken)));
        module.root.visit(element -> {
            if (element.is(BUTTONS) || hasUnmarking(element)) {
                ids.put(
                        element.take(),
                        taken.take(
                                element.is(BUTTONS)
                                        ? EncodedValues.name(text(element), element.name())
                                        : "unmark " + element.name(),
                                "button"));
                presses.put(element, List.of(effect("press", Objects.requireNonNull(ids.get(element)))));
            } else if (fittings.rolls.containsKey(element)) {
                presses.put(
                        element,
                        fittings.rolls.get(element).stream()
                                .map(dice -> rolling(element, dice))
                                .toList());
            }
            listen(hotkey(element), presses.getOrDefault(element, List.of()));
            if (element.is("TurnTracker")) {
                listen(element.get("nexthotkey"), List.of(effect("act", "next-turn")));
                listen(element.get("prevhotkey"), List.of(effect("act", "previous-turn")));
            }
        });
        ofDecks.forEach(buttons::put);
        ids.forEach((element, id) -> buttons.put(id, button(element, id)));
    }

    /** The buttons for a deck's own commands, by id. Their hotkeys are listened for from here on. */
    private Map<String, YamlWriter> deckButtons(BuildElement pile, KindGroup deck, UniqueIds taken) {
        DeckCommands commands = new DeckCommands(pile, deck.id);
        Map<String, YamlWriter> made = new LinkedHashMap<>();
        Map<String, Object> pressed = new HashMap<>();
        for (DeckCommands.Entry entry : commands.entries()) {
            String id = taken.take(entry.id(), "button");
            YamlWriter button = new YamlWriter().put("name", entry.name()).put("deck", deck.id);
            if (!entry.when().equals(Formula.TRUE)) {
                button.put("when", entry.when().written())
                        .put("hidden", entry.when().not().written());
            }
            List<Object> told = List.of();
            try {
                told = report(
                        entry.format(),
                        scope(pile, Optional.of(deck))
                                .with(name -> Optional.of(Formula.text(entry.name()))
                                        .filter(unused -> name.equals("commandName"))));
            } catch (Untranslatable failed) {
                module.ledger.skip("deck's report", "Liege words the line, since " + failed.getMessage(), pile.where());
            }
            button.put(
                    "do",
                    Stream.concat(Stream.of(entry.effect()), told.stream()).toList());
            made.put(id, told.isEmpty() ? button : button.put("log", "= ''"));
            pressed.put(entry.id(), effect("press", id));
            listen(entry.hotkey(), List.of(effect("press", id)));
        }
        for (String verb : pile.flag("reshufflable") ? List.of("shuffle", "reshuffle") : List.of("shuffle")) {
            if (!pressed.containsKey(verb + "-" + deck.id)) {
                listen(pile.get(verb + "Hotkey"), List.of(effect("act", verb + " " + deck.id)));
            }
        }
        if (commands.turns()) {
            Function<Boolean, List<Object>> turning = up -> List.of(
                    Objects.requireNonNull(pressed.get(commands.turning(up).id())));
            listen(
                    pile.get("faceFlipHotkey"),
                    List.of(effect(
                            "if",
                            new YamlWriter()
                                    .put("that", commands.isFaceUp().written())
                                    .put("then", turning.apply(false))
                                    .put("else", turning.apply(true)))));
        }
        return made;
    }

    /** A die that reports nothing is rolled for its result alone. */
    private static Object rolling(BuildElement button, String dice) {
        return button.is("DiceButton") && button.get("reportFormat", "?").isEmpty() && button.number("nDice", 2) == 1
                ? effect(
                        "set-table-value",
                        new YamlWriter()
                                .put("name", GlobalValues.roll(dice))
                                .put(
                                        "to",
                                        Formula.call(
                                                        Sort.NUMBER,
                                                        "roll",
                                                        Formula.number(Math.max(1, button.number("nSides", 6))))
                                                .reckon("+", Formula.number(button.number("plus", 0)))
                                                .written()))
                : effect("act", "roll " + dice);
    }

    private boolean hasUnmarking(BuildElement map) {
        return module.maps.contains(map)
                && !map.get("markMoved", "Never").equals("Never")
                && !(map.get("markUnmovedIcon") + map.get("markUnmovedText") + map.get("markUnmovedHotkey")).isEmpty();
    }

    private void listen(String key, List<Object> effects) {
        KeyCommand.of(key)
                .ifPresent(found -> hotkeys.computeIfAbsent(found, unused -> new ArrayList<>())
                        .addAll(effects));
    }

    /** The effects of a hotkey. */
    List<Object> pressing(KeyCommand key) {
        return List.copyOf(hotkeys.getOrDefault(key, List.of()));
    }

    /** By a deck's name, the effects of the hotkey that it sends when its last card is drawn. */
    Map<String, List<Object>> emptied() {
        Map<String, List<Object>> all = new LinkedHashMap<>();
        decks.forEach((pile, deck) -> KeyCommand.of(pile.flag("hotkeyOnEmpty") ? pile.get("emptyHotkey") : "")
                .map(this::pressing)
                .filter(effects -> !effects.isEmpty())
                .ifPresent(effects -> all.put(deck.name, effects)));
        return all;
    }

    private static boolean sendsAKey(BuildElement element) {
        return element.kind().endsWith("KeyCommand");
    }

    private String hotkey(BuildElement element) {
        return element.get(
                module.maps.contains(element)
                        ? "markUnmovedHotkey"
                        : element.is("DeckSendKeyCommand", "DeckSortKeyCommand")
                                ? element.get("keyCommand").isEmpty() ? "hotkey" : "keyCommand"
                                : sendsAKey(element) ? "buttonHotkey" : "hotkey");
    }

    private String text(BuildElement element) {
        return module.maps.contains(element)
                ? element.get("markUnmovedText")
                : element.is("DeckGlobalKeyCommand")
                        ? element.get("name")
                        : element.is("DeckSendKeyCommand", "DeckSortKeyCommand")
                                ? element.get("menuText")
                                : element.get(sendsAKey(element) ? "buttonText" : "text");
    }

    private Optional<BuildElement> map(BuildElement element) {
        return Stream.concat(Stream.of(element), element.ancestors().stream())
                .filter(module.maps::contains)
                .findFirst();
    }

    /** The buttons of the same toolbar that a menu or a multi-action button names by their texts. */
    private List<BuildElement> items(BuildElement menu) {
        return EncodedList.array(menu.get("menuItems")).stream()
                .flatMap(item -> presses.keySet().stream()
                        .filter(each -> !each.equals(menu)
                                && text(each).equals(item)
                                && map(each).equals(map(menu)))
                        .limit(1))
                .toList();
    }

    private YamlWriter button(BuildElement element, String id) {
        boolean isMap = module.maps.contains(element);
        String tip = EncodedValues.name(element.get(isMap ? "markUnmovedTooltip" : "tooltip"));
        Optional<KindGroup> deck = element.ancestors().stream()
                .filter(decks::containsKey)
                .map(decks::get)
                .findFirst();
        boolean swallowed = ids.keySet().stream()
                .anyMatch(other -> other.is("MultiActionButton") && items(other).contains(element));
        boolean shown = !element.is("StartupGlobalKeyCommand")
                && !swallowed
                && !(text(element) + element.get(isMap ? "markUnmovedIcon" : "icon")).isEmpty();
        String name = EncodedValues.name(text(element), tip, element.name(), id);
        YamlWriter button = new YamlWriter()
                .put("name", name)
                .put("tip", tip, name)
                .put(
                        "key",
                        KeyCommand.of(hotkey(element)).map(KeyCommand::spelling).orElse(""))
                .put("listed", shown, true)
                .put("deck", deck.map(each -> each.id).orElse(""))
                .put(
                        "map",
                        deck.isPresent()
                                ? ""
                                : map(element)
                                        .flatMap(map -> atlas.window(map.get("mapName")))
                                        .map(window -> window.sheets.get(0).id)
                                        .orElse(""));
        if (element.is("StartupGlobalKeyCommand")) {
            reactions.put(
                    id,
                    new YamlWriter()
                            .put("on", "start")
                            .put(
                                    "when",
                                    element.get("whenToApply").equals("startOfGameOnly")
                                            ? Scope.TABLE
                                                    .get(GlobalValues.RESUMED)
                                                    .asTruth()
                                                    .not()
                                                    .written()
                                            : "")
                            .put("do", List.of(effect("press", id))));
        }
        try {
            Scope scope = scope(element, deck);
            if (element.flag("canDisable") && !element.get("propertyGate").isBlank()) {
                button.put(
                        "when",
                        scope.get(element.get("propertyGate")).asTruth().not().written());
            }
            return act(element, deck, scope, button);
        } catch (Untranslatable failed) {
            module.ledger.skip("button", "it is disabled: " + failed.getMessage(), element.where());
            return button.put("when", false).put("reason", "Not imported from VASSAL, since " + failed.getMessage());
        }
    }

    private Scope scope(BuildElement element, Optional<KindGroup> deck) {
        Formula map = Formula.text(map(element).map(ModuleScript::name).orElse(""));
        Scope table = module.hasLocalProperties
                ? Scope.of("piece", name -> Formula.call(Sort.VALUE, "local_value", map, Formula.EMPTY, name.asText()))
                : Scope.TABLE;
        return table.with(name -> switch (name) {
            case "deckName" -> deck.map(each -> Formula.text(each.name));
            case "commandName" -> Optional.of(Formula.text(text(element)));
            default -> Optional.empty();
        });
    }

    private static List<Object> report(String format, Scope scope) {
        Formula line = ModuleScript.line(Expressions.format(format, scope));
        return "".equals(line.constant()) ? List.of() : List.of(effect("report", line.written()));
    }

    private YamlWriter act(BuildElement element, Optional<KindGroup> deck, Scope scope, YamlWriter button) {
        List<Object> effects = new ArrayList<>();
        switch (module.maps.contains(element) ? "Map" : element.kind()) {
            case "ToolbarMenu" -> {
                List<String> menu = items(element).stream()
                        .filter(ids::containsKey)
                        .map(ids::get)
                        .toList();
                return menu.isEmpty() ? new YamlWriter() : button.put("menu", menu);
            }
            case "Map" -> {
                effects.add(new PieceFilter(scope, "", "")
                        .command(KeyIds.UNMOVED, isOn(element, scope), Formula.number(0), false, List.of()));
                effects.addAll(report(element.get("markUnmovedReport"), scope));
            }
            case "MultiActionButton" ->
                items(element).forEach(item -> effects.addAll(presses.getOrDefault(item, List.of())));
            case "DoActionButton" -> effects.addAll(actions(element, scope));
            case "ChangePropertyButton" -> effects.addAll(change(element, scope, button));
            case "DeckSendKeyCommand" -> effects.addAll(send(element, deck, scope));
            case "DeckSortKeyCommand" -> {
                deck.ifPresent(each -> effects.addAll(DeckCommands.sorting(element, each.id)));
                effects.addAll(report(element.get("reportFormat"), scope));
            }
            default -> {
                String key = module.keys.of(element.get("hotkey"));
                Formula where = deck.map(each -> scope.others().get("DeckName").is(Formula.text(each.name)))
                        .or(() -> map(element)
                                .filter(unused -> !element.get("singleMap").equals("false"))
                                .map(map -> isOn(map, scope)))
                        .orElse(Formula.TRUE);
                effects.addAll(report(element.get("reportFormat"), scope));
                if (!key.isEmpty()) {
                    effects.add(new PieceFilter(scope, element.get("filter"), element.get("target"))
                            .command(
                                    key,
                                    where,
                                    Expressions.format(element.get("deckCount", "-1"), scope)
                                            .asNumber(),
                                    element.flag("reportSingle"),
                                    List.of()));
                }
            }
        }
        return button.put("do", effects).put("log", "= ''");
    }

    private static Formula isOn(BuildElement map, Scope scope) {
        return scope.others().get("CurrentMap").is(Formula.text(ModuleScript.name(map)));
    }

    private List<Object> actions(BuildElement element, Scope scope) {
        List<Object> body = new ArrayList<>(report(element.flag("doReport") ? element.get("reportFormat") : "", scope));
        KeyCommand.all(element.flag("doHotkey") ? element.get("hotkeys") : "")
                .forEach(key -> body.addAll(pressing(key)));
        if (element.flag("doSound")) {
            module.sound(element.get("soundClip"), true)
                    .ifPresentOrElse(
                            body::add,
                            () -> module.ledger.skip("button, in part", ModuleScript.NO_SOUND, element.where()));
        }
        if (!element.flag("doLoop")) {
            return body;
        }
        List<Object> effects = new ArrayList<>(
                KeyCommand.of(element.get("preLoopKey")).map(this::pressing).orElse(List.of()));
        if (element.flag("index") && !element.get("indexProperty").isBlank()) {
            body.add(
                    0,
                    effect(
                            "set-table-value",
                            new YamlWriter()
                                    .put(
                                            "name",
                                            Formula.text(element.get("indexProperty"))
                                                    .written())
                                    .put(
                                            "to",
                                            Formula.name(Sort.NUMBER, "round")
                                                    .reckon("*", Formula.number(element.number("indexStep", 1)))
                                                    .reckon("+", Formula.number(element.number("indexStart", 1)))
                                                    .written())));
        }
        effects.addAll(LogicTraits.loop(
                element.get("loopType"),
                element.get("whileExpression"),
                element.get("untilExpression"),
                element.get("loopCount"),
                scope,
                body));
        effects.addAll(
                KeyCommand.of(element.get("postLoopKey")).map(this::pressing).orElse(List.of()));
        return effects;
    }

    private List<Object> change(BuildElement element, Scope scope, YamlWriter button) {
        BuildElement property = element.ancestors().stream()
                .filter(each -> each.is("GlobalProperty", "ZoneProperty"))
                .findFirst()
                .orElse(element);
        Formula name = Formula.text(GlobalValues.name(property));
        Formula now = Scope.TABLE.plain().apply(name);
        EncodedList how = EncodedList.of(element.get("propChanger"), ',');
        LogicTraits.question(how, "").ifPresent(asked -> button.put("asks", List.of(asked)));
        EncodedList limits = new EncodedList(
                Stream.of("isNumeric", "min", "max", "wrap").map(property::get).toList());
        Formula old = Scope.TABLE.get("Old value");
        List<Object> told = report(
                element.get("reportFormat"),
                scope.with(key -> Optional.ofNullable(Map.of(
                                "oldValue",
                                old,
                                "newValue",
                                now,
                                "description",
                                Formula.text(property.get("description")))
                        .get(key))));
        List<Object> effects = new ArrayList<>(
                element.get("reportFormat").contains("oldValue")
                        ? List.of(effect(
                                "set-table-value",
                                new YamlWriter().put("name", "Old value").put("to", now.written())))
                        : List.of());
        effects.add(effect(
                "set-table-value",
                new YamlWriter()
                        .put("name", name.written())
                        .put("to", Feature.text(LogicTraits.changed(how, scope, now, limits)))));
        effects.addAll(told);
        return effects;
    }

    private List<Object> send(BuildElement element, Optional<KindGroup> deck, Scope scope) {
        Formula target = element.flag("variableDeck")
                ? Expressions.format(element.get("deckExpression"), scope)
                : Formula.text(element.get("targetDeck"));
        Formula cards = scope.matching(
                Expressions.ALL,
                scope.others()
                        .get("DeckName")
                        .is(Formula.text(deck.map(each -> each.name).orElse("")))
                        .and(
                                element.flag("sendMatching")
                                        ? Expressions.filter(element.get("matchExpression"), scope.others())
                                        : Formula.TRUE));
        if (element.flag("stop")) {
            throw new Untranslatable("it stops at a card that matches");
        }
        List<Object> effects = new ArrayList<>(List.of(effect(
                "send-cards",
                new YamlWriter()
                        .put("cards", cards.written())
                        .put("deck", target.asText().written())
                        .put(
                                "most",
                                element.flag("limitTotal")
                                        ? Expressions.format(element.get("limitExpression"), scope)
                                                .asNumber()
                                                .written()
                                        : "")
                        .put("then", module.arrived))));
        effects.addAll(report(element.get("reportFormat"), scope));
        return effects;
    }
}
