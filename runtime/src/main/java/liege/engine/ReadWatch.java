package liege.engine;

import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;
import liege.rules.type.Variable;

/**
 * Notes whether the rules read anything that one viewer may not know. Up to the first such read they run alike whatever
 * the secrets are, so the answer itself tells none.
 */
final class ReadWatch implements Onlooker {
    final PileWatch piles;

    private final State state;
    private final int viewer;
    private final long rollsBefore;
    private boolean secret;
    private boolean rolledFirst;

    /** How many seats had been passed over when a secret first bore on whether one is asked; or -1. */
    private int passedAtStake = -1;

    ReadWatch(State state, int viewer) {
        this.state = state;
        this.viewer = viewer;
        rollsBefore = state.dice.count();
        piles = new PileWatch(state);
    }

    boolean hasReadASecret() {
        return secret || (hasStake() && state.passedOver != passedAtStake);
    }

    /** Whether a secret was read to find out if another seat has an option. */
    boolean hasStake() {
        return passedAtStake >= 0;
    }

    /** A roll that follows a secret is left out, since the secret may have decided that it was made. */
    boolean hasRolled() {
        return hasReadASecret() ? rolledFirst : state.dice.count() != rollsBefore;
    }

    private void read(BooleanSupplier hidden) {
        if (!hasReadASecret() && state.concerns(viewer) && hidden.getAsBoolean()) {
            rolledFirst = hasRolled();
            if (state.decidesWhetherAsked(viewer)) {
                passedAtStake = state.passedOver;
            } else {
                secret = true;
            }
        }
    }

    @Override
    public void peeked(int piece) {
        piles.peeked(piece);
        read(() -> !Sight.knows(state, viewer, piece));
    }

    @Override
    public void peeked(Variable variable, int thing) {
        piles.peeked(variable, thing);
        read(() -> !Sight.sees(state, viewer, variable, thing));
    }

    @Override
    public void lookedInto(int place, Extent extent) {
        piles.lookedInto(place, extent);
        read(() -> Sight.hidesCount(state, viewer, place) || (extent == Extent.TOP && hidesItsTopBack(place)));
    }

    /** A view only counts the backs in a pile, so where they differ the top one is a secret. */
    private boolean hidesItsTopBack(int place) {
        int top = state.stacks.top(place);
        return top >= 0
                && !Sight.distinguishes(state, viewer, top)
                && IntStream.of(state.stacks.at(place))
                        .anyMatch(piece -> !Sight.distinguishes(state, viewer, piece)
                                && FaceDeal.back(state, piece) != FaceDeal.back(state, top));
    }

    @Override
    public void surveyed(int owner) {
        read(() -> Sight.hidesSomeOf(state, viewer, owner));
    }

    @Override
    public void located(int piece) {
        read(() -> !Sight.distinguishes(state, viewer, piece)
                && state.catalog.places.get(state.stacks.place(piece)).role() != View.Role.SUPPLY);
    }

    @Override
    public void glanced(int piece) {
        piles.glanced(piece);
    }

    @Override
    public void shuffled(int piece) {
        piles.shuffled(piece);
    }
}
