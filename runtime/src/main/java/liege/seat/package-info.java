/**
 * One seat's side of a game, with no Swing: what its view lights up, and which action a gesture makes. Every screen
 * that plays a game uses it, so that they cannot disagree. It may use views, the model and the painter's geometry.
 */
@NullMarked
package liege.seat;

import org.jspecify.annotations.NullMarked;
