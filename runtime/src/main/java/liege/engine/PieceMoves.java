package liege.engine;

import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import liege.engine.PieceCarrier.Way;
import liege.graph.Landings.Landing;
import liege.model.Handling;
import liege.model.Handling.Slot;
import liege.model.Handling.Verb;
import liege.model.Point;
import liege.model.Pose;
import liege.model.Roster;

/** The actions of the free table that move pieces, or bring new ones onto it. */
final class PieceMoves {
    private final TableAccess hand;
    private final State state;
    private final PieceArrays stacks;
    private final ModuleIndex catalog;
    private final PieceCarrier mover;
    private final TableLog narrator;

    PieceMoves(TableAccess hand) {
        this.hand = hand;
        state = hand.state;
        stacks = state.stacks;
        catalog = state.catalog;
        mover = new PieceCarrier(hand);
        narrator = new TableLog(hand);
    }

    void drag(int[] pieces, Handling step) {
        int own = mapOf(pieces[0]);
        int map = step.word(Slot.MAP).map(hand::map).orElse(Math.max(0, own));
        requireMap(map);
        Point point = step.verb() == Verb.PUT
                ? step.point()
                : mover.joining(map, step.point(), mover.outward(pieces[0]), pieces);
        Point lead = mover.position(pieces[0]).orElse(point);
        carry(pieces, step.verb() == Verb.LAY ? Way.FACE_DOWN : Way.ON_TOP, piece -> {
            Point from = mapOf(piece) == own ? mover.position(piece).orElse(lead) : lead;
            Point to = new Point(point.x() + from.x() - lead.x(), point.y() + from.y() - lead.y());
            return step.verb() == Verb.PUT
                    ? mover.drop(map, to.x(), to.y(), false)
                    : mover.letGo(map, to, mover.outward(piece));
        });
    }

    void shift(int[] pieces, Point by) {
        carry(IntStream.of(pieces).filter(piece -> mapOf(piece) >= 0).toArray(), Way.ON_TOP, piece -> {
            Point from = mover.position(piece).orElseThrow();
            return mover.drop(
                    mapOf(piece),
                    from.x() + by.x(),
                    from.y() + by.y(),
                    state.felt().pose(piece).at() == null);
        });
    }

    void send(int[] pieces, IntUnaryOperator place, Way way) {
        carry(pieces, way, piece -> mover.into(place.applyAsInt(piece)));
    }

    /** To a deck; without one, each to its own deck or supply. */
    void giveBack(int[] pieces, Optional<String> deck) {
        send(
                pieces,
                piece -> deck.map(hand::pile)
                        .orElse(
                                PieceBuiltins.deck(piece, state) >= 0
                                        ? catalog.piles[PieceBuiltins.deck(piece, state)]
                                        : catalog.supplies[stacks.get(piece, PieceArrays.OWNER) + 1]),
                Way.ON_TOP);
    }

    void discard(int[] pieces) {
        int[] cards = IntStream.of(pieces)
                .filter(piece -> PieceBuiltins.deck(piece, state) >= 0)
                .toArray();
        if (cards.length == 0) {
            throw hand.refuse("only a card can be discarded");
        }
        send(cards, card -> catalog.piles[PieceBuiltins.deck(card, state)] + 1, Way.ON_TOP);
    }

    void delete(int[] pieces) {
        mover.move(pieces, piece -> mover.into(catalog.outs[stacks.get(piece, PieceArrays.OWNER) + 1]), Way.ON_TOP);
        narrator.show(pieces, "{0} removes {1}");
    }

    void restack(int[] pieces, Way way) {
        mover.move(pieces, this::where, way);
        narrator.show(pieces, way == Way.UNDER ? "{0} puts {1} at the bottom" : "{0} puts {1} on top");
    }

    void copy(int[] pieces) {
        IntStream.of(pieces).forEach(hand::requireKnown);
        int[] copies = IntStream.of(hand.bottomUp(pieces))
                .map(piece -> {
                    int copy = state.create(
                            stacks.get(piece, PieceArrays.KIND),
                            stacks.get(piece, PieceArrays.OWNER),
                            stacks.place(piece));
                    List.of(PieceArrays.FACE, PieceArrays.SEEN_BY, PieceArrays.SHOWN_TO)
                            .forEach(field -> stacks.set(copy, field, stacks.get(piece, field)));
                    Pose pose = state.felt().pose(piece);
                    state.felt()
                            .pose(
                                    copy,
                                    pose.marked(
                                            pose.moved()
                                                    && mover.outward(piece)
                                                            .automation()
                                                            .scripted(),
                                            List.of()));
                    hand.newest = copy;
                    return copy;
                })
                .toArray();
        narrator.show(copies, "{0} makes a copy of {1}");
    }

