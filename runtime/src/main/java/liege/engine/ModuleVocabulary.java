package liege.engine;

import static liege.text.ProblemWords.say;

import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import liege.model.Attribute;
import liege.model.Attribute.Subject;
import liege.model.Card;
import liege.model.Connection;
import liege.model.ConnectionKind;
import liege.model.Deck;
import liege.model.Direction;
import liege.model.Face;
import liege.model.GameMap;
import liege.model.IdPattern;
import liege.model.Kind;
import liege.model.Module;
import liege.model.Problem;
import liege.model.Region;
import liege.model.ResultTable;
import liege.model.Seat;
import liege.model.Space;
import liege.model.Term;
import liege.model.Terrain;
import liege.model.Track;
import liege.model.Value;
import liege.model.ValueType;
import liege.rules.run.ValueCoding;
import liege.rules.run.Vocabulary;
import liege.rules.run.Vocabulary.Column;
import liege.rules.type.Secrecy;
import liege.rules.type.Type;
import org.jspecify.annotations.Nullable;

/** Tells the rule language about one module: its ids, the fixed facts about them, its attributes and its options. */
final class ModuleVocabulary {
    static final Type.Id SPACE = new Type.Id("space");
    static final Type.Id KIND = new Type.Id("kind");
    static final Type.Id REGION = new Type.Id("region");
    static final Type.Id TERRAIN = new Type.Id("terrain");
    static final Type.Id DIRECTION = new Type.Id("direction");
    static final Type.Id CONNECTION = new Type.Id("connection");
    static final Type.Id DECK = new Type.Id("deck");
    static final Type.Id TRACK = new Type.Id("track");
    static final Type.Id FACE = new Type.Id("face");
    static final Type.Id LINK = new Type.Id("link");
    static final Type.Id TABLE = new Type.Id("table");

    private final ModuleIndex catalog;
    private final Module module;
    private final Vocabulary words;
    private final List<Region> regions;
    private final List<Terrain> terrain;

    private ModuleVocabulary(ModuleIndex catalog) {
        this.catalog = catalog;
        module = catalog.module;
        words = new Vocabulary(catalog.hidesPieces() ? Secrecy.ANY_FACE : Secrecy.FACE);
        regions = acrossMaps(GameMap::regions, Region::id);
        terrain = acrossMaps(GameMap::terrain, Terrain::id);
    }

    static Vocabulary of(ModuleIndex catalog, Map<String, Object> options) {
        ModuleVocabulary glossary = new ModuleVocabulary(catalog);
        Vocabulary words = glossary.words;
        Stream.of(
                        PieceBuiltins.class,
                        MapBuiltins.class,
                        GameBuiltins.class,
                        SecretBuiltins.class,
                        LogBuiltins.class,
                        PreviewBuiltins.class,
                        DisplayBuiltins.class,
                        DesignBuiltins.class,
                        PathSearch.class,
                        ResultTables.class,
                        UnawareSeats.class,
                        TextBuiltins.class,
                        TableBuiltins.class,
                        DeckBuiltins.class,
                        BotWeights.class,
                        TablePlaces.class,
                        FreeTableActions.class)
                .forEach(words::builtins);
        glossary.ids();
        glossary.placeFacts();
        glossary.linkFacts();
        glossary.tableFacts();
        words.ruleData = catalog.module.ruleData();
        words.tableFormulas.addAll(catalog.module.table().formulas());
        LastingEffects.declare(catalog.module, words);
        catalog.module.attributes().forEach(glossary::attribute);
        catalog.module
                .options()
                .forEach(option -> words.option(option, options.getOrDefault(option.id(), option.fallback())));
        words.events(catalog.kinds.stream()
                .map(kind -> kind instanceof Card card ? card.event() : new Value.Items(List.of(), kind.source()))
                .toList());
        return words;
    }

    /** Maps that use the same id mean the same thing, as the first describes it. */
    private <T> List<T> acrossMaps(Function<GameMap, List<T>> part, Function<T, String> id) {
        Set<String> seen = new HashSet<>();
        return module.maps().stream()
                .flatMap(map -> part.apply(map).stream())
                .filter(each -> seen.add(id.apply(each)))
                .toList();
    }

