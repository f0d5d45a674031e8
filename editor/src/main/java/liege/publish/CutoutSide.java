package liege.publish;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import liege.model.Layout;
import liege.table.PieceLook;

/**
 * One side of a card or a counter.
 *
 * @param id tells it from all others, and names its file
 * @param subject how a warning names it
 */
record CutoutSide(String id, String subject, PieceLook look, Layout layout) {
    /** The shape that its first element gives it, if that is one. */
    Optional<Layout.Figure> edge() {
        return layout.elements().stream()
                .findFirst()
                .filter(Layout.Figure.class::isInstance)
                .map(Layout.Figure.class::cast)
                .filter(figure -> figure.area().width() > 0.9 * layout.width()
                        && figure.area().height() > 0.9 * layout.height());
    }

    /** Crop marks do not show where to cut a disc. */
    boolean isRound() {
        return edge().filter(Layout.Figure::ellipse).isPresent();
    }

    /** Without the line round its edge, which would show any slip of the knife or the printer. */
    Layout unlined() {
        List<Layout.Element> elements = new ArrayList<>(layout.elements());
        edge().filter(edge -> edge.fill() != null)
                .ifPresent(edge -> elements.set(
                        0,
                        new Layout.Figure(
                                edge.ellipse(),
                                edge.area(),
                                edge.radius(),
                                edge.fill(),
                                null,
                                0,
                                edge.rotation(),
                                edge.when())));
        return layout.with(elements);
    }
}
