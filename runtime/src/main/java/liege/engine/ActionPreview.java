package liege.engine;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What the rules say will come of an action, before it is taken.
 *
 * @param route the spaces that it passes, from its start
 */
public record ActionPreview(List<Remark> remarks, List<String> route) {
    public static final ActionPreview NONE = new ActionPreview(List.of(), List.of());

    /**
     * One line of a preview.
     *
     * @param chance from 0 to 1, if it is one of several outcomes
     */
    public record Remark(
            String text, List<NumberPart> parts, @Nullable Double chance) {}
}