    private void ids() {
        words.ids(Type.SEAT, catalog.seats);
        words.ids(SPACE, catalog.places.stream().map(ModuleIndex.Place::id).toList());
        words.ids(KIND, catalog.kinds.stream().map(Kind::id).toList());
        words.ids(REGION, regions.stream().map(Region::id).toList());
        words.ids(TERRAIN, terrain.stream().map(Terrain::id).toList());
        words.ids(DIRECTION, Stream.of(Direction.values()).map(Direction::id).toList());
        words.ids(
                CONNECTION,
                Stream.concat(
                                acrossMaps(GameMap::connectionKinds, ConnectionKind::id).stream()
                                        .map(ConnectionKind::id),
                                catalog.board.connections.stream().map(Connection::kind))
                        .distinct()
                        .toList());
        words.ids(DECK, module.decks().stream().map(Deck::id).toList());
        words.ids(TRACK, catalog.tracks.stream().map(Track::id).toList());
        words.ids(FACE, catalog.faces);
        words.unnamed(LINK, catalog.board.ends.length);
        words.unnamed(Type.LOOK, catalog.faceOfLook.length);
        words.unnamed(Type.PIECE, ScenarioLayout.pieceCount(module));
        module.lists()
                .forEach((name, terms) ->
                        words.list(name, terms.stream().map(Term::id).toList()));

        every("seats", Type.SEAT, catalog.seats.size());
        every("spaces", SPACE, catalog.spaces.size());
        every("kinds", KIND, catalog.kinds.size());
        every("regions", REGION, regions.size());
        every("tracks", TRACK, catalog.tracks.size());
        every("decks", DECK, catalog.piles.length);
        words.constant(
                "directions",
                new Type.ListOf(DIRECTION),
                IntStream.of(catalog.board.directions)
                        .filter(each -> each >= 0)
                        .distinct()
                        .sorted()
                        .toArray());
        words.constant("supply", SPACE, catalog.supplies[0]);
    }

    private void every(String name, Type.Id type, int count) {
        words.constant(name, new Type.ListOf(type), IntStream.range(0, count).toArray());
    }

    private void fact(Type.Id holder, String name, Type type, IntFunction<@Nullable Object> value) {
        words.fact(
                holder,
                name,
                new Column(
                        type,
                        null,
                        IntStream.range(0, words.count(holder)).mapToObj(value).toList()));
    }

    private void spaceFact(String name, Type type, Function<Space, @Nullable Object> value) {
        fact(SPACE, name, type, place -> place < catalog.spaces.size() ? value.apply(catalog.spaces.get(place)) : null);
    }

    private int number(Type.Id type, @Nullable String id) {
        return id == null ? -1 : words.number(type, id);
    }

