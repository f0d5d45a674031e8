package liege.lab;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import liege.Games;
import liege.check.ModuleReader;
import liege.load.Loaded;
import liege.yaml.ModuleFiles;
import org.junit.jupiter.api.Test;

/** The wargame tutorial, and the sample that it walks through. */
class WargameTutorialTest {
    private static final String WALLS = """
            examples:
              - name: An army stops at Carlisle and besieges it with a later card
                setup: {glasgow: camerons}
                rolls: 6
                steps:
                  - do: [jacobites operate-without-card, jacobites activate camerons, jacobites march carlisle]
                    expect: {variables: {control: {carlisle: government}}}
                  - do: [government operate-without-card, government done]
                  - do: [jacobites operate-without-card, jacobites activate camerons, jacobites besiege carlisle]
                expect: {variables: {control: {carlisle: jacobites}}}
            """;

    private final ModuleFiles sample = ModuleFiles.open(Games.ROOT.resolve("samples/forty-five"));
    private final String page = Files.readString(Games.ROOT.resolve("docs/wargame-tutorial.md"));

    WargameTutorialTest() throws IOException {}

    /** Each block of that language: the file that its first line names, and then the rest. */
    private List<MatchResult> blocks(String language) {
        return Pattern.compile("(?ms)^```" + language + "\\n# (\\S+)\\n(.*?)^```")
                .matcher(page)
                .results()
                .toList();
    }

    private static String lines(String diff, String sign) {
        return diff.lines()
                .filter(line -> line.startsWith(sign))
                .map(line -> line.substring(1) + "\n")
                .collect(joining());
    }

    @Test
    void everyExcerptIsTheSamplesOwn() throws IOException {
        assertThat(blocks("yaml")).isNotEmpty().hasSize(page.split("```yaml", -1).length - 1);
        for (MatchResult block : blocks("yaml")) {
            assertThat(new String(sample.read(block.group(1)), UTF_8)).contains(block.group(2));
        }
    }

    @Test
    void theSampleHasNoRulesFileAndBothSeatsWinIt() throws Exception {
        assertThat(sample.paths()).noneMatch(path -> path.endsWith(".rules"));
        SimulationResult tally =
                new Simulation(Games.rules(Loaded.from(sample)), "rising", Map.of(), 1).run(100, 1, played -> {});
        assertThat(tally.failures()).isEmpty();
        assertThat(tally.draws()).isZero();
        assertThat(tally.wins())
                .hasSize(2)
                .allSatisfy((seat, wins) -> assertThat(wins).isGreaterThan(5));
    }

    @Test
    void itsChangesGiveCarlisleASiege() throws IOException {
        ModuleFiles changed = sample.with(Map.of("examples/rules.yaml", WALLS.getBytes(UTF_8)));
        for (MatchResult block : blocks("diff")) {
            String text = new String(changed.read(block.group(1)), UTF_8)
                    .replace(lines(block.group(2), "-"), lines(block.group(2), "+"));
            changed = changed.with(Map.of(block.group(1), text.getBytes(UTF_8)));
        }
        Loaded loaded = Loaded.from(changed);
        assertThat(loaded.problems()).isEmpty();
        assertThat(ModuleReader.examples(changed).examples())
                .singleElement()
                .satisfies(example -> assertThat(new ExampleRunner(Games.rules(loaded)).run(example))
                        .isEmpty());
    }
}
