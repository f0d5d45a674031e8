/** What the player's and the editor's windows share. */
@NullMarked
package liege.ui;

import org.jspecify.annotations.NullMarked;
