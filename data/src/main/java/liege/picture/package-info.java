/** What is read of a picture's file without drawing it: its parts, and the files that it links to. */
@NullMarked
package liege.picture;

import org.jspecify.annotations.NullMarked;
