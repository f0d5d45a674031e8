/**
 * The installed modules and kept games, as the start window lists them. It opens the player's windows, and none of them
 * uses it.
 */
@NullMarked
package liege.player.library;

import org.jspecify.annotations.NullMarked;
