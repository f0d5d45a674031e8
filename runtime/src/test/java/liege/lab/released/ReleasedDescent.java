package liege.lab.released;

import java.util.random.RandomGenerator;
import liege.engine.ImaginedGame;
import liege.engine.Refusal;

/** Walks down the search tree in one imagined game, each seat taking what is best for it so far, and grows the tree. */
final class ReleasedDescent {
    /** Where the rules judge, a visit tries this many new options, and only the best of them counts. */
    static final int WIDTH = 8;

    /** And an option is tried this often before another seat's answers to it are. */
    private static final int PATIENCE = 8;

    /** How much an option that has seldom been tried is favoured, where the rules judge. */
    private static final double CURIOSITY = 20;

    private static final int DEEPEST = 100;

    private final ReleasedEvaluator appraisal;
    private final int seats;
    private final RandomGenerator random;

    ReleasedDescent(ReleasedEvaluator appraisal, int seats, RandomGenerator random) {
        this.appraisal = appraisal;
        this.seats = seats;
        this.random = random;
    }

    /** Takes the option that a branch stands for, and uses up the game. */
    double[] visit(ReleasedNode branch, ImaginedGame game, int seat, int decision, int depth, boolean onward)
            throws Refusal {
        boolean trusting = appraisal.trusting;
        if (!game.take(seat, decision)) {
            return branch.add(appraisal.broken(), trusting);
        }
        int next = game.after(seat);
        boolean deeper = onward
                && next >= 0
                && depth < DEEPEST
                && branch.visits >= (trusting && next != seat ? PATIENCE : 1)
                && game.count(next) > 0
                && !(trusting && game.playsOn());
        return branch.add(deeper ? follow(branch, game, next, depth + 1) : appraisal.of(game, seat, depth), trusting);
    }

    private double[] follow(ReleasedNode branch, ImaginedGame game, int seat, int depth) throws Refusal {
        long[] keys = game.keys(seat);
        int[] order = shuffled(keys.length, random);
        double curiosity = appraisal.trusting ? CURIOSITY : ReleasedEvaluator.WIN;
        int fresh = 0;
        ReleasedNode best = branch;
        int chosen = -1;
        double most = Double.NEGATIVE_INFINITY;
        for (int index : order) {
            ReleasedNode option = branch.next.get(keys[index]);
            if (option == null && fresh < WIDTH) {
                fresh++;
                option = new ReleasedNode(seats);
                branch.next.put(keys[index], option);
                if (!appraisal.trusting) {
                    return visit(option, game, seat, index, depth, false);
                }
                visit(option, game.fork(), seat, index, depth, false);
            }
            if (option != null) {
                double promise =
                        option.mean(seat) + curiosity * Math.sqrt(StrictMath.log(++option.offered) / option.visits);
                if (promise > most) {
                    most = promise;
                    best = option;
                    chosen = index;
                }
            }
        }
        // The best is played once more, since it may only have been the luckiest.
        return visit(best, game, seat, chosen, depth, fresh == 0);
    }

    static int[] shuffled(int count, RandomGenerator random) {
        int[] order = new int[count];
        for (int i = 0; i < count; i++) {
            int other = random.nextInt(i + 1);
            order[i] = order[other];
            order[other] = i;
        }
        return order;
    }
}
