/** A game in progress as a window sees it, refereed on a thread here or by a host. It has no components. */
@NullMarked
package liege.player.match;

import org.jspecify.annotations.NullMarked;
