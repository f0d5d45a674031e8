package liege.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import liege.engine.Refusal;
import liege.lab.study.PreparedPlan;
import liege.lab.study.ShardFile;
import liege.lab.study.ShardMerge;
import liege.lab.study.StudyPlan;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParentCommand;

@Command(name = "merge", description = "Joins the shards of a simulation into the result of one run.")
@SuppressWarnings("NullAway.Init")
final class MergeCommand implements Callable<Integer> {
    @ParentCommand
    Liege liege;

    @Parameters(paramLabel = "FILE.json", arity = "1..*", description = "What each shard printed with --json.")
    List<Path> files;

    @Mixin
    ReportOptions results;

    @Option(
            names = "--module",
            paramLabel = "MODULE",
            description = "The module for the report, if it is not where the shards had it.")
    @Nullable
    Path module;

    @Override
    public Integer call() throws IOException, Refusal {
        results.check(liege.screen());
        ShardMerge merge = ShardMerge.of(files);
        if (results.report != null) {
            if (merge.lacking().isPresent()) {
                throw new IOException(
                        merge.lacking().get() + " was played with --counts-only, so it has nothing for a report");
            }
            results.write(trial(merge.first()), merge.study());
        }
        results.print(merge.study(), Map.of());
        return merge.study().counts().failed() == 0 ? 0 : 1;
    }

    private PreparedPlan trial(ShardFile first) throws IOException, Refusal {
        StudyPlan plan = module == null ? first.plan() : first.plan().at(module.toString());
        List<String> places = Stream.of(plan.module(), module == null ? first.folder() : plan.module())
                .distinct()
                .filter(place -> Files.exists(Path.of(place)))
                .toList();
        for (String place : places) {
            PreparedPlan trial = PreparedPlan.of(
                    GameOptions.playable(
                            Path.of(place), results.spec.commandLine().getErr()),
                    plan);
            if (trial.digest().equals(first.digest())) {
                return trial;
            }
        }
        throw new IOException(
                places.isEmpty()
                        ? "a report needs the module, which is not at " + plan.module()
                                + "; say where it is with --module"
                        : places.get(0) + ", or Liege, has changed since the shards were played;"
                                + " give the module as it was with --module");
    }
}
