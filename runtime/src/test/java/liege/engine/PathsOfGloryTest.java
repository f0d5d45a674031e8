package liege.engine;

import static liege.engine.PathsOfGloryFiles.JSON;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import liege.Games;
import liege.check.Examples;
import liege.check.ModuleReader;
import liege.lab.Bot;
import liege.load.Loaded;
import liege.model.Example;
import liege.yaml.ModuleFiles;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** A published wargame, said in YAML alone, against the answers of an independent referee. */
class PathsOfGloryTest {
    private static final int POSITIONS_A_MODULE = 50;

    @BeforeAll
    static void needsTheGamesTables() {
        assumeTrue(Files.isDirectory(PathsOfGloryFiles.SHARED), "../shared/paths-of-glory is absent");
    }

    private static List<JsonNode> situations() throws IOException {
        String given = System.getProperty("situations");
        Path file = given == null ? PathsOfGloryFiles.SHARED.resolve("situations.jsonl") : Games.ROOT.resolve(given);
        return JSON.readerFor(JsonNode.class)
                .<JsonNode>readValues(file.toFile())
                .readAll();
    }

    @Test
    void agreesWithAnIndependentReferee() throws Exception {
        List<JsonNode> situations = situations();
        Map<String, int[]> counts = new LinkedHashMap<>();
        List<String> differences = new ArrayList<>();
        for (int first = 0; first < situations.size(); first += POSITIONS_A_MODULE) {
            compare(
                    situations.subList(first, Math.min(situations.size(), first + POSITIONS_A_MODULE)),
                    counts,
                    differences);
        }
        counts.forEach((kind, count) -> System.out.println(kind + ": " + count[0] + " of " + count[1] + " agree"));
        assertThat(counts).isNotEmpty();
        assertThat(differences.stream().limit(20)).isEmpty();
    }

    private static void compare(List<JsonNode> situations, Map<String, int[]> counts, List<String> differences)
            throws IOException, Refusal {
        PathsOfGloryFiles module = new PathsOfGloryFiles();
        module.files.put(
                "rules/questions.rules", Files.readAllBytes(PathsOfGloryFiles.RESOURCES.resolve("questions.rules")));
        ObjectNode positions = JSON.createObjectNode();
        for (JsonNode situation : situations) {
            ObjectNode example = module.scenario(situation.get("id").asText(), situation.get("position"));
            example.putArray("steps").add("cp wait");
            positions.withArrayProperty("examples").add(example);
        }
        module.add("examples/positions.yaml", positions);
        Rules rules = Games.rules(Loaded.from(ModuleFiles.of(module.files)));
        Examples read = ModuleReader.examples(ModuleFiles.of(module.files));
        assertThat(read.problems()).isEmpty();
        List<Example> examples = read.examples();
        ExampleGames games = new ExampleGames(rules);
        for (int n = 0; n < situations.size(); n++) {
            JsonNode situation = situations.get(n);
            Example position = examples.get(n);
            PathsOfGloryQuestions asked =
                    new PathsOfGloryQuestions(games, position, situation.at("/position/units"), module.sides);
            for (JsonNode question : situation.get("questions")) {
                int[] count = counts.computeIfAbsent(question.get("kind").asText(), kind -> new int[2]);
                count[1]++;
                Object answer;
                try {
                    answer = asked.answer(question);
                } catch (Refusal | RuntimeException failure) {
                    answer = failure;
                }
                if (question.get("answer").equals(answer)) {
                    count[0]++;
                } else {
                    differences.add(position.name() + " " + question + " but Liege says " + answer);
                }
            }
        }
    }

    @Test
    void botsPlayItFromAPositionToTheEndOfATurnWithNoRulesFile() throws Exception {
        PathsOfGloryFiles module = new PathsOfGloryFiles();
        module.add(
                "scenarios/main.yaml",
                module.scenario("A position", situations().get(0).get("position")));
        assertThat(module.files.keySet()).allMatch(path -> path.endsWith(".yaml"));
        Loaded loaded = Loaded.from(ModuleFiles.of(module.files));
        assertThat(loaded.problems()).allMatch(problem -> problem.message().startsWith("nobody can reach"));
        List<String> log = new ArrayList<>();
        for (int seed = 1; seed <= 6; seed++) {
            Game game = Games.rules(loaded).start(null, Map.of(), Seed.of(seed));
            Random random = new Random(seed);
            Bot bot = seed == 1
                    ? Bot.simple(random)
                    : (at, seat) ->
                            at.choices(seat).get(random.nextInt(at.choices(seat).size()));
            while (game.result() == null) {
                String seat = game.toAct().get(0);
                game.apply(seat, bot.choose(game, seat));
            }
            assertThat(game.result().reason()).isEqualTo("time has run out");
            log.addAll(Games.log(game, "cp"));
        }
        assertThat(log).anyMatch(line -> line.contains(" moves ")).anyMatch(line -> line.contains(" fires with "));
    }
}
