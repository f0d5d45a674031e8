/** The types, variables and verbs of the rule language, and its two kinds of failure. It uses only the model. */
@NullMarked
package liege.rules.type;

import org.jspecify.annotations.NullMarked;
