package liege.design;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import liege.model.Attribute;
import liege.model.Card;
import liege.model.Connection;
import liege.model.Face;
import liege.model.Fortress;
import liege.model.Kind;
import liege.model.Module;
import liege.model.Region;
import liege.model.Seat;
import liege.model.Space;
import liege.model.Terrain;

/** The values that a module's things have for an attribute. */
final class AttributeValues {
    private AttributeValues() {}

    /** Those that say something: not nothing, 0 or false. */
    static Stream<Object> of(Module module, Attribute attribute) {
        return things(module, attribute.subject())
                .map(thing -> thing.get(attribute.id()))
                .filter(Objects::nonNull)
                .filter(value -> !List.of(0, false, "", List.of()).contains(value));
    }

    /** Whether any thing has another value than the default. */
    static boolean areGiven(Module module, Attribute attribute) {
        return of(module, attribute).anyMatch(value -> !value.equals(attribute.fallback()));
    }

    /** The attributes of each thing of a sort, also as the scenarios change it. */
    static Stream<Map<String, Object>> things(Module module, Attribute.Subject subject) {
        return switch (subject) {
            case SEATS -> module.seats().stream().map(Seat::attributes);
            case SPACES -> spaces(module).map(Space::attributes);
            case FORTRESSES ->
                spaces(module)
                        .flatMap(space -> Stream.ofNullable(space.fortress()).map(Fortress::attributes));
            case TERRAIN ->
                module.maps().stream().flatMap(map -> map.terrain().stream()).map(Terrain::attributes);
            case REGIONS ->
                module.maps().stream().flatMap(map -> map.regions().stream()).map(Region::attributes);
            case CONNECTIONS ->
                module.maps().stream()
                        .flatMap(map -> map.connections().stream())
                        .map(Connection::attributes);
            case PIECES, CARDS ->
                Stream.concat(
                                module.kinds().stream(),
                                module.scenarios().stream().flatMap(each -> each.kinds().stream()))
                        .filter(kind -> subject(kind) == subject)
                        .flatMap(kind -> kind.faces().stream())
                        .map(Face::attributes);
        };
    }

    static Attribute.Subject subject(Kind kind) {
        return kind instanceof Card ? Attribute.Subject.CARDS : Attribute.Subject.PIECES;
    }

    private static Stream<Space> spaces(Module module) {
        return Stream.concat(
                module.spaces().stream(), module.scenarios().stream().flatMap(each -> each.spaces().stream()));
    }
}
