/** From files to something playable: the data checks, then the rules'. It joins the data packages to the engine. */
@NullMarked
package liege.load;

import org.jspecify.annotations.NullMarked;
