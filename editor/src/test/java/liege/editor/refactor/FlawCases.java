package liege.editor.refactor;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import liege.editor.ModuleCopies;

/** Flaws to plant: each with a part of its finding, the start of its button, and the changes that make it. */
final class FlawCases {
    static final String MANIFEST = "module.yaml";
    static final String CLANS = "pieces/jacobites.yaml";
    static final String CARDS = "decks/jacobites.yaml";
    static final String ARMY = "pieces/army.yaml";
    static final String EVENTS = "rules/events.yaml";
    static final String NO_BUTTON = "";

    static final Path FORTY_FIVE = ModuleCopies.ROOT.resolve("samples/forty-five");
    static final Path HEX = ModuleCopies.ROOT.resolve("runtime/src/main/resources/liege/load/templates/hex");

    private FlawCases() {}

    /** @param changes in threes: a file, or {@code *} for all; a pattern, or nothing for a new file; and its replacement */
    record Planted(Path sample, String finding, String button, String... changes) {
        @Override
        public String toString() {
            return finding;
        }
    }

    static Planted rising(String finding, String button, String... changes) {
        return new Planted(FORTY_FIVE, finding, button, changes);
    }

    static Planted stratego(String finding, String button, String... changes) {
        return new Planted(ModuleCopies.STRATEGO, finding, button, changes);
    }

    static Planted hex(String finding, String button, String... changes) {
        return new Planted(HEX, finding, button, changes);
    }

    static List<Planted> inSamples() {
        return Stream.of(piecesAndFights(), cardsAndVictory(), unread(), ofStratego())
                .flatMap(List::stream)
                .toList();
    }

    private static List<Planted> piecesAndFights() {
        return List.of(
                rising("Murray can never act", "Set \"type\" to general", CLANS, "Murray, type: general", "Murray"),
                rising(
                        "Drummond can never be activated: that costs 5",
                        "Set \"initiative\" to 3",
                        MANIFEST,
                        "1..3, name: Init",
                        "1..9, name: Init",
                        CLANS,
                        "2, tactics: 1",
                        "5, tactics: 1"),
                rising("Murray can lead no units", NO_BUTTON, CLANS, ", command: 5", ""),
                rising(
                        "Townley can never act",
                        NO_BUTTON,
                        CLANS,
                        "Townley, strength: 1",
                        "Townley",
                        "decks/*",
                        "townley",
                        "picquets",
                        "scenarios/*",
                        "macdonalds, ",
                        "macdonalds, townley, "),
                rising("no force can ever march", "Clear \"movement\"", MANIFEST, " movement: 3\n", " movement: 0\n"),
                rising(
                        "no unit can cross any connection",
                        "Clear \"passes\"",
                        MANIFEST,
                        "  control:\n",
                        "  control:\n  ground: {passes: = unit.strength > 9}\n"),
                rising(
                        "can meet, but never fight, since no pack",
                        "Switch on odds-combat",
                        MANIFEST,
                        "(?s)  battle-cards:.*(?=  victory:)",
                        "",
                        "decks/*",
                        "(?s)\n +timing: battle.*?\n(?=\n|$)",
                        "\n"),
                rising(
                        "all the seats are on one side",
                        "Clear \"side\"",
                        MANIFEST,
                        "  forces:\n",
                        "  forces:\n    side: {jacobites: one, government: one}\n"));
    }

