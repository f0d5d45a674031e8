/** The pages for the tables, events and variables that a module writes in YAML. It may use {@code form}. */
@NullMarked
package liege.editor.ruledata;

import org.jspecify.annotations.NullMarked;
