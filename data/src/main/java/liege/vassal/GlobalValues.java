package liege.vassal;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import liege.model.Automation.TableValue;
import liege.vassal.encoding.EncodedList;
import liege.vassal.encoding.EncodedValues;
import liege.vassal.encoding.YamlWriter;
import liege.vassal.formula.Expressions;
import liege.vassal.formula.Formula;
import liege.vassal.formula.Formula.Sort;
import liege.vassal.formula.Scope;
import liege.vassal.formula.Untranslatable;

/** The table's values: the module's global properties and messages, and those that VASSAL itself keeps. */
final class GlobalValues {
    /** Set in a game that is taken over in mid-play, for which the commands of a new game are not given. */
    static final String RESUMED = "Resumed from VASSAL";

    final YamlWriter values = new YamlWriter();

    /** What each of the module's own starts as, but for those that a counter holds. */
    private final Map<BuildElement, String> starts = new LinkedHashMap<>();

    GlobalValues(ModuleScript module, TableAccessories fittings, Map<BuildElement, KindGroup> decks) {
        for (BuildElement property : module.root.all(
                "GlobalProperty",
                "ZoneProperty",
                "GlobalTranslatableMessage",
                "BooleanScenarioProperty",
                "NumberScenarioProperty",
                "StringScenarioProperty",
                "ListScenarioProperty")) {
            String counter = fittings.counterOf(property.take());
            if (!property.get("name").isEmpty() && !values.map().containsKey(name(property))) {
                values.map()
                        .put(
                                name(property),
                                counter.isEmpty()
                                        ? ModuleScript.stored(property.get("initialValue"), new YamlWriter())
                                        : Map.of("counter", counter));
                starts.put(property, property.get("initialValue"));
            }
        }
        starts.keySet().removeIf(property -> !fittings.counterOf(property).isEmpty());
        for (BuildElement preference : module.root.all(
                "BooleanPreference",
                "IntegerPreference",
                "DoublePreference",
                "StringPreference",
                "TextPreference",
                "EnumPreference")) {
            if (!preference.take().get("name").isEmpty()) {
                values.map()
                        .putIfAbsent(
                                preference.get("name"),
                                ModuleScript.stored(preference.get("default"), new YamlWriter()));
                module.ledger.skip("preference, in part", "it keeps its default, for all players", preference.where());
            }
        }
        decks.forEach((pile, deck) -> tallies(pile, deck.name, module));
        Formula side = Scope.TABLE.get("PlayerSide");
        Formula player = Scope.TABLE.get("PlayerName");
        values.map().putIfAbsent("PlayerSide", "= '{player()}'");
        List.of("PlayerName", "playerSide").forEach(name -> worked(name, side));
        worked("playerName", player);
        try {
            worked(
                    "PlayerId",
                    Expressions.format(
                            module.options.get("playerIdFormat", "$PlayerName$"),
                            Scope.TABLE.with(
                                    name -> Optional.of(player).filter(unused -> name.equalsIgnoreCase("PlayerId")))));
        } catch (Untranslatable failed) {
            worked("PlayerId", player);
        }
        worked("playerId", Scope.TABLE.get("PlayerId"));
        values.map().putIfAbsent("DrawingMouseover", false);
        decks.values()
                .forEach(deck -> worked(
                        deck.name + "_numPieces",
                        Formula.call(
                                Sort.NUMBER,
                                "stack_size",
                                Formula.call(Sort.OTHER, "deck_named", Formula.text(deck.id)))));
        fittings.rolls.forEach((button, dice) -> {
            if (module.reads("_result") && !dice.isEmpty()) {
                worked(roll(dice.get(0)), Formula.number(1));
                worked(button.get("name") + "_result", Scope.TABLE.get(roll(dice.get(0))));
            }
        });
        module.root.all("TurnTracker").stream().findFirst().ifPresent(this::turn);
    }

