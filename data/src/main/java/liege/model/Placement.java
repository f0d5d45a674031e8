package liege.model;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Pieces or cards that start on a space, in a box, or in a place off the map such as {@code red.hand}. The owner is
 * filled in where the roster has only one.
 */
public record Placement(
        String place,
        String kind,
        @Nullable String owner,
        int count,
        @Nullable String face,
        Pose pose,
        Source source) {
    /** Pieces that lie plainly. */
    public Placement(
            String place, String kind, @Nullable String owner, int count, @Nullable String face, Source source) {
        this(place, kind, owner, count, face, Pose.PLAIN, source);
    }

    /** The same pieces in another place or number. */
    public Placement moved(String to, int copies) {
        return new Placement(to, kind, owner, copies, face, pose, source);
    }

    /** Whether both put down the same thing, wherever and however often. */
    public boolean isLike(Placement other) {
        return kind.equals(other.kind)
                && Objects.equals(owner, other.owner)
                && Objects.equals(face, other.face)
                && pose.equals(other.pose);
    }

    /** What one place holds, as a person would write it: like neighbours are counted, and what is implied is left out. */
    public static List<Object> written(List<Placement> stack, Module module) {
        List<Object> items = new ArrayList<>();
        int count = 0;
        for (int i = 0; i < stack.size(); i++) {
            Placement placed = stack.get(i);
            count += placed.count;
            if (i + 1 == stack.size() || !placed.isLike(stack.get(i + 1))) {
                Map<String, Object> item = new LinkedHashMap<>(Map.of("piece", placed.kind));
                if (placed.owner != null
                        && module.rosters().stream()
                                .anyMatch(roster -> roster.owners().size() > 1
                                        && roster.kinds().stream()
                                                .anyMatch(kind -> kind.id().equals(placed.kind)))) {
                    item.put("owner", placed.owner);
                }
                if (count > 1) {
                    item.put("count", count);
                }
                if (placed.face != null) {
                    item.put("face", placed.face);
                }
                item.putAll(placed.pose.written());
                items.add(item.size() == 1 ? placed.kind : item);
                count = 0;
            }
        }
        return items;
    }
}
