package liege.lab;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.OptionalInt;
import java.util.Set;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import liege.engine.BotMind;
import liege.engine.ImaginedGame;
import liege.engine.Refusal;
import liege.lab.PlanNode.Outcome;
import org.jspecify.annotations.Nullable;

/**
 * The search for games in which a seat makes many decisions in a row, such as a card, a general and his march. It
 * follows each line up to the first change on the board, always working where most is still hoped for, and stops when
 * nothing is. The plan that it finds serves for the decisions that follow.
 */
final class PlanSearch {
    /** What an option that has never been tried may gain. It shrinks with each one tried beside it, and with depth. */
    private static final double PROMISE = 300;

    /** Likewise where the rules have hopes for others of a chosen piece's options, and none for this. */
    private static final double ASIDE = 40;

    /** What an option gained is forgotten when the rules' hope for it has changed by about so much. */
    private static final int NEWS = 50;

    private static final double DEEPER = 0.6;
    private static final int DEEPEST = 5;

    /** A gamble is tried so often. This and the promise grow where the budget would judge more than so many positions. */
    private static final int THROWS = 12;

    /** And so many times as often against hidden pieces, whose faces differ more than dice do. */
    private static final int BLIND = 4;

    private static final int POSITIONS = 1_000;
    private static final double MOST_AMPLE = 8;

    /** A plan that is being followed gets one part in so many of the budget, for what it has left untried. */
    private static final int FOLLOWING = 6;

    /** Trying all the first options is affordable if it takes one part in so many of the budget; below them, a quarter of that. */
    private static final int THOROUGH = 4;

    /** So many options are tried to see whether the seat decides again. */
    private static final int PROBES = 4;

    private final BotMind mind;
    private final int seat;
    private final PlanMemory memory;
    private final RandomGenerator random;
    private final List<Deal> deals = new ArrayList<>();
    private long budget;
    private double ample = 1;
    private boolean deciding;
    private boolean moved;

    /** Up to so many options of one choice are all tried, whatever they gained the last time. */
    private long affordable;

    /** Whether something like a battle was found to be under way, which is no time for plans. */
    boolean inBattle;

    /** Another deal of the hidden pieces, and by how much the seat's lead in it differs from that in the first. */
    private record Deal(ImaginedGame game, double luck) {}

    PlanSearch(BotMind mind, int seat, PlanMemory memory, RandomGenerator random) {
        this.mind = mind;
        this.seat = seat;
        this.memory = memory;
        this.random = random;
    }

    /** The number of the option to take; none if this is no decision to plan from, or the rules' advice tells nothing. */
    OptionalInt best(long steps) throws Refusal {
        long[] keys = mind.keys();
        PlanNode kept = memory.plan;
        memory.plan = null;
        boolean following = kept != null && kept.menu == digest(keys) && kept.board == mind.board();
        ImaginedGame game = following ? game(Objects.requireNonNull(kept)) : mind.guessWell();
        inBattle = game.playsOn();
        if (inBattle || game.count(seat) == 0) {
            return OptionalInt.empty();
        }
        PositionEvaluator judge = new PositionEvaluator(mind, game, seat, 2 * steps, random);
        PlanNode root = following ? Objects.requireNonNull(kept) : new PlanNode(null, 0, 0, 0);
        if (!following) {
            memory.newSearch();
            long before = mind.steps();
            root.standing = judge.lead(game.fork());
            memory.cost = mind.steps() - before;
        }
        budget = following ? steps / FOLLOWING : steps;
        affordable = steps / memory.cost / THOROUGH;
        ample = Math.max(1, Math.min(MOST_AMPLE, (double) steps / memory.cost / POSITIONS));
        if (!following) {
            memory.ending = GoEnding.of(mind, game, seat, judge, root.standing);
            root.subject = game.options(seat).asksWhere() ? memory.subject : -1;
            branch(root, game, game.keys(seat), game.board(), 0);
        }
        deciding = following || (mind.facesHiddenPieces() && game.seesThreats());
        moved = following;
        judge.countFrom(root.standing);
        judge.allowFor(memory.ending);
        for (int tried = 0; mind.steps() < budget || root.best().value == Double.NEGATIVE_INFINITY; tried++) {
            if (!(root.mostHopeful().hope > root.best().value) || (tried == PROBES && !deciding)) {
                break;
            }
            work(root, root.mostHopeful(), judge, 1);
        }
        if (!deciding || !moved) {
            return OptionalInt.empty();
        }
        PlanNode chosen = freeFirst(root);
        memory.subject = root.subject >= 0 ? root.subject : game.options(seat).subject(chosen.decision, -1);
        memory.plan = chosen.outcome == Outcome.BRANCH && chosen.value > chosen.floor ? chosen : null;
        return IntStream.range(0, keys.length)
                .filter(index -> keys[index] == chosen.key)
                .findFirst();
    }

