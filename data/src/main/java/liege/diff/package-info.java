/** What differs between two modules, in a designer's words. It only reads. */
@NullMarked
package liege.diff;

import org.jspecify.annotations.NullMarked;
