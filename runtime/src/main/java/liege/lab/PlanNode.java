package liege.lab;

import java.util.List;
import liege.engine.ImaginedGame;
import org.jspecify.annotations.Nullable;

/** One decision in a plan, with what is known of where it leads. Values are the seat's lead. */
final class PlanNode {
    /** What is taken to be the spread of a gamble's outcomes before any is seen. */
    private static final double USUAL_SPREAD = 80;

    /** What has come of trying it. */
    enum Outcome {
        UNTRIED,
        /** The board has changed or the seat's go is over, with no chance involved. */
        CERTAIN,
        /** Dice or other seats have a say in it, so it is tried several times. */
        GAMBLE,
        /** It only selects something, and the seat decides again. */
        BRANCH,
        /** It leads to the same choice as another option does, or a rule failed. */
        DROPPED
    }

    final @Nullable PlanNode parent;
    final int decision;
    final long key;

    /** The key by which it is remembered, which includes what it follows if it does not name its piece. */
    final long name;

    Outcome outcome = Outcome.UNTRIED;

    /** The best that is expected of it, and the best that is still hoped for from more work. */
    double value = Double.NEGATIVE_INFINITY;

    double hope;

    /** The lead as things stand just after it. */
    double standing;

    /** How many positions have been judged for it. */
    int work;

    /** For a branch: the game after it, what can follow, and digests of their keys and of the board. */
    @Nullable
    ImaginedGame game;

    List<PlanNode> next = List.of();
    long menu;
    long board;

    /** For a branch: the piece that has been chosen on the way to it, or -1. */
    int subject = -1;

    /** For a branch in which the seat can pass: the lead that it is sure of, whatever else follows. */
    double floor = Double.NEGATIVE_INFINITY;

    /** Whether it only passes, for no gain, to a choice in which the seat can pass again. */
    boolean waits;

    private double sum;
    private double squares;

    PlanNode(@Nullable PlanNode parent, int decision, long key, long name) {
        this.parent = parent;
        this.decision = decision;
        this.key = key;
        this.name = name;
    }

    void settle(Outcome how, double lead) {
        outcome = how;
        value = lead;
        hope = Double.NEGATIVE_INFINITY;
    }

    /** Of many gambles one will have been lucky, so each is marked down until it has been tried often. */
    void thrown(double lead, int most) {
        outcome = Outcome.GAMBLE;
        work++;
        sum += lead;
        squares += lead * lead;
        double mean = sum / work;
        double spread = Math.sqrt((Math.max(0, squares - sum * mean) + USUAL_SPREAD * USUAL_SPREAD) / work);
        double error = spread / Math.sqrt(work);
        value = mean - (work < most ? 0.7 : 0.3) * error;
        hope = work < most ? mean + 1.3 * error : Double.NEGATIVE_INFINITY;
    }

    /** The most promising of the options that follow. */
    PlanNode mostHopeful() {
        PlanNode best = next.get(0);
        for (PlanNode option : next) {
            best = option.hope > best.hope ? option : best;
        }
        return best;
    }

    PlanNode best() {
        PlanNode best = next.get(0);
        for (PlanNode option : next) {
            best = option.value > best.value ? option : best;
        }
        return best;
    }
}
