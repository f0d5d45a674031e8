/** Spaces, connections, pieces and cards as spreadsheets, in and out. It makes new texts and writes no file. */
@NullMarked
package liege.sheet;

import org.jspecify.annotations.NullMarked;
