package liege.engine;

import static liege.text.ProblemWords.say;

import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.function.Supplier;
import liege.model.Automation.TableValue;
import liege.model.Point;
import liege.model.Pose;
import liege.model.Track;
import liege.model.Trait;
import liege.rules.type.RuleFault;
import liege.rules.type.Variable;
import org.jspecify.annotations.Nullable;

/** Finds and changes the values of pieces and of the table, for the module itself or for one reader. */
final class TableValues {
    /** Where a piece was before its last move, among its stored values. */
    static final String CAME_FROM = "(from)";

    /** What follows that place if a mat carried the piece. */
    private static final String RODE = " carried";

    private static final int LONGEST = 10_000;
    private static final int LOOK_COST = 10;
    private static final int NOBODY = -2;

    /** A piece at one moment. The last two have a bit for each seat, and the sign bit for the spectators. */
    record Lying(int place, Pose pose, boolean down, int seenBy, int noticedBy) {
        static Lying of(int piece, State state) {
            int seen = 0;
            int noticed = 0;
            for (int viewer = Sight.SPECTATOR; viewer < state.catalog.seats.size(); viewer++) {
                seen |= Sight.knows(state, viewer, piece) ? 1 << viewer : 0;
                noticed |= Sight.distinguishes(state, viewer, piece) ? 1 << viewer : 0;
            }
            return new Lying(
                    state.stacks.place(piece),
                    state.felt().pose(piece),
                    FaceVisibility.isDown(state.stacks, piece),
                    seen,
                    noticed);
        }

        boolean wasSeenBy(int viewer) {
            return (seenBy >>> viewer & 1) != 0;
        }

        boolean wasNoticedBy(int viewer) {
            return (noticedBy >>> viewer & 1) != 0;
        }
    }

    private final TableRun run;
    private final State state;
    private final FreeTableFacts facts;

    /** The pieces that are being looked at as they were. */
    private final Map<Integer, Lying> earlier = new HashMap<>();

    /** Whether the last formula that was read for somebody asked for a value that is hidden from them. */
    boolean missed;

    /** The mats of the cargo that is being looked at as it was, before its mat carried it. */
    final Map<Integer, Integer> ridden = new HashMap<>();

    private int reader = NOBODY;
    private IntPredicate saw = piece -> false;
    private boolean readASecret;

    TableValues(TableRun run) {
        this.run = run;
        state = run.state;
        facts = state.catalog.furniture();
    }

    Pose pose(int piece) {
        Lying then = earlier.isEmpty() ? null : earlier.get(piece);
        return then != null ? then.pose() : state.felt == null ? Pose.PLAIN : state.felt.pose(piece);
    }

    /** Its place, as the reader can make it out. */
    int place(int piece) {
        Lying then = earlier.isEmpty() ? null : earlier.get(piece);
        int place = then != null ? then.place() : state.stacks.place(piece);
        return reader == NOBODY ? place : Sight.apparent(state, reader, place);
    }

    boolean isDown(int piece) {
        Lying then = earlier.get(piece);
        return then != null ? then.down() : FaceVisibility.isDown(state.stacks, piece);
    }

    /** Its centre, if it is on a map where the reader can see it. */
    Optional<Point> position(int piece) {
        ModuleIndex.Place place = state.catalog.places.get(place(piece));
        boolean hidden =
                reader != NOBODY && place.role() != View.Role.DECK && !Sight.seesInto(state, reader, place(piece));
        return hidden || facts.map(place(piece)) < 0
                ? Optional.empty()
                : Optional.ofNullable(pose(piece).at()).or(() -> facts.landings.centre(place.id()));
    }

    boolean isSeen(int piece) {
        return reader == NOBODY || Sight.knows(state, reader, piece) || saw.test(piece);
    }

    boolean isNoticed(int piece) {
        return reader == NOBODY
                || Sight.distinguishes(state, reader, piece)
                || state.catalog.places.get(state.stacks.place(piece)).role() == View.Role.DECK;
    }

