/**
 * The page of a roster or a deck, and the edits of its pieces or cards. It may use {@code layout} and {@code
 * freetable}.
 */
@NullMarked
package liege.editor.pieces;

import org.jspecify.annotations.NullMarked;
