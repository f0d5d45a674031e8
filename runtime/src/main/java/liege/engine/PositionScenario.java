package liege.engine;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import liege.model.Kind;
import liege.model.Placement;
import liege.model.Pose;
import liege.model.Scenario;
import liege.model.Track;
import liege.model.Value;
import liege.rules.run.ValueCoding;
import liege.rules.run.Vocabulary;
import liege.rules.type.Type;
import liege.rules.type.Variable;
import org.jspecify.annotations.Nullable;

/**
 * A moment as a scenario that extends the one it was played from. A scenario cannot say whose turn it is, the order of a
 * deck, a piece's own variables or that a piece has changed hands, so those are left out.
 */
final class PositionScenario {
    private record Placed(
            String kind, @Nullable String owner, @Nullable String face) {}

    private final Moment moment;
    private final State state;
    private final ModuleIndex catalog;
    private final Scenario played;
    private final Map<String, List<String>> owners = new HashMap<>();

    PositionScenario(Moment moment) {
        this.moment = moment;
        state = moment.state;
        catalog = state.catalog;
        played = state.variant.scenario();
        catalog.module
                .rosters()
                .forEach(roster -> roster.kinds().forEach(kind -> owners.put(kind.id(), roster.owners())));
    }

    Map<String, Object> scenario() {
        Map<String, Object> file = new LinkedHashMap<>();
        file.put("extends", played.id());
        Map<String, Object> options = new LinkedHashMap<>(state.variant.options());
        catalog.module.options().forEach(option -> options.remove(option.id(), option.fallback()));
        file.put("options", options);
        if (state.felt != null && state.felt.turn != played.turnMarker()) {
            file.put("turn-marker", state.felt.turn);
        }
        file.put("tracks", tracks());
        file.put("values", state.felt == null ? Map.of() : state.felt.values);
        file.put("variables", variables());
        file.put("pieces", raisedCounts(false));
        file.put("cards", raisedCounts(true));
        file.put("setup", setup());
        file.values().removeIf(Map.of()::equals);
        return file;
    }

    private Map<String, Object> tracks() {
        Map<String, Object> tracks = new LinkedHashMap<>();
        for (int number = 0; number < catalog.tracks.size(); number++) {
            Track track = catalog.tracks.get(number);
            int first = catalog.firstMarker[number];
            Map<String, Object> bySeat = new LinkedHashMap<>();
            if (track.perSeat()) {
                catalog.seats.forEach(seat -> bySeat.put(seat, state.markers[first + catalog.seat(seat)]));
            }
            tracks.put(track.id(), track.perSeat() ? bySeat : state.markers[first]);
        }
        return tracks;
    }

    private Map<String, Object> variables() {
        Vocabulary vocabulary = state.variant.vocabulary();
        List<Variable> all = state.variant.program().variables();
        Map<String, Object> written = new LinkedHashMap<>();
        for (Variable variable : all) {
            Type.Id holder = variable.holder();
            if (variable.name().startsWith("_")
                    || !isWritable(variable.type())
                    || (holder != null && !isWritable(holder))) {
                continue;
            }
            boolean alone = all.stream()
                            .filter(other -> other.name().equals(variable.name()))
                            .count()
                    == 1;
            // Under the key that the played scenario uses, so as to replace all that it gives.
            Optional<String> given = played.variables().entries().stream()
                    .map(Value.Entry::key)
                    .filter(key -> Vocabulary.name(key).equals(Vocabulary.name(variable.pack()) + "." + variable.name())
                            || ((alone || variable.pack().isEmpty())
                                    && Vocabulary.name(key).equals(variable.name())))
                    .findFirst();
            Map<String, Object> changed = new LinkedHashMap<>();
            for (int thing = 0; thing < ViewBuilder.things(state, variable); thing++) {
                if (!Objects.deepEquals(state.get(variable, thing), variable.initial())) {
                    changed.put(holder == null ? "" : vocabulary.ids(holder).get(thing), plain(variable, thing));
                }
            }
            if (!changed.isEmpty() || given.isPresent()) {
                String key = (alone || variable.pack().isEmpty() ? "" : variable.pack() + ".")
                        + variable.name().replace('_', '-');
                written.put(given.orElse(key), holder == null ? plain(variable, 0) : changed);
            }
        }
        return written;
    }