    boolean hasReader() {
        return reader != NOBODY;
    }

    /**
     * Works something out from what a viewer sees. The values of other pieces are empty to it, and if anything else that
     * it may not know is read, there is no answer.
     */
    <T> Optional<T> readBy(int viewer, IntPredicate alsoSeen, Supplier<T> work) {
        Onlooker onlooker = state.onlooker;
        int outer = reader;
        IntPredicate outerSaw = saw;
        reader = viewer;
        saw = alsoSeen;
        readASecret = false;
        missed = false;
        state.onlooker = new Onlooker() {
            @Override
            public void peeked(int piece) {
                readASecret |= !isSeen(piece);
            }

            @Override
            public void peeked(Variable variable, int thing) {
                readASecret |= !Sight.sees(state, viewer, variable, thing);
            }

            @Override
            public void lookedInto(int place, Extent extent) {
                readASecret |= Sight.hidesCount(state, viewer, place);
            }

            @Override
            public void surveyed(int owner) {
                readASecret |= Sight.hidesSomeOf(state, viewer, owner);
            }

            @Override
            public void located(int piece) {
                readASecret |= !isNoticed(piece) && !isSeen(piece);
            }
        };
        try {
            T answer = work.get();
            return readASecret ? Optional.empty() : Optional.of(answer);
        } catch (RuleFault fault) {
            if (readASecret) {
                return Optional.empty();
            }
            throw fault;
        } finally {
            state.onlooker = onlooker;
            reader = outer;
            saw = outerSaw;
        }
    }

    /** A piece's own value, state or attribute; or else that of its zone, its map or the table. */
    String of(int piece, String name) {
        state.spend(LOOK_COST);
        String own = piece < 0 ? null : own(piece, name);
        if (own != null) {
            return own;
        }
        boolean placed = piece >= 0 && facts.hasLocalValue(name);
        return ofTable(
                placed ? TablePlaces.mapName(piece, run) : "", placed ? TablePlaces.zoneName(piece, run) : "", name);
    }

    @Nullable
    String own(int piece, String name) {
        int kind = state.stacks.get(piece, PieceArrays.KIND);
        KindScript script = facts.script(kind);
        TableValue declared = script.value(name);
        String stored = pose(piece).values().get(name);
        if ((declared == null || !declared.open()) && (stored != null || facts.mayHave(kind, name))) {
            if (!isSeen(piece)) {
                missed = true;
                return null;
            }
            state.kindOf(piece);
        }
        if (stored != null || declared != null) {
            return stored != null ? stored : worked(Objects.requireNonNull(declared), piece);
        }
        Trait.State counted = script.states.get(name);
        if (counted != null) {
            return String.valueOf(pose(piece).value(counted));
        }
        String attribute = script.attributes.isEmpty() ? null : script.attributes.get(facts.letters(name));
        Object value = attribute == null
                ? null
                : state.catalog
                        .kinds
                        .get(kind)
                        .faces()
                        .get(state.stacks.get(piece, PieceArrays.FACE))
                        .attributes()
                        .get(attribute);
        return value == null ? null : value.toString();
    }

    private String worked(TableValue value, int piece) {
        return value.formula() == null ? value.start() : TextBuiltins.string(run.text(value.formula(), piece), state);
    }

    /** The name under which the nearest value is kept: the zone's, the map's, or else the table's. */
    private String nearest(String map, String zone, String name) {
        if (facts.hasLocalValue(name)) {
            for (String key : new String[] {TableValue.within(map, zone, name), TableValue.within(map, "", name)}) {
                if (facts.values.containsKey(key)) {
                    return key;
                }
            }
        }
        return name;
    }

    String ofTable(String map, String zone, String name) {
        String key = nearest(map, zone, name);
        TableValue declared = facts.values.get(key);
        if (declared != null && !declared.counter().isEmpty()) {
            return String.valueOf(state.markers[facts.marker(declared.counter())]);
        }
        String stored = state.felt == null ? null : state.felt.values.get(key);
        return stored != null ? stored : declared == null ? "" : worked(declared, -1);
    }

