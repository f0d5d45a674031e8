package liege.editor.refactor;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import liege.check.ModuleReader;
import liege.design.DesignCheck;
import liege.design.OnPurpose;
import liege.design.UnseenInPlay;
import liege.editor.ModuleCopies;
import liege.editor.document.Document;
import liege.engine.Action;
import liege.engine.Seed;
import liege.load.Loaded;
import liege.model.Problem;
import liege.model.Repair;
import liege.yaml.ModuleFiles;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Flaws planted in the samples are found, and their buttons mend them as one step that can be undone. */
class PlantedFlawsTest {
    private static final String MANIFEST = "module.yaml";
    private static final String CLANS = "pieces/jacobites.yaml";
    private static final String CARDS = "decks/jacobites.yaml";
    private static final String ARMY = "pieces/army.yaml";
    private static final String EVENTS = "rules/events.yaml";
    private static final String NO_BUTTON = "";

    private static final Path FORTY_FIVE = ModuleCopies.ROOT.resolve("samples/forty-five");
    private static final Path HEX = ModuleCopies.ROOT.resolve("runtime/src/main/resources/liege/load/templates/hex");

    @TempDir
    Path folder;

    /** @param changes in threes: a file, or {@code *} for all; a pattern, or nothing for a new file; and its replacement */
    record Planted(Path sample, String finding, String button, String... changes) {
        @Override
        public String toString() {
            return finding;
        }
    }

    private static Planted rising(String finding, String button, String... changes) {
        return new Planted(FORTY_FIVE, finding, button, changes);
    }

    private static Planted stratego(String finding, String button, String... changes) {
        return new Planted(ModuleCopies.STRATEGO, finding, button, changes);
    }

