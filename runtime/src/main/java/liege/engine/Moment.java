package liege.engine;

import java.util.BitSet;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import liege.rules.type.ListedOption;
import liege.rules.type.Type;
import liege.rules.type.Verb;
import org.jspecify.annotations.Nullable;

/** A state together with what each viewer has followed of it. Once a decision has made it, it is left alone. */
final class Moment {
    final State state;

    /** The spectators' first, then each seat's. */
    private final List<ViewerMemory> memories;

    /** Why the decision that led here cannot be taken back, if it cannot. */
    @Nullable
    String binding;

    /** Whether a secret from whoever made that decision bore on whether another seat is now asked. */
    boolean staked;

    /** Null until a decision has been made. */
    @Nullable
    GameSize size;

    Moment(State state, List<ViewerMemory> memories) {
        this.state = state;
        this.memories = memories;
    }

    static Moment opening(CompiledVariant variant, Seed seed) {
        return opening(variant.deal(seed, true));
    }

    static Moment opening(State state) {
        return blank(state).after(Sight.SPECTATOR, null, State::open);
    }

    /** A state as viewers would find it who had followed nothing of it. */
    static Moment unremembered(State state) {
        Moment moment = blank(state);
        moment.look();
        return moment;
    }

    private static Moment blank(State state) {
        return new Moment(
                state,
                Stream.generate(ViewerMemory::new)
                        .limit(state.catalog.seats.size() + 1L)
                        .toList());
    }

    ViewerMemory memory(int viewer) {
        return memories.get(viewer + 1);
    }

    IntStream viewers() {
        return IntStream.range(Sight.SPECTATOR, memories.size() - 1);
    }

    ViewerNames names(int viewer, String language) {
        return new ViewerNames(state, viewer, memory(viewer), List.of(), language);
    }

    /**
     * The moment after a change that a seat makes. If the rules fail, this one is as it was.
     *
     * @param key where its chance comes from; null to go on with the last
     */
    Moment after(int actor, @Nullable Seed key, Consumer<State> change) {
        Moment next = new Moment(
                new State(state), memories.stream().map(ViewerMemory::copy).toList());
        if (key != null && !key.equals(state.dice.seed())) {
            next.state.dice = new RandomSource(key, state.dice.count());
            next.state.tidyingDice = new RandomSource(key, state.tidyingDice.count());
            PileWatch.mix(this, next.state, key);
        }
        ReadWatch reads = new ReadWatch(next.state, actor);
        DecisionWatch scribe = new DecisionWatch(this, next, actor, reads);
        next.state.witness = scribe;
        next.state.onlooker = reads;
        change.accept(next.state);
        next.state.witness = null;
        next.state.onlooker = null;
        BitSet changed = scribe.changed();
        next.binding = scribe.finish(changed);
        next.staked = reads.hasStake();
        next.memory(actor).decisions += actor == Sight.SPECTATOR ? 0 : 1;
        if (state.isFree() && !state.running() && !next.state.running() && actor != Sight.SPECTATOR) {
            // Without rules nothing is offered, so the other pieces are in sight as they were.
            next.look(next.state.stacks.inOrder(changed));
        } else {
            next.look();
        }
        reads.piles.finish(state, next);
        return next;
    }

    /** Brings every viewer's handles up to date. A piece that a seat may pick unseen needs one too. */
    void look() {
        look(state.stacks.inOrder().toArray());
    }

    private void look(int[] inOrder) {
        viewers().forEach(viewer -> {
            BitSet offered = new BitSet();
            for (int index = viewer < 0 ? -1 : state.count(viewer) - 1; index >= 0; index--) {
                ListedOption offer = state.offer(viewer, index);
                int listed = 0;
                for (Verb.Slot slot : offer.verb().slots()) {
                    if (!slot.open() && slot.type().equals(Type.PIECE)) {
                        offered.set(offer.values()[listed]);
                    }
                    listed += slot.open() ? 0 : 1;
                }
            }
            memory(viewer)
                    .look(state, inOrder, piece -> offered.get(piece) || Sight.distinguishes(state, viewer, piece));
        });
    }

    List<String> toAct() {
        return IntStream.range(0, state.catalog.seats.size())
                .filter(seat -> state.running() ? state.asks(seat) : state.isFree())
                .mapToObj(state.catalog.seats::get)
                .toList();
    }
}
