/** Turns a VASSAL module into a Liege module, and accounts for what it leaves. It reads data only, and runs nothing. */
@NullMarked
package liege.vassal;

import org.jspecify.annotations.NullMarked;
