package liege.yaml;

import static liege.text.ProblemWords.say;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeSet;
import liege.model.Accents;
import liege.model.Problem;
import liege.model.Value;
import liege.text.Spelling;
import liege.yaml.Node.Entry;
import liege.yaml.Node.Mapping;
import liege.yaml.Node.Scalar;
import liege.yaml.Node.Sequence;
import org.jspecify.annotations.Nullable;
import org.yaml.snakeyaml.LoaderOptions;
import org.yaml.snakeyaml.events.AliasEvent;
import org.yaml.snakeyaml.events.CollectionStartEvent;
import org.yaml.snakeyaml.events.Event;
import org.yaml.snakeyaml.events.MappingStartEvent;
import org.yaml.snakeyaml.events.NodeEvent;
import org.yaml.snakeyaml.events.ScalarEvent;
import org.yaml.snakeyaml.parser.Parser;
import org.yaml.snakeyaml.parser.ParserImpl;
import org.yaml.snakeyaml.reader.StreamReader;

/** Builds nodes from the parser's events, so that no scalar is ever given a type and no tag ever names a class. */
final class NodeComposer {
    private record Anchored(Node node, int values, int height) {}

    private final String text;
    private final TextPositions positions;
    private final List<Problem> problems;
    private final Parser parser;
    private final Map<String, Anchored> anchors = new HashMap<>();
    private int values;
    private int deepest;

    NodeComposer(String text, TextPositions positions, List<Problem> problems) {
        this.text = text;
        this.positions = positions;
        this.problems = problems;
        LoaderOptions options = new LoaderOptions();
        options.setCodePointLimit(Limits.TEXT_BYTES);
        parser = new ParserImpl(new StreamReader(text), options);
    }

    Optional<Node> document() throws Unreadable {
        Node root = null;
        parser.getEvent();
        while (!parser.checkEvent(Event.ID.StreamEnd)) {
            int start = startOf(parser.getEvent());
            Node node = node(0);
            parser.getEvent();
            if (node instanceof Scalar scalar && scalar.isAbsent()) {
                continue;
            }
            if (root != null) {
                throw new Unreadable(
                        positions.source(start), say("--- starts a second document; a file holds only one"));
            }
            root = node;
        }
        return Optional.ofNullable(root);
    }

    private Node node(int depth) throws Unreadable {
        NodeEvent event = (NodeEvent) parser.getEvent();
        if (event instanceof AliasEvent alias) {
            return alias(alias, depth);
        }
        int valuesBefore = values;
        int deepestBefore = deepest;
        deepest = 0;
        count(event, 1, depth);
        Node node = event instanceof ScalarEvent scalar
                ? scalar(scalar)
                : event instanceof MappingStartEvent opening
                        ? mapping(opening, depth)
                        : sequence((CollectionStartEvent) event, depth);
        if (event.getAnchor() != null) {
            anchors.put(event.getAnchor(), new Anchored(node, values - valuesBefore, deepest - depth));
        }
        deepest = Math.max(deepest, deepestBefore);
        return node;
    }

    private void count(Event event, int more, int depth) throws Unreadable {
        values += more;
        deepest = Math.max(deepest, depth);
        if (depth > Limits.NESTING) {
            throw new Unreadable(
                    positions.source(startOf(event)),
                    say("this is nested deeper than the limit of {0}", Limits.NESTING));
        }
        if (values > Limits.VALUES) {
            throw new Unreadable(
                    positions.source(startOf(event)),
                    say("this file passes the limit of {0} values, counting those that aliases repeat", Limits.VALUES));
        }
    }

    private Node alias(AliasEvent event, int depth) throws Unreadable {
        Span span = new Span(positions.source(startOf(event)), startOf(event), endOf(event), null, true);
        Anchored target = anchors.get(event.getAnchor());
        if (target == null) {
            String hint = Spelling.suggest(event.getAnchor(), new TreeSet<>(anchors.keySet()));
            throw new Unreadable(
                    span.source(),
                    say("no anchor \"&{0}\" is complete before this", event.getAnchor())
                            + (hint.isEmpty() ? say("; a text that starts with * needs quotation marks") : hint));
        }
        count(event, target.values(), depth + target.height());
        if (target.node() instanceof Mapping mapping) {
            return new Mapping(mapping.byKey(), mapping.written(), mapping.flow(), span);
        }
        if (target.node() instanceof Sequence sequence) {
            return new Sequence(sequence.items(), sequence.flow(), span);
        }
        Scalar scalar = (Scalar) target.node();
        return new Scalar(scalar.text(), scalar.style(), span, scalar.stretches());
    }

