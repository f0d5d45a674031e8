/**
 * The window in which games are played, and the look and words that the editor shares. All that it offers comes from a
 * seat's view and its typed actions, so it knows no particular game. The game itself stays on one worker thread.
 */
@NullMarked
package liege.player;

import org.jspecify.annotations.NullMarked;
