package liege.engine;

import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.random.RandomGenerator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import liege.rules.type.Type;

/** Makes a state with the same dice as the true one, and other values for secrets that a seat is not about to see. */
record SecretSwap(State state, SecretReadTracer truth, RandomGenerator random) {
    /**
     * All those faces trade places, and the secret variables that were read get any value.
     *
     * @param wild whether that includes those that hold lists or pieces, though the game may be impossible then
     */
    State all(boolean wild) {
        State other = new State(state);
        RandomSource dice = new RandomSource(Seed.from(random));
        for (int[] group : unseenByBack().values()) {
            int[] mixed = dice.shuffled(group);
            IntStream.range(0, mixed.length).forEach(i -> wear(other, group[i], mixed[i]));
        }
        if (!truth.secretsRead.isEmpty()) {
            State dealt = Redeal.of(state, truth.seat, random);
            truth.secretsRead.stream()
                    .filter(held -> held.thing() < ViewBuilder.things(state, held.variable()))
                    .filter(held -> wild
                            || !(held.variable().type().isArray()
                                    || held.variable().type().equals(Type.PIECE)))
                    .forEach(
                            held -> other.set(held.variable(), held.thing(), dealt.get(held.variable(), held.thing())));
        }
        return other;
    }

    /** Only one face that was read is traded, which is likelier to leave alone what the rules declare public. */
    State one() {
        int[] read = truth.peeked.stream()
                .filter(piece -> piece < state.stacks.count())
                .toArray();
        if (read.length == 0) {
            return all(false);
        }
        int piece = read[random.nextInt(read.length)];
        int[] group = Objects.requireNonNull(unseenByBack().get(FaceDeal.back(state, piece)));
        int partner = group[random.nextInt(group.length)];
        State other = new State(state);
        wear(other, piece, partner);
        wear(other, partner, piece);
        return other;
    }

    /** A space that was looked into behind a screen trades what it holds with another behind the same screen. */
    State behindAScreen() {
        State other = new State(state);
        PieceArrays stacks = state.stacks;
        int[] spied = truth.spied.stream().toArray();
        int one = spied[random.nextInt(spied.length)];
        int[] beside = IntStream.range(0, state.catalog.spaces.size())
                .filter(space -> space != one && stacks.screen(one) >= 0 && stacks.screen(space) == stacks.screen(one))
                .toArray();
        if (beside.length > 0) {
            int two = beside[random.nextInt(beside.length)];
            IntStream.of(stacks.at(one)).forEach(piece -> other.stacks.moveToTop(piece, two));
            IntStream.of(stacks.at(two)).forEach(piece -> other.stacks.moveToTop(piece, one));
        }
        return other;
    }

    private Map<Integer, int[]> unseenByBack() {
        return IntStream.range(0, state.stacks.count())
                .filter(piece -> !truth.seen.get(piece))
                .boxed()
                .collect(Collectors.groupingBy(
                        piece -> FaceDeal.back(state, piece),
                        TreeMap::new,
                        Collectors.collectingAndThen(
                                Collectors.toList(),
                                group -> group.stream().mapToInt(piece -> piece).toArray())));
    }

    private void wear(State other, int piece, int model) {
        other.stacks.set(piece, PieceArrays.KIND, state.stacks.get(model, PieceArrays.KIND));
        other.stacks.set(piece, PieceArrays.FACE, state.stacks.get(model, PieceArrays.FACE));
    }
}
