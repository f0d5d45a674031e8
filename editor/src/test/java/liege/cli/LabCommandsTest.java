package liege.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import liege.load.Resumed;
import liege.load.Templates;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LabCommandsTest {
    @TempDir
    Path folder;

    private Path module;

    @BeforeEach
    void aGameOfCards() throws IOException {
        module = folder.resolve("game");
        Templates.create("cards", module);
    }

    private CommandRun run(String command, String words, Object... more) {
        return CommandRun.of(Stream.of(Stream.of(command, module), Stream.of(words.split(" ")), Stream.of(more))
                .flatMap(part -> part)
                .toArray());
    }

    private Path shard(String name, String words) throws IOException {
        return Files.writeString(
                folder.resolve(name + ".json"),
                run("simulate", "--json " + words).out());
    }

    private static void refused(CommandRun call, int status, String words) {
        assertThat(call.err()).contains(words);
        assertThat(call.status()).isEqualTo(status);
        assertThat(call.out()).isEmpty();
    }

    @Test
    void shardsMergeToTheBytesOfOneRunHoweverTheyWereSaved() throws IOException {
        Path whole = folder.resolve("whole.html");
        Path merged = folder.resolve("merged.html");
        CommandRun one = run("simulate", "--games 50 --seed -5 --json --threads 1 --report", whole);
        Path first = shard("a", "--games 50 --seed -5 --shard 1/3 --threads 3");
        Path second = shard("b", "--games 50 --seed -5 --shard 2/3");
        Path third = folder.resolve("c.json");
        String pretty = run("simulate", "--games 50 --seed -5 --shard 3/3 --json")
                .json()
                .toPrettyString();
        Files.writeString(third, pretty.replace("\n", "\r\n"), StandardCharsets.UTF_16);
        assertThat(CommandRun.of("merge", third, first, second, "--json", "--report", merged)
                        .out())
                .isEqualTo(one.out())
                .isEqualTo(run("simulate", "--games 50 --seed -5 --json").out());
        assertThat(merged).hasSameBinaryContentAs(whole);

        Path moved = Files.move(module, folder.resolve("moved"));
        assertThat(CommandRun.of("merge", first, second, third, "--json").out()).isEqualTo(one.out());
        refused(CommandRun.of("merge", first, second, third, "--report", merged), 1, "say where it is with --module");
        assertThat(CommandRun.of("merge", first, second, third, "--report", merged, "--module", moved)
                        .status())
                .isZero();
    }

    @Test
    void aShardSurvivesAShellThatReadsItsOutputInAnotherEncoding() throws IOException {
        Path rules = module.resolve("rules/tricks.rules");
        Files.writeString(rules, Files.readString(rules).replace("has the most points", "tiene más puntos"));
        Path file = shard("a", "--games 5 --shard 1/1");
        String misread = Files.readString(file, StandardCharsets.ISO_8859_1);
        Files.writeString(file, misread, StandardCharsets.UTF_16);
        Path report = folder.resolve("report.html");
        assertThat(CommandRun.of("merge", file, "--json", "--report", report).out())
                .isEqualTo(run("simulate", "--games 5 --json").out());
        assertThat(report).content(StandardCharsets.UTF_8).contains("tiene más puntos");
    }

    @Test
    void mergeRefusesShardsThatAreMissingDoubledMismatchedOrDamaged() throws IOException {
        Path first = shard("a", "--games 1 --shard 1/2");
        Path second = shard("b", "--games 1 --shard 2/2 --counts-only");
        assertThat(CommandRun.of("merge", first, second, "--json")
                        .json()
                        .get("games")
                        .asInt())
                .isEqualTo(1);
        refused(CommandRun.of("merge", first, second, "--report", folder.resolve("r.html")), 1, "--counts-only");
        refused(CommandRun.of("merge", first), 1, "shard 2/2 is missing");
        refused(CommandRun.of("merge", first, second, first), 1, "shard 1/2 is given twice");
        refused(
                CommandRun.of("merge", first, shard("c", "--games 1 --shard 2/2 --seed 1")),
                1,
                "the seed is 1 in one and 0");
        refused(CommandRun.of("merge", first, shard("c", "--games 2 --shard 2/2")), 1, "the number of games");
        refused(CommandRun.of("merge", first, shard("c", "--games 1 --shard 2/3")), 1, "the number of shards");
        refused(CommandRun.of("merge", shard("c", "--games 1")), 1, "is not a shard");
        String text = Files.readString(first);
        Path bad = folder.resolve("bad.json");
        refused(CommandRun.of("merge", Files.writeString(bad, ""), second), 1, "is empty");
        refused(CommandRun.of("merge", Files.writeString(bad, text.substring(0, 90)), second), 1, "cut short");
        refused(
                CommandRun.of("merge", Files.writeString(bad, text.replace("\"seed\":0", "\"seed\":1"))),
                1,
                "been changed");
        Path rules = module.resolve("rules/tricks.rules");
        Files.writeString(rules, Files.readString(rules).replace("HAND = 3", "HAND = 2"));
        refused(
                CommandRun.of("merge", first, shard("c", "--games 1 --shard 2/2")),
                1,
                "different versions of the module");
    }

    @Test
    void theCommandInAReportGivesThatGame() throws IOException {
        Path report = folder.resolve("report.html");
        run("simulate", "--games 3 --seed 4 --report", report);
        Matcher row = Pattern.compile(
                        ">liege replay \\S+ (--game 2 [^<]*)</code></details></td><td[^>]*>\\w+</td><td[^>]*>([^<]*)")
                .matcher(Files.readString(report));
        assertThat(row.find()).isTrue();
        Path save = folder.resolve("two.game");
        assertThat(run("replay", row.group(1) + " --out", save).status()).isZero();
        assertThat(Resumed.from(save).game().result().reason()).isEqualTo(row.group(2));
    }

    @Test
    void aModuleComparedWithItselfHasNoDifferenceAndASettingCanBeSwept() throws IOException {
        assertThat(run("compare", "--games 30", module).out()).contains("No difference");
        module = folder.resolve("towns");
        Templates.create("point-to-point", module);
        JsonNode shorter =
                run("compare", "--games 30 --json --after turns.limit=2").json();
        assertThat(shorter.get("different").asBoolean()).isTrue();
        assertThat(shorter.at("/after/decisions").asInt()).isEqualTo(60);
        Path plot = folder.resolve("plot.html");
        JsonNode runs = run("sweep", "--games 5 --json --vary turns.limit=1..2 --report", plot)
                .json();
        assertThat(runs.findValuesAsText("decisions")).containsExactly("5", "10");
        assertThat(plot).content().contains("Wins as turns.limit changes", "<polyline");
        refused(run("sweep", "--games 5 --vary turns.limt=1..2"), 2, "did you mean \"limit\"");
        refused(run("simulate", "--games 5 --set turn.limit=1"), 2, "no pack \"turn\"");
    }

    @Test
    void testSavesEachFindingAsAGame() throws IOException {
        Path rules = module.resolve("rules/tricks.rules");
        Files.writeString(
                rules, Files.readString(rules).replace("takes the trick\"", "holds {leader.hand.card.kind}\""));
        CommandRun call = run("test", "--out", folder.resolve("found"));
        assertThat(call.status()).isEqualTo(1);
        assertThat(call.out())
                .containsPattern("rules/tricks.rules:18:\\d+: error: leak: ")
                .contains("error: crash: ");
        try (Stream<Path> saves = Files.list(folder.resolve("found"))) {
            Path leak = saves.filter(save -> save.toString().endsWith("leak.game"))
                    .findFirst()
                    .orElseThrow();
            assertThat(call.out()).contains("after 2 decisions: liege play " + leak);
            assertThat(Resumed.from(leak).game().length()).isEqualTo(2);
        }
    }

    @Test
    void mistakesAreToldBeforeAnyGameIsPlayed() throws IOException {
        Path mine = Files.writeString(folder.resolve("mine.html"), "<p>My own page</p>");
        refused(run("simulate", "--games 999999999 --report", mine), 1, "was left alone");
        refused(run("simulate", "--games 999999999 --report", folder.resolve("no/r.html")), 1, "folder does not exist");
        refused(run("simulate", "--games 9 --shard 0/2"), 2, "--shard is I/N");
        refused(run("simulate", "--games 9 --shard 3/2"), 2, "--shard is I/N");
        refused(run("compare", "--games 9"), 2, "name a second module");
        module = folder.resolve("free");
        Templates.create("free", module);
        refused(run("simulate", "--games 9"), 1, "bots have nothing to play");
        assertThat(CommandRun.of("test", module).status()).isZero();
    }

    @Test
    void theBarSaysHowLongIsLeft() {
        assertThat(RunProgress.bar(1_000, 3_000, 90))
                .isEqualTo("[##########--------------------] 1,000 of 3,000 games, about 3 min left");
    }
}
