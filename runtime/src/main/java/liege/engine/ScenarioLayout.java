package liege.engine;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import liege.engine.View.Role;
import liege.graph.Landings;
import liege.model.Card;
import liege.model.Deck;
import liege.model.Kind;
import liege.model.Module;
import liege.model.Placement;
import liege.model.Pose;
import liege.model.Roster;
import liege.model.Scenario;
import liege.model.Table;
import org.jspecify.annotations.Nullable;

/** Lays out a scenario: every piece in its owner's supply unless it is set up, and the decks shuffled. */
final class ScenarioLayout {
    private final ModuleIndex catalog;
    private final PieceArrays stacks;
    private final int[] markers;
    private final int[] shuffled;
    private @Nullable FreeTableState felt;

    /** Scripted pieces lie, and are given commands, in the order that they are set up in. */
    private int laid;

    ScenarioLayout(ModuleIndex catalog, Scenario scenario) {
        this.catalog = catalog;
        stacks = new PieceArrays(catalog.places.size(), catalog.seats.size());
        Map<List<Integer>, Deque<Integer>> unplaced = new HashMap<>();
        for (Roster roster : catalog.module.rosters()) {
            for (int owner : roster.owners().isEmpty()
                    ? List.of(-1)
                    : roster.owners().stream().map(catalog::seat).toList()) {
                roster.kinds().forEach(kind -> make(kind, owner, catalog.supplies[owner + 1], unplaced));
            }
        }
        for (int number = 0; number < catalog.piles.length; number++) {
            Deck deck = catalog.module.decks().get(number);
            int pile = catalog.piles[number];
            deck.cards().forEach(card -> make(card, catalog.seat(deck.owner()), pile, unplaced));
        }
        shuffled = IntStream.range(0, catalog.piles.length)
                .filter(deck -> catalog.module
                        .table()
                        .pile(catalog.module.decks().get(deck).id())
                        .filter(pile -> pile.shuffle() == Table.Shuffle.NEVER)
                        .isEmpty())
                .map(deck -> catalog.piles[deck])
                .toArray();
        if (scenario.turnMarker() > 0 || catalog.module.table().isAutomated()) {
            felt = new FreeTableState();
            felt.values.putAll(scenario.values());
            felt.turn = scenario.turnMarker();
        }
        scenario.setup().forEach(placement -> place(placement, unplaced));
        markers = catalog.markers.stream()
                .mapToInt(marker -> scenario.tracks()
                        .getOrDefault(
                                marker.id(),
                                scenario.tracks()
                                        .getOrDefault(
                                                marker.track().id(),
                                                marker.track().start())))
                .toArray();
    }

    static int pieceCount(Module module) {
        return module.rosters().stream()
                        .mapToInt(roster -> Math.max(1, roster.owners().size())
                                * roster.kinds().stream().mapToInt(Kind::count).sum())
                        .sum()
                + module.decks().stream()
                        .flatMap(deck -> deck.cards().stream())
                        .mapToInt(Kind::count)
                        .sum();
    }

    private void make(Kind kind, int owner, int place, Map<List<Integer>, Deque<Integer>> unplaced) {
        int number = catalog.kind(kind.id());
        Deque<Integer> made =
                unplaced.computeIfAbsent(List.of(number, kind instanceof Card ? -1 : owner), key -> new ArrayDeque<>());
        for (int copy = 0; copy < kind.count(); copy++) {
            made.add(stacks.add(number, owner, catalog.collection(number).seenBy(), place));
            if (felt != null) {
                felt.pose(stacks.count() - 1, catalog.furniture().fresh(number));
            }
        }
    }

    private void place(Placement placement, Map<List<Integer>, Deque<Integer>> unplaced) {
        int kind = catalog.kind(placement.kind());
        Deque<Integer> left = unplaced.getOrDefault(
                List.of(kind, catalog.isCard(kind) ? -1 : catalog.seat(placement.owner())), new ArrayDeque<>());
        for (int copy = 0; copy < placement.count() && !left.isEmpty(); copy++) {
            int piece = left.remove();
            stacks.moveToTop(piece, catalog.place(placement.place()));
            stacks.set(piece, PieceArrays.FACE, Math.max(0, catalog.face(kind, placement.face())));
            if (!placement.pose().equals(Pose.PLAIN)
                    || felt != null
                    || !catalog.module.table().maps().isEmpty()) {
                pose(piece, placement);
            }
        }
    }

    private void pose(int piece, Placement placement) {
        Pose pose = placement.pose();
        Landings.Landing landing = catalog.furniture().landings.into(placement.place());
        int place = catalog.place(landing.place());
        Role role = catalog.places.get(place).role();
        boolean lies = role == Role.SPACE || role == Role.BOX || role == Role.MAP;
        stacks.moveToTop(piece, place);
        if (pose.faceDown() && (lies || role == Role.OUT)) {
            FaceVisibility.faceDown(stacks, piece, catalog.seat(pose.keeper()));
        }
        felt = felt == null ? new FreeTableState() : felt;
        felt.pose(
                piece,
                FaceVisibility.in(catalog.places.get(place), pose)
                        .covered(false, null)
                        .lying(
                                !lies ? null : pose.at() == null ? landing.at() : pose.at(),
                                lies
                                                && catalog.furniture()
                                                        .trait(kind(piece))
                                                        .automation()
                                                        .scripted()
                                        ? ++laid
                                        : 0));
    }

    int kind(int piece) {
        return stacks.get(piece, PieceArrays.KIND);
    }

    /** A state in which the rules have yet to begin. */
    State deal(CompiledVariant variant, Seed seed, boolean watched) {
        State state = new State(variant, new PieceArrays(stacks), markers.clone(), seed, watched);
        state.stacks.trackOrder(watched);
        state.felt = felt == null || !watched ? null : felt.copy();
        for (int pile : shuffled) {
            GameBuiltins.shuffle(pile, state);
        }
        return state;
    }
}