    private void placeFacts() {
        spaceFact("terrain", TERRAIN, space -> number(TERRAIN, space.terrain()));
        spaceFact("region", REGION, space -> number(REGION, space.region()));
        spaceFact("fortress", Type.Basic.BOOL, space -> space.fortress() == null ? 0 : 1);
        spaceFact("on_map", Type.Basic.BOOL, space -> 1);
        spaceFact(
                "column",
                Type.INT,
                space -> space.cell() == null ? 0 : space.cell().column());
        spaceFact(
                "row",
                Type.INT,
                space -> space.cell() == null ? 0 : space.cell().row());
        fact(SPACE, "links", new Type.ListOf(LINK), place -> catalog.board.links[place]);
        fact(SPACE, "neighbors", new Type.ListOf(SPACE), place -> catalog.board.neighbors[place]);
        Map<Integer, List<Integer>> members = IntStream.range(0, catalog.spaces.size())
                .boxed()
                .collect(Collectors.groupingBy(
                        space -> number(REGION, catalog.spaces.get(space).region())));
        fact(
                REGION,
                "spaces",
                new Type.ListOf(SPACE),
                region -> members.getOrDefault(region, List.of()).stream()
                        .mapToInt(space -> space)
                        .toArray());
        fact(Type.SEAT, "supply", SPACE, seat -> catalog.supplies[seat + 1]);
        fact(Type.SEAT, "out", SPACE, seat -> catalog.outs[seat + 1]);
        fact(Type.SEAT, "hand", SPACE, seat -> catalog.hands[seat]);
        fact(
                TRACK,
                "per_seat",
                Type.Basic.BOOL,
                track -> catalog.tracks.get(track).perSeat() ? 1 : 0);
        fact(DECK, "pile", SPACE, deck -> catalog.piles[deck]);
        words.hidingPlaces.addAll(List.of("seat.hand", "deck.pile"));
        fact(DECK, "discards", SPACE, deck -> catalog.piles[deck] + 1);
        words.fact(
                Type.PIECE,
                "faces",
                new Column(
                        new Type.ListOf(FACE),
                        catalog.hidesPieces() ? "kind" : "#open_kind",
                        catalog.kinds.stream()
                                .<@Nullable Object>map(kind -> kind.faces().stream()
                                        .mapToInt(face -> number(FACE, face.id()))
                                        .toArray())
                                .toList()));
        List<@Nullable Object> looks = IntStream.range(0, catalog.kinds.size())
                .<@Nullable Object>mapToObj(kind -> IntStream.range(
                                0, catalog.kinds.get(kind).faces().size())
                        .map(face -> catalog.firstLook[kind] + face)
                        .toArray())
                .toList();
        words.fact(
                Type.PIECE,
                "looks",
                new Column(new Type.ListOf(Type.LOOK), catalog.hidesPieces() ? "kind" : "#open_kind", looks));
        fact(KIND, "looks", new Type.ListOf(Type.LOOK), looks::get);
        fact(Type.LOOK, "face", FACE, look -> catalog.faceOfLook[look]);
        fact(KIND, "deck", DECK, kind -> catalog.collection(kind).deck());
    }

    private void linkFacts() {
        MapArrays board = catalog.board;
        fact(LINK, "start", SPACE, link -> board.ends[link ^ 1]);
        fact(LINK, "end", SPACE, link -> board.ends[link]);
        fact(LINK, "border", LINK, link -> link & ~1);
        fact(LINK, "direction", DIRECTION, link -> board.directions[link]);
        fact(LINK, "ahead", LINK, link -> board.way(board.ends[link], board.directions[link]));
        fact(
                LINK,
                "kind",
                CONNECTION,
                link -> number(CONNECTION, board.connections.get(link / 2).kind()));
        fact(
                DIRECTION,
                "opposite",
                DIRECTION,
                direction -> Direction.values()[direction].opposite().ordinal());
    }

    private void tableFacts() {
        List<ResultTable> tables = catalog.tables.all;
        List<ResultTable.Meaning> results = catalog.tables.results.stream()
                .map(ResultTables.Outcome::meaning)
                .toList();
        words.ids(TABLE, tables.stream().map(ResultTable::id).toList());
        words.unnamed(Type.RESULT, results.size());
        every("tables", TABLE, tables.size());
        fact(TABLE, "columns", Type.INT, table -> tables.get(table).columns().size());
        fact(TABLE, "dice", Type.INT, table -> tables.get(table).dice());
        fact(TABLE, "sides", Type.INT, table -> tables.get(table).sides());
        fact(
                Type.RESULT,
                "table",
                TABLE,
                result -> catalog.tables.results.get(result).table());
        fact(Type.RESULT, "number", Type.INT, result -> results.get(result).number());
        fact(
                Type.RESULT,
                "code",
                Type.WORD,
                result -> IdPattern.isWord(results.get(result).id())
                        ? words.word(results.get(result).id())
                        : -1);
        words.results.addAll(results.stream().map(ResultTable.Meaning::effects).toList());
    }

