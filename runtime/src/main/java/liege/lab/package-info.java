/** Bots, move counts and simulations. They reach games only through the engine's public classes. */
@NullMarked
package liege.lab;

import org.jspecify.annotations.NullMarked;
