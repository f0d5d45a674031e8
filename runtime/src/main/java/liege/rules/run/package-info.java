/**
 * The machine that compiled rules run on, and the vocabulary by which the engine offers it builtins. It may use {@code
 * type}.
 */
@NullMarked
package liege.rules.run;

import org.jspecify.annotations.NullMarked;