    /** A value of a piece as it was at another moment. */
    String as(Lying then, int piece, String name) {
        Lying outer = earlier.put(piece, then);
        try {
            return of(piece, name);
        } finally {
            earlier.compute(piece, (same, unused) -> outer);
        }
    }

    /** A value of a piece as if it were where it last came from; empty if it has not moved. */
    String atItsLastPlace(int piece, String name) {
        String note = pose(piece).values().getOrDefault(CAME_FROM, "");
        String[] from = note.split(" ", -1);
        int place = state.catalog.place(from[0]);
        if (place < 0) {
            return "";
        }
        Point at = from.length < 3 ? null : new Point(TextBuiltins.number(from[1]), TextBuiltins.number(from[2]));
        if (note.endsWith(RODE)) {
            ridden.put(piece, TablePlaces.mat(piece, run));
        }
        try {
            return as(new Lying(place, pose(piece).lying(at, 0), isDown(piece), 0, 0), piece, name);
        } finally {
            ridden.remove(piece);
        }
    }

    /** The pose with a note that a mat has just carried its piece. */
    static Pose riding(Pose pose) {
        String note = pose.values().get(CAME_FROM);
        return note == null || note.endsWith(RODE) ? pose : pose.withValue(CAME_FROM, note + RODE);
    }

    /** The pose with a note of where its piece is leaving. */
    static Pose leaving(Pose pose, String place) {
        Point at = pose.at();
        return pose.withValue(
                CAME_FROM, at == null ? place : place + " " + Math.round(at.x()) + " " + Math.round(at.y()));
    }

    private String checked(String name, String text) {
        if (text.length() > LONGEST || name.length() > LONGEST) {
            throw new RuleFault(say("a value grew too long; the limit is {0} characters", LONGEST));
        }
        state.spend(10 * LOOK_COST + name.length() + text.length());
        return text;
    }

    void store(int piece, String name, String text) {
        KindScript script = facts.script(state.stacks.get(piece, PieceArrays.KIND));
        TableValue declared = script.value(name);
        Trait.State counted = script.states.get(name);
        Pose pose = state.felt().pose(piece);
        state.spend(pose.values().size());
        if (declared == null && counted != null) {
            Map<String, Integer> states = new HashMap<>(pose.states());
            states.put(name, counted.within(TextBuiltins.number(text)));
            states.remove(name, counted.start());
            state.felt().pose(piece, pose.inStates(states));
        } else {
            boolean usual = declared != null
                    && declared.formula() == null
                    && declared.start().equals(text);
            state.felt().pose(piece, pose.withValue(name, usual ? null : checked(name, text)));
        }
    }

    void add(int piece, String name, int by) {
        TableValue declared =
                facts.script(state.stacks.get(piece, PieceArrays.KIND)).value(name);
        store(piece, name, sum(declared, of(piece, name), by));
    }

    void storeForTable(String map, String zone, String name, String text) {
        String key = nearest(map, zone, name);
        TableValue declared = facts.values.get(key);
        if (declared != null && !declared.counter().isEmpty()) {
            int marker = facts.marker(declared.counter());
            Track track = state.catalog.markers.get(marker).track();
            state.markers[marker] = Math.max(track.min(), Math.min(track.max(), TextBuiltins.number(text)));
        } else {
            state.felt().values.put(key, checked(key, text));
        }
    }

    void addForTable(String map, String zone, String name, int by) {
        storeForTable(map, zone, name, sum(facts.values.get(nearest(map, zone, name)), ofTable(map, zone, name), by));
    }

    private static String sum(@Nullable TableValue declared, String now, int by) {
        long sum = (long) TextBuiltins.number(now) + by;
        return String.valueOf(declared == null ? (int) sum : declared.bounded(sum));
    }
}
