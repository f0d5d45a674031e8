package liege.cli;

import java.io.IOException;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.Callable;
import liege.engine.Refusal;
import liege.lab.study.PreparedPlan;
import liege.lab.study.Shard;
import liege.lab.study.ShardFile;
import liege.lab.study.Study;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParentCommand;

@Command(name = "simulate", description = "Has bots play many games, and counts the results.")
@SuppressWarnings("NullAway.Init")
final class SimulateCommand implements Callable<Integer> {
    @ParentCommand
    Liege liege;

    @Mixin
    BotOptions choice;

    @Mixin
    BatchOptions batch;

    @Mixin
    ReportOptions results;

    @Option(
            names = "--shard",
            paramLabel = "I/N",
            description = "Plays one of N shares of the games, for merge to join.")
    @Nullable
    String shard;

    @Option(names = "--counts-only", description = "Leaves out of a shard what a report needs, which is faster.")
    boolean countsOnly;

    @Override
    public Integer call() throws IOException, Refusal, InterruptedException {
        batch.check(choice.game);
        Shard share = BatchOptions.shard(shard, choice.game);
        choice.game.require(
                share.count() == 1 || results.report == null,
                "a report needs all the games; write each shard with --json, and give them to: liege merge --report");
        results.check(liege.screen());
        PreparedPlan trial = choice.trial();
        boolean forMerging = shard != null && results.json;
        boolean detailed = results.report != null || (forMerging && !countsOnly);
        try (RunProgress watch = new RunProgress(choice.game.spec.commandLine().getErr())) {
            Study study = Study.of(trial, batch.games, share, detailed, batch.threads, watch.progress);
            watch.finish();
            results.print(
                    study,
                    forMerging
                            ? new TreeMap<>(ShardFile.of(trial, batch.games, share, study, detailed)
                                    .keys())
                            : Map.of());
            results.write(trial, study);
            return study.counts().failed() == 0 ? 0 : 1;
        }
    }
}
