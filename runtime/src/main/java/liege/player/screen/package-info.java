/**
 * One screen's table, put together from the board, the panels and the free table, and whose view it shows. It may use
 * those and {@code match}.
 */
@NullMarked
package liege.player.screen;

import org.jspecify.annotations.NullMarked;
