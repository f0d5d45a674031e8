package liege.engine;

import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.IntPredicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import liege.engine.View.Role;
import liege.model.Audience;
import liege.model.Deck;
import liege.model.GameMap;
import liege.rules.type.Type;
import liege.text.Spelling;
import org.jspecify.annotations.Nullable;

/** One seat reaching for the free table: what its words name, and what it may touch. */
final class TableAccess {
    /** A refusal, on its way out of a change that will be thrown away. */
    static final class Stayed extends RuntimeException {
        private static final long serialVersionUID = 1L;

        Stayed(String reason) {
            super(reason, null, false, false);
        }
    }

    /** What one action may cost, in pieces looked at. A stranger's commands must not hold a game up. */
    private static final long MOST_WORK = 100_000_000;

    private static final Pattern HANDLE = Pattern.compile("p[0-9]{1,9}");

    final State state;
    final int seat;
    private final ModuleIndex catalog;
    private final ViewerMemory memory;
    private final ViewerNames names;
    private final String language;
    private long work;

    /** Whether the action was recorded by the first release, and must do what it did there. */
    boolean former;

    /** Whether the spectators have been told of the action. */
    boolean toldAll;

    /** Whether anybody has. */
    boolean told;

    /** Whether the table's own lines stay out of the log, since the module words its own. */
    boolean quiet;

    /** Whether the action was for scripted pieces, which word its chance too. */
    boolean scripted;

    /** Whether it is the module that acts, which may touch what the seat may not. */
    boolean automatic;

    /** The piece that came into play last, or -1. */
    int newest = -1;

    /** The pieces that the seat has moved, as they lay before; null where nothing reacts to that. */
    @Nullable
    Map<Integer, TableValues.Lying> carried;

    /** The piece that is to come off a place first, or -1. */
    private int picked = -1;

    TableAccess(State state, int seat, ViewerMemory memory, String language) {
        this.state = state;
        this.seat = seat;
        this.catalog = state.catalog;
        this.memory = memory;
        this.language = language;
        names = new ViewerNames(state, seat, memory, List.of(), language);
    }

    /** Throw what it returns. */
    Stayed refuse(String text, Object... values) {
        return new Stayed(names.tongue.say(text, values));
    }

    /** With the module's own words, if it has any. */
    Stayed refuseAs(String reason) {
        return reason.isEmpty() ? refuse("that cannot be done now") : new Stayed(names.tongue.translate(reason));
    }

    void spend(long cost) {
        work += cost;
        if (work > MOST_WORK) {
            throw refuse("that is too much at once; choose fewer pieces");
        }
    }

    Stayed unknown(String word, List<String> known) {
        String quoted = "\"" + (word.length() > 80 ? word.substring(0, 80) + "…" : word) + "\"";
        return Spelling.closest(word, known)
                .map(near -> refuse("there is no {0} here; did you mean \"{1}\"?", quoted, near))
                .orElseGet(() -> refuse("there is no {0} here", quoted));
    }

    String name(int place) {
        return names.name(ModuleVocabulary.SPACE, place);
    }

    int among(String word, List<String> known) {
        if (!known.contains(word)) {
            throw unknown(word, known);
        }
        return known.indexOf(word);
    }

    int place(String word) {
        int place = catalog.place(word);
        if (place < 0 && word.equals("my.hand")) {
            return catalog.hands[seat];
        }
        return place >= 0
                ? place
                : among(word, catalog.places.stream().map(ModuleIndex.Place::id).toList());
    }

    /** A deck's pile by the deck's id, or else any place. */
    int pile(String word) {
        int pile = catalog.place(word + ".deck");
        return pile >= 0 || catalog.place(word) >= 0 || word.contains(".")
                ? pile >= 0 ? pile : place(word)
                : among(word, catalog.module.decks().stream().map(Deck::id).toList());
    }

    int map(String word) {
        return among(word, catalog.module.maps().stream().map(GameMap::id).toList());
    }

    int kind(String word) {
        return catalog.kind(word) >= 0
                ? catalog.kind(word)
                : among(word, state.variant.vocabulary().ids(ModuleVocabulary.KIND));
    }

