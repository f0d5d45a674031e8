/** Translates VASSAL's expressions into formulas of the rule language, once, as text. It runs nothing and touches no file. */
@NullMarked
package liege.vassal.formula;

import org.jspecify.annotations.NullMarked;