    /** A sure gain that leaves the best option on offer is taken first, since that option might end the go. So is any gain before a pass. */
    private PlanNode freeFirst(PlanNode root) {
        PlanNode best = root.best();
        PlanNode free = null;
        for (PlanNode option : best.outcome == Outcome.CERTAIN ? List.<PlanNode>of() : root.next) {
            boolean sure = option.outcome == Outcome.CERTAIN || (best.waits && option != best);
            if (sure && option.value > (free == null ? root.standing + 1 : free.value)) {
                free = option;
            }
        }
        if (free == null || free.outcome != Outcome.CERTAIN) {
            return free == null ? best : free;
        }
        ImaginedGame after = mind.fork(game(root));
        boolean stillOffered = after.take(seat, free.decision)
                && LongStream.of(after.keys(seat)).anyMatch(key -> key == best.key);
        return stillOffered ? free : best;
    }

    private static ImaginedGame game(@Nullable PlanNode branch) {
        return Objects.requireNonNull(Objects.requireNonNull(branch).game);
    }

    /** Judges one more position at or below an option. */
    private void work(PlanNode root, PlanNode option, PositionEvaluator judge, int depth) throws Refusal {
        if (option.outcome == Outcome.UNTRIED) {
            attempt(option, judge, depth);
        } else if (option.outcome == Outcome.GAMBLE) {
            option.thrown(gamble(root, option, judge, depth), (int)
                    (THROWS * ample * (mind.facesHiddenPieces() ? BLIND : 1)));
        } else {
            work(root, option.mostHopeful(), judge, depth + 1);
            option.work++;
            review(option, depth);
        }
        if (option.value > Double.NEGATIVE_INFINITY) {
            memory.note(option.name, option.value - Objects.requireNonNull(option.parent).standing);
        }
    }

    private void review(PlanNode branch, int depth) {
        branch.value = Math.max(branch.best().value, branch.floor);
        double promise = PROMISE * ample * StrictMath.pow(DEEPER, Math.max(0, depth - 2)) / Math.sqrt(1 + branch.work);
        double known = branch.value == Double.NEGATIVE_INFINITY ? branch.standing : branch.value;
        // What it has cost to get here is no reason to turn to options whose cost is not known yet.
        double sunk =
                branch.work < 2 && branch.parent != null ? Math.max(0, branch.parent.standing - branch.standing) : 0;
        branch.hope = Math.min(branch.mostHopeful().hope, known + promise) + sunk;
    }

