package liege.engine;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import liege.engine.View.Role;
import liege.model.Module;
import liege.model.Source;
import liege.rules.check.Coverage;
import liege.rules.type.ListedOption;
import liege.rules.type.RuleFault;
import liege.rules.type.Tracer;
import liege.rules.type.Type;
import liege.rules.type.Variable;
import liege.rules.type.Verb;
import liege.yaml.ModuleFiles;
import liege.yaml.TextFile;
import org.jspecify.annotations.Nullable;

/**
 * Plays the same games as a {@link Playout}, on rules compiled to tell what they do. It shows every secret, so it is for
 * the playtest lab. Threads may share it. Spaces and kinds are numbered as
 * the module lists them.
 */
public final class TracedPlayout {
    /** Is told what happens in one game. */
    public interface Observer extends Tracer {
        /** A piece or a card has come onto a space. */
        default void entered(int space, boolean fromMap) {}

        /** A piece that is no card has left the map from a space. */
        default void lost(int space) {}

        /** A card has left its deck's pile, or started outside it. */
        default void drawn(int kind) {}

        /** An option names a card. */
        default void offered(int kind) {}

        default void used(int kind, int seat, String verb) {}
    }

    /**
     * A statement, or an effect in YAML.
     *
     * @param shared whether it is in a shared pack
     * @param expected whether bots should be able to make it run
     */
    public record Line(Source at, boolean shared, boolean expected) {}

    /** A number to follow through a game, for one seat or with -1 for none. */
    public record Score(String name, int seat) {}

    /** The name of the score that counts a seat's pieces. */
    public static final String PIECES = "Pieces on the map";

    final CompiledVariant variant;
    private final Rules rules;
    private final Coverage coverage;
    private final ModuleIndex catalog;
    private final List<Line> lines;
    private final List<Score> scores = new ArrayList<>();
    private final List<ToIntFunction<State>> gauges = new ArrayList<>();

    public TracedPlayout(Rules rules, @Nullable String scenario, Map<String, String> options) throws Refusal {
        this(rules, scenario, options, new Coverage(true));
    }

    /** One that also tells when the module's settings are read, and what its questions say. */
    public static TracedPlayout probed(Rules rules, String scenario) throws Refusal {
        return new TracedPlayout(rules, scenario, Map.of(), Coverage.probing());
    }

    private TracedPlayout(Rules rules, @Nullable String scenario, Map<String, String> options, Coverage coverage)
            throws Refusal {
        this.rules = rules;
        this.coverage = coverage;
        variant = rules.traced(rules.variant(scenario, options), coverage);
        catalog = variant.catalog();
        lines = IntStream.range(0, coverage.lines().size())
                .mapToObj(line -> {
                    Source at = coverage.lines().get(line);
                    boolean shared = !rules.files().has(at.file());
                    return new Line(at, shared, shared ? coverage.isSwitchedOn(line) : !coverage.isForPeople(line));
                })
                .toList();
        findScores();
    }

    /** Whether any rule runs the game. Without one there is only the free table, where bots have nothing to choose. */
    public static boolean hasGame(Rules rules, @Nullable String scenario, Map<String, String> options) throws Refusal {
        return rules.variant(scenario, options).program().hasGame();
    }

    /** Everything that decides how a game goes, but for the engine: the options, and the text of module and packs. */
    public static List<String> basis(Rules rules, @Nullable String scenario, Map<String, String> options)
            throws Refusal {
        List<String> parts = new ArrayList<>(rules.packSources().values());
        parts.add(rules.variant(scenario, options).options().toString());
        rules.files().paths().stream()
                .filter(path -> path.matches("(?i)(?!(base/)*examples/).*\\.(ya?ml|rules)"))
                .forEach(path -> parts.add(path + "\n" + text(rules, path)));
        return parts.stream()
                .map(part -> part.lines().collect(Collectors.joining("\n")))
                .toList();
    }

    /** The text of one of the module's files or of a shared pack; empty if it cannot be read. */
    public static String text(Rules rules, String file) {
        try {
            return rules.files().has(file)
                    ? TextFile.decode(rules.files().read(file)).text()
                    : rules.packSources().getOrDefault(file.replaceAll("^packs/|\\.rules$", ""), "");
        } catch (IOException e) {
            return "";
        }
    }

    private void findScores() {
        for (int number = 0; number < catalog.markers.size(); number++) {
            int marker = number;
            ModuleIndex.Marker declared = catalog.markers.get(marker);
            score(declared.track().name(), declared.seat(), state -> state.markers[marker]);
        }
        for (Variable variable : variant.program().variables()) {
            if (variable.type() instanceof Type.Whole && !variable.name().startsWith("_")) {
                if (Type.SEAT.equals(variable.holder())) {
                    IntStream.range(0, catalog.seats.size())
                            .forEach(seat -> score(variable.name(), seat, state -> (int) state.get(variable, seat)));
                } else if (variable.holder() == null && variable.pack().isEmpty()) {
                    score(variable.name(), -1, state -> (int) state.get(variable, 0));
                }
            }
        }
        IntStream.range(0, catalog.seats.size()).forEach(seat -> score(PIECES, seat, state -> onMap(state, seat)));
    }

    private void score(String name, int seat, ToIntFunction<State> gauge) {
        scores.add(new Score(name, seat));
        gauges.add(gauge);
    }

