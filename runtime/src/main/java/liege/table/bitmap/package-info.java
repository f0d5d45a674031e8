/** From a PNG, JPEG, GIF or WebP file to upright pixels in the screen's colours. */
@NullMarked
package liege.table.bitmap;

import org.jspecify.annotations.NullMarked;
