/**
 * From syntax trees to checked routines: names, types, side effects and liveness. It may use {@code syntax} and {@code
 * run}.
 */
@NullMarked
package liege.rules.check;

import org.jspecify.annotations.NullMarked;