    private Scalar scalar(ScalarEvent event) throws Unreadable {
        Node.Style style = switch (event.getScalarStyle()) {
            case SINGLE_QUOTED -> Node.Style.SINGLE_QUOTED;
            case DOUBLE_QUOTED -> Node.Style.DOUBLE_QUOTED;
            case LITERAL -> Node.Style.LITERAL;
            case FOLDED -> Node.Style.FOLDED;
            default -> Node.Style.PLAIN;
        };
        int end = endOf(event);
        while (event.getScalarStyle().getChar() != null && Character.isWhitespace(text.charAt(end - 1))) {
            end--;
        }
        // A long text repeated by aliases costs as much as many short ones.
        values += event.getValue().length() / 100;
        String value = Accents.composed(event.getValue());
        Span span = span(event, event.getTag(), end);
        return new Scalar(
                value,
                style,
                span,
                value.startsWith("=") || value.contains("{") ? stretches(value, style, span) : List.of());
    }

    /** Follows a value through its text, past quotation marks and line ends, for as long as the two are spelt alike. */
    private List<Value.Stretch> stretches(String value, Node.Style style, Span span) {
        boolean block = style == Node.Style.LITERAL || style == Node.Style.FOLDED;
        int at = block
                ? Math.max(span.start(), text.indexOf('\n', span.start()))
                : span.start() + (style == Node.Style.PLAIN ? 0 : 1);
        List<Value.Stretch> found = new ArrayList<>();
        int shift = span.start();
        for (int offset = 0; offset < value.length(); offset++) {
            char wanted = value.charAt(offset);
            if (!Character.isWhitespace(wanted)) {
                boolean wrapped = false;
                for (;
                        at < span.end() && text.charAt(at) != wanted && " \t\r\n\\'".indexOf(text.charAt(at)) >= 0;
                        at++) {
                    wrapped |= text.charAt(at) == '\n';
                }
                if (at >= span.end() || text.charAt(at) != wanted) {
                    break;
                } else if (wrapped || at - offset != shift) {
                    found.add(new Value.Stretch(offset, positions.source(at)));
                    shift = at - offset;
                }
                at++;
            }
        }
        return List.copyOf(found);
    }

    private Sequence sequence(CollectionStartEvent event, int depth) throws Unreadable {
        List<Node> items = new ArrayList<>();
        while (!parser.checkEvent(Event.ID.SequenceEnd)) {
            items.add(node(depth + 1));
        }
        int close = endOf(parser.getEvent());
        int end = event.isFlow() || items.isEmpty()
                ? close
                : items.get(items.size() - 1).end();
        return new Sequence(List.copyOf(items), event.isFlow(), span(event, event.getTag(), end));
    }

    private Mapping mapping(MappingStartEvent event, int depth) throws Unreadable {
        List<Entry> written = new ArrayList<>();
        while (!parser.checkEvent(Event.ID.MappingEnd)) {
            Node key = node(depth + 1);
            if (!(key instanceof Scalar word)) {
                throw new Unreadable(
                        key.source(), say("a key must be a word; a text in brackets needs quotation marks"));
            }
            written.add(new Entry(word, node(depth + 1), false));
        }
        int close = endOf(parser.getEvent());
        boolean braces = event.isFlow() && text.startsWith("}", close - 1);
        int end = braces || written.isEmpty()
                ? close
                : written.get(written.size() - 1).value().end();
        return new Mapping(
                MergeKeys.apply(written, problems),
                List.copyOf(written),
                event.isFlow(),
                span(event, event.getTag(), end));
    }

    private Span span(NodeEvent event, @Nullable String tag, int end) throws Unreadable {
        int start = startOf(event);
        if (tag != null && !tag.matches("tag:yaml\\.org,2002:(str|int|float|bool|null|seq|map|merge)")) {
            throw new Unreadable(
                    positions.source(start), say("tags are not used; a text that starts with ! needs quotation marks"));
        }
        start = event.getAnchor() == null ? start : afterProperty(start, end);
        start = tag == null ? start : afterProperty(start, end);
        return new Span(positions.source(start), start, end, event.getAnchor(), false);
    }

    /** Skips an anchor or a tag, and the blanks and comments after it. */
    private int afterProperty(int start, int end) {
        int at = start;
        while (at < end && !Character.isWhitespace(text.charAt(at))) {
            at++;
        }
        boolean comment = false;
        while (at < end && (comment || text.charAt(at) == '#' || Character.isWhitespace(text.charAt(at)))) {
            char c = text.charAt(at++);
            comment = c == '#' || (comment && c != '\n' && c != '\r');
        }
        return at;
    }

    private int startOf(Event event) {
        return positions.offset(event.getStartMark().getIndex());
    }

    private int endOf(Event event) {
        return positions.offset(event.getEndMark().getIndex());
    }
}
