package liege.engine;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import liege.rules.type.Type;
import org.jspecify.annotations.Nullable;

/** Watches one decision: words its log for each viewer, and notes whether anybody learnt anything by it. */
final class DecisionWatch implements State.Witness {

    private final Moment before;
    private final Moment after;
    private final int actor;
    private final Set<Integer> shown = new LinkedHashSet<>();
    private final LogBuiltins nextLine;
    private final ReadWatch reads;
    private final BitSet lost = new BitSet();
    private boolean revealing;

    DecisionWatch(Moment before, Moment after, int actor, ReadWatch reads) {
        this.reads = reads;
        this.before = before;
        this.after = after;
        this.actor = actor;
        nextLine = new LogBuiltins(
                after.state.catalog, after.viewers().mapToObj(after::memory).toList());
    }

    @Override
    public LogBuiltins nextLine() {
        return nextLine;
    }

    @Override
    public void logged(int[] text, int seat) {
        reads.piles.logged(text);
        write(seat, (names, spaces) -> names.text(text, spaces));
    }

    /** Writes a line for one seat, or with -1 for all. The wording also gathers the spaces that it names. */
    private void write(int seat, BiFunction<ViewerNames, List<String>, String> wording) {
        write(viewer -> seat < 0 || viewer == seat, seat < 0, wording);
    }

    @Override
    public void told(IntPredicate readers, BiFunction<ViewerNames, List<String>, String> wording) {
        write(readers, false, wording);
    }

    private void write(IntPredicate readers, boolean toAll, BiFunction<ViewerNames, List<String>, String> wording) {
        after.viewers().filter(readers).forEach(viewer -> {
            ViewerMemory memory = after.memory(viewer);
            Function<String, ViewerNames> in =
                    language -> new ViewerNames(after.state, viewer, memory, shown, language);
            Map<String, String> texts = new TreeMap<>();
            List<String> spaces = new ArrayList<>();
            Map<String, LineDetail> details = new TreeMap<>();
            int depth = nextLine.enter(memory);
            for (String language : after.state.catalog.tongues.keySet()) {
                spaces.clear();
                ViewerNames names = in.apply(language);
                texts.put(language, wording.apply(names, spaces));
                details.put(nextLine.isWorded() ? language : "", nextLine.detail(depth, names));
            }
            details.values().removeIf(LineDetail.NONE::equals);
            memory.steps = before.memory(viewer).steps + 1;
            memory.write(new ViewerMemory.Logged(
                    memory.steps,
                    texts,
                    List.copyOf(spaces),
                    toAll ? shown.stream().map(in.apply("")::piece).toList() : List.of(),
                    details));
        });
        nextLine.clear();
        if (toAll) {
            shown.clear();
        }
    }

    @Override
    public void shown(int piece) {
        shown.add(piece);
        reads.piles.shown(piece);
        revealing = true;
    }

    @Override
    public void lost(int piece) {
        lost.set(piece);
        after.viewers().forEach(viewer -> after.memory(viewer).forget(piece));
    }

    /** The only pieces that can have come into anybody's sight, or left it. */
    BitSet changed() {
        BitSet changed = after.state.stacks.changedSince(before.state.stacks);
        changed.or(lost);
        if (after.state.felt != null) {
            after.state.felt.markChangedSince(before.state.felt, changed);
        }
        return changed;
    }

    /** Gives the reason why this decision cannot be taken back, if there is one. */
    @Nullable
    String finish(BitSet changed) {
        State now = after.state;
        if (!shown.isEmpty()) {
            write(
                    -1,
                    (names, spaces) -> names.tongue.say(
                            "Shown: {0}",
                            shown.stream()
                                    .map(piece -> names.name(Type.PIECE, piece))
                                    .collect(Collectors.joining(", "))));
        }
        if (now.ending != null && now.ending.resigned() >= 0) {
            write(-1, (names, spaces) -> names.tongue.say("{0} resigns", names.name(Type.SEAT, actor)));
        }
        if (!now.isLive()) {
            return "the game is over";
        } else if (reads.hasRolled()) {
            return "something was rolled or shuffled";
        }
        return revealing
                        || SealedNotes.opened(now) > SealedNotes.opened(before.state)
                        || reads.hasReadASecret()
                        || after.viewers().anyMatch(viewer -> learns(viewer, changed))
                ? UndoObstacle.REVEALED
                : null;
    }

    private boolean learns(int viewer, BitSet changed) {
        State then = before.state;
        State now = after.state;
        return changed.stream()
                        .filter(piece -> piece < then.stacks.count())
                        .anyMatch(piece -> (Sight.knows(now, viewer, piece) && !Sight.knows(then, viewer, piece))
                                || (Sight.isInvisible(then, viewer, piece) && !Sight.isInvisible(now, viewer, piece)))
                || (now.stacks.hasMovedScreens(then.stacks)
                        && IntStream.range(0, now.catalog.places.size())
                                .anyMatch(place ->
                                        Sight.screened(then, viewer, place) && !Sight.screened(now, viewer, place)));
    }
}
