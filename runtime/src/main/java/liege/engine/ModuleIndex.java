package liege.engine;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import liege.engine.View.Role;
import liege.model.Audience;
import liege.model.Deck;
import liege.model.Face;
import liege.model.Kind;
import liege.model.Module;
import liege.model.Seat;
import liege.model.Space;
import liege.model.Table;
import liege.model.Track;
import org.jspecify.annotations.Nullable;

/** Gives a number to everything in a module. The spaces of the maps come first among the places. */
final class ModuleIndex {
    /** Somewhere that pieces can be. */
    record Place(String id, String name, Role role, int owner, Audience seenBy) {}

    /** A roster or a deck. The deck's number is -1 for a roster. */
    record Collection(String id, Audience seenBy, int deck) {}

    /** A track's marker; the seat is -1 where the track has only one. */
    record Marker(String id, Track track, int seat) {}

    final Module module;
    final List<String> seats;
    final List<Space> spaces;
    final List<Place> places = new ArrayList<>();
    final List<Kind> kinds;
    final List<Collection> collections = new ArrayList<>();
    final List<Track> tracks;
    final List<Marker> markers = new ArrayList<>();
    final List<String> faces;
    final MapArrays board;
    final ResultTables tables;
    final Map<String, ModuleLanguage> tongues = new LinkedHashMap<>();

    /** By kind: its collection, and the number of its first face among the faces of all kinds. */
    final int[] collectionOf;

    final int[] firstLook;

    final int[] faceOfLook;

    /** By owner plus one, so that the table's come first. */
    final int[] supplies;

    final int[] outs;

    /** By seat. */
    final int[] hands;

    /** By deck; its discards are the next place. */
    final int[] piles;

    /** The maps' grounds are the last places, in the maps' order. */
    final int firstGround;

    /** By track. */
    final int[] firstMarker;

    /** A bit for each seat that sees whatever any seat does. */
    final int overseers;

    final boolean hasPrivateMap;

    private final Map<String, Integer> placeNumbers = new HashMap<>();
    private final Map<String, Integer> kindNumbers = new HashMap<>();
    private @Nullable FreeTableFacts furniture;

    ModuleIndex(Module module) {
        this.module = module;
        seats = module.seats().stream().map(Seat::id).toList();
        overseers = IntStream.range(0, seats.size())
                .filter(seat -> module.table().seesAll(seats.get(seat)))
                .map(seat -> 1 << seat)
                .sum();
        hasPrivateMap = module.table().maps().stream().anyMatch(mat -> mat.owner() != null);
        spaces = module.spaces();
        module.maps()
                .forEach(map -> map.spaces()
                        .forEach(space ->
                                addOn(map.id(), new Place(space.id(), space.name(), Role.SPACE, -1, Audience.ALL))));
        module.maps()
                .forEach(map -> map.boxes()
                        .forEach(box -> addOn(
                                map.id(), new Place(box.id(), box.name(), Role.BOX, seat(box.owner()), box.seenBy()))));
        supplies = IntStream.range(-1, seats.size())
                .map(seat -> addOwned(seat, "supply", Role.SUPPLY, Audience.ALL))
                .toArray();
        outs = IntStream.range(-1, seats.size())
                .map(seat -> addOwned(seat, "out", Role.OUT, Audience.ALL))
                .toArray();
        hands = IntStream.range(0, seats.size())
                .map(seat -> addOwned(seat, "hand", Role.HAND, Audience.OWNER))
                .toArray();
        piles = module.decks().stream().mapToInt(this::addDeck).toArray();
        firstGround = places.size();
        module.maps()
                .forEach(map ->
                        addOn(map.id(), new Place(map.id() + Table.GROUND, map.name(), Role.MAP, -1, Audience.ALL)));

        kinds = module.kinds();
        kinds.forEach(kind -> kindNumbers.put(kind.id(), kindNumbers.size()));
        IntStream.Builder owning = IntStream.builder();
        module.rosters()
                .forEach(roster -> collect(
                        new Collection(roster.id(), roster.seenBy(), -1),
                        roster.kinds().size(),
                        owning));
        for (int deck = 0; deck < piles.length; deck++) {
            collect(
                    new Collection(module.decks().get(deck).id(), Audience.ALL, deck),
                    module.decks().get(deck).cards().size(),
                    owning);
        }
        collectionOf = owning.build().toArray();
        firstLook = new int[kinds.size()];
        for (int kind = 1; kind < firstLook.length; kind++) {
            firstLook[kind] = firstLook[kind - 1] + kinds.get(kind - 1).faces().size();
        }
        faces = kinds.stream()
                .flatMap(kind -> kind.faces().stream())
                .map(Face::id)
                .distinct()
                .toList();

        Map<String, Integer> faceNumbers = new HashMap<>();
        faces.forEach(face -> faceNumbers.put(face, faceNumbers.size()));
        faceOfLook = kinds.stream()
                .flatMap(kind -> kind.faces().stream())
                .mapToInt(face -> faceNumbers.getOrDefault(face.id(), -1))
                .toArray();
        (module.languages().isEmpty() ? List.of("en") : module.languages())
                .forEach(language -> tongues.put(
                        language,
                        new ModuleLanguage(language, module.translations().getOrDefault(language, Map.of()))));

        tables = new ResultTables(module.ruleData().tables());
        tracks = module.tracks();
        firstMarker = tracks.stream().mapToInt(this::addMarkers).toArray();
        board = new MapArrays(module, placeNumbers, places.size());
    }

