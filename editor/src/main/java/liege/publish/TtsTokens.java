package liege.publish;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** The counters of a Tabletop Simulator save: tiles with a picture on each side. */
final class TtsTokens {
    private static final double DOTS = 400 / PrintScale.INCH;
    private static final int LONGEST_SIDE = 2048;

    private final Edition edition;
    private final TtsObjects objects;
    private final CutoutFaces faces;
    private final Map<Figure, String> images = new IdentityHashMap<>();

    TtsTokens(Edition edition, TtsObjects objects, CutoutFaces faces) {
        this.edition = edition;
        this.objects = objects;
        this.faces = faces;
    }

    /** A counter that shows one face, or else its back. The faces that do not fit on its two sides are its states. */
    ObjectNode token(BoxComponent counter, int face, boolean faceDown, TtsObjects.Lie lie) {
        List<BoxComponent.Leaf> leaves = counter.leaves();
        int shown = counter.hidden() ? face : face / 2;
        boolean over = faceDown || (!counter.hidden() && face % 2 == 1);
        ObjectNode token = tile(counter, leaves.get(shown), lie.posed(lie.angle(), over));
        for (int other = 0; other < leaves.size(); other++) {
            if (other != shown) {
                token.withObjectProperty("States")
                        .set(String.valueOf(other + 1), tile(counter, leaves.get(other), lie));
            }
        }
        return token;
    }

    private ObjectNode tile(BoxComponent counter, BoxComponent.Leaf leaf, TtsObjects.Lie lie) {
        TtsObjects.Outline outline = leaf.front()
                .edge()
                .map(edge -> edge.ellipse()
                        ? TtsObjects.Outline.CIRCLE
                        : edge.radius() > 0 ? TtsObjects.Outline.ROUNDED : TtsObjects.Outline.BOX)
                .orElse(TtsObjects.Outline.BOX);
        ObjectNode tile = objects.tile(
                counter.name(),
                lie,
                Math.min(counter.width(), counter.height()) / PrintScale.INCH,
                outline,
                image(counter, leaf.front()),
                image(counter, Objects.requireNonNullElse(leaf.back(), leaf.front())));
        boolean secret = leaf.back() != null && leaf.back().equals(counter.back());
        return TtsObjects.tint(tile, edition.painter.colour(counter.owner()))
                .put("HideWhenFaceDown", secret)
                .put("Hands", counter.hidden());
    }

    private String image(BoxComponent counter, CutoutSide side) {
        double dots = Math.min(DOTS, LONGEST_SIDE / Math.max(counter.width(), counter.height()));
        return images.computeIfAbsent(
                faces.of(counter, side, 0, false),
                figure -> objects.image(side.id(), figure, (int) Math.round(figure.width() * dots), (int)
                        Math.round(figure.height() * dots)));
    }
}
