/**
 * The test game and the lab, on the module as it stands in the editor. It may use {@code text}, {@code refactor} and
 * the player.
 */
@NullMarked
package liege.editor.playtest;

import org.jspecify.annotations.NullMarked;