    private void attribute(Attribute attribute) {
        switch (attribute.subject()) {
            case SEATS ->
                column(Type.SEAT, null, attribute, () -> module.seats().stream().map(Seat::attributes));
            case TERRAIN ->
                column(TERRAIN, null, attribute, () -> terrain.stream().map(Terrain::attributes));
            case REGIONS ->
                column(REGION, null, attribute, () -> regions.stream().map(Region::attributes));
            case CONNECTIONS ->
                column(
                        LINK,
                        null,
                        attribute,
                        () -> catalog.board.connections.stream()
                                .flatMap(each -> Stream.of(each.attributes(), each.attributes())));
            case SPACES, FORTRESSES ->
                column(
                        SPACE,
                        null,
                        attribute,
                        () -> IntStream.range(0, catalog.places.size())
                                .mapToObj(place -> placeAttributes(place, attribute.id())));
            default -> {
                boolean byFace =
                        catalog.kinds.stream().anyMatch(kind -> kind.faces().size() > 1);
                boolean secret = catalog.hidesPieces()
                        || module.attributes(Subject.CARDS).stream()
                                .anyMatch(each -> each.id().equals(attribute.id()));
                column(
                        KIND,
                        null,
                        attribute,
                        () -> catalog.kinds.stream()
                                .map(kind -> kind.faces().get(0).attributes()));
                column(
                        Type.PIECE,
                        secret ? byFace ? "#look" : "kind" : byFace ? "#open_look" : "#open_kind",
                        attribute,
                        () -> catalog.kinds.stream()
                                .flatMap(kind -> kind.faces().stream())
                                .map(Face::attributes));
            }
        }
    }

    /** A fortress's attributes are read on its space. */
    private Map<String, Object> placeAttributes(int place, String attribute) {
        if (place >= catalog.spaces.size()) {
            return Map.of();
        }
        Space space = catalog.spaces.get(place);
        return space.fortress() != null && space.fortress().attributes().containsKey(attribute)
                ? space.fortress().attributes()
                : space.attributes();
    }

    /** Its values are worked out only if a rule reads them. */
    private void column(
            Type.Id holder, @Nullable String row, Attribute attribute, Supplier<Stream<Map<String, Object>>> things) {
        Type type = words.type(attribute.type());
        ValueCoding values = new ValueCoding(words);
        words.attribute(
                holder,
                attribute.id(),
                new Column(
                        type,
                        row,
                        () -> things.get()
                                .map(each -> each.get(attribute.id()))
                                .map(value -> value == null
                                        ? null
                                        : values.hold(value, type).orElse(null))));
    }

    /** In a module's own rules its attribute wins, so that a later release's new property cannot break them. */
    static void checkHiddenProperties(Module module, Vocabulary words, List<Problem> problems) {
        for (Attribute attribute : module.rules().isEmpty() ? List.<Attribute>of() : module.attributes()) {
            Type.Id holder = switch (attribute.subject()) {
                case SEATS -> Type.SEAT;
                case TERRAIN -> TERRAIN;
                case REGIONS -> REGION;
                case CONNECTIONS -> LINK;
                case SPACES, FORTRESSES -> SPACE;
                case PIECES, CARDS -> Type.PIECE;
            };
            if (words.isBuiltin(holder, attribute.id())) {
                problems.add(Problem.warning(
                        attribute.source(),
                        say(
                                "in this module's rules this attribute hides the built-in {0}.{1}; another name would be safer",
                                holder.name(), attribute.id())));
            }
        }
    }

    /** Rules read these pairs of subjects on the same thing, so one name cannot have two types there. */
    static void checkSharedNames(Module module, List<Problem> problems) {
        for (List<Subject> pair :
                List.of(List.of(Subject.PIECES, Subject.CARDS), List.of(Subject.SPACES, Subject.FORTRESSES))) {
            for (Attribute second : module.attributes(pair.get(1))) {
                module.attributes(pair.get(0)).stream()
                        .filter(first ->
                                first.id().equals(second.id()) && !first.type().equals(second.type()))
                        .filter(first ->
                                !(first.type() instanceof ValueType.Whole && second.type() instanceof ValueType.Whole))
                        .forEach(first -> problems.add(Problem.error(
                                second.source(),
                                say(
                                        "\"{0}\" has another type at {1}, and rules read both by that name; rename one",
                                        second.id(), first.source()))));
            }
        }
    }
}
