/**
 * Finds modules that are valid and cannot work. What a pack needs, the pack says itself, in the hook {@code design_checked};
 * what nothing reads follows from the compiled rules. All findings are warnings. This package changes no file: it
 * describes repairs, and the editor makes them.
 */
@NullMarked
package liege.design;

import org.jspecify.annotations.NullMarked;
