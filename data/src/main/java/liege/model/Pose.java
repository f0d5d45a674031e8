package liege.model;

import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * How a piece lies on the free table, besides its place and its face.
 *
 * @param at its centre on the map; null where its place decides that
 * @param angle in degrees clockwise, from 0 to 359
 * @param states those that are not at their starting value
 * @param trail the points that it has left since its marks were cleared, the oldest first
 * @param height pieces of one layer are drawn in this order, and those of equal height as they lie in their places
 * @param keeper the seat that may look at it while it is face down
 * @param onlyFor set while it is invisible: the seat that alone knows where it is
 * @param values those that have been stored, by name. A view has only those that a command asks about
 * @param worked in a view, what its traits' formulas come to, if that is anything
 */
public record Pose(
        @Nullable Point at,
        int angle,
        String label,
        Map<String, Integer> states,
        boolean moved,
        List<Point> trail,
        int height,
        boolean faceDown,
        @Nullable String keeper,
        @Nullable String onlyFor,
        Map<String, String> values,
        @Nullable WorkedOut worked) {
    public static final Pose PLAIN =
            new Pose(null, 0, "", Map.of(), false, List.of(), 0, false, null, null, Map.of(), null);

    public Pose {
        Objects.requireNonNull(label);
        states = states.isEmpty() ? Map.of() : Collections.unmodifiableMap(new TreeMap<>(Map.copyOf(states)));
        trail = List.copyOf(trail);
        // Saves of earlier releases have none.
        values = Objects.requireNonNullElse(values, Map.of()).isEmpty()
                ? Map.of()
                : Collections.unmodifiableMap(new TreeMap<>(Map.copyOf(values)));
    }

    public Pose lying(@Nullable Point where, int over) {
        return new Pose(where, angle, label, states, moved, trail, over, faceDown, keeper, onlyFor, values, worked);
    }

    public Pose turned(int degrees) {
        return new Pose(
                at,
                Math.floorMod(degrees, 360),
                label,
                states,
                moved,
                trail,
                height,
                faceDown,
                keeper,
                onlyFor,
                values,
                worked);
    }

    public Pose labelled(String text) {
        return new Pose(at, angle, text, states, moved, trail, height, faceDown, keeper, onlyFor, values, worked);
    }

    public Pose inStates(Map<String, Integer> counted) {
        return new Pose(at, angle, label, counted, moved, trail, height, faceDown, keeper, onlyFor, values, worked);
    }

    public Pose marked(boolean hasMoved, List<Point> left) {
        return new Pose(at, angle, label, states, hasMoved, left, height, faceDown, keeper, onlyFor, values, worked);
    }

    public Pose covered(boolean down, @Nullable String seenBy) {
        return new Pose(at, angle, label, states, moved, trail, height, down, seenBy, onlyFor, values, worked);
    }

    public Pose shown(Map<String, String> stored, WorkedOut out) {
        return new Pose(
                at,
                angle,
                label,
                states,
                moved,
                trail,
                height,
                faceDown,
                keeper,
                onlyFor,
                stored,
                out.equals(WorkedOut.NOTHING) ? null : out);
    }

    /** With null, the value is no longer stored. */
    public Pose withValue(String name, @Nullable String value) {
        Map<String, String> stored = new HashMap<>(values);
        stored.compute(name, (same, old) -> value);
        return shown(stored, workedOut());
    }

    public WorkedOut workedOut() {
        return worked == null ? WorkedOut.NOTHING : worked;
    }

    /** Invisible to all but a seat; with null, to nobody. */
    public Pose visibleTo(@Nullable String seat) {
        return new Pose(at, angle, label, states, moved, trail, height, faceDown, keeper, seat, values, worked);
    }

    /** The value of one of its states. */
    public int value(Trait.State state) {
        return states.getOrDefault(state.id(), state.start());
    }

    /** The keys that a placement needs for it. */
    public Map<String, Object> written() {
        Map<String, Object> keys = new LinkedHashMap<>();
        if (at != null) {
            keys.put("at", List.of(plain(at.x()), plain(at.y())));
        }
        keys.put("angle", angle);
        keys.put("label", label);
        keys.put("states", states);
        keys.put("values", new TreeMap<>(values));
        keys.put("moved", moved);
        keys.put("face-down", faceDown);
        keys.put("seen-by", keeper == null ? "" : keeper);
        keys.put("visible-to", onlyFor == null ? "" : onlyFor);
        keys.values().removeAll(List.of(0, "", Map.of(), false));
        return keys;
    }

    private static Object plain(double number) {
        return number == (int) number ? (Object) (int) number : (Object) number;
    }

    /**
     * What the formulas of a piece's traits come to, for one viewer.
     *
     * @param overlays for each of its overlays the text, or the level, which is below 0 while it does not show. None while they
     *     are as they start
     * @param hidden the ids of the commands that are out of its menu
     * @param disabled the ids of those that cannot be chosen, each with the reason, which may be empty
     */
    public record WorkedOut(List<String> overlays, List<String> hidden, Map<String, String> disabled) {
        public static final WorkedOut NOTHING = new WorkedOut(List.of(), List.of(), Map.of());

        public WorkedOut {
            overlays = Objects.requireNonNullElse(overlays, List.of());
            hidden = Objects.requireNonNullElse(hidden, List.of());
            disabled = Objects.requireNonNullElse(disabled, Map.of());
        }

        /** What one of a piece's overlays shows, by its position among them. */
        public String overlay(List<PieceOverlay> all, int index) {
            return index < overlays.size()
                    ? overlays.get(index)
                    : all.get(index).start();
        }

        public boolean allows(String command) {
            return !hidden.contains(command) && !disabled.containsKey(command);
        }
    }
}