    /** A deck may count its cards that match, each count written as a name, a colon and a filter. */
    private void tallies(BuildElement pile, String deck, ModuleScript module) {
        Scope others = Scope.TABLE.others();
        for (String tally : EncodedList.array(pile.flag("expressionCounting") ? pile.get("countExpressions") : "")) {
            String[] halves = tally.split("\\s*:\\s*", 2);
            try {
                worked(
                        deck + "_" + halves[0],
                        Formula.call(
                                Sort.NUMBER,
                                "len",
                                Scope.TABLE.matching(
                                        Expressions.ALL,
                                        others.get("DeckName")
                                                .is(Formula.text(deck))
                                                .and(Expressions.filter(halves[halves.length - 1], others)))));
            } catch (Untranslatable failed) {
                module.ledger.skip(
                        "count of cards", "an expression cannot be translated: " + failed.getMessage(), pile.where());
            }
        }
    }

    /** The value in which the table keeps the last result of some dice. */
    static String roll(String dice) {
        return "Roll of " + dice;
    }

    private void worked(String name, Formula formula) {
        values.map().putIfAbsent(name, "= " + formula.code());
    }

    /** The first level goes round by turns, and a list within it by phases. */
    private void turn(BuildElement tracker) {
        List<BuildElement> levels = tracker.all("CounterTurnLevel", "ListTurnLevel");
        Optional<BuildElement> phases = levels.stream()
                .skip(1)
                .filter(level -> level.is("ListTurnLevel"))
                .findFirst();
        Formula step = Formula.call(Sort.NUMBER, "table_turn");
        Formula round = Formula.call(
                Sort.NUMBER,
                "quotient",
                step,
                Formula.number(
                        phases.map(level -> Math.max(1, words(level).size())).orElse(1)));
        levels.stream().findFirst().ifPresent(level -> level(level, round));
        phases.ifPresent(level -> level(level, step));
    }

    private static List<String> words(BuildElement level) {
        return EncodedList.array(level.get("list")).stream()
                .limit(200)
                .map(EncodedValues::name)
                .toList();
    }

    private void level(BuildElement level, Formula count) {
        List<String> words = words(level);
        try {
            worked(
                    level.get("property", "currentTurn"),
                    words.isEmpty()
                            ? count.reckon("*", Formula.number(level.number("incr", 1)))
                                    .reckon("+", Formula.number(level.number("start", 1)))
                            : Formula.call(
                                    Sort.TEXT,
                                    "nth_text",
                                    Formula.call(Sort.NUMBER, "remainder", count, Formula.number(words.size()))
                                            .reckon("+", Formula.number(1)),
                                    Formula.list(
                                            words.stream().map(Formula::text).toList())));
        } catch (Untranslatable tooLong) {
            worked(level.get("property", "currentTurn"), count);
        }
    }

    /** The name of the value that holds a property, which has those of its map and zone. */
    static String name(BuildElement property) {
        return TableValue.within(
                holder(property, "Map", "PrivateMap", "PlayerHand", "WidgetMap")
                        .map(ModuleScript::name)
                        .orElse(""),
                holder(property, "Zone").map(BuildElement::name).orElse(""),
                property.get("name"));
    }

    private static Optional<BuildElement> holder(BuildElement property, String... kinds) {
        return property.ancestors().stream().filter(each -> each.is(kinds)).findFirst();
    }

    /** Those that a saved game has otherwise. It knows a property by its name and that of what holds it. */
    YamlWriter changed(Map<String, String> saved) {
        YamlWriter changed = new YamlWriter();
        starts.forEach((property, start) -> {
            String within = holder(property, "Zone", "Map", "PrivateMap", "PlayerHand", "WidgetMap")
                    .map(each -> each.get("mapName", each.get("name")))
                    .orElse("");
            String now = saved.getOrDefault(property.get("name") + (within.isEmpty() ? "" : "\t" + within), start);
            if (!now.equals(start)) {
                changed.map().put(name(property), EncodedValues.cut(now, 10_000));
            }
        });
        return changed;
    }
}
