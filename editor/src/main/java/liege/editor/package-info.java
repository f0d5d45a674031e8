/**
 * The Swing workbench. A {@code Document} holds a module's text, an {@code Edit} is one undoable change to it, a {@code
 * Tool} turns gestures on the map into edits, and pages and forms show the result. Documents are used on the event
 * thread only; reading, checking and saving happen on others.
 */
@NullMarked
package liege.editor;

import org.jspecify.annotations.NullMarked;
