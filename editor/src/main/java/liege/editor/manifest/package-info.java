/**
 * The pages of {@code module.yaml}: overview, seats, attributes, options, packs and translations. It may use {@code
 * form} and {@code layout}.
 */
@NullMarked
package liege.editor.manifest;

import org.jspecify.annotations.NullMarked;