    private static Planted hex(String finding, String button, String... changes) {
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
                hex("Militia never enters play: no scenario", NO_BUTTON, ARMY, "arrives: 2, ", ""),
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

    private Document plant(Planted flaw) throws IOException {
        Path module = ModuleCopies.copy(flaw.sample(), folder);
        for (int i = 0; i < flaw.changes().length; i += 3) {
            String[] change = List.of(flaw.changes()).subList(i, i + 3).toArray(String[]::new);
            if (change[1].isEmpty()) {
                Files.createDirectories(module.resolve(change[0]).getParent());
                Files.writeString(module.resolve(change[0]), change[2]);
                continue;
            }
            boolean changed = false;
            for (String path : ModuleFiles.open(module).paths()) {
                if (path.endsWith(".yaml") && path.startsWith(change[0].replace("*", ""))) {
                    String text = Files.readString(module.resolve(path));
                    Files.writeString(module.resolve(path), text.replaceAll(change[1], change[2]));
                    changed |= !text.equals(Files.readString(module.resolve(path)));
                }
            }
            assertThat(changed).as(change[1]).isTrue();
        }
        return open(module);
    }

    private static Document open(Path module) throws IOException {
        ModuleFiles files = ModuleFiles.open(module);
        return new Document(files, ModuleReader.read(files));
    }

    private static List<Problem> check(Document document) {
        Loaded loaded = Loaded.from(document.draft().files());
        document.accept(document.revision(), loaded.module(), loaded.problems(), true);
        return Stream.concat(loaded.problems().stream(), DesignCheck.of(loaded).stream())
                .toList();
    }

    private static void press(Document document, Repair repair) throws IOException {
        document.perform(RepairEdit.of(document.module(), document.draft().files(), repair), null);
    }

    @Test
    void theSamplesHoldEnoughFlawsAndButtons() {
        assertThat(inSamples()).hasSizeGreaterThanOrEqualTo(20);
        assertThat(inSamples()).filteredOn(flaw -> !flaw.button().isEmpty()).hasSizeGreaterThanOrEqualTo(15);
    }

    @ParameterizedTest
    @MethodSource("all")
    void aFlawIsFoundAndItsButtonMendsIt(Planted flaw) throws IOException {
        Document document = plant(flaw);
        List<Problem> before = check(document);
        assertThat(before).map(Problem::message).anyMatch(message -> message.contains(flaw.finding()));
        Problem found = before.stream()
                .filter(each -> each.message().contains(flaw.finding()))
                .findFirst()
                .orElseThrow();
        assertThat(found.source().inSharedPack()).isFalse();
        assertThat(found.isError()).isEqualTo(flaw.button().startsWith("Change it"));
        List<Repair> buttons = RepairEdit.offered(found).stream()
                .filter(each -> !OnPurpose.accepts(each))
                .toList();
        if (flaw.button().isEmpty()) {
            assertThat(buttons).isEmpty();
            return;
        }
        assertThat(buttons).map(Repair::name).first().asString().startsWith(flaw.button());

        press(document, buttons.get(0));

        assertThat(check(document))
                .noneMatch(Problem::isError)
                .map(Problem::message)
                .noneMatch(message -> message.contains(flaw.finding()))
                .isSubsetOf(before.stream().map(Problem::message).toList());
        document.undo();
        assertThat(document.isChanged()).isFalse();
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

    @ParameterizedTest
    @MethodSource("seenOnlyInPlay")
    void whatNoPackCanForeseeIsMissedInRandomPlay(Planted flaw) throws IOException {
        Loaded loaded = Loaded.from(plant(flaw).draft().files());
        assertThat(loaded.problems()).isEmpty();
        assertThat(DesignCheck.of(loaded)).isEmpty();
        assertThat(UnseenInPlay.of(loaded, () -> true))
                .map(Problem::message)
                .allMatch(message -> message.matches("in \\d+ random games, .*"))
                .anyMatch(message -> message.contains(flaw.finding()));
    }

    @Test
    void whatIsOnPurposeIsNotFoundAgain() throws IOException {
        Document document = plant(hex("", "", ARMY, "movement: 2", "movement: 0", ARMY, "\n", "\r\n"));
        List<Repair> buttons = check(document).get(0).repairs();
        press(document, buttons.get(buttons.size() - 1));
        assertThat(document.draft().text(ARMY)).contains("\r\n  # on-purpose\r\n  artillery:");
        assertThat(check(document)).isEmpty();
    }

    @Test
    void aModuleCanCheckItsOwnDesign() throws IOException {
        Document document = plant(rising("", "", "rules/own.rules", "", """
                on design_checked():
                    for piece in specimens():
                        if piece.command > 5:
                            flaw(piece.kind, "{piece.kind} leads too many")
                            repair_value("command", 5)
                """, CLANS, "command: 5", "command: 6"));
        Problem found = check(document).stream()
                .filter(each -> each.source().file().equals(CLANS))
                .findFirst()
                .orElseThrow();
        assertThat(found.message()).isEqualTo("Murray leads too many");
        press(document, found.repairs().get(0));
        assertThat(document.draft().text(CLANS)).isEqualTo(Files.readString(FORTY_FIVE.resolve(CLANS)));
    }

    @Test
    void findingsAndButtonsComeInSpanish() throws IOException {
        Document document = plant(inSamples().get(0));
        Locale usual = Locale.getDefault();
        try {
            Locale.setDefault(Locale.forLanguageTag("es"));
            Problem found = check(document).get(0);
            assertThat(found.message()).startsWith("Murray nunca puede actuar");
            assertThat(found.repairs())
                    .map(Repair::name)
                    .containsExactly("Poner \"type\" en general", "Es a propósito");
        } finally {
            Locale.setDefault(usual);
        }
    }

    @Test
    void theIdleGeneralsAreEachNamedAndAllIsMendedByButtons() throws Exception {
        Path made = ModuleCopies.ROOT.resolve("../shared/cases/design-idle-generals");
        assumeTrue(Files.isDirectory(made), "no folder shared beside the project");
        Document document = open(ModuleCopies.copy(made, folder));
        assertThat(check(document).toString())
                .contains(Stream.of("Marlborough", "Eugene", "Vendôme", "Bourgogne")
                        .map(name -> name + " can never act")
                        .toList())
                .contains("\"type-2\"", "\"event-2\"", "\"reduced-strength\"");
        List<String> pressed = new ArrayList<>();
        for (List<Problem> left = check(document); !left.isEmpty(); left = check(document)) {
            Repair first = left.get(0).repairs().get(0);
            pressed.add(first.name());
            assertThat(pressed).hasSizeLessThan(10).doesNotContain("It is on purpose");
            press(document, first);
        }
        var game = Loaded.from(document.draft().files()).rules().orElseThrow().start(null, Map.of(), Seed.of(1));
        game.apply(
                "red",
                game.view("red").actions().stream()
                        .map(Action::text)
                        .filter(text -> text.startsWith("operations"))
                        .findFirst()
                        .orElseThrow());
        assertThat(game.view("red").actions()).map(Action::text).contains("activate marlborough");
    }
}
