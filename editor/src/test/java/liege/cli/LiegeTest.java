package liege.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import liege.yaml.ModuleFiles;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LiegeTest {
    @TempDir
    Path folder;

    private Path module(String map) throws IOException {
        Files.writeString(folder.resolve("module.yaml"), """
                format: 1
                id: test
                seats: [a, b]
                attributes: {spaces: {vp: boolean}, fortresses: {siege: 0..3}}
                """);
        Files.writeString(Files.createDirectories(folder.resolve("maps")).resolve("m.yaml"), map);
        return folder;
    }

    @Test
    void withNoDisplayTheBareCommandSaysSoAndHelps() {
        CommandRun call = CommandRun.of();
        assertThat(call.status()).isZero();
        assertThat(call.err()).contains("no display");
        assertThat(call.out())
                .contains("check", "info")
                .isEqualTo(CommandRun.of("help").out());
    }

    @ParameterizedTest
    @CsvSource({
        "chek, did you mean \"check\"?",
        "check, MODULE",
        "new x --template hxe, did you mean \"hex\"?",
        "check a b, 'b'",
        "info x --jsno, --json"
    })
    void aWrongCallEndsWithTwo(String args, String words) {
        CommandRun call = CommandRun.of((Object[]) args.split(" "));
        assertThat(call.status()).isEqualTo(2);
        assertThat(call.out()).isEmpty();
        assertThat(call.err()).contains(words);
    }

    @ParameterizedTest
    @CsvSource({"edit", "play"})
    void aWindowNeedsADisplay(String command) {
        CommandRun call = CommandRun.of(command, CommandRun.STRATEGO);
        assertThat(call.status()).isEqualTo(1);
        assertThat(call.err()).startsWith("liege: there is no display");
    }

    @ParameterizedTest
    @CsvSource({"grid", "hex", "point-to-point", "cards", "free"})
    void aNewModuleChecksCleanAndIsNeverMadeOverAnother(String template) throws IOException {
        Path made = folder.resolve("games/Año nuevo");
        assertThat(CommandRun.of("new", made, "--template", template).status()).isZero();
        assertThat(CommandRun.of("check", made))
                .extracting(CommandRun::status, CommandRun::out)
                .containsExactly(0, "");
        Files.writeString(made.resolve("module.yaml"), "mine");
        assertThat(CommandRun.of("new", made, "--template", template).status()).isEqualTo(1);
        assertThat(made.resolve("module.yaml")).hasContent("mine");
    }

    @Test
    void aStackTraceComesOnlyWithDebug() {
        Path missing = folder.resolve("missing");
        assertThat(CommandRun.of("info", missing))
                .isEqualTo(
                        new CommandRun(1, "", "liege: there is no folder or file " + missing + System.lineSeparator()));
        assertThat(CommandRun.of("info", missing, "--debug").err()).contains("\tat liege.");
        assertThat(CommandRun.of("--debug", "info", missing).err()).contains("\tat liege.");
    }

    @Test
    void checkListsProblemsAsTextOrJsonAndAnErrorEndsWithOne() throws IOException {
        Path module = module("spaces:\n  cádiz: {at: [50, 50], pv: true}\n");
        String message = "unknown key \"pv\"; did you mean \"vp\"?";
        assertThat(CommandRun.of("check", module).out()).contains("maps/m.yaml:2:25: error: " + message);
        CommandRun call = CommandRun.of("check", module, "--json");
        assertThat(call.status()).isEqualTo(1);
        assertThat(call.json().path("problems"))
                .contains(new ObjectMapper()
                        .valueToTree(Map.of(
                                "severity",
                                "error",
                                "file",
                                "maps/m.yaml",
                                "line",
                                2,
                                "column",
                                25,
                                "message",
                                message)));
        assertThat(CommandRun.of("info", module))
                .extracting(CommandRun::status, CommandRun::out)
                .containsExactly(1, "");
    }

    @Test
    void infoDescribesTheFreeTable() throws IOException {
        Path frontier = CommandRun.STRATEGO
                .resolve("../../editor/src/test/resources/frontier")
                .normalize();
        assertThat(CommandRun.of("info", frontier).out())
                .contains(
                        "Traits: 2, with 7 commands and 2 states, for 3 kinds",
                        "Decks on maps: orders on land",
                        "Dice: weather");
        assertThat(CommandRun.of("info", frontier, "--json")
                        .json()
                        .at("/table/traits/0/commands/0")
                        .toString())
                .isEqualTo("{\"id\":\"hit\",\"name\":\"Take a hit\",\"key\":\"H\",\"steps\":[\"step hits 1\"]}");
    }

    @Test
    void checkPassesTheSampleAndAWarningAlone() throws IOException {
        assertThat(CommandRun.of("check", CommandRun.STRATEGO, "--json").out())
                .isEqualToIgnoringNewLines("{\"problems\":[]}");
        Files.writeString(
                folder.resolve("module.yaml"),
                "format: 1\nid: more\nbase: {id: stratego, path: "
                        + folder.toRealPath().relativize(CommandRun.STRATEGO.toRealPath()) + "}");
        Files.writeString(folder.resolve("stray.yaml"), "");
        CommandRun call = CommandRun.of("check", folder);
        assertThat(call.status()).isZero();
        assertThat(call.out().lines()).singleElement().asString().startsWith("stray.yaml:1:1: warning:");
    }

    @ParameterizedTest
    @CsvSource({
        "'type: 0..11', 'type: 11..0', lower end",
        "'type: 0..1000000', 'type: many', no type",
        "'prize: [flag]', 'prize: [flg]', flag"
    })
    void oneSlipGivesOneErrorAcrossTheDataAndTheRules(String right, String wrong, String words) throws IOException {
        ModuleFiles sample = ModuleFiles.open(CommandRun.STRATEGO);
        for (String path : sample.paths()) {
            Files.createDirectories(folder.resolve(path).getParent());
            Files.write(folder.resolve(path), sample.read(path));
        }
        Path manifest = folder.resolve("module.yaml");
        Files.writeString(manifest, Files.readString(manifest).replace(right, wrong));
        assertThat(CommandRun.of("check", folder).out().lines())
                .singleElement()
                .asString()
                .startsWith("module.yaml:")
                .contains(words);
    }

    @Test
    void checkAnswersInJsonEvenWhenThereIsNoModule() throws IOException {
        CommandRun call = CommandRun.of("check", folder, "--json");
        assertThat(call.status()).isEqualTo(1);
        assertThat(call.json().at("/problems/0/message").asText()).endsWith("it has no module.yaml");
    }

    @Test
    void infoGivesSpacesAndConnectionsWithGridsExpanded() throws IOException {
        JsonNode map = CommandRun.of(
                        "info",
                        module(
                                "grid: {columns: 2, rows: 1}\nspaces: {b1: {name: Cádiz, vp: true, fortress: {siege: 1}}}"),
                        "--json")
                .json()
                .at("/maps/0");
        assertThat(map.at("/spaces/0/fortress").isNull()).isTrue();
        assertThat(map.at("/spaces/1").toString())
                .contains("\"name\":\"Cádiz\"", "\"fortress\":{\"siege\":1},\"attributes\":{\"vp\":true}");
        assertThat(map.at("/connections").toString()).startsWith("[{\"from\":\"a1\",\"to\":\"b1\",\"kind\":\"normal\"");
    }

    @Test
    void infoSumsUpTheSample() throws IOException {
        assertThat(CommandRun.of("info", CommandRun.STRATEGO).out())
                .contains("Seats: red, blue", "100 spaces, 180 connections", "40 pieces of 12 kinds");
        JsonNode info = CommandRun.of("info", CommandRun.STRATEGO, "--json").json();
        assertThat(info.at("/scenarios/0").asText()).isEqualTo("classic");
        assertThat(info.at("/pieces/0/attributes/rank").intValue()).isEqualTo(10);
    }
}
