package liege.engine;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import liege.engine.View.Role;
import liege.model.Audience;
import liege.rules.type.Type;

/** Writes in the log what is done by hand, to each viewer as far as it could see. In every text {0} is the actor. */
final class TableLog {
    private static final int MOST_NAMED = 4;

    /** A part of a sentence, which each reader gets in its own words. It gathers the spaces that it names. */
    interface Part {
        String in(ViewerNames names, List<String> spaces);
    }

    private final State before;
    private final State state;
    private final int actor;
    private final boolean quiet;
    private final TableAccess hand;
    private final BitSet placed = new BitSet();

    /** Make it before the change that it is to tell of. */
    TableLog(TableAccess hand) {
        state = hand.state;
        actor = hand.seat;
        this.hand = hand;
        quiet = hand.quiet;
        hand.spend(quiet ? 0 : state.stacks.count() + state.catalog.places.size());
        before = quiet ? state : new State(state);
    }

    static Part plain(Object text) {
        return (names, spaces) -> text.toString();
    }

    /** A name that the module gives. */
    static Part named(String name) {
        return (names, spaces) -> names.tongue.name(name);
    }

    Part place(int exact) {
        return (names, spaces) -> {
            int place = Sight.apparent(state, names.viewer, exact);
            ModuleIndex.Place declared = state.catalog.places.get(place);
            if (declared.role() == Role.SPACE || declared.role() == Role.BOX) {
                spaces.add(declared.id());
            }
            return names.name(ModuleVocabulary.SPACE, place);
        };
    }

    /** Tells everybody. */
    void tell(String text, Part... parts) {
        write(viewer -> true, text, List.of(parts));
    }

    void tellActor(String text, Part... parts) {
        write(viewer -> viewer == actor, text, List.of(parts));
    }

    /** Tells those who saw something happen to the pieces, which are {1}. */
    void show(int[] pieces, String text, Part... parts) {
        about(pieces, this::noticed, text, parts);
    }

    /** Tells only those who see the pieces' faces. */
    void confide(int[] pieces, String text, Part... parts) {
        about(pieces, this::knows, text, parts);
    }

    /** Tells of new pieces, which are named only to those who see them where they now are. */
    void placed(int[] pieces) {
        IntStream.of(pieces).forEach(placed::set);
        show(pieces, "{0} places {1} in {2}", place(state.stacks.place(pieces[0])));
    }

    /** Tells of a move, in a line for each pair of places. */
    void moved(int[] pieces) {
        if (quiet) {
            return;
        }
        Map<List<Integer>, List<Integer>> ways = IntStream.of(pieces)
                .boxed()
                .collect(Collectors.groupingBy(
                        piece -> List.of(before.stacks.place(piece), state.stacks.place(piece)),
                        LinkedHashMap::new,
                        Collectors.toList()));
        if (ways.size() > MOST_NAMED) {
            show(pieces, "{0} moves {1}");
            return;
        }
        ways.forEach((way, group) -> show(
                group.stream().mapToInt(piece -> piece).toArray(),
                way.get(0).equals(way.get(1)) || areNamesakes(way.get(0), way.get(1))
                        ? "{0} moves {1} in {2}"
                        : "{0} moves {1} from {2} to {3}",
                place(way.get(0)),
                place(way.get(1))));
    }

    /** As are the cells of a grid that has no numbers. */
    private boolean areNamesakes(int one, int other) {
        return state.catalog
                .places
                .get(one)
                .name()
                .equals(state.catalog.places.get(other).name());
    }

    private interface Test {
        boolean of(int viewer, int piece);
    }

    private boolean existed(int piece) {
        return piece < before.stacks.count() && !placed.get(piece);
    }

    private boolean knows(int viewer, int piece) {
        return Sight.knows(state, viewer, piece) || (existed(piece) && Sight.knows(before, viewer, piece));
    }

    private boolean noticed(int viewer, int piece) {
        boolean wasThere = existed(piece) && !Sight.isInvisible(before, viewer, piece);
        if (Sight.isInvisible(state, viewer, piece)) {
            return wasThere && Sight.distinguishes(before, viewer, piece);
        } else if (existed(piece) && !wasThere) {
            return Sight.distinguishes(state, viewer, piece);
        }
        int from = existed(piece) ? before.stacks.place(piece) : -1;
        int to = state.stacks.place(piece);
        boolean screened = Sight.screened(state, viewer, to) || (from >= 0 && Sight.screened(before, viewer, from));
        boolean blind =
                state.catalog.places.get(to).seenBy() == Audience.NOBODY && Sight.apparent(state, viewer, to) == to;
        boolean moved = from < 0 || Sight.apparent(state, viewer, from) != Sight.apparent(state, viewer, to);
        return !screened && (moved || blind || viewer == actor || Sight.distinguishes(state, viewer, piece));
    }

    private void about(int[] pieces, Test told, String text, Part... parts) {
        if (quiet) {
            return;
        }
        Part subject = (names, spaces) -> listed(
                IntStream.of(pieces)
                        .filter(piece -> told.of(names.viewer, piece))
                        .toArray(),
                names);
        write(
                viewer -> IntStream.of(pieces).anyMatch(piece -> told.of(viewer, piece)),
                text,
                Stream.concat(Stream.of(subject), Stream.of(parts)).toList());
    }

    /** Sorted, since the order in which hidden pieces were named could tell which is which. */
    private String listed(int[] pieces, ViewerNames names) {
        Map<String, Long> counts = IntStream.of(pieces)
                .mapToObj(piece -> knows(names.viewer, piece)
                        ? names.name(ModuleVocabulary.KIND, state.stacks.get(piece, PieceArrays.KIND))
                        : names.name(Type.PIECE, piece))
                .sorted()
                .collect(Collectors.groupingBy(name -> name, LinkedHashMap::new, Collectors.counting()));
        if (counts.size() > MOST_NAMED) {
            return names.tongue.say("{0} pieces", pieces.length);
        }
        return counts.entrySet().stream()
                .map(each -> each.getKey() + (each.getValue() > 1 ? " ×" + each.getValue() : ""))
                .collect(Collectors.joining(", "));
    }

    private void write(IntPredicate readers, String text, List<Part> parts) {
        State.Witness witness = state.witness;
        boolean assisted = before.running();
        hand.told = true;
        hand.toldAll |= readers.test(Sight.SPECTATOR);
        if (witness != null) {
            witness.told(readers, (names, spaces) -> {
                List<String> values = new ArrayList<>(List.of(names.name(Type.SEAT, actor)));
                parts.forEach(part -> values.add(part.in(names, spaces)));
                String line = names.tongue.say(text, values.toArray());
                return assisted ? names.tongue.say("By hand: {0}", line) : line;
            });
        }
    }
}
