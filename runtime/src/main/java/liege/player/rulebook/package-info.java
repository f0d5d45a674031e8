/** A module's rulebook, in a window beside the game. It uses no other part of the player. */
@NullMarked
package liege.player.rulebook;

import org.jspecify.annotations.NullMarked;
