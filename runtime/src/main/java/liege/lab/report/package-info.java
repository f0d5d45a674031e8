/**
 * Words and charts for what the lab has found, as one {@link liege.lab.report.Report} that becomes HTML, plain text or a
 * page of the editor.
 */
@NullMarked
package liege.lab.report;

import org.jspecify.annotations.NullMarked;
