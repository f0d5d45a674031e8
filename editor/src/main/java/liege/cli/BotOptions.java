package liege.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import liege.engine.Refusal;
import liege.lab.BotKind;
import liege.lab.study.PreparedPlan;
import liege.lab.study.StudyPlan;
import liege.load.Loaded;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;

/** The arguments that fix a series of bots' games. */
@SuppressWarnings("NullAway.Init")
final class BotOptions {
    @Mixin
    GameOptions game;

    @Option(
            names = "--set",
            paramLabel = "PACK.SETTING=VALUE",
            description = "Changes a pack's setting for these games.")
    Map<String, String> settings = new LinkedHashMap<>();

    @Option(names = "--seed", paramLabel = "N", description = "Fixes every game; 0 by default.")
    long seed;

    @Option(
            names = "--bots",
            split = ",",
            paramLabel = "BOT",
            description = "One bot a seat, in seat order: random, which is the default, search, or quick.")
    List<String> bots = List.of();

    StudyPlan plan() {
        bots.forEach(bot ->
                game.require(BotKind.named(bot).isPresent(), FailureMessages.unknown("bot", bot, BotKind.ids())));
        return new StudyPlan(game.module.toString(), game.scenario, game.options, settings, seed, bots);
    }

    Loaded load(Path module) throws IOException {
        return GameOptions.playable(module, game.spec.commandLine().getErr());
    }

    PreparedPlan trial() throws IOException, Refusal {
        StudyPlan plan = plan();
        return trial(load(game.module), plan);
    }

    /** A plan that does not fit the module makes a wrong call. */
    PreparedPlan trial(Loaded loaded, StudyPlan plan) throws Refusal {
        int seats = loaded.module().seats().size();
        game.require(
                bots.isEmpty() || bots.size() == seats,
                "--bots must name " + ModuleSummary.count(seats, "bot") + ", one for each seat");
        PreparedPlan trial;
        try {
            trial = PreparedPlan.of(loaded, plan);
        } catch (Refusal refusal) {
            throw wrong(refusal);
        }
        return trial.playable();
    }

    ParameterException wrong(Refusal refusal) {
        return new ParameterException(game.spec.commandLine(), refusal.reason());
    }
}
