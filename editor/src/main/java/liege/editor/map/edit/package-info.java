/** The undoable changes to a map's file. It may use {@code form} and what lies below it. */
@NullMarked
package liege.editor.map.edit;

import org.jspecify.annotations.NullMarked;
