/** Turns a module's files into its records and all of its problems: schemas, references, art and the graph. */
@NullMarked
package liege.check;

import org.jspecify.annotations.NullMarked;