    /** Puts a new piece on each, or in its place. Gives the pieces that any further steps are for. */
    int[] add(int[] pieces, int kind, boolean replace) {
        IntStream.of(pieces).forEach(hand::requireKnown);
        int[] added = IntStream.of(pieces)
                .map(piece -> {
                    boolean down = replace && FaceVisibility.isDown(stacks, piece);
                    String only = replace ? state.felt().pose(piece).onlyFor() : null;
                    boolean unseen = down || only != null || !mover.isOpen(stacks.place(piece));
                    int fresh = fresh(kind, ownerOf(kind, stacks.get(piece, PieceArrays.OWNER)), true, unseen);
                    state.felt().pose(fresh, state.felt().pose(fresh).visibleTo(only));
                    mover.move(new int[] {fresh}, unused -> where(piece), down ? Way.FACE_DOWN : Way.ON_TOP);
                    return fresh;
                })
                .toArray();
        narrator.placed(added);
        if (replace) {
            delete(pieces);
        }
        return replace ? added : pieces;
    }

    /** Takes a piece from the palette: {@code KIND POINT [MAP [OWNER]]}. */
    void place(List<String> words) {
        Handling drop = words.size() < 2 || words.size() > 4
                ? null
                : Handling.of(Verb.DRAG, words.subList(1, Math.min(3, words.size())))
                        .orElse(null);
        if (drop == null) {
            throw hand.refuse("write it as \"{0}\"", "place <kind> <point> [<map> [<seat>]]");
        }
        int kind = hand.kind(words.get(0));
        int map = drop.word(Slot.MAP).map(hand::map).orElse(0);
        requireMap(map);
        int owner = ownerOf(kind, words.size() == 4 ? hand.among(words.get(3), catalog.seats) : hand.seat);
        Point point = mover.joining(map, drop.point(), catalog.furniture().trait(kind), new int[0]);
        Landing landing = mover.letGo(map, point, catalog.furniture().trait(kind));
        int[] piece = {fresh(kind, owner, isUnlimited(kind), !mover.isOpen(catalog.place(landing.place())))};
        mover.move(piece, unused -> landing, Way.ON_TOP);
        hand.scripted = catalog.furniture().trait(kind).automation().scripted();
        if (!hand.scripted) {
            narrator.placed(piece);
        }
    }

    private boolean isUnlimited(int kind) {
        return catalog.furniture().isUnlimited(catalog.kinds.get(kind));
    }

    /**
     * One from the supply, of those that the seat can see there, or else a new one. An unlimited piece that is put out of
     * sight is always new, since a gap in the supply would tell what it is.
     */
    private int fresh(int kind, int owner, boolean unlimited, boolean unseen) {
        boolean anew = unseen && isUnlimited(kind) && !hand.former;
        int supply = catalog.supplies[owner + 1];
        int piece = IntStream.of(stacks.at(supply))
                .filter(each ->
                        !anew && stacks.get(each, PieceArrays.KIND) == kind && Sight.knows(state, hand.seat, each))
                .findFirst()
                .orElse(-1);
        if (piece < 0 && !unlimited) {
            throw hand.refuse(
                    "there is no {0} for you to take", catalog.kinds.get(kind).name());
        }
        piece = piece < 0 ? state.create(kind, owner, supply) : piece;
        state.felt().pose(piece, catalog.furniture().fresh(kind));
        hand.newest = piece;
        return piece;
    }

    /** The wanted seat if the kind's roster has it, else the actor, else the roster's first. */
    private int ownerOf(int kind, int wanted) {
        int deck = catalog.collection(kind).deck();
        if (deck >= 0) {
            return catalog.seat(catalog.module.decks().get(deck).owner());
        }
        Roster roster = catalog.module.rosters().get(catalog.collectionOf[kind]);
        List<Integer> owners = roster.owners().stream().map(catalog::seat).toList();
        return owners.contains(wanted)
                ? wanted
                : owners.contains(hand.seat) ? hand.seat : owners.isEmpty() ? -1 : owners.get(0);
    }

    private void carry(int[] pieces, Way way, IntFunction<Landing> where) {
        mover.move(pieces, where, way);
        narrator.moved(pieces);
    }

    private Landing where(int piece) {
        return new Landing(
                catalog.places.get(stacks.place(piece)).id(),
                state.felt().pose(piece).at());
    }

    private int mapOf(int piece) {
        return catalog.furniture().map(stacks.place(piece));
    }

    private void requireMap(int map) {
        if (catalog.module.maps().isEmpty()) {
            throw hand.refuse("this module has no map");
        }
        hand.requireAccessTo(catalog.firstGround + map);
    }
}
