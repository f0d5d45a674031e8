package liege.editor.map;

import java.awt.geom.Point2D;
import java.util.Optional;
import javax.swing.JComponent;
import liege.editor.widget.CanvasMarks;
import liege.editor.widget.EditorIcon;
import org.jspecify.annotations.Nullable;

/** A way of working on a map. Points are in map units. A new tool is one class, and a line in {@link MapView}. */
interface MapTool {
    /**
     * @param key the letter that picks it
     * @param hint what the status bar says while it is in hand
     */
    record Label(String id, String name, char key, EditorIcon glyph, String hint) {}

    Label label();

    /** The button went down. */
    void press(Point2D at, boolean shift);

    default void drag(Point2D to) {}

    default void release(Point2D at) {}

    /** Abandons what is half done, and says whether there was anything. */
    default boolean cancel() {
        return false;
    }

    /** Takes back the last click of what is half done, and says whether there was one. */
    default boolean takeBack() {
        return false;
    }

    /** The keyboard's click, on the selection. */
    void enter();

    /** Draws over the map; the pointer is null while it is elsewhere. */
    void paint(CanvasMarks marks, @Nullable Point2D pointer);

    /** The controls shown beside the tools while this one is in hand. */
    default Optional<JComponent> options() {
        return Optional.empty();
    }

    /** The module or the selection has changed. */
    default void refresh() {}
}
