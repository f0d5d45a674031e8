/**
 * The only painter: maps, counters and cards in Java2D, for the player, the editor and pictures alike. It knows no
 * Swing, and of a game only a seat's view.
 */
@NullMarked
package liege.table;

import org.jspecify.annotations.NullMarked;
