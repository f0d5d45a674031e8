/**
 * The surfaces on which pieces lie (maps, trays and battles), what floats over them, and the mouse and keys on them. It
 * shows views, and knows no game.
 */
@NullMarked
package liege.player.board;

import org.jspecify.annotations.NullMarked;
