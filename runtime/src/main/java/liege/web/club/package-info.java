/**
 * The server of many games, {@code liege serve}: its modules, keys and claimed seats, the notes that tell of a turn, and
 * the client by which a desktop starts a game there. It never looks into a game in play.
 */
@NullMarked
package liege.web.club;

import org.jspecify.annotations.NullMarked;
