package liege.cli;

import com.fasterxml.jackson.core.JacksonException;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import liege.engine.Refusal;
import liege.lab.BotKind;
import liege.lab.study.BotTuning;
import liege.lab.study.PreparedPlan;
import liege.lab.study.Shard;
import liege.lab.study.StudyPlan;
import liege.lab.study.TunedWeights;
import liege.load.Loaded;
import liege.yaml.SafeWrite;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "tune", description = "Has the bot learn a module by playing itself, and stores its weights there.")
@SuppressWarnings("NullAway.Init")
final class TuneCommand implements Callable<Integer> {
    /** What a shard prints. */
    record Trained(String digest, Map<String, Integer> weights) {}

    @Mixin
    GameOptions game;

    @Mixin
    BatchOptions batch;

    @Option(names = "--seed", paramLabel = "N", description = "Fixes every game; 0 by default.")
    long seed;

    @Option(
            names = "--thorough",
            description = "Plays with the bot search, and not with quick, which takes an eighth of the time.")
    boolean thorough;

    @Option(
            names = "--shard",
            paramLabel = "I/N",
            description = "Trains on one of N shares of the games, and prints the weights for --from.")
    @Nullable
    String shard;

    @Option(
            names = "--from",
            arity = "1..*",
            paramLabel = "FILE",
            description = "Joins what shards printed, and plays the games to measure the result.")
    List<Path> shards = List.of();

    @Override
    public Integer call() throws IOException, Refusal, InterruptedException {
        batch.check(game);
        game.require(shard == null || shards.isEmpty(), "--shard and --from are two steps; give one of them");
        game.require(
                shard != null || Files.isDirectory(game.module),
                "the weights are stored in the module, so name its folder, and not a packed file");
        Shard share = BatchOptions.shard(shard, game);
        PrintWriter out = game.spec.commandLine().getOut();
        Loaded loaded =
                GameOptions.playable(game.module, game.spec.commandLine().getErr());
        PreparedPlan plan = PreparedPlan.of(
                        loaded,
                        new StudyPlan(game.module.toString(), game.scenario, game.options, Map.of(), seed, List.of()))
                .playable();
        TunedWeights.requireRoom(loaded.module());
        try (RunProgress watch = new RunProgress(game.spec.commandLine().getErr())) {
            BotTuning tuning =
                    new BotTuning(plan, thorough ? BotKind.SEARCH : BotKind.QUICK, batch.threads, watch.progress);
            if (shard != null) {
                Trained trained = new Trained(plan.digest(), tuning.train(batch.games, share));
                watch.finish();
                out.println(new ObjectMapper().writeValueAsString(trained));
                return 0;
            }
            TunedWeights tuned =
                    shards.isEmpty() ? tuning.run(batch.games) : tuning.measure(tuning.mean(read(plan)), batch.games);
            watch.finish();
            out.println(tuned.gain());
            if (tuned.areWorthKeeping()) {
                Path file = game.module.resolve(TunedWeights.FILE);
                Files.createDirectories(game.module.resolve("rules"));
                SafeWrite.file(file, tuned.yaml().getBytes(StandardCharsets.UTF_8));
                out.println("Wrote " + file + ".");
            } else {
                out.println("That is no gain, so the module is left as it was. More games may find one.");
            }
            out.flush();
            return 0;
        }
    }

    private List<Map<String, Integer>> read(PreparedPlan plan) throws IOException, Refusal {
        List<Map<String, Integer>> all = new ArrayList<>();
        for (Path file : shards) {
            Trained trained;
            try {
                trained = new ObjectMapper().readValue(Files.readAllBytes(file), Trained.class);
            } catch (JacksonException damaged) {
                throw new Refusal(file + " is not what \"liege tune --shard\" prints");
            }
            if (!plan.digest().equals(trained.digest())
                    || trained.weights() == null
                    || trained.weights().containsValue(null)) {
                throw new Refusal(file + " was trained on another module, scenario or release of Liege");
            }
            all.add(trained.weights());
        }
        return all;
    }
}
