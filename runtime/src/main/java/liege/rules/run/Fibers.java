package liege.rules.run;

import java.util.Arrays;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A machine's lines of play, each followed by its children. There is mostly one, and none once the game is over. */
final class Fibers {
    private static final Fiber[] NONE = {};

    Fiber[] all = NONE;

    Fibers() {}

    Fibers(Fibers other) {
        all = new Fiber[other.all.length];
        for (int i = 0; i < all.length; i++) {
            all[i] = new Fiber(other.all[i]);
        }
    }

    void clear() {
        all = NONE;
    }

    int indexOf(Fiber fiber) {
        return Arrays.asList(all).indexOf(fiber);
    }

    void add(int at, Fiber fiber) {
        Fiber[] more = Arrays.copyOf(all, all.length + 1);
        System.arraycopy(all, at, more, at + 1, all.length - at);
        more[at] = fiber;
        all = more;
    }

    void remove(Fiber fiber) {
        all = Stream.of(all).filter(other -> other != fiber).toArray(Fiber[]::new);
    }

    /** The first that asks a seat. */
    @Nullable
    Fiber asking(int seat) {
        if (all.length == 1) {
            return all[0].seat == seat ? all[0] : null;
        }
        for (Fiber fiber : all) {
            if (fiber.seat == seat) {
                return fiber;
            }
        }
        return null;
    }

    /** The lowest seat that is being asked, or -1. */
    int firstSeat() {
        if (all.length == 1) {
            return all[0].seat;
        }
        int first = -1;
        for (Fiber fiber : all) {
            first = Integer.compareUnsigned(fiber.seat, first) < 0 ? fiber.seat : first;
        }
        return first;
    }

    /** Whether this is the only one, and it asks a seat. */
    boolean isOnlyAsking(Fiber fiber) {
        return all.length == 1 && all[0] == fiber && fiber.seat >= 0;
    }

    /** One has changed the game, so the others' options are out of date. */
    void unsettle(Fiber changed) {
        for (Fiber fiber : all) {
            fiber.stale = fiber != changed;
        }
    }

    /**
     * The first that can go on, or must list its options again.
     *
     * @param bots whether only they play. The first seat then acts, so a later one's options can be put off
     */
    @Nullable
    Fiber unsettled(boolean bots) {
        int first = firstSeat();
        for (int i = 0; i < all.length; i++) {
            Fiber fiber = all[i];
            boolean childless = i + 1 == all.length || all[i + 1].depth <= fiber.depth;
            fiber.putOff = fiber.stale && fiber.patient && bots && first >= 0 && first < fiber.seat;
            if (fiber.seat < 0 ? childless : fiber.stale && !fiber.putOff) {
                return fiber;
            }
        }
        return null;
    }
}
