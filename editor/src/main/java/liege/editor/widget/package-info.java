/** The editor's icons, texts and canvas marks. They know nothing of an open module, and may use {@code liege.ui}. */
@NullMarked
package liege.editor.widget;

import org.jspecify.annotations.NullMarked;
