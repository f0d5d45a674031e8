package liege.seat;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import liege.engine.View;
import liege.model.Attribute;
import liege.model.GameMap;
import liege.model.NaturalOrder;
import liege.seat.FreeTableSeat.Lying;

/** The pieces in play whose faces a seat sees, in groups. It reads only the view. */
public record Inventory(FreeTableSeat hand) {
    /** A way to group pieces: the heading of each, which is empty for one that has no such thing. */
    public record Grouping(String name, Function<Lying, String> heading) {}

    /** A piece, and the words that it is listed and searched by. */
    public record Row(Lying lying, String text) {}

    /** No grouping first, then what every piece has, then the module's attributes and states. */
    public List<Grouping> groupings() {
        DisplayNames names = hand.kit.names();
        List<Grouping> all = new ArrayList<>(List.of(
                new Grouping(hand.say("No groups"), lying -> ""),
                new Grouping(hand.say("Map"), this::map),
                new Grouping(
                        hand.say("Place"), lying -> names.place(lying.place().id())),
                new Grouping(
                        hand.say("Owner"),
                        lying -> Stream.ofNullable(lying.piece().owner())
                                .map(names::seat)
                                .findFirst()
                                .orElse("")),
                new Grouping(
                        hand.say("Name"),
                        lying -> hand.kit
                                .pieces()
                                .kind(lying.piece().kind())
                                .map(kind -> names.text(kind.name()))
                                .orElse(""))));
        Stream.of(Attribute.Subject.PIECES, Attribute.Subject.CARDS)
                .flatMap(subject -> hand.kit.module().attributes(subject).stream())
                .map(Attribute::id)
                .distinct()
                .forEach(id -> all.add(new Grouping(names.word(id), lying -> attribute(lying.piece(), id))));
        Map<String, String> states = new TreeMap<>();
        hand.kit
                .module()
                .table()
                .traits()
                .forEach(trait -> trait.states().forEach(state -> states.putIfAbsent(state.id(), state.name())));
        states.forEach((id, name) -> all.add(new Grouping(
                names.text(name),
                lying -> hand.trait(lying.piece())
                        .state(id)
                        .map(state -> names.level(state, lying.piece().pose().value(state)))
                        .orElse(""))));
        return all;
    }

    private String map(Lying lying) {
        String id = hand.landings.map(lying.place().id()).orElse("");
        return hand.kit.module().maps().stream()
                .filter(map -> map.id().equals(id))
                .map(GameMap::name)
                .map(hand.kit.names()::text)
                .findFirst()
                .orElse("");
    }

    private String attribute(View.Piece piece, String id) {
        return hand.kit.pieces().kind(piece.kind()).stream()
                .flatMap(kind -> kind.faces().stream())
                .filter(face -> face.id().equals(piece.face()))
                .map(face -> Objects.toString(face.attributes().get(id), ""))
                .map(hand.kit.names()::text)
                .findFirst()
                .orElse("");
    }

    /** The rows that fit a search, by heading. Those without a heading come last. */
    public Map<String, List<Row>> groups(Grouping by, Predicate<String> fits) {
        DisplayNames names = hand.kit.names();
        Map<String, List<Row>> groups =
                new TreeMap<>(Comparator.comparing(String::isEmpty).thenComparing(NaturalOrder::compare));
        hand.all().stream()
                .filter(lying -> lying.piece().kind() != null && lying.place().role() != View.Role.SUPPLY)
                .map(lying -> new Row(
                        lying,
                        names.piece(lying.piece()) + " – "
                                + names.place(lying.place().id())))
                .filter(row -> fits.test(row.text() + " " + by.heading().apply(row.lying())))
                .sorted(Comparator.comparing(Row::text, NaturalOrder::compare))
                .forEach(row -> groups.computeIfAbsent(by.heading().apply(row.lying()), unused -> new ArrayList<>())
                        .add(row));
        return groups;
    }
}
