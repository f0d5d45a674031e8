/** Finding usages, renaming and safe deletion, across all files. It may use the pages. */
@NullMarked
package liege.editor.refactor;

import org.jspecify.annotations.NullMarked;
