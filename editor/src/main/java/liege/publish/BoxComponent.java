package liege.publish;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The copies that one owner has of a card, a counter or a track's marker.
 *
 * @param id its kind's, or its track's
 * @param set the id of its deck or roster; empty for a marker
 * @param back what its set shows when it is face down, if anything
 * @param hidden whether its faces are a secret
 */
record BoxComponent(
        String id,
        String name,
        String set,
        String setName,
        @Nullable String owner,
        boolean card,
        int count,
        List<CutoutSide> faces,
        @Nullable CutoutSide back,
        boolean hidden,
        double width,
        double height) {
    /** What one piece of cardboard shows. */
    record Leaf(CutoutSide front, @Nullable CutoutSide back) {}

    /** The cardboard for one copy. Faces go back to back, unless each needs the back to hide it. */
    List<Leaf> leaves() {
        List<Leaf> leaves = new ArrayList<>();
        for (int i = 0; i < faces.size(); i += hidden ? 1 : 2) {
            leaves.add(new Leaf(faces.get(i), hidden || i + 1 == faces.size() ? back : faces.get(i + 1)));
        }
        return leaves;
    }

    boolean isMarker() {
        return set.isEmpty();
    }

    BoxComponent shrunk(double share) {
        return new BoxComponent(
                id, name, set, setName, owner, card, count, faces, back, hidden, width * share, height * share);
    }
}