    private static List<Planted> cardsAndVictory() {
        return List.of(
                rising(
                        "the pack victory looks for \"vp\"",
                        "Use \"prize\" as",
                        MANIFEST,
                        "    vp: ",
                        "    prize: ",
                        "maps/*",
                        "vp: true",
                        "prize: true"),
                rising(
                        "Lord George Murray never enters play, since its count is 0",
                        "Set \"count\" to 1",
                        CARDS,
                        "  lord-george:\n",
                        "$0    count: 0\n"),
                rising(
                        "Jacobite is not in the order of play",
                        "Set \"order\" to government, jacobites",
                        MANIFEST,
                        "    rounds: 2",
                        "    rounds: 2\n    order: [government]"),
                rising("a turn has no rounds", "Clear \"rounds\"", MANIFEST, "rounds: 2", "rounds: 0"),
                rising(
                        "Parade can never be played: it has neither",
                        "Set \"points\" to 1",
                        CARDS,
                        "\ncards:\n",
                        "\ncards:\n  parade: {name: Parade}\n"),
                rising(
                        "the event Lord George Murray can never be played: it waits for turn 12",
                        "Set \"earliest\" to 9",
                        MANIFEST,
                        "0\\.\\.9, default",
                        "0..20, default",
                        CARDS,
                        "  lord-george:\n",
                        "  lord-george:\n    earliest: 12\n"),
                rising("can never win by conquest", "Set \"conquest-from\" to 7", MANIFEST, "from: 5", "from: 8"),
                rising(
                        "nobody can win, since",
                        "Switch on objectives",
                        MANIFEST,
                        "(?s)  victory:.*",
                        "",
                        "decks/*",
                        "score: (-?\\d+|\\{[^}]*})",
                        "draw-cards: 1"),
                rising("the game ends before its last turn, 12", "Set \"last\" to 9", MANIFEST, "last: 9", "last: 12"),
                rising(
                        "Frasers never enters play",
                        "Set it up at Glenfinnan",
                        CLANS,
                        "  townley:",
                        "  frasers: {name: Frasers, strength: 2}\n  townley:"));
    }

    private static List<Planted> unread() {
        return List.of(
                rising(
                        "the pack activate-leaders looks for \"initiative\"",
                        "Use \"speed\" as",
                        "*",
                        "\\binitiative\\b(?=[:}])",
                        "speed"),
                rising(
                        "nothing reads the attribute \"morale\"",
                        "Delete \"morale\"",
                        MANIFEST,
                        "    tactics: ",
                        "    morale: integer\n    tactics: ",
                        CLANS,
                        "name: Townley",
                        "name: Townley, morale: 3"),
                rising(
                        "the attribute \"tactic\", and the pack forces looks for \"tactics\"",
                        "Use \"tactic\" as \"tactics\"",
                        "*",
                        "\\btactics\\b(?=[:}])",
                        "tactic"),
                rising("no piece is a unit", "Use \"fuerza\" as \"strength\"", "*", "\\bstrength\\b(?=[:}])", "fuerza"),
                rising(
                        "no card of The Prince's cards can be played for operations",
                        "Use \"ops\" as \"points\"",
                        MANIFEST,
                        "    points: ",
                        "    ops: ",
                        "decks/*",
                        "(?m)^    points:",
                        "    ops:",
                        "layouts/*",
                        "\\bpoints\\b",
                        "ops"),
                rising(
                        "nothing reads \"absorbs\"",
                        "Clear \"absorbs\"",
                        MANIFEST,
                        "  control:\n",
                        "  control:\n  losses: {absorbs: 2}\n"),
                rising(
                        "nothing reads the option Fog",
                        "Delete \"fog\"",
                        MANIFEST,
                        "\npacks:",
                        "\noptions: {fog: {type: boolean, name: Fog}}\npacks:"),
                rising(
                        "no rule reads or changes the variable \"alarm\"",
                        "Delete \"alarm\"",
                        EVENTS,
                        "",
                        "variables: {alarm: 0..5}\n"),
                rising(
                        "nothing ever gives it a value",
                        NO_BUTTON,
                        EVENTS,
                        "",
                        "variables: {alarm: 0..5}\nevents: {panic: {on: turn-ends, when: = alarm > 2, do: [say: Panic]}}\n"),
                rising(
                        "no rule rolls on the table Weather",
                        NO_BUTTON,
                        EVENTS,
                        "",
                        "tables: {weather: {name: Weather, rows: {1-6: [0]}}}\n"),
                rising(
                        "no rule draws from the deck Spare",
                        NO_BUTTON,
                        "decks/spare.yaml",
                        "",
                        "name: Spare\ncards: {joker: {}}\n"),
                rising(
                        "there is nothing to besiege",
                        "Switch off siege",
                        MANIFEST,
                        "  control:\n",
                        "  control:\n  siege:\n"),
                rising(
                        "Jacobite has no source of supply",
                        NO_BUTTON,
                        MANIFEST,
                        "  control:\n",
                        "  control:\n  supply:\n"),
                rising("no space \"stirlin\"", "Change it to \"stirling\"", CARDS, "at: atholl", "at: stirlin"));
    }

