/**
 * A scenario's page: its opening position, and what else it changes. It may use {@code map}, {@code pieces} and {@code
 * freetable}.
 */
@NullMarked
package liege.editor.scenario;

import org.jspecify.annotations.NullMarked;
