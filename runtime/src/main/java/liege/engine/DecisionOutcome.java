package liege.engine;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import liege.model.Kind;
import liege.rules.run.ValueCoding;
import liege.rules.type.Type;
import liege.rules.type.Variable;
import org.jspecify.annotations.Nullable;

/**
 * What one decision did, or a whole game, in ids, which mean the same in another version of the module.
 *
 * @param changes by how much each count of pieces in a place, and each marker, went up or down
 * @param values what the variables that changed have become, and how the game stands
 * @param variables all that the rules have, so that one which only one version has is no difference
 */
record DecisionOutcome(Map<String, Integer> changes, Map<Subject, String> values, Set<String> variables) {
    /** Something that has a value: what it is called in a sentence, and its variable, if it is one's. */
    record Subject(String variable, String called) {}

    /** With nothing before, it is the whole state. */
    static DecisionOutcome of(@Nullable Moment before, Moment after) {
        Map<String, Integer> changes = new TreeMap<>();
        count(after.state, 1, changes);
        if (before != null) {
            count(before.state, -1, changes);
        }
        changes.values().removeIf(change -> change == 0);
        ViewerNames names = after.names(Sight.SPECTATOR, "");
        Result result = names.result();
        Map<Subject, String> values = new LinkedHashMap<>();
        values.put(
                new Subject("", "the result"),
                result == null
                        ? "open"
                        : result.winners().isEmpty() ? "a draw" : "a win for " + String.join(", ", result.winners()));
        Tabletop.Roll roll = after.state.isFree()
                ? TableBookkeeping.tabletop(after.state, names).roll()
                : null;
        values.put(
                new Subject("", "the roll"),
                roll == null ? "none" : roll.faces().toString());
        values.put(
                new Subject("", "the seat to act"),
                after.toAct().isEmpty() ? "nobody" : String.join(", ", after.toAct()));
        Set<String> variables = new HashSet<>(Set.of(""));
        ValueCoding coding = new ValueCoding(after.state.variant.vocabulary());
        Naming naming = new Naming(after.state);
        for (Variable variable : after.state.variant.program().variables()) {
            Type.Id holder = variable.holder();
            String id = variable.pack() + ":" + (holder == null ? "" : holder.name()) + ":" + variable.name();
            variables.add(id);
            int had = before == null ? 0 : ViewBuilder.things(before.state, variable);
            for (int thing = 0; thing < ViewBuilder.things(after.state, variable); thing++) {
                Object held = after.state.get(variable, thing);
                if (before == null || thing >= had || !Objects.deepEquals(held, before.state.get(variable, thing))) {
                    values.put(
                            new Subject(
                                    id,
                                    variable.name()
                                            + (holder == null ? "" : " of " + coding.plain(thing, holder, naming))),
                            Objects.toString(coding.plain(held, variable.type(), naming), "none"));
                }
            }
        }
        return new DecisionOutcome(changes, values, variables);
    }

    private static String piece(State state, int piece) {
        String owner = state.catalog.seatId(state.stacks.get(piece, PieceArrays.OWNER));
        return (owner == null ? "" : owner + "'s ")
                + state.catalog
                        .kinds
                        .get(state.stacks.get(piece, PieceArrays.KIND))
                        .id();
    }

    private static void count(State state, int sign, Map<String, Integer> counts) {
        ModuleIndex catalog = state.catalog;
        for (int piece = 0; piece < state.stacks.count(); piece++) {
            Kind kind = catalog.kinds.get(state.stacks.get(piece, PieceArrays.KIND));
            int face = state.stacks.get(piece, PieceArrays.FACE);
            Map<String, Object> pose =
                    state.felt == null ? Map.of() : state.felt.pose(piece).written();
            counts.merge(
                    piece(state, piece)
                            + (face == 0 ? "" : " (" + kind.faces().get(face).id() + ")")
                            + (pose.isEmpty() ? "" : " " + pose)
                            + (state.stacks.get(piece, PieceArrays.SHOWN_TO) == 0 ? "" : " (shown)") + " in "
                            + catalog.places.get(state.stacks.place(piece)).id(),
                    sign,
                    Integer::sum);
        }
        for (int marker = 0; marker < state.markers.length; marker++) {
            counts.merge("the track " + catalog.markers.get(marker).id(), sign * state.markers[marker], Integer::sum);
        }
    }

    /** The first way in which a decision's effect under a later version is not this one. */
    Optional<String> differenceOf(DecisionOutcome now) {
        Stream<String> valued = differing(values, now.values)
                .filter(subject -> variables.contains(subject.variable()) && now.variables.contains(subject.variable()))
                .map(subject -> subject.called() + " is " + now.values.getOrDefault(subject, "unchanged") + " and not "
                        + values.getOrDefault(subject, "unchanged"));
        return Stream.concat(counted(now, " changes by ", " and not by "), valued)
                .findFirst();
    }

    /** All the ways in which a whole state under a later version is not this one. */
    List<String> differencesOf(DecisionOutcome now) {
        Stream<String> valued = differing(values, now.values)
                .filter(subject -> values.containsKey(subject) && now.values.containsKey(subject))
                .map(subject ->
                        subject.called() + " is " + now.values.get(subject) + " and not " + values.get(subject));
        return Stream.concat(valued, counted(now, " counts ", " and not ")).toList();
    }

    private Stream<String> counted(DecisionOutcome now, String verb, String otherwise) {
        return differing(changes, now.changes)
                .map(what ->
                        what + verb + now.changes.getOrDefault(what, 0) + otherwise + changes.getOrDefault(what, 0));
    }

    private static <K> Stream<K> differing(Map<K, ?> one, Map<K, ?> other) {
        return Stream.concat(one.keySet().stream(), other.keySet().stream())
                .distinct()
                .filter(key -> !Objects.equals(one.get(key), other.get(key)));
    }

    /** Calls a piece by its kind and its number among those, since a new kind changes the numbers of all that follow. */
    private static final class Naming implements ValueCoding.Naming {
        private final State state;
        private final List<String> pieces = new ArrayList<>();
        private final Map<String, Integer> copies = new HashMap<>();

        Naming(State state) {
            this.state = state;
        }

        @Override
        public Object unnamed(Type.Id type, int number) {
            if (!type.equals(Type.PIECE)) {
                return number;
            }
            while (pieces.size() <= number) {
                String kind = piece(state, pieces.size());
                int copy = copies.merge(kind, 1, Integer::sum);
                pieces.add(copy == 1 ? kind : kind + " " + copy);
            }
            return pieces.get(number);
        }

        /** Rewording changes no game. */
        @Override
        public String text(int[] text) {
            return "a text";
        }
    }
}
