package liege.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.StreamSupport;
import liege.engine.Game;
import liege.engine.Refusal;
import liege.engine.Seed;
import liege.load.Loaded;
import liege.model.Deck;
import liege.model.Kind;
import liege.model.Module;
import liege.model.Placement;
import liege.model.Point;
import liege.model.Scenario;
import liege.model.Space;
import liege.vassal.ImportReport;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Imports other people's modules, and holds the results against counts that were made without the importer. */
class ImportVassalTest {
    private static final Path SHARED = CommandRun.ROOT.resolve("../shared/vassal");

    @TempDir
    Path folder;

    private static Path vmod(String name) {
        Path file = SHARED.resolve("modules/" + name + ".vmod");
        assumeTrue(Files.exists(file), "the public test data is not beside the project");
        return file;
    }

    private static int skipped(JsonNode report, String what) {
        return StreamSupport.stream(report.get("skipped").spliterator(), false)
                .filter(each -> each.get("what").asText().equals(what))
                .mapToInt(each -> each.get("count").asInt())
                .sum();
    }

    private static int sum(JsonNode census, String... keys) {
        return List.of(keys).stream().mapToInt(key -> census.get(key).asInt()).sum();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"hex-template", "ragnarok", "bushido", "vive-lempereur", "flashpoint-scs", "nevsky", "blood-bowl"
            })
    void aRealModuleHasWhatTheCensusCountsAndChecksStartsAndRenders(String name) throws IOException, Refusal {
        Path out = folder.resolve(name);
        CommandRun call = CommandRun.of("import", "vassal", vmod(name), "--out", out, "--json");
        assertThat(call.status()).as(call.err()).isZero();
        JsonNode census = new ObjectMapper()
                .readTree(SHARED.resolve("census.json").toFile())
                .get(name);
        Loaded loaded = Loaded.from(out);
        assertThat(loaded.problems()).isEmpty();
        assertContents(loaded.module(), call.json(), census);
        assertAccounts(call.json(), census);
        assertThat(out.resolve(ImportReport.FILE))
                .content()
                .contains("Of " + census.get("trait_uses") + " uses of traits");

        for (Scenario scenario : loaded.module().scenarios()) {
            Game game = loaded.rules().orElseThrow().start(scenario.id(), Map.of(), Seed.of(1));
            assertThat(game.toAct()).hasSize(census.get("player_sides").asInt());
        }
        Path picture = folder.resolve("table.png");
        assertThat(CommandRun.of("render", out, "--out", picture))
                .extracting(CommandRun::status, CommandRun::err)
                .containsExactly(0, "");
        assertThat(picture).isNotEmptyFile();
    }

    @Test
    void aGroupMovesInWithItsExtensionAndItsLog() {
        Path extras = SHARED.resolve("extras");
        assumeTrue(Files.exists(extras), "the public test data is not beside the project");
        Path out = folder.resolve("zxvt");
        Path game = folder.resolve("zxvt.game");
        Object[] log = {"import", "vassal", extras.resolve("zxvt-startup.vlog"), "--base", out, "--out", game};

        CommandRun module = CommandRun.of(
                "import",
                "vassal",
                extras.resolve("zxvt.vmod"),
                "--extension",
                extras.resolve("cid.vmdx"),
                "--out",
                out);
        CommandRun first = CommandRun.of(log);
        CommandRun again = CommandRun.of(log);

        assertThat(module.status()).as(module.err()).isZero();
        assertThat(out.resolve("base/module.yaml")).exists();
        assertThat(first.status()).as(first.err()).isZero();
        assertThat(game).isNotEmptyFile();
        assertThat(again.status()).isNotZero();
        assertThat(again.err()).contains("exists already");
    }

    private static void assertContents(Module module, JsonNode report, JsonNode census) {
        JsonNode made = report.get("imported");
        assertThat(module.title()).isEqualTo(census.get("name").asText());
        assertThat(module.decks())
                .hasSize(census.get("decks").asInt())
                .hasSize(made.get("decks").asInt());
        assertThat(module.decks().stream()
                        .map(Deck::cards)
                        .flatMap(List::stream)
                        .mapToInt(Kind::count)
                        .sum())
                .isEqualTo(census.get("cards_in_decks").asInt())
                .isEqualTo(made.get("cards").asInt());
        assertThat(module.rosters().stream()
                        .flatMap(roster -> roster.kinds().stream())
                        .mapToInt(Kind::count)
                        .sum())
                .isEqualTo(sum(census, "palette_slots", "at_start_pieces", "other_slots"))
                .isEqualTo(made.get("pieces").asInt());
        assertThat(module.spaces())
                .filteredOn(space -> space.cell() == null && space.outline().isEmpty())
                .hasSize(census.get("regions").asInt());
        assertThat(module.scenarios())
                .hasSize(1
                        + skipped(report, "map added for another choice of boards")
                        + census.get("setup_files_present").asInt())
                .hasSize(made.get("scenarios").asInt());
        // Each choice of boards has the stacks of its own boards, and those that belong to none.
        List<Integer> laid = module.scenarios().stream()
                .filter(scenario -> scenario.id().startsWith("new-game"))
                .map(scenario ->
                        scenario.setup().stream().mapToInt(Placement::count).sum())
                .toList();
        assertThat(census.get("at_start_pieces").asInt())
                .isBetween(
                        Collections.max(laid),
                        laid.stream().mapToInt(count -> count).sum() + skipped(report, "piece that is not laid out"));
        assertThat(module.scenarios())
                .allMatch(scenario ->
                        scenario.id().equals("new-game") || !scenario.setup().isEmpty());
        assertThat(module.table().dice())
                .hasSizeGreaterThanOrEqualTo(census.get("dice_buttons").asInt());
        assertThat(module.maps()).hasSize(made.get("maps").asInt());
    }

    private static void assertAccounts(JsonNode report, JsonNode census) {
        assertThat(report.at("/imported/maps").asInt() - skipped(report, "map added for another choice of boards"))
                .isEqualTo(census.get("maps").asInt());
        assertThat(skipped(report, "set-up"))
                .isEqualTo(census.get("setup_files_missing").asInt());
        census.get("custom_classes")
                .properties()
                .forEach(each -> assertThat(report.get("skipped"))
                        .anyMatch(entry -> entry.get("what").asText().matches("custom class (.*\\.)?" + each.getKey())
                                && entry.get("count").equals(each.getValue())));
        assertThat(report.get("traits")).hasSameSizeAs(census.get("traits"));
        census.get("traits").properties().forEach(each -> {
            JsonNode share = report.get("traits").get(each.getKey());
            int lost = sum(share, "uses") - sum(share, "whole", "inPart", "idle");
            assertThat(share.get("uses")).isEqualTo(each.getValue());
            assertThat(skipped(report, "trait " + each.getKey() + ", in part")).isEqualTo(sum(share, "inPart"));
            assertThat(skipped(report, "trait " + each.getKey()))
                    .as(each.getKey())
                    .isIn(lost, lost + sum(share, "idle"));
        });
    }

    /** The positions were read off the scan, at the middle of the hexagons that bear these numbers. */
    @Test
    void theCellsOfAScannedBoardBearItsPrintedNumbers() throws IOException {
        CommandRun call = CommandRun.of("import", "vassal", vmod("ragnarok"), "--out", folder);
        assertThat(call.out()).contains("maps: 3", "trait PROP (Dynamic Property)", "at prototype 3-4-6");
        assertThat(call.err()).startsWith("warning: placeholders stand in for 3");
        List<Space> spaces = Loaded.from(folder).module().spaces();
        Map.of("0102", new Point(192, 1682), "0205", new Point(586, 1585), "1726", new Point(2890, 120))
                .forEach((number, seen) -> assertThat(spaces)
                        .filteredOn(space ->
                                Math.hypot(space.at().x() - seen.x(), space.at().y() - seen.y()) < 15)
                        .extracting(Space::name)
                        .containsExactly(number));
    }

    @Test
    void otherCommandsSayThatAVassalModuleMustBeImported() {
        assertThat(CommandRun.of("check", vmod("hex-template")).err())
                .contains("is a VASSAL module", "liege import vassal");
    }

    @Test
    void aRefusalIsOneLineAndStatusOne() throws IOException {
        Path file = Files.writeString(folder.resolve("notes.vmod"), "not a zip");
        CommandRun call = CommandRun.of("import", "vassal", file, "--out", folder.resolve("out"), "--json");
        assertThat(call.status()).isEqualTo(1);
        assertThat(call.out()).isEmpty();
        assertThat(call.err()).hasLineCount(1).contains("notes.vmod", "not a VASSAL module");
        assertThat(folder.toFile().list()).containsExactly("notes.vmod");
    }
}
