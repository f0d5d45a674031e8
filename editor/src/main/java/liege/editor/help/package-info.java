/** The Help menu, and the manual that the program carries. It knows nothing of an open module. */
@NullMarked
package liege.editor.help;

import org.jspecify.annotations.NullMarked;
