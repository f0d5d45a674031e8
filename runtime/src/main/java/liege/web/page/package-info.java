/**
 * The browser's player, as far as it is Java: lays a view out as a scene, answers the page's gestures, and paints its
 * tiles and faces. It is handed views and modules, never a game. The scripts are in {@code liege/web/static/table}.
 */
@NullMarked
package liege.web.page;

import org.jspecify.annotations.NullMarked;
