package liege.lab;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import liege.engine.BotMind;
import liege.engine.ImaginedGame;

/**
 * Proves wins and losses by trying every answer to ever greater depths. A line with a roll or a secret in
 * it proves nothing. Options that have settled a question before are tried first.
 */
final class ProofSearch {
    private static final int DEEPEST = 40;

    /** One part in so many of the work goes into finding options that lose. */
    private static final int DEFENCE = 6;

    private final BotMind mind;
    private final int me;
    private final long steps;
    private long limit;

    /** By seat and key: how much work an option has saved. */
    private final Map<Long, Integer> merits = new HashMap<>();

    /** By depth: the key of the option that last settled a question there. */
    private final long[] latest = new long[DEEPEST + 1];

    /** By position and what is asked of it: within how many decisions that is sure, or if negative, is not. */
    private final Map<Long, Integer> known = new HashMap<>();

    private boolean cutShort;

    ProofSearch(BotMind mind, int me, long steps) {
        this.mind = mind;
        this.me = me;
        this.steps = steps;
    }

    /** The options worth considering: one that forces the quickest win, or else those not proved to lose sooner than the rest. */
    List<Integer> candidates(ImaginedGame game) {
        List<Integer> open = IntStream.range(0, game.count(me)).boxed().toList();
        limit = mind.steps() + steps * (DEFENCE - 1) / DEFENCE;
        cutShort = true;
        for (int depth = 1; depth <= DEEPEST && cutShort && mind.steps() < limit; depth += 2) {
            cutShort = false;
            for (int decision : inOrder(game.keys(me), me, 0)) {
                if (follows(game, me, decision, depth, true)) {
                    return List.of(decision);
                }
            }
        }
        limit = mind.steps() + steps / DEFENCE;
        cutShort = true;
        for (int depth = 2; depth <= DEEPEST && cutShort && open.size() > 1 && mind.steps() < limit; depth += 2) {
            cutShort = false;
            int within = depth;
            List<Integer> safe = open.stream()
                    .filter(decision -> !follows(game, me, decision, within, false))
                    .toList();
            if (safe.isEmpty()) {
                break;
            }
            open = safe;
        }
        return open;
    }

    /** Whether an option is sure to lead to this seat's win, or else to its loss, within so many decisions. */
    private boolean follows(ImaginedGame before, int seat, int decision, int depth, boolean win) {
        if (mind.steps() >= limit) {
            return false;
        }
        ImaginedGame game = before.fork();
        if (!game.takeSurely(seat, decision)) {
            return false;
        }
        int next = game.after(seat);
        if (next < 0) {
            return game.winners() != 0 && ((game.winners() >> me & 1) != 0) == win;
        } else if (depth == 1) {
            cutShort = true;
            return false;
        }
        long position = game.digest() + (win ? 1 : 0);
        int found = known.getOrDefault(position, 0);
        if (found > 0 ? found <= depth : -found >= depth) {
            cutShort |= found < 0;
            return found > 0;
        }
        boolean sure = follows(game, next, depth, win);
        if (sure || mind.steps() < limit) {
            known.put(position, sure ? depth : -depth);
        }
        return sure;
    }

    /** One good option is enough for whoever wants this end, and one way out for whoever does not. */
    private boolean follows(ImaginedGame game, int next, int depth, boolean win) {
        boolean wanted = (next == me) == win;
        long[] keys = game.keys(next);
        List<Integer> order = inOrder(keys, next, depth);
        // An end at once is looked for first, since it costs little and spares much.
        for (int within : depth > 3 ? new int[] {1, depth - 1} : new int[] {depth - 1}) {
            for (int option : order) {
                boolean settles = within == depth - 1
                        ? follows(game, next, option, within, win) == wanted
                        : follows(game, next, option, within, wanted == win);
                if (settles) {
                    latest[depth] = keys[option];
                    merits.merge(keys[option] * 31 + next, depth * depth, Integer::sum);
                    return wanted;
                }
            }
        }
        return !wanted && keys.length > 0;
    }

    private List<Integer> inOrder(long[] keys, int seat, int depth) {
        int[] merit = new int[keys.length];
        List<Integer> order = new ArrayList<>(keys.length);
        for (int option = 0; option < keys.length; option++) {
            merit[option] = keys[option] == latest[depth]
                    ? Integer.MAX_VALUE
                    : merits.getOrDefault(keys[option] * 31 + seat, 0);
            order.add(option);
        }
        order.sort(Comparator.comparingInt(option -> -merit[option]));
        return order;
    }
}
