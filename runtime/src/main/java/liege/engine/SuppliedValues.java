package liege.engine;

import java.util.ArrayList;
import java.util.List;
import java.util.random.RandomGenerator;
import liege.rules.run.ValueCoding;
import liege.rules.run.Vocabulary;
import liege.rules.type.Type;
import liege.rules.type.Verb;
import org.jspecify.annotations.Nullable;

/** Makes up what a seat might supply for the open arguments of an action. */
record SuppliedValues(State state, int seat, RandomGenerator random) {
    /** Numbers without a range are tried up to this. */
    private static final int SMALL = 12;

    /** Null if some argument has no value that could be guessed. */
    Object @Nullable [] of(Verb verb) {
        List<Object> values = new ArrayList<>();
        for (Verb.Slot slot : verb.slots().stream().filter(Verb.Slot::open).toList()) {
            Object value = of(slot.type());
            if (value == null) {
                return null;
            }
            values.add(value);
        }
        return values.toArray();
    }

    private @Nullable Object of(Type type) {
        Vocabulary vocabulary = state.variant.vocabulary();
        if (type instanceof Type.Whole range) {
            return range.equals(Type.INT)
                    ? random.nextInt(SMALL)
                    : (int) random.nextLong(range.min(), range.max() + 1L);
        } else if (type instanceof Type.Word word && !word.words().isEmpty()) {
            String any = word.words().get(random.nextInt(word.words().size()));
            return new ValueCoding(vocabulary).hold(any, type).orElse(null);
        } else if (type.equals(Type.PIECE) || type instanceof Type.ListOf) {
            int[] inSight = state.stacks
                    .inOrder()
                    .filter(piece -> Sight.distinguishes(state, seat, piece))
                    .toArray();
            if (inSight.length == 0) {
                return null;
            }
            int piece = inSight[random.nextInt(inSight.length)];
            return type.isArray() ? new int[] {piece} : (Object) piece;
        }
        int choices = type == Type.Basic.BOOL ? 2 : type instanceof Type.Id id ? vocabulary.count(id) : 0;
        return choices == 0 ? null : random.nextInt(choices);
    }
}
