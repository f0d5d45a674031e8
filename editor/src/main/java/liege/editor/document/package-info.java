/** An open module as text: its edits, history, checking, saving and recovery. It shows nothing. */
@NullMarked
package liege.editor.document;

import org.jspecify.annotations.NullMarked;
