/** What a player keeps: installed modules, games that save themselves, and turns sent by file. It knows no window. */
@NullMarked
package liege.library;

import org.jspecify.annotations.NullMarked;
