/**
 * Many games and what they show: counts, statistics, shards, comparisons and hunts. It serves the commands and the
 * editor.
 */
@NullMarked
package liege.lab.study;

import org.jspecify.annotations.NullMarked;
