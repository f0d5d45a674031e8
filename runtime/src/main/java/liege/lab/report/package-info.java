/**
 * Words and charts for what the lab has found, as one {@link liege.lab.report.Report} that becomes HTML, plain text or a
 * page of the editor. It is no part of the API that stays compatible.
 */
@NullMarked
package liege.lab.report;

import org.jspecify.annotations.NullMarked;
