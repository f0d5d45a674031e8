/**
 * Games in play: state, decisions, views and saves, with the shared rule packs as resources. It uses the rule language
 * and the data packages, and knows no window and no particular game.
 */
@NullMarked
package liege.engine;

import org.jspecify.annotations.NullMarked;
