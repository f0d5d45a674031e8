package liege.table;

import java.awt.geom.Point2D;
import java.util.List;
import liege.engine.View;

/**
 * Pieces that lie on one another on a map, and move as one.
 *
 * @param key tells it from the other stacks of its map, for as long as it stays where it is
 * @param pieces from the bottom up
 * @param centre where it is seen
 */
public record Stack(String key, String place, List<View.Piece> pieces, Point2D centre) {}