    private void attempt(PlanNode option, PositionEvaluator judge, int depth) throws Refusal {
        PlanNode parent = Objects.requireNonNull(option.parent);
        ImaginedGame game = mind.fork(game(parent));
        if (!game.take(seat, option.decision)) {
            // A rule that fails is no gain, and no worse, so that simulations still come upon the fault.
            option.settle(Outcome.CERTAIN, parent.standing);
            return;
        }
        boolean again = game.after(seat) == seat && game.count(seat) > 0;
        boolean fought = game.after(seat) >= 0 && game.playsOn();
        deciding |= again || fought;
        if (fought || game.hasRolled() || game.hasShown()) {
            option.thrown(judge.leadAfter(game, depth), THROWS);
            moved = true;
            return;
        }
        option.standing = judge.leadAfter(game, depth);
        moved |= Math.abs(option.standing - parent.standing) > 1;
        if (!again || depth == DEEPEST || game.board() != parent.board) {
            option.settle(Outcome.CERTAIN, option.standing);
            return;
        }
        long[] keys = game.keys(seat);
        long menu = digest(keys);
        if (game(parent).options(seat).isOffTheMap(option.decision)
                && parent.next.stream()
                        .anyMatch(twin -> twin.menu == menu && twin.standing == option.standing && twin.game != null)) {
            option.settle(Outcome.DROPPED, Double.NEGATIVE_INFINITY);
            return;
        }
        boolean passing = game(parent).options(seat).isPass(option.decision);
        if (keys.length > 1 && game.options(seat).canPass()) {
            option.floor = Math.min(option.standing, parent.standing);
            option.waits = passing && option.standing <= parent.standing + 1;
        }
        if (option.waits && depth > 1) {
            // What comes after a pass will be there after any other line too.
            option.settle(Outcome.CERTAIN, option.standing);
            return;
        }
        option.subject = passing
                ? -1
                : parent.subject >= 0
                        ? parent.subject
                        : game(parent).options(seat).subject(option.decision, -1);
        branch(option, game, keys, parent.board, depth);
        review(option, depth);
    }

    private void branch(PlanNode node, ImaginedGame game, long[] keys, long board, int depth) throws Refusal {
        node.outcome = Outcome.BRANCH;
        node.board = board;
        node.game = game;
        node.menu = digest(keys);
        node.next = new ArrayList<>();
        int[] promises = new int[keys.length];
        for (int decision = 0; decision < keys.length && mind.steps() < 2 * budget; decision++) {
            promises[decision] = game.options(seat).promise(decision, node.subject);
        }
        boolean guided = node.subject >= 0 && IntStream.of(promises).anyMatch(promised -> promised > 0);
        double unknown = depth == 0 ? 2 * PositionEvaluator.WIN : guided ? ASIDE : PROMISE;
        Set<Long> seen = new HashSet<>();
        for (int decision : TreeDescent.shuffled(keys.length, random)) {
            if (seen.add(keys[decision])) {
                int promised = promises[decision];
                long name = keys[decision] * 31
                        + (game.options(seat).namesPiece(decision) ? 0 : node.name)
                        + promised / NEWS;
                PlanNode option = new PlanNode(node, decision, keys[decision], name);
                boolean pass = depth == 0 && game.options(seat).isPass(decision);
                option.hope = node.standing
                        + (pass
                                ? 2 * PositionEvaluator.WIN
                                : hope(name, promised > 0 ? promised * ample : unknown, keys.length, depth));
                node.next.add(option);
            }
        }
    }

    /** What one of so many options may gain before it is tried, given what is hoped of it at first sight. */
    private double hope(long name, double hope, int options, int depth) {
        return (long) options << 2 * depth <= affordable
                ? PROMISE + hope
                : Math.min(hope, memory.hope(name).orElse(hope));
    }

    /** Plays a gamble once more: with other dice, and where pieces are hidden, with other faces on them. */
    private double gamble(PlanNode root, PlanNode option, PositionEvaluator judge, int depth) throws Refusal {
        if (mind.facesHiddenPieces()) {
            while (deals.size() < option.work) {
                ImaginedGame deal = mind.guessWell();
                deals.add(new Deal(deal, judge.lead(deal) - root.standing));
            }
            Deal deal = deals.get(option.work - 1);
            ImaginedGame game = deal.game().fork();
            if (replay(root, option, game)) {
                return judge.leadAfter(game, depth) - deal.luck();
            }
        }
        ImaginedGame game = mind.fork(game(option.parent));
        return game.take(seat, option.decision) ? judge.leadAfter(game, depth) : root.standing;
    }

    private boolean replay(PlanNode root, PlanNode option, ImaginedGame game) {
        PlanNode parent = Objects.requireNonNull(option.parent);
        return (parent == root || replay(root, parent, game)) && game.takeLike(seat, option.key);
    }

    private static long digest(long[] keys) {
        long digest = 1;
        for (long key : keys) {
            digest = digest * 0x9e3779b97f4a7c15L + key;
        }
        return digest;
    }
}
