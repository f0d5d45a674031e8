package liege.seat;

import java.util.Optional;
import liege.graph.Landings;
import liege.graph.MapSteps;
import liege.model.GameMap;
import liege.model.Point;
import liege.text.Words;

/** How far apart two points of a map are, in words. */
public final class MapDistances {
    private static final Words WORDS = Words.of(MapDistances.class);

    private final Landings landings;
    private final MapSteps steps;

    public MapDistances(Landings landings) {
        this.landings = landings;
        steps = new MapSteps(landings);
    }

    /** The cells or connections, if both points are in spaces and a way joins them; or else the range, if the map has a unit. */
    public Optional<String> steps(GameMap map, Point from, Point to) {
        return steps.between(map, from, to)
                .filter(count -> count.steps() > 0)
                .map(count -> count.cells()
                        ? count.steps() == 1 ? WORDS.say("1 cell") : WORDS.say("{0} cells", count.steps())
                        : count.steps() == 1 ? WORDS.say("1 connection") : WORDS.say("{0} connections", count.steps()))
                .or(() -> landings.unit(map.id()) == 1
                        ? Optional.empty()
                        : Optional.of(WORDS.say("Range {0}", steps.range(map, from, to))));
    }
}
