/**
 * The controls with which pieces are moved by hand, with no rules to say what is legal. It may use {@code board} and
 * {@code panel}.
 */
@NullMarked
package liege.player.freetable;

import org.jspecify.annotations.NullMarked;
