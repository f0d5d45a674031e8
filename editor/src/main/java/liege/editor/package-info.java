/**
 * The Swing workbench: the start window, and the window that holds a module's pages. Its sub-packages depend one way,
 * and none uses this one.
 */
@NullMarked
package liege.editor;

import org.jspecify.annotations.NullMarked;
