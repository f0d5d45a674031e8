package liege.lab;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.TreeMap;
import liege.Games;
import liege.engine.BotMind;
import liege.engine.Game;
import liege.engine.ImaginedGame;
import liege.engine.Refusal;
import liege.engine.Rules;
import liege.engine.Seed;
import liege.engine.View;
import liege.lab.study.Estimate;
import liege.model.Seat;

/**
 * Has the search bot play every seat of La Úlcera, and reads the logs for hopeless attacks, idle events and sieges. The
 * arguments are the scenario, the games, the first seed and the budget.
 */
public final class ConductBenchmark {
    /** An attack's chance is its share of so many battles, with other cards and dice and random choices. */
    private static final int BATTLES = 200;

    private final SplittableRandom random = new SplittableRandom(1);
    private final Map<String, Integer> counts = new TreeMap<>();

    public static void main(String[] args) throws Refusal {
        Rules rules = Games.sample("ulcera");
        ConductBenchmark study = new ConductBenchmark();
        int games = Integer.parseInt(args[1]);
        for (int game = 0; game < games; game++) {
            long seed = Long.parseLong(args[2]) + game;
            study.follow(
                    rules.start(args[0], Map.of(), Seed.of(seed)),
                    new SearchBot(new SplittableRandom(seed), Long.parseLong(args[3])));
        }
        study.counts.forEach((what, count) -> System.out.println(what + ": " + count));
        study.print("hopeless attacks", study.counts.get("attacks"));
        study.print("idle events", study.counts.get("events"));
        study.print("games in which a siege took a fortress", games);
    }

    private void print(String what, int outOf) {
        Estimate share = Estimate.share(counts.getOrDefault(what, 0), outOf);
        System.out.printf(
                Locale.ROOT,
                "%s: %.2f%% (%.2f to %.2f)%n",
                what,
                100.0 * counts.getOrDefault(what, 0) / outOf,
                100 * share.low(),
                100 * share.high());
    }

    private void count(String what) {
        counts.merge(what, 1, Integer::sum);
    }

    private void follow(Game game, Bot bot) throws Refusal {
        boolean taken = false;
        boolean intercepted = false;
        int ordered = 0;
        int read = 0;
        while (game.result() == null) {
            String seat = game.toAct().get(0);
            String action = bot.choose(game, seat);
            if (action.startsWith("march") || action.startsWith("sally")) {
                ordered = game.length();
                intercepted = false;
            }
            game.apply(seat, action);
            List<View.Line> log = game.view(null).log();
            List<View.Line> lines = log.subList(read, log.size());
            read = log.size();
            boolean pressed = false;
            for (View.Line line : lines) {
                intercepted |= line.text().contains(" intercepts from ");
                pressed |= line.text().contains(" presses the siege of ");
                if (line.text().startsWith("The fortress of") && line.text().endsWith(" falls")) {
                    count(pressed ? "fortresses taken by a siege roll" : "fortresses taken by an event");
                    taken |= pressed;
                } else if (line.text().startsWith("Battle at")) {
                    // A force that is intercepted on its way has not chosen that battle.
                    count(intercepted ? "interceptions" : "attacks");
                    if (!intercepted && isHopeless(game, game.at(ordered), line)) {
                        count("hopeless attacks");
                    }
                }
            }
        }
        readEvents(game.view(null).log());
        if (taken) {
            count("games in which a siege took a fortress");
        }
        game.result().winners().forEach(winner -> count("wins of " + winner));
    }

    /** An event has done nothing if the log goes straight on to something else, or only says that nothing came of it. */
    private void readEvents(List<View.Line> lines) {
        List<View.Line> log = lines.stream()
                .filter(line -> !line.text().equals("Nothing comes of it"))
                .toList();
        for (int at = 0; at + 1 < log.size(); at++) {
            View.Line next = log.get(at + 1);
            if (log.get(at).text().contains(" plays the event ")) {
                count("events");
                if (next.text().contains(" draws battle cards")
                        || next.text().contains(" plays the event ")
                        || (log.get(at).detail().heading()
                                && next.detail().depth() <= log.get(at).detail().depth())) {
                    count("idle events");
                    System.out.println("Idle: " + log.get(at).text());
                }
            }
        }
    }

    /** The attacker has won if the defender is gone, or if it stays in a space that it has just entered. */
    private boolean isHopeless(Game game, Game before, View.Line battle) throws Refusal {
        List<String> seats = game.module().seats().stream().map(Seat::id).toList();
        String[] sides = battle.text().toLowerCase(Locale.ROOT).split(": | attacks ");
        int attacker = seats.indexOf(sides[1]);
        int defender = seats.indexOf(sides[2]);
        String field = battle.spaces().get(0);
        boolean entered = !new BotMind(before.playout(), attacker, random)
                .guessWell()
                .spacesOf(attacker)
                .contains(field);
        BotMind mind = new BotMind(game.playout(), attacker, random);
        int won = 0;
        for (int fought = 0; fought < BATTLES && 10 * won < BATTLES; fought++) {
            ImaginedGame fight = mind.guessWell();
            new PositionEvaluator(mind, fight, attacker, Long.MAX_VALUE, random).settle(fight);
            boolean stays = fight.spacesOf(attacker).contains(field);
            won += stays && (entered || !fight.spacesOf(defender).contains(field)) ? 1 : 0;
        }
        return 10 * won < BATTLES;
    }
}
