package liege.lab.study;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import liege.engine.Game;
import liege.engine.Playout;
import liege.engine.RandomSource;
import liege.engine.Refusal;
import liege.engine.Result;
import liege.engine.Rules;
import liege.engine.Seed;
import liege.engine.TracedPlayout;
import liege.lab.BotKind;
import liege.lab.SimulatedSeat;
import liege.load.Loaded;
import liege.model.Seat;
import org.apache.commons.codec.digest.DigestUtils;
import org.jspecify.annotations.Nullable;

/**
 * A plan, ready to play. Each game's chance and choices follow from the seed and its number alone, so nothing depends on
 * how the games are shared out, and any can be played again. Threads may share it.
 */
public final class PreparedPlan {
    public static final String NO_GAME = "this module has no rules that run a game, so bots have nothing to play;"
            + " switch on a pack such as turns, or write \"def game():\" in a rules file";

    static final String ONLY_OPEN = "a seat has only open actions, which a bot cannot take";

    /** A game this long is taken never to end. */
    private static final int MOST_DECISIONS = 1_000_000;

    /** A game is opened no further than this. */
    private static final int MOST_REPLAYED = 50_000;

    /** A game in play, and whatever watches it. */
    interface Table {
        Playout playout();

        default void take(int seat, int decision) throws Refusal {
            playout().take(seat, decision);
        }
    }

    /** Starts a game. */
    interface Dealer {
        Table deal(Seed seed) throws Refusal;
    }

    private final Rules rules;
    private final StudyPlan plan;
    private final List<BotKind> bots = new ArrayList<>();
    private @Nullable TracedPlayout probe;

    /** The rules must have the plan's settings already. */
    public PreparedPlan(Rules rules, StudyPlan plan) throws Refusal {
        rules.require(plan.scenario(), plan.options());
        int seats = rules.module().seats().size();
        List<String> named = plan.bots().isEmpty() ? Collections.nCopies(seats, "random") : plan.bots();
        for (String bot : named) {
            bots.add(BotKind.named(bot).orElseThrow(() -> new Refusal("no bot \"" + bot + "\"")));
        }
        if (bots.size() != seats) {
            throw new Refusal("name " + seats + (seats == 1 ? " bot" : " bots") + ", one for each seat");
        }
        this.rules = rules;
        this.plan = new StudyPlan(plan.module(), plan.scenario(), plan.options(), plan.settings(), plan.seed(), named);
    }

    /** Refuses a plan that does not fit the module, which must be free of errors. */
    public static PreparedPlan of(Loaded loaded, StudyPlan plan) throws Refusal {
        loaded.rules().orElseThrow().require(plan.scenario(), plan.options());
        return new PreparedPlan(PackOverrides.changed(loaded, plan).rules().orElseThrow(), plan);
    }

    /** Refuses a module that has only the free table. */
    public PreparedPlan playable() throws Refusal {
        if (!TracedPlayout.hasGame(rules, plan.scenario(), plan.options())) {
            throw new Refusal(NO_GAME);
        }
        return this;
    }

    public Rules rules() {
        return rules;
    }

    /** It names every seat's bot. */
    public StudyPlan plan() {
        return plan;
    }

    public List<String> seats() {
        return rules.module().seats().stream().map(Seat::id).toList();
    }

    public String scenario() {
        return Objects.requireNonNullElse(
                plan.scenario(), rules.module().scenarios().get(0).id());
    }

    /** Compiled when first wanted, which without a report is never. */
    public synchronized TracedPlayout probe() throws Refusal {
        if (probe == null) {
            probe = new TracedPlayout(rules, plan.scenario(), plan.options());
        }
        return probe;
    }

    /** Differs if the module's text, its packs, the options or Liege's version do. */
    public String digest() throws Refusal {
        return DigestUtils.sha256Hex(PreparedPlan.class.getPackage().getImplementationVersion() + "\n"
                + String.join("\0", TracedPlayout.basis(rules, plan.scenario(), plan.options())));
    }

    Seed seed(int game) {
        return new Seed(game, plan.seed());
    }

