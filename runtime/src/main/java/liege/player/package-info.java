/**
 * The player's windows, which open one another: a new game, the game itself, hosting, joining and play by file. All
 * that they offer comes from a seat's view. It may use every package under it but {@code library}.
 */
@NullMarked
package liege.player;

import org.jspecify.annotations.NullMarked;
