/** From the text of a rules file to its syntax tree. It may use {@code type}. */
@NullMarked
package liege.rules.syntax;

import org.jspecify.annotations.NullMarked;
