/** The {@code liege} command, with one small class for each subcommand. It opens windows, but draws none itself. */
@NullMarked
package liege.cli;

import org.jspecify.annotations.NullMarked;
