/**
 * From an SVG file to a drawing. The library that draws knows little CSS and follows no link, so both are worked out
 * first, and what it would still draw otherwise than a browser is named.
 */
@NullMarked
package liege.table.svg;

import org.jspecify.annotations.NullMarked;
