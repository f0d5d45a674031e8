/** A module's files and their YAML: reading with positions, editing in place and safe writing. It knows no schema. */
@NullMarked
package liege.yaml;

import org.jspecify.annotations.NullMarked;
