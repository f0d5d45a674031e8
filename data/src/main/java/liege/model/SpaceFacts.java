package liege.model;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What a style can ask about a space. */
public record SpaceFacts(
        Space space, @Nullable Terrain terrain, @Nullable Region region) {
    /**
     * A fact as text: nothing where it is absent, and each item of a list. An attribute is looked for in the space, then
     * its fortress, its region and its terrain.
     */
    public List<String> values(String fact) {
        Object value = switch (fact) {
            case "id" -> space.id();
            case "terrain" -> space.terrain();
            case "region" -> space.region();
            case "fortress" -> space.fortress() != null;
            default -> attribute(fact);
        };
        return (value instanceof List<?> items ? items.stream() : Stream.ofNullable(value))
                .map(String::valueOf)
                .toList();
    }

    private @Nullable Object attribute(String id) {
        return Stream.of(
                        Optional.of(space.attributes()),
                        Optional.ofNullable(space.fortress()).map(Fortress::attributes),
                        Optional.ofNullable(region).map(Region::attributes),
                        Optional.ofNullable(terrain).map(Terrain::attributes))
                .flatMap(Optional::stream)
                .map(attributes -> attributes.get(id))
                .filter(Objects::nonNull)
                .findFirst()
                .orElse(null);
    }
}
