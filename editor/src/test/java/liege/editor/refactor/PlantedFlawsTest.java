package liege.editor.refactor;

import static liege.editor.refactor.FlawCases.ARMY;
import static liege.editor.refactor.FlawCases.CLANS;
import static liege.editor.refactor.FlawCases.FORTY_FIVE;
import static liege.editor.refactor.FlawCases.hex;
import static liege.editor.refactor.FlawCases.inSamples;
import static liege.editor.refactor.FlawCases.rising;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import liege.check.ModuleReader;
import liege.design.DesignCheck;
import liege.design.OnPurpose;
import liege.design.UnseenInPlay;
import liege.editor.ModuleCopies;
import liege.editor.document.Document;
import liege.editor.refactor.FlawCases.Planted;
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
    @TempDir
    Path folder;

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
    @MethodSource("liege.editor.refactor.FlawCases#all")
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

    @ParameterizedTest
    @MethodSource("liege.editor.refactor.FlawCases#seenOnlyInPlay")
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
    void aSeatsCopyThatAnotherScenarioSetsUpIsNoFlaw() throws IOException {
        String main = Files.readString(FlawCases.HEX.resolve("scenarios/main.yaml"));
        Document document = plant(hex(
                "",
                "",
                ARMY,
                "  militia:",
                "  scouts: {name: Scouts, strength: 1}\n$0",
                "scenarios/main.yaml",
                "",
                main + "  \"0101\": {piece: scouts, owner: west}\n",
                "scenarios/later.yaml",
                "",
                main + "  \"1201\": {piece: scouts, owner: east}\n"));
        assertThat(check(document)).isEmpty();
    }

    @Test
    void manyFlawsOfOneSortHideNoOther() throws IOException {
        String spares = IntStream.range(0, 250)
                .mapToObj(n -> "  s" + n + ": {strength: 1}\n")
                .collect(Collectors.joining());
        List<Problem> found =
                check(plant(rising("", "", CLANS, "\npieces:\n", "$0" + spares, "module.yaml", "last: 9", "last: 12")));
        assertThat(found).hasSize(22);
        assertThat(found.toString()).contains("and there are more like it", "the game ends before its last turn");
    }

    @Test
    void theChecksAskNothingOfAModulesOwnCalendar() throws IOException {
        Document document = plant(rising(
                "",
                "",
                "module.yaml",
                "(?s)  calendar:.*?(?=  forces:)",
                "  calendar:\n",
                "rules/calendar.rules",
                "",
                """
                hook set_up()
                hook turn_begins()
                hook play_turn()
                hook game_ends()
                def game():
                    set_up()
                    turn_begins()
                    play_turn()
                    game_ends()
                def turn() -> int:
                    return 1
                def winter() -> bool:
                    return False
                """));
        assertThat(check(document))
                .noneMatch(Problem::isError)
                .noneMatch(each -> each.message().contains("never"));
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