    /** The pieces that a list of handles names, or the one that comes off a pile. */
    int[] pieces(String word) {
        if (word.contains(".") && !word.contains(",")) {
            return new int[] {next(place(word))};
        }
        BitSet handles = new BitSet();
        BitSet kinds = new BitSet();
        for (String id : word.split(",", -1)) {
            if (catalog.kind(id) >= 0) {
                kinds.set(catalog.kind(id));
            } else if (HANDLE.matcher(id).matches() && Integer.parseInt(id.substring(1)) <= memory.lastHandle) {
                handles.set(Integer.parseInt(id.substring(1)));
            }
        }
        Map<String, Integer> inSight = new HashMap<>();
        for (int piece = 0; piece < state.stacks.count(); piece++) {
            int handle = memory.handle(piece);
            if (handle != 0
                    && (handles.get(handle)
                            || (!kinds.isEmpty() && kinds.get(state.stacks.get(piece, PieceArrays.KIND))))) {
                inSight.put(names.id(piece), piece);
                inSight.put(names.handle(piece), piece);
            }
        }
        return Stream.of(word.split(",", -1))
                .mapToInt(id -> {
                    Integer piece = inSight.get(id);
                    if (piece == null) {
                        throw unknown(id, List.of());
                    }
                    return piece;
                })
                .distinct()
                .toArray();
    }

    /** The top of a pile; from any other place, one at random. */
    int next(int named) {
        ModuleIndex.Place declared = catalog.places.get(named);
        int place = catalog.furniture().holder(named);
        if (declared.role() != Role.HAND) {
            requireAccessTo(place);
        }
        int[] stack = within(place);
        spend(stack.length);
        if (stack.length == 0) {
            throw refuse("{0} is empty", name(place));
        }
        int piece = picked >= 0
                ? picked
                : isPiled(place) ? PieceBuiltins.top(place, state) : stack[state.dice.nextInt(stack.length)];
        picked = -1;
        return piece;
    }

    /** What a place holds, from the bottom up, but for what is invisible to the seat. */
    int[] within(int place) {
        return IntStream.of(state.stacks.at(catalog.furniture().holder(place)))
                .filter(piece -> !Sight.isInvisible(state, seat, piece))
                .toArray();
    }

    private boolean isPiled(int place) {
        Role role = catalog.places.get(place).role();
        return role == Role.DECK || role == Role.DISCARDS;
    }

    /**
     * The same reach at copies of the table, one for each sort of piece that could come off a place, for all that the seat knows.
     * Their order tells nothing of the pieces that the seat cannot see.
     */
    Stream<TableAccess> withEachPick(int named) {
        int place = catalog.furniture().holder(named);
        PieceArrays stacks = state.stacks;
        Map<String, Integer> sorts = new TreeMap<>();
        IntPredicate unseen = piece -> !Sight.distinguishes(state, seat, piece);
        IntPredicate possible = piece -> !isPiled(place) || (unseen.test(stacks.top(place)) && unseen.test(piece));
        for (int piece : IntStream.of(within(place)).filter(possible).toArray()) {
            String face = Sight.knows(state, seat, piece) ? stacks.get(piece, PieceArrays.KIND) + " " : "";
            sorts.putIfAbsent(
                    face + FaceDeal.back(state, piece) + " " + FaceVisibility.keeper(stacks, piece)
                            + FaceVisibility.isDown(stacks, piece),
                    piece);
        }
        return sorts.values().stream().map(piece -> {
            spend(stacks.numbers());
            TableAccess copy = new TableAccess(new State(state), seat, memory, language);
            copy.picked = piece;
            return copy;
        });
    }

    void requireAccessTo(int place) {
        ModuleIndex.Place declared = catalog.places.get(place);
        if (!automatic
                && (Sight.screened(state, seat, place)
                        || (declared.seenBy() == Audience.OWNER
                                && declared.owner() != seat
                                && !Sight.oversees(state, seat)))) {
            throw refuse("{0} belongs to another seat", name(place));
        }
    }

    /** Refuses anything that could show a face which another seat keeps to itself. */
    void requireAccess(int piece) {
        int keeper = FaceVisibility.keeper(state.stacks, piece);
        if (!automatic && keeper >= 0 && !Sight.knows(state, seat, piece)) {
            throw refuse("only {0} may do that with this face-down piece", names.name(Type.SEAT, keeper));
        }
    }

    void requireKnown(int piece) {
        requireAccess(piece);
        if (automatic) {
            state.kindOf(piece);
        } else if (!Sight.knows(state, seat, piece)) {
            throw refuse("turn it face up first");
        }
    }

    /** The same pieces, by place and from the bottom up. */
    int[] bottomUp(int[] pieces) {
        BitSet wanted = new BitSet();
        IntStream.of(pieces).forEach(wanted::set);
        return pieces.length < 2
                ? pieces
                : IntStream.of(pieces)
                        .map(state.stacks::place)
                        .distinct()
                        .sorted()
                        .flatMap(place -> IntStream.of(state.stacks.at(place)))
                        .filter(wanted::get)
                        .toArray();
    }
}
