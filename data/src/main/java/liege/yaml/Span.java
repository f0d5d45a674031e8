package liege.yaml;

import liege.model.Source;
import org.jspecify.annotations.Nullable;

/**
 * Where a node stands in its file's text, as offsets for {@link String#substring}. The span takes in quotes and
 * brackets, but no anchor before the node and no comment or line end after it. An absent value has an empty span.
 *
 * @param anchor the name that this node is given with {@code &name}, so that changing it changes its aliases too
 * @param alias whether the text here is {@code *name}; the spans of the node's children are then at the anchor
 */
public record Span(
        Source source, int start, int end, @Nullable String anchor, boolean alias) {}
