package liege.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import liege.Games;
import liege.load.Loaded;
import liege.model.Module;
import liege.model.Scenario;
import liege.model.Seat;
import liege.model.Zone;
import liege.vassal.VassalImport;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Imports real modules, plays the steps that VASSAL was traced through, and counts those that come out the same.
 * {@code -Dwhy} prints each disagreement, {@code -Donly=NAME} takes one module, and {@code -Droll} lets the dice fall freely.
 */
class VassalTracesTest {
    private static final Path SHARED = Games.ROOT.resolve("../shared/vassal").normalize();
    private static final double WANTED = 0.97;
    private static final double WANTED_OF_OTHERS = 0.90;
    private static final boolean WHY = System.getProperty("why") != null;

    /** Among other tests it plays only some small modules. */
    private static final boolean ALL =
            Stream.of("traces", "only", "all").anyMatch(name -> System.getProperty(name) != null)
                    || System.getProperty("test", "").contains("VassalTraces");

    private static final Set<String> QUICK = Set.of("hex-template", "vive-lempereur");

    private record Opened(Game game, String seat, TracedTable table) {}

    @Test
    void importedModulesDoWhatVassalDoes(@TempDir Path scratch) throws IOException {
        String given = System.getProperty("traces");
        Path folder = given == null ? SHARED.resolve("traces") : Games.ROOT.resolve(given);
        assumeTrue(given != null || Files.isDirectory(folder), "there is no " + folder);
        List<Double> shares = new ArrayList<>();
        try (Stream<Path> files = Files.list(folder)) {
            for (Path file : files.filter(each -> each.toString().endsWith(System.getProperty("only", "") + ".jsonl"))
                    .sorted()
                    .toList()) {
                String name = file.getFileName().toString().replaceFirst("\\.jsonl$", "");
                if (!ALL && !QUICK.contains(name)) {
                    continue;
                }
                Path beside = folder.resolve(name + ".vmod");
                shares.add(share(
                        name,
                        file,
                        Files.exists(beside)
                                ? beside
                                : folder.resolveSibling("modules").resolve(name + ".vmod"),
                        scratch.resolve(name)));
            }
        }
        double mean = shares.stream().mapToDouble(share -> share).average().orElse(0);
        System.out.printf("mean: %.1f%%%n", 100 * mean);
        assertThat(mean).isGreaterThanOrEqualTo(given == null ? WANTED : WANTED_OF_OTHERS);
    }

    private static double share(String name, Path traces, Path vmod, Path out) throws IOException {
        ObjectMapper json = new ObjectMapper();
        List<JsonNode> lines = new ArrayList<>();
        for (String line : Files.readAllLines(traces)) {
            lines.add(json.readTree(Normalizer.normalize(line, Normalizer.Form.NFC)));
        }
        Set<String> dynamic = new HashSet<>();
        lines.forEach(line ->
                line.findValues("props").forEach(props -> props.fieldNames().forEachRemaining(dynamic::add)));
        int steps = lines.stream().mapToInt(line -> line.path("steps").size()).sum();
        int agreeing = 0;
        try {
            VassalImport.convert(vmod, out, share -> {});
            Loaded loaded = Loaded.from(out);
            Rules rules = loaded.rules()
                    .orElseThrow(() -> new IOException(
                            loaded.problems().stream().limit(5).toList().toString()));
            Map<Integer, Opened> starts = new HashMap<>();
            for (JsonNode line : lines) {
                Opened start = starts.get(line.path("start").asInt());
                if (!line.has("case")) {
                    open(name, rules, line, dynamic)
                            .forEach(opened -> starts.put(line.path("start").asInt(), opened));
                } else if (start != null) {
                    agreeing += agreeing(
                            name, line, new TracedCase(start.game().at(0), start.seat(), start.table(), dynamic));
                }
            }
        } catch (IOException unplayable) {
            System.out.println(name + " cannot be played: " + unplayable.getMessage());
        }
        System.out.println(name + ": " + agreeing + " of " + steps + " agree");
        return (double) agreeing / Math.max(1, steps);
    }

    private static int agreeing(String name, JsonNode line, TracedCase playing) {
        int agreeing = 0;
        for (JsonNode step : line.path("steps")) {
            try {
                playing.play(step);
                agreeing++;
            } catch (TracedCase.Disagreement found) {
                if (WHY) {
                    System.out.printf(
                            "  %s case %s step %d of %d, %s %s %s: %s%n",
                            name,
                            line.path("case"),
                            agreeing + 1,
                            line.path("steps").size(),
                            step.path("do").asText(),
                            step.path("command").asText(),
                            step.path(step.has("piece") ? "piece" : "slot"),
                            found.getMessage());
                }
                break;
            }
        }
        return agreeing;
    }

    /** None if the game cannot be started. The traced player is called Player, where here a player goes by the seat's name. */
    private static List<Opened> open(String name, Rules rules, JsonNode start, Set<String> dynamic) {
        Module module = rules.module();
        String seat = module.seats().stream()
                .filter(each -> each.name().equals(start.path("side").asText().strip()))
                .map(Seat::id)
                .findFirst()
                .orElse(module.seats().get(0).id());
        String scenario = module.scenarios().stream()
                .filter(each -> isStart(module, each, start))
                .map(Scenario::id)
                .min(Comparator.comparing(String::length))
                .orElse("");
        try {
            Game game = rules.start(scenario, Map.of(), Seed.of(1));
            State state = game.now().state;
            state.felt().values.put("PlayerName", "Player");
            state.felt().changedSeats = module.table().isOptional(seat) ? 1 << state.catalog.seat(seat) : 0;
            // No traced step rolled. Where a hotkey rolls in play, the trace has the 1 that a die shows before its
            // first roll.
            state.fixed = System.getProperty("roll") == null
                    ? new FixedChance(Collections.nCopies(1000, 1), List.of())
                    : null;
            Opened opened = new Opened(game, seat, new TracedTable(game, seat));
            if (WHY) {
                List<String> unlike = new TracedCase(game, seat, opened.table(), dynamic).unlike(start);
                unlike.stream()
                        .limit(3)
                        .forEach(text ->
                                System.out.println("  " + name + " start, one of " + unlike.size() + ": " + text));
            }
            return List.of(opened);
        } catch (Refusal refusal) {
            System.out.println(name + " cannot be started: " + refusal.getMessage());
            return List.of();
        }
    }

    private static boolean isStart(Module module, Scenario scenario, JsonNode start) {
        if (start.has("setup")) {
            return scenario.name().equals(start.path("setup").asText().strip().replaceAll("\\s+", " "));
        }
        Module under = module.under(scenario);
        return scenario.id().startsWith("new-game")
                && start.path("boards").properties().stream()
                        .allMatch(chosen -> under.mapsInPlay().stream()
                                .filter(map -> map.name().equals(chosen.getKey()))
                                .flatMap(map -> under.table().mat(map.id()).stream())
                                .allMatch(mat -> mat.boards().stream()
                                        .map(Zone::name)
                                        .toList()
                                        .containsAll(TracedCase.items(chosen.getValue())
                                                .map(JsonNode::asText)
                                                .toList())));
    }
}
