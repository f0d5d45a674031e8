/**
 * What a hosted game adds to a window: who is there, the chat, and requests to undo. It may use {@code screen} and what
 * lies below it.
 */
@NullMarked
package liege.player.online;

import org.jspecify.annotations.NullMarked;
