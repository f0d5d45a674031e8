package liege.engine;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import liege.model.Kind;

/**
 * What one decision did, in ids, which mean the same in another version of the module.
 *
 * @param changes by how much each count of pieces in a place, and each marker, went up or down
 * @param roll the faces of the free table's latest roll
 */
record DecisionOutcome(
        Map<String, Integer> changes, List<Integer> roll, List<String> toAct, Optional<List<String>> winners) {
    static DecisionOutcome of(Moment before, Moment after) {
        Map<String, Integer> changes = new TreeMap<>();
        count(after.state, 1, changes);
        count(before.state, -1, changes);
        changes.values().removeIf(change -> change == 0);
        ViewerNames names = after.names(Sight.SPECTATOR, "");
        Tabletop.Roll roll = after.state.isFree()
                ? TableBookkeeping.tabletop(after.state, names).roll()
                : null;
        return new DecisionOutcome(
                changes,
                roll == null ? List.of() : roll.faces(),
                after.toAct(),
                Optional.ofNullable(names.result()).map(Result::winners));
    }

    private static void count(State state, int sign, Map<String, Integer> counts) {
        ModuleIndex catalog = state.catalog;
        for (int piece = 0; piece < state.stacks.count(); piece++) {
            Kind kind = catalog.kinds.get(state.stacks.get(piece, PieceArrays.KIND));
            int face = state.stacks.get(piece, PieceArrays.FACE);
            counts.merge(
                    kind.id() + (face == 0 ? "" : " (" + kind.faces().get(face).id() + ")") + " in "
                            + catalog.places.get(state.stacks.place(piece)).id(),
                    sign,
                    Integer::sum);
        }
        for (int marker = 0; marker < state.markers.length; marker++) {
            counts.merge("the track " + catalog.markers.get(marker).id(), sign * state.markers[marker], Integer::sum);
        }
    }

    /** The first way in which a later version's effect is not this one. */
    Optional<String> differenceOf(DecisionOutcome now) {
        Optional<String> counted = Stream.concat(changes.keySet().stream(), now.changes.keySet().stream())
                .filter(what -> !Objects.equals(changes.get(what), now.changes.get(what)))
                .findFirst()
                .map(what -> what + " changes by " + now.changes.getOrDefault(what, 0) + " and not by "
                        + changes.getOrDefault(what, 0));
        if (counted.isPresent()) {
            return counted;
        } else if (!roll.equals(now.roll)) {
            return Optional.of("the dice show " + now.roll + " and not " + roll);
        } else if (!winners.equals(now.winners)) {
            return Optional.of(now.winners.isEmpty() ? "the game no longer ends here" : "the game ends otherwise");
        }
        return toAct.equals(now.toAct)
                ? Optional.empty()
                : Optional.of(
                        "the turn goes to " + String.join(", ", now.toAct) + " and not to " + String.join(", ", toAct));
    }
}
