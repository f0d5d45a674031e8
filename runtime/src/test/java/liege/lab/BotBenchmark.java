package liege.lab;

import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.regex.Pattern;
import liege.Games;
import liege.engine.Playout;
import liege.engine.Refusal;
import liege.engine.Rules;
import liege.engine.Seed;
import liege.lab.released.ReleasedSearch;
import liege.lab.study.Estimate;
import liege.load.Loaded;
import liege.load.Templates;
import liege.model.Problem;

/**
 * Plays the search bot against that of 44d0f0d, or against random seats. It takes the first seat in every other game, and
 * all the rest in the others. The arguments are a sample or a template, a scenario, "released" or "random", the games,
 * the first seed, the steps of each bot, and any options as KEY=VALUE.
 */
public final class BotBenchmark {
    private static final Path PACKS = Games.ROOT.resolve("runtime/src/main/resources/liege/engine/packs");
    private static final Pattern WORTH =
            Pattern.compile("(?m)^on bot_(?:worth|keeps_back|prepares|suspects)\\(.*\\n(?:[ \\t].*\\n)*");

    private final Rules rules;
    private final Rules released;
    private final String scenario;
    private final Map<String, String> options = new HashMap<>();
    private final long[] steps;
    private final boolean atRandom;

    /** The processor time of this version's bot and of its opponent, in nanoseconds. */
    private final long[] time = new long[2];

    private BotBenchmark(String[] args) throws IOException {
        Loaded loaded = Loaded.from(folder(args[0]));
        rules = Games.rules(loaded);
        atRandom = args[2].equals("random");
        released = atRandom ? rules : withReleasedAdvice(loaded);
        scenario = args[1];
        steps = new long[] {Long.parseLong(args[5]), Long.parseLong(args[6])};
        for (String option : List.of(args).subList(7, args.length)) {
            options.put(option.split("=")[0], option.split("=")[1]);
        }
    }

    private static Path folder(String name) throws IOException {
        if (!Templates.names().contains(name)) {
            return Games.ROOT.resolve("samples").resolve(name);
        }
        Path folder = Files.createTempDirectory("liege-bot").resolve(name);
        Templates.create(name, folder);
        return folder;
    }

    /** The same game, but that the packs advise the bot as they did. */
    static Rules withReleasedAdvice(Loaded loaded) throws IOException {
        Map<String, String> sources = new HashMap<>();
        for (String pack : Rules.packs()) {
            sources.put(
                    pack,
                    WORTH.matcher(Files.readString(PACKS.resolve(pack + ".rules")))
                            .replaceAll(""));
        }
        String[] parts = Files.readString(Games.ROOT.resolve("runtime/src/test/resources/released-bot.rules"))
                .split("# pack: ");
        for (String part : List.of(parts).subList(1, parts.length)) {
            sources.merge(part.substring(0, part.indexOf('\n')), part.substring(part.indexOf('\n')), String::concat);
        }
        List<Problem> problems = new ArrayList<>();
        return Rules.compile(loaded.module(), loaded.files(), sources, problems)
                .orElseThrow(() -> new IllegalStateException(problems.toString()));
    }

    public static void main(String[] args) throws Exception {
        BotBenchmark match = new BotBenchmark(args);
        int games = Integer.parseInt(args[3]);
        int[] halves = new int[2];
        for (int game = 0; game < games; game++) {
            halves[game % 2] += match.play(Long.parseLong(args[4]) + game / 2, game % 2 == 0);
        }
        // A draw is half a win, and the interval is that of so many wins.
        Estimate score = Estimate.share((halves[0] + halves[1]) / 2, games);
        System.out.printf(
                Locale.ROOT,
                "%s: %.0f%% (%.0f to %.0f) of %d games; %.0f%% as the first seat and %.0f%% as the rest; %.2f s a game against %.2f s%n",
                args[0],
                50.0 * (halves[0] + halves[1]) / games,
                100 * score.low(),
                100 * score.high(),
                games,
                100.0 * halves[0] / games,
                100.0 * halves[1] / games,
                match.time[0] / 1e9 / games,
                match.time[1] / 1e9 / games);
    }

    /** Gives 2 for a win and 1 for a draw. Each bot thinks on a game under its own rules, and the two keep in step. */
    private int play(long seed, boolean first) throws Refusal {
        Playout ours = rules.playout(scenario, options, Seed.of(seed));
        Playout theirs = released.playout(scenario, options, Seed.of(seed));
        SplittableRandom random = new SplittableRandom(seed);
        SearchBot bot = new SearchBot(random.split(), steps[0]);
        for (int seat = ours.seat(); seat >= 0; seat = ours.seat()) {
            boolean own = (seat == 0) == first;
            long start = ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime();
            int decision = own
                    ? bot.choose(ours, seat)
                    : atRandom || ours.count(seat) == 1
                            ? random.nextInt(ours.count(seat))
                            : new ReleasedSearch(theirs, seat, random.split()).best(steps[1]);
            time[own ? 0 : 1] += ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime() - start;
            ours.take(seat, decision);
            theirs.take(seat, decision);
        }
        return ours.result().winners().isEmpty() ? 1 : ours.won(0) == first ? 2 : 0;
    }
}
