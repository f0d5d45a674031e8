/**
 * A module for paper and for other programs: the print-and-play PDF, single pictures and the Tabletop Simulator save.
 * All is drawn by {@code liege.table}, and measured in millimetres. Interrupting the thread gives any writing up.
 */
@NullMarked
package liege.publish;

import org.jspecify.annotations.NullMarked;
