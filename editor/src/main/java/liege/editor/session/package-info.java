/** What the parts of one window share: the document, the open page and the selection. It may use {@code document}. */
@NullMarked
package liege.editor.session;

import org.jspecify.annotations.NullMarked;