    private boolean isWritable(Type type) {
        return type instanceof Type.ListOf list
                ? isWritable(list.item())
                : !(type instanceof Type.Id id)
                        || state.variant.vocabulary().namedTypes().contains(id);
    }

    private Object plain(Variable variable, int thing) {
        return orBlank(new ValueCoding(state.variant.vocabulary())
                .plain(state.get(variable, thing), variable.type(), moment.names(Sight.SPECTATOR, "")));
    }

    private static Object orBlank(@Nullable Object value) {
        return value instanceof List<?> list
                ? list.stream().map(PositionScenario::orBlank).toList()
                : value == null ? "" : value;
    }

    /** The rules may have made more of a kind than the module has. */
    private Map<String, Object> raisedCounts(boolean cards) {
        Map<Placed, Integer> copies = new LinkedHashMap<>();
        IntStream.range(0, state.stacks.count())
                .mapToObj(this::placed)
                .forEach(piece -> copies.merge(new Placed(piece.kind(), piece.owner(), null), 1, Integer::sum));
        Map<String, Integer> most = new LinkedHashMap<>();
        copies.forEach((piece, count) -> most.merge(piece.kind(), count, Math::max));
        Map<String, Object> raised = new LinkedHashMap<>();
        most.forEach((id, count) -> {
            int kind = catalog.kind(id);
            if (catalog.isCard(kind) == cards && count > catalog.kinds.get(kind).count()) {
                raised.put(id, Map.of("count", count));
            }
        });
        return raised;
    }

    private Map<String, Object> setup() {
        Set<String> inherited = played.setup().stream().map(Placement::place).collect(Collectors.toSet());
        Map<String, Object> setup = new LinkedHashMap<>();
        for (int number = 0; number < catalog.places.size(); number++) {
            String place = catalog.places.get(number).id();
            List<Placement> pieces = IntStream.of(state.stacks.at(number))
                    .filter(piece -> !isAtHome(piece))
                    .mapToObj(piece -> placement(piece, place))
                    .toList();
            if (!pieces.isEmpty() || inherited.contains(place)) {
                setup.put(place, Placement.written(pieces, catalog.module));
            }
        }
        return setup;
    }

    private Placement placement(int piece, String place) {
        Placed placed = placed(piece);
        Pose pose = FaceVisibility.seen(state, piece, true);
        boolean usual = state.stacks.get(piece, PieceArrays.SEEN_BY)
                == catalog.collection(state.stacks.get(piece, PieceArrays.KIND))
                        .seenBy()
                        .ordinal();
        pose = pose.lying(pose.at(), 0).marked(pose.moved(), List.of());
        return new Placement(
                place,
                placed.kind(),
                placed.owner(),
                1,
                placed.face(),
                usual ? pose.covered(false, null) : pose,
                played.source());
    }

    /** Whether it is where a game would start it without being told. */
    private boolean isAtHome(int piece) {
        int deck = catalog.collection(state.stacks.get(piece, PieceArrays.KIND)).deck();
        int home = deck >= 0
                ? catalog.piles[deck]
                : catalog.supplies[catalog.seat(placed(piece).owner()) + 1];
        return state.stacks.place(piece) == home && state.stacks.get(piece, PieceArrays.FACE) == 0;
    }

    private Placed placed(int piece) {
        Kind kind = catalog.kinds.get(state.stacks.get(piece, PieceArrays.KIND));
        List<String> possible = owners.getOrDefault(kind.id(), List.of());
        String owner = catalog.seatId(state.stacks.get(piece, PieceArrays.OWNER));
        int face = state.stacks.get(piece, PieceArrays.FACE);
        return new Placed(
                kind.id(),
                owner != null && possible.contains(owner)
                        ? owner
                        : possible.stream().findFirst().orElse(null),
                face == 0 ? null : kind.faces().get(face).id());
    }
}
