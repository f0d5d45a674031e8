package liege.engine;

import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import liege.model.Audience;
import liege.model.ConnectionKind;
import liege.model.GameMap;
import liege.model.Kind;
import liege.model.Module;
import liege.model.Pose;
import liege.model.Pose.WorkedOut;
import liege.model.Region;
import liege.model.Term;
import liege.model.Terrain;
import liege.rules.run.ListOps;
import liege.rules.run.ModifierOps;
import liege.rules.run.TextTemplates;
import liege.rules.run.ValueCoding;
import liege.rules.type.Type;
import org.jspecify.annotations.Nullable;

/** What one viewer calls things, in actions and in sentences. */
final class ViewerNames implements ValueCoding.Naming {
    final ModuleLanguage tongue;

    /** The kinds of the cards that the texts worded so far have named. */
    final Set<String> cardsNamed = new LinkedHashSet<>();

    private final State state;
    private final ModuleIndex catalog;
    final int viewer;
    private final ViewerMemory memory;
    private final Collection<Integer> shown;
    private int @Nullable [] copies;

    /** The shown pieces count as known, for as long as one line of the log takes. */
    ViewerNames(State state, int viewer, ViewerMemory memory, Collection<Integer> shown, String language) {
        this(state, viewer, memory, shown, state.catalog.tongue(language));
    }

    ViewerNames(State state, int viewer, ViewerMemory memory, Collection<Integer> shown, ModuleLanguage tongue) {
        this.tongue = tongue;
        this.state = state;
        this.catalog = state.catalog;
        this.viewer = viewer;
        this.memory = memory;
        this.shown = shown;
    }

    private boolean knows(int piece) {
        return shown.contains(piece) || Sight.knows(state, viewer, piece);
    }

    private int kind(int piece) {
        return state.stacks.get(piece, PieceArrays.KIND);
    }

    String handle(int piece) {
        return "p" + memory.handle(piece);
    }

    /** A kind's id does for a piece only if no other piece that the viewer knows is of that kind, or could be. */
    String id(int piece) {
        int kind = kind(piece);
        return knows(piece) && catalog.kinds.get(kind).count() == 1 && sole(kind)
                ? catalog.kinds.get(kind).id()
                : handle(piece);
    }

    private boolean sole(int kind) {
        if (copies == null) {
            copies = new int[catalog.kinds.size()];
            for (int piece = 0; piece < state.stacks.count(); piece++) {
                // The first pieces count as the module has them, which a bot's deal of the secrets cannot change.
                if (piece < state.variant.vocabulary().count(Type.PIECE)) {
                    copies[state.variant.opening().kind(piece)]++;
                } else if (knows(piece)) {
                    copies[kind(piece)]++;
                }
            }
        }
        return copies[kind] == 1;
    }

    View.Piece piece(int piece) {
        return piece(piece, pose -> pose);
    }

    View.Piece piece(int piece, UnaryOperator<Pose> dressed) {
        Kind kind = catalog.kinds.get(kind(piece));
        boolean known = knows(piece);
        boolean revealed = state.stacks.get(piece, PieceArrays.SEEN_BY) != Audience.ALL.ordinal()
                && Sight.knows(state, Sight.SPECTATOR, piece);
        return new View.Piece(
                handle(piece),
                id(piece),
                catalog.seatId(state.stacks.get(piece, PieceArrays.OWNER)),
                catalog.collection(kind(piece)).id(),
                known ? kind.id() : null,
                known
                        ? kind.faces()
                                .get(state.stacks.get(piece, PieceArrays.FACE))
                                .id()
                        : null,
                revealed,
                dressed.apply(FaceVisibility.seen(state, piece, known).shown(Map.of(), WorkedOut.NOTHING)));
    }

    /** As an action spells a value that is held in an int. */
    String id(Type type, int value) {
        if (type instanceof Type.Id id) {
            return id.equals(Type.PIECE)
                    ? id(value)
                    : state.variant.vocabulary().ids(id).get(value);
        }
        return type instanceof Type.Word
                ? value < 0 ? "none" : state.variant.vocabulary().word(value)
                : type == Type.Basic.BOOL ? "" + (value != 0) : "" + value;
    }

