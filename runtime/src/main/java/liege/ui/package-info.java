/**
 * Swing basics for both windows: the theme, settings, dialogs, the file chooser, work in the background, commands, the
 * camera and the minimap. It knows no game and no open module.
 */
@NullMarked
package liege.ui;

import org.jspecify.annotations.NullMarked;
