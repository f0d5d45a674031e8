/** The page on which the layout of a counter or a card is drawn. It may use {@code form}. */
@NullMarked
package liege.editor.layout;

import org.jspecify.annotations.NullMarked;