    /** Empty if it was stopped first. */
    public Optional<GameOutcome> play(int game, Progress progress) {
        return play(game, progress, this::deal);
    }

    private Table deal(Seed seed) throws Refusal {
        Playout playout = rules.playout(plan.scenario(), plan.options(), seed);
        return () -> playout;
    }

    Optional<GameOutcome> play(int game, Progress progress, Dealer dealer) {
        return play(game, progress, dealer, MOST_DECISIONS);
    }

    Optional<GameOutcome> play(int game, Progress progress, Dealer dealer, int most) {
        // Nobody could gain by guessing a bot's next choice, so a quicker generator than the dice's will do.
        RandomGenerator choices = new SplittableRandom(new RandomSource(new Seed(-game, plan.seed())).nextLong());
        return play(
                game,
                progress,
                dealer,
                most,
                bots.stream().map(bot -> bot.chooser(choices)).toArray(SimulatedSeat[]::new));
    }

    /** One of the games, with other bots than the plan's. */
    Optional<GameOutcome> play(int game, Progress progress, SimulatedSeat[] choosers) {
        return play(game, progress, this::deal, MOST_DECISIONS, choosers);
    }

    private Optional<GameOutcome> play(int game, Progress progress, Dealer dealer, int most, SimulatedSeat[] choosers) {
        int length = 0;
        try {
            Table table = dealer.deal(seed(game));
            Playout playout = table.playout();
            for (int seat = playout.seat(); seat >= 0; seat = playout.seat(), length++) {
                if (progress.isStopped()) {
                    return Optional.empty();
                } else if (playout.count(seat) == 0) {
                    return failed(game, length, ONLY_OPEN);
                } else if (length == most) {
                    return failed(game, length, "the game had not ended after " + most + " decisions");
                }
                table.take(seat, choosers[seat].choose(playout, seat));
            }
            Result result = Objects.requireNonNull(playout.result());
            return Optional.of(new GameOutcome(game, length, false, result.winners(), result.reason()));
        } catch (Refusal fault) {
            return failed(game, length, fault.reason());
        }
    }

    private static Optional<GameOutcome> failed(int game, int length, String error) {
        return Optional.of(new GameOutcome(game, length, true, List.of(), error));
    }

    /** One of the games, to save or to open: at its end, or just before a rule failed. */
    public Game replay(int game) throws Refusal, InterruptedException {
        Progress progress = new Progress();
        List<Integer> decisions = new ArrayList<>();
        Dealer recording = seed -> {
            Playout playout = rules.playout(plan.scenario(), plan.options(), seed);
            return new Table() {
                @Override
                public Playout playout() {
                    return playout;
                }

                @Override
                public void take(int seat, int decision) throws Refusal {
                    playout.take(seat, decision);
                    decisions.add(decision);
                    if (Thread.interrupted()) {
                        progress.stop();
                    }
                }
            };
        };
        if (play(game, progress, recording, MOST_REPLAYED).isEmpty()) {
            throw new InterruptedException();
        }
        return refereed(seed(game), decisions);
    }

    /** The game that people would have had from these decisions, each made by the first seat to act. */
    Game refereed(Seed seed, List<Integer> decisions) throws Refusal {
        Game game = rules.start(plan.scenario(), plan.options(), seed);
        Playout playout = rules.playout(plan.scenario(), plan.options(), seed);
        List<String> seats = seats();
        String doubled = "";
        for (int decision : decisions) {
            int seat = playout.seat();
            List<String> choices = game.choices(seats.get(seat));
            if (choices.size() != playout.count(seat)) {
                throw parted(doubled);
            }
            String action = choices.get(decision);
            doubled = doubled.isEmpty() && choices.indexOf(action) != decision ? action : doubled;
            game.apply(seats.get(seat), action);
            playout.take(seat, decision);
        }
        if (!Objects.equals(game.result(), playout.result())) {
            throw parted(doubled);
        }
        return game;
    }

    private static Refusal parted(String doubled) {
        return new Refusal("people cannot play this game as the bots did: "
                + (doubled.isEmpty()
                        ? "table_laid() changes it"
                        : "the rules offer \"" + doubled + "\" twice at once, and people can take only the first"));
    }
}
