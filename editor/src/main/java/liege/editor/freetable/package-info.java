/** The pages of the free table: traits, commands, piles and the rest. It may use {@code form} and {@code map}. */
@NullMarked
package liege.editor.freetable;

import org.jspecify.annotations.NullMarked;
