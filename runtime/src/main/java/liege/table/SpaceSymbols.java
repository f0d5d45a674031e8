package liege.table;

import java.awt.Color;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import liege.model.GameMap;
import liege.model.Region;
import liege.model.Space;
import liege.model.SpaceFacts;
import liege.model.SpaceStyle;
import liege.model.Terrain;
import org.jspecify.annotations.Nullable;

/** Works out how the spaces of a map look. */
final class SpaceSymbols {
    private static final Pattern BLANK = Pattern.compile("\\{([^{}\\s]+)}");
    static final int MOST_BADGES = 8;

    private final GameMap map;
    private final Color ground;
    private final Map<String, Terrain> terrain = new HashMap<>();
    private final Map<String, Region> regions = new HashMap<>();
    private final Map<String, SpaceSymbol> loose = new ConcurrentHashMap<>();
    private final Map<String, SpaceSymbol> cellsByTerrain = new ConcurrentHashMap<>();

    SpaceSymbols(GameMap map) {
        this.map = map;
        ground = Colours.parse(map.color());
        map.terrain().forEach(kind -> terrain.put(kind.id(), kind));
        map.regions().forEach(region -> regions.put(region.id(), region));
    }

    /** Of a grid cell's symbol only the fill and the art mean anything. */
    SpaceSymbol of(Space space) {
        return space.cell() == null
                ? loose.computeIfAbsent(
                        space.id(), id -> styled(space, map.style().spaces()))
                : cellsByTerrain.computeIfAbsent(Objects.toString(space.terrain(), ""), id -> styled(space, List.of()));
    }

    private SpaceSymbol styled(Space space, List<SpaceStyle> all) {
        Terrain kind = terrain.get(space.terrain());
        Region region = regions.get(space.region());
        SpaceFacts facts = new SpaceFacts(space, kind, region);
        List<SpaceStyle> styles =
                all.stream().filter(style -> style.fits(facts)).toList();
        Optional<Color> regional =
                Optional.ofNullable(region).map(Region::color).map(Colours::parse);
        Color rim = regional.map(colour -> Colours.mix(colour, Colours.INK, 0.55))
                .orElse(Colours.mix(ground, Colours.INK, 0.75));
        Function<String, Color> tint =
                text -> text.equals(SpaceStyle.REGION) ? regional.orElse(rim) : Colours.parse(text);
        Optional<Color> fill = last(styles, SpaceStyle::fill).map(tint);
        return new SpaceSymbol(
                fill.orElse(kind == null ? Colours.PAPER : Colours.parse(kind.color())),
                fill.isPresent() || kind == null ? null : kind.art(),
                last(styles, SpaceStyle::border).map(tint).orElse(rim),
                last(styles, SpaceStyle::borderWidth).orElse(space.size() / 24),
                last(styles, SpaceStyle::text).map(text -> filled(text, facts)).orElse(""),
                last(styles, SpaceStyle::lettering).orElse(usualLettering(space)),
                styles.stream()
                        .flatMap(style -> Stream.ofNullable(style.badge()))
                        .limit(MOST_BADGES)
                        .map(badge -> new SpaceSymbol.Badge(tint.apply(badge.fill()), badge.art(), badge.size()))
                        .toList(),
                styles);
    }

    static double usualLettering(Space space) {
        return Math.max(11, space.size() * 0.25);
    }

    private static <T> Optional<T> last(List<SpaceStyle> styles, Function<SpaceStyle, @Nullable T> part) {
        return styles.stream()
                .flatMap(style -> Stream.ofNullable(part.apply(style)))
                .reduce((earlier, later) -> later);
    }

    private static String filled(String text, SpaceFacts facts) {
        return BLANK.matcher(text)
                .replaceAll(blank -> Matcher.quoteReplacement(String.join(", ", facts.values(blank.group(1)))));
    }
}