    /** As a sentence does. */
    String name(Type type, int value) {
        boolean ours = type.equals(Type.PIECE)
                ? !knows(value)
                : type.equals(Type.EFFECTS) || type.equals(ModuleVocabulary.DIRECTION) || type == Type.Basic.BOOL;
        if (type.equals(ModuleVocabulary.SPACE) && value >= state.catalog.supplies[0]) {
            String[] parts = catalog.places.get(value).name().split(": (?=[a-z ]+$)", 2);
            return tongue.translate(parts[0]) + (parts.length > 1 ? ": " + tongue.translate(parts[1]) : "");
        }
        return ours ? tongue.translate(written(type, value)) : tongue.name(written(type, value));
    }

    private String written(Type type, int value) {
        Module module = catalog.module;
        return switch (type.spelt()) {
            case "seat" -> module.seats().get(value).name();
            case "space" -> catalog.places.get(value).name();
            case "kind" -> catalog.kinds.get(value).name();
            case "piece" ->
                knows(value)
                        ? catalog.kinds.get(kind(value)).name()
                        : catalog.isCard(kind(value)) ? "a card" : "a hidden piece";
            case "link" ->
                name(ModuleVocabulary.SPACE, catalog.board.ends[value ^ 1]) + "–"
                        + name(ModuleVocabulary.SPACE, catalog.board.ends[value]);
            case "deck" -> module.decks().get(value).name();
            case "track" -> catalog.tracks.get(value).name();
            case "table" -> catalog.tables.all.get(value).name();
            case "result" -> catalog.tables.results.get(value).meaning().name();
            case "effects" -> "an event";
            default -> declaredName(type, id(type, value));
        };
    }

    private String declaredName(Type type, String id) {
        Stream<GameMap> maps = catalog.module.maps().stream();
        Stream<String> names = switch (type.spelt()) {
            case "region" ->
                maps.flatMap(map -> map.regions().stream())
                        .filter(each -> each.id().equals(id))
                        .map(Region::name);
            case "terrain" ->
                maps.flatMap(map -> map.terrain().stream())
                        .filter(each -> each.id().equals(id))
                        .map(Terrain::name);
            case "connection" ->
                maps.flatMap(map -> map.connectionKinds().stream())
                        .filter(each -> each.id().equals(id))
                        .map(ConnectionKind::name);
            case "word" ->
                catalog.module.lists().values().stream()
                        .flatMap(List::stream)
                        .filter(each -> each.id().equals(id))
                        .map(Term::name);
            default -> Stream.empty();
        };
        return names.findFirst().orElse(id);
    }

    @Override
    public @Nullable Object unnamed(Type.Id type, int number) {
        if (type.equals(ModuleVocabulary.LINK)) {
            return id(ModuleVocabulary.SPACE, catalog.board.ends[number ^ 1]) + ">"
                    + id(ModuleVocabulary.SPACE, catalog.board.ends[number]);
        }
        return type.equals(Type.PIECE) && memory.handle(number) != 0 ? handle(number) : null;
    }

    @Override
    public String text(int[] text) {
        return text(text, new ArrayList<>());
    }

    List<NumberPart> parts(int[] modifiers) {
        return ListOps.unpack(modifiers, true).stream()
                .map(int[].class::cast)
                .map(modifier -> new NumberPart(text(ModifierOps.name(modifier)), ModifierOps.by(modifier)))
                .toList();
    }

    /** Also gathers the spaces and boxes that the text names. */
    String text(int[] text, List<String> spaces) {
        return state.variant.program().texts().say(text, new TextTemplates.Wording() {
            @Override
            public String name(Type type, int value) {
                View.Role role = type.equals(ModuleVocabulary.SPACE)
                        ? catalog.places.get(value).role()
                        : null;
                if (role == View.Role.SPACE || role == View.Role.BOX) {
                    spaces.add(id(type, value));
                }
                int kind = type.equals(Type.PIECE) && knows(value)
                        ? kind(value)
                        : type.spelt().equals("kind") ? value : -1;
                if (kind >= 0 && catalog.isCard(kind)) {
                    cardsNamed.add(catalog.kinds.get(kind).id());
                }
                return ViewerNames.this.name(type, value);
            }

            @Override
            public String translate(String written) {
                return tongue.translate(written);
            }
        });
    }

    @Nullable
    Result result() {
        State.Ending ending = state.ending;
        if (ending == null) {
            return state.isLive() ? null : new Result(List.of(), tongue.translate("the rules have come to their end"));
        }
        return new Result(
                IntStream.range(0, catalog.seats.size())
                        .filter(seat -> (ending.winners() >> seat & 1) != 0)
                        .mapToObj(catalog.seats::get)
                        .toList(),
                ending.resigned() < 0
                        ? text(ending.reason())
                        : tongue.say("{0} resigned", name(Type.SEAT, ending.resigned())));
    }
}
