/** The JGraphT graph of a map, and the questions asked of it. It reads only the model. */
@NullMarked
package liege.graph;

import org.jspecify.annotations.NullMarked;
