/** How VASSAL spells its lists, keys and traits, and how the import spells its ids and YAML. */
@NullMarked
package liege.vassal.encoding;

import org.jspecify.annotations.NullMarked;
