/** Forms, their controls and the inspector, from which the pages are built. It may use {@code session}. */
@NullMarked
package liege.editor.form;

import org.jspecify.annotations.NullMarked;
