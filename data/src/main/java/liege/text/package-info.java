/** The one way to word a message in a language. It uses nothing else of Liege's. */
@NullMarked
package liege.text;

import org.jspecify.annotations.NullMarked;
