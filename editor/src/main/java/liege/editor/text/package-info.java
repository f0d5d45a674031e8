/** A YAML or rules file as text, with colours and completion. It may use {@code manifest} and what lies below it. */
@NullMarked
package liege.editor.text;

import org.jspecify.annotations.NullMarked;