    private int add(String id, String name, Role role, int owner, Audience seenBy) {
        placeNumbers.put(id, places.size());
        places.add(new Place(id, name, role, owner, seenBy));
        return places.size() - 1;
    }

    /** On a private map, whatever all would see is seen by the map's owner. */
    private int addOn(@Nullable String map, Place place) {
        int keeper = map == null || place.seenBy() != Audience.ALL
                ? -1
                : seat(module.table().mat(map).map(Table.Mat::owner).orElse(null));
        return keeper < 0
                ? add(place.id(), place.name(), place.role(), place.owner(), place.seenBy())
                : add(place.id(), place.name(), place.role(), keeper, Audience.OWNER);
    }

    private int addOwned(int seat, String what, Role role, Audience seenBy) {
        String name = role == Role.OUT ? "out of play" : what;
        return add(
                (seat < 0 ? "table" : seats.get(seat)) + "." + what,
                (seat < 0 ? "Table" : module.seats().get(seat).name()) + ": " + name,
                role,
                seat,
                seenBy);
    }

    private int addDeck(Deck deck) {
        Optional<Table.Pile> pile = module.table().pile(deck.id());
        Audience seenBy = pile.filter(Table.Pile::faceUp).isPresent() ? Audience.ALL : Audience.NOBODY;
        int number = addOn(
                pile.map(Table.Pile::map).orElse(null),
                new Place(deck.id() + ".deck", deck.name(), Role.DECK, seat(deck.owner()), seenBy));
        addOn(
                pile.filter(each -> each.discards() != null)
                        .map(Table.Pile::map)
                        .orElse(null),
                new Place(
                        deck.id() + ".discards",
                        deck.name() + ": discards",
                        Role.DISCARDS,
                        seat(deck.owner()),
                        Audience.ALL));
        return number;
    }

    private void collect(Collection collection, int kindCount, IntStream.Builder owning) {
        IntStream.range(0, kindCount).forEach(kind -> owning.add(collections.size()));
        collections.add(collection);
    }

    private int addMarkers(Track track) {
        int first = markers.size();
        if (track.perSeat()) {
            IntStream.range(0, seats.size())
                    .forEach(seat -> markers.add(new Marker(track.id() + "." + seats.get(seat), track, seat)));
        } else {
            markers.add(new Marker(track.id(), track, -1));
        }
        return first;
    }

    /** Made when first wanted, which in most games with rules is never. */
    synchronized FreeTableFacts furniture() {
        if (furniture == null) {
            furniture = new FreeTableFacts(this);
        }
        return furniture;
    }

    /** Each of these gives -1 for an id that is absent or unknown. */
    int seat(@Nullable String id) {
        return id == null ? -1 : seats.indexOf(id);
    }

    int place(String id) {
        return placeNumbers.getOrDefault(id, -1);
    }

    int kind(String id) {
        return kindNumbers.getOrDefault(id, -1);
    }

    /** The position of a face among a kind's own. */
    int face(int kind, @Nullable String id) {
        return kinds.get(kind).faces().stream().map(Face::id).toList().indexOf(id == null ? "" : id);
    }

    @Nullable
    String seatId(int seat) {
        return seat < 0 ? null : seats.get(seat);
    }

    /** The language that is wanted if the module has it; else English if it has that; else its first. */
    String language(String wanted) {
        return tongues.containsKey(wanted)
                ? wanted
                : tongues.containsKey("en") ? "en" : tongues.keySet().iterator().next();
    }

    ModuleLanguage tongue(String wanted) {
        return Objects.requireNonNull(tongues.get(language(wanted)));
    }

    Collection collection(int kind) {
        return collections.get(collectionOf[kind]);
    }

    boolean isCard(int kind) {
        return collection(kind).deck() >= 0;
    }

    /** Whether the module itself keeps the face of any piece, cards aside, from anybody. */
    boolean hidesPieces() {
        return collections.stream().anyMatch(each -> each.seenBy() != Audience.ALL)
                || places.stream()
                        .anyMatch(place -> (place.role() == Role.BOX || place.role() == Role.MAP)
                                && place.seenBy() != Audience.ALL);
    }
}
