package liege.model;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A way to start the game, with all that it inherits already folded in. Its id is its file's name.
 *
 * @param mainMap the map that is shown first, if it is not the module's main one
 * @param maps those that are in play in place of the ones that they are alternatives to
 * @param values those of the free table that do not start as it declares
 * @param turnMarker how often the free table's turn marker has been moved on
 * @param options the defaults that it changes
 * @param packs the settings that it changes
 * @param spaces the spaces that it changes, as they are after the change
 * @param kinds the piece kinds and cards that it changes, as they are after the change
 * @param tracks where markers start, by track id, or by {@code track.seat} for one seat's marker
 * @param variables the starting values of the rules' variables
 */
public record Scenario(
        String id,
        String name,
        String description,
        @Nullable String parent,
        @Nullable String mainMap,
        List<String> maps,
        int turnMarker,
        Map<String, String> values,
        Map<String, Object> options,
        List<PackUse> packs,
        List<Space> spaces,
        List<Kind> kinds,
        List<Placement> setup,
        Map<String, Integer> tracks,
        Value.Entries variables,
        Source source) {}
