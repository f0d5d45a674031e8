/**
 * The rule language: parser, checker, compiler, and the machine that compiled rules run on. It reads the model's
 * records and nothing else; the engine tells it about spaces and pieces through a {@link liege.rules.run.Vocabulary}.
 * <p>Internal: classes here are public only because the engine and the generated code must reach them.
 */
@NullMarked
package liege.rules;

import org.jspecify.annotations.NullMarked;
