/** The referee protocol: games played by JSON messages. It reaches games through the engine's public classes. */
@NullMarked
package liege.host;

import org.jspecify.annotations.NullMarked;
