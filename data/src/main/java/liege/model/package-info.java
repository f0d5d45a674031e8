/** A module as immutable records. It touches nothing else: no file, no YAML, no window. */
@NullMarked
package liege.model;

import org.jspecify.annotations.NullMarked;
