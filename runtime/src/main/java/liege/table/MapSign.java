package liege.table;

import java.awt.geom.Rectangle2D;
import org.jspecify.annotations.Nullable;

/**
 * Where a small sign stands on a map. Without a symbol it is its seat's token, or a frame if it has no seat either.
 *
 * @param holds the space that it says its seat holds, if it does
 */
public record MapSign(
        @Nullable String seat, String symbol, @Nullable String holds, Rectangle2D frame) {}