    private static List<Planted> ofStratego() {
        return List.of(
                stratego(
                        "Spy can never defeat Marshal",
                        "Set \"range\" to 1",
                        ARMY,
                        "defeats: \\[marshal]",
                        "range: 0, $0"),
                stratego(
                        "enemy pieces can meet, but never fight",
                        "Switch on rank-combat",
                        MANIFEST,
                        "(?s)  rank-combat:.*",
                        ""),
                stratego(
                        "every fight is between equals",
                        "Use \"power\" as \"rank\"",
                        "*",
                        "\\brank\\b(?=[:}])",
                        "power"),
                stratego(
                        "nobody can win, since",
                        "Clear \"stuck\"",
                        MANIFEST,
                        "    prize: .*\n",
                        "",
                        MANIFEST,
                        "  turns:\n",
                        "  turns:\n    stuck: passes\n"),
                stratego("several seats deploy in", NO_BUTTON, MANIFEST, "blue: blue-camp", "blue: red-camp"));
    }

    static List<Planted> inTemplates() {
        return List.of(
                hex(
                        "no piece can ever move: pieces move in a phase",
                        "Set \"sequence\" to movement, combat",
                        MANIFEST,
                        "\\[movement, combat]",
                        "[movment, combat]"),
                hex(
                        "battles are made in a phase that is never played",
                        "Set \"sequence\" to movement, combat",
                        MANIFEST,
                        "\\[movement, combat]",
                        "[movement]"),
                hex("Artillery can never move", "Set \"movement\" to 3", ARMY, "movement: 2", "movement: 0"),
                hex(
                        "Guard never enters play: it arrives on turn 9",
                        "Set \"arrives\" to 6",
                        ARMY,
                        "arrives: 3",
                        "arrives: 9"),
                hex("Militia never enters play: it has no space", NO_BUTTON, MANIFEST, "    entry: .*\n", ""),
                hex("Militia never enters play for West: no scenario", NO_BUTTON, ARMY, "arrives: 2, ", ""),
                hex(
                        "Scouts never enters play for East",
                        "Set it up at",
                        ARMY,
                        "  militia:",
                        "  scouts: {name: Scouts, strength: 1}\n$0",
                        "scenarios/main.yaml",
                        "setup:\n",
                        "$0  \"0101\": {piece: scouts, owner: west}\n"),
                hex(
                        "no unit may attack",
                        "Clear \"may-attack\"",
                        MANIFEST,
                        "  advance:\n",
                        "  attacks: {may-attack: = unit.strength > 30}\n  advance:\n"),
                hex(
                        "nobody can reach 500 points",
                        "Clear \"sudden-death\"",
                        MANIFEST,
                        "per-unit: 1",
                        "sudden-death: 500"),
                hex("nobody can take the objective", NO_BUTTON, MANIFEST, "\\[lake]", "[lake, town]"),
                hex(
                        "can never meet an enemy",
                        NO_BUTTON,
                        MANIFEST,
                        "\\[lake]",
                        "[lake]\n    blocked: [river, bridge]"));
    }

    static Stream<Planted> all() {
        return Stream.concat(inSamples().stream(), inTemplates().stream());
    }

    static List<Planted> seenOnlyInPlay() {
        return List.of(
                rising(
                        "a formula was asked and never said yes: = turn() > 20",
                        NO_BUTTON,
                        EVENTS,
                        "",
                        "events: {thaw: {on: turn-ends, when: = turn() > 20, do: [say: Thaw]}}\n"),
                rising(
                        "Lord George Murray was often held, but its event never happened",
                        NO_BUTTON,
                        CARDS,
                        "- reinforce: \\{pieces: \\[murray, athollmen], at: atholl}",
                        "- when: {from-turn: 30, then: [reinforce: {pieces: [murray, athollmen], at: atholl}]}"),
                rising(
                        "there was no fight",
                        NO_BUTTON,
                        MANIFEST,
                        "  control:\n",
                        "  control:\n  ground: {enters: '= not has_foes(link.end, unit.owner)'}\n"));
    }
}
