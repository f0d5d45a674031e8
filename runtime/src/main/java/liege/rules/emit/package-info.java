/** From checked routines to one hidden JVM class. It may use the rest of the language. */
@NullMarked
package liege.rules.emit;

import org.jspecify.annotations.NullMarked;
