/** The bars and panels round the board: the prompt, the log, the seats and the replay. It may use {@code board}. */
@NullMarked
package liege.player.panel;

import org.jspecify.annotations.NullMarked;
