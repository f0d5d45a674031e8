/**
 * Starts a module from a few answers about the kind of game. Its files are Mustache templates among this package's
 * resources. It knows nothing of an open module.
 */
@NullMarked
package liege.editor.start;

import org.jspecify.annotations.NullMarked;
