/** A map's page: its canvas, tools and forms. It may use {@code map.edit} and {@code form}. */
@NullMarked
package liege.editor.map;

import org.jspecify.annotations.NullMarked;
