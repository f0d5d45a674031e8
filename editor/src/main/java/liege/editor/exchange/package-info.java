/**
 * The ways in and out: spreadsheets, printing, Tabletop Simulator and the packed module. It may use {@code form} and
 * {@code liege.publish}.
 */
@NullMarked
package liege.editor.exchange;

import org.jspecify.annotations.NullMarked;