    private int onMap(State state, int seat) {
        PieceArrays stacks = state.stacks;
        int count = 0;
        for (int piece = 0; piece < stacks.count(); piece++) {
            boolean counts = stacks.get(piece, PieceArrays.OWNER) == seat
                    && stacks.place(piece) < catalog.spaces.size()
                    && !catalog.isCard(stacks.get(piece, PieceArrays.KIND));
            count += counts ? 1 : 0;
        }
        return count;
    }

    public Rules rules() {
        return rules;
    }

    public ModuleFiles files() {
        return rules.files();
    }

    /** With the scenario's changes. */
    public Module module() {
        return catalog.module;
    }

    public List<Line> lines() {
        return lines;
    }

    public List<Coverage.Probe> probes() {
        return coverage.probes();
    }

    public boolean isProbedForBots(int probe) {
        return coverage.isProbedForBots(probe);
    }

    public boolean countsFights() {
        return variant.program().usage().fights();
    }

    /** Those of one name stand together, in seat order. */
    public List<Score> scores() {
        return List.copyOf(scores);
    }

    public Run start(Seed seed, Observer observer) throws Refusal {
        try {
            return new Run(variant.deal(seed, false), observer);
        } catch (RuleFault fault) {
            throw new Refusal(fault);
        }
    }

    /** One game. Pieces are compared between decisions, so one that passes through a space in one is not seen there. */
    public final class Run {
        private final State state;
        private final Playout playout;
        private final Observer observer;
        private int[] places = {};

        private Run(State state, Observer observer) {
            this.state = state;
            this.observer = observer;
            state.tracer = observer;
            state.begin();
            playout = new Playout(state);
            look();
        }

        /** For choosing. Its copies and samples tell the observer nothing. */
        public Playout playout() {
            return playout;
        }

        public void take(int seat, int decision) throws Refusal {
            for (int index = catalog.piles.length == 0 ? -1 : state.count(seat) - 1; index >= 0; index--) {
                cards(state.offer(seat, index), seat, index == decision);
            }
            playout.take(seat, decision);
            look();
        }

        /** The steps that the rules took for the last decision. */
        public int worked() {
            return state.worked();
        }

        public String verb(int seat, int decision) {
            return state.offer(seat, decision).verb().name();
        }

        /** The kind of the first piece or card that a decision names, or -1. */
        public int subject(int seat, int decision) {
            ListedOption offer = state.offer(seat, decision);
            for (int slot = 0; slot < offer.values().length; slot++) {
                if (offer.verb().slots().get(slot).type().equals(Type.PIECE)) {
                    return state.stacks.get(offer.values()[slot], PieceArrays.KIND);
                }
            }
            return -1;
        }

        /** By kind: the place and the face of each of its pieces in turn. */
        public Map<Integer, List<Integer>> positions() {
            Map<Integer, List<Integer>> found = new HashMap<>();
            for (int piece = 0; piece < state.stacks.count(); piece++) {
                found.computeIfAbsent(state.stacks.get(piece, PieceArrays.KIND), kind -> new ArrayList<>())
                        .addAll(List.of(state.stacks.place(piece), state.stacks.get(piece, PieceArrays.FACE)));
            }
            return found;
        }

        /** The kinds of the seats' pieces on the maps. */
        public List<Integer> kindsOnMap() {
            return IntStream.range(0, state.stacks.count())
                    .filter(piece -> state.stacks.place(piece) < catalog.spaces.size()
                            && state.stacks.get(piece, PieceArrays.OWNER) >= 0)
                    .mapToObj(piece -> state.stacks.get(piece, PieceArrays.KIND))
                    .distinct()
                    .toList();
        }

        public int score(int number) {
            return gauges.get(number).applyAsInt(state);
        }

        /** A kind that follows a card says what the card stands for, and is no use of that kind. */
        private void cards(ListedOption offer, int seat, boolean taken) {
            List<Verb.Slot> slots = offer.verb().slots();
            boolean named = false;
            for (int slot = 0; slot < slots.size(); slot++) {
                Type type = slots.get(slot).type();
                int value = offer.values()[slot];
                int kind = type.equals(Type.PIECE)
                        ? state.stacks.get(value, PieceArrays.KIND)
                        : !named && type.equals(ModuleVocabulary.KIND) ? value : -1;
                if (kind >= 0 && catalog.isCard(kind)) {
                    named = true;
                    observer.offered(kind);
                    if (taken) {
                        observer.used(kind, seat, offer.verb().name());
                    }
                }
            }
        }

        private void look() {
            int known = places.length;
            if (state.stacks.count() > known) {
                places = Arrays.copyOf(places, state.stacks.count());
                Arrays.fill(places, known, places.length, -1);
            }
            for (int piece = 0; piece < places.length; piece++) {
                int to = state.stacks.place(piece);
                if (to != places[piece]) {
                    moved(state.stacks.get(piece, PieceArrays.KIND), places[piece], to);
                    places[piece] = to;
                }
            }
        }

        private void moved(int kind, int from, int to) {
            int spaces = catalog.spaces.size();
            if (catalog.isCard(kind) && (from < 0 || isStock(from)) && !isStock(to)) {
                observer.drawn(kind);
            }
            if (to < spaces) {
                observer.entered(to, from >= 0 && from < spaces);
            } else if (from >= 0 && from < spaces && !catalog.isCard(kind)) {
                observer.lost(from);
            }
        }

        private boolean isStock(int place) {
            Role role = catalog.places.get(place).role();
            return role == Role.DECK || role == Role.SUPPLY;
        }
    }
}
