/**
 * Writes a module's rulebook and player's aid as Markdown, from its packs as they are set. Each pack carries its own text,
 * in a resource beside these classes, so no class knows a pack. It reads a module, and runs no rule.
 */
@NullMarked
package liege.rulebook;

import org.jspecify.annotations.NullMarked;
