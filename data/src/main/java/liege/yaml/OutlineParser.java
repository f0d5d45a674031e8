package liege.yaml;

import static liege.text.ProblemWords.say;

import liege.model.Accents;
import org.yaml.snakeyaml.LoaderOptions;
import org.yaml.snakeyaml.error.Mark;
import org.yaml.snakeyaml.error.MarkedYAMLException;
import org.yaml.snakeyaml.error.YAMLException;
import org.yaml.snakeyaml.events.AliasEvent;
import org.yaml.snakeyaml.events.CollectionStartEvent;
import org.yaml.snakeyaml.events.Event;
import org.yaml.snakeyaml.events.NodeEvent;
import org.yaml.snakeyaml.events.ScalarEvent;
import org.yaml.snakeyaml.parser.Parser;
import org.yaml.snakeyaml.parser.ParserImpl;
import org.yaml.snakeyaml.reader.StreamReader;

/** Finds where each value of a YAML text is written. */
final class OutlineParser {
    private final String text;
    private final TextLines lines;
    private final Parser parser;

    // SnakeYAML counts code points; these two turn its positions into the string's.
    private int points;
    private int chars;

    private OutlineParser(String text) {
        this.text = text;
        this.lines = new TextLines(text);
        LoaderOptions options = new LoaderOptions();
        options.setCodePointLimit(Integer.MAX_VALUE);
        this.parser = new ParserImpl(new StreamReader(text), options);
    }

    /** The root. A text with no value in it gives a block mapping with no entries. */
    static WrittenValue parse(String text) {
        try {
            return new OutlineParser(text).document();
        } catch (MarkedYAMLException e) {
            throw new Uneditable(
                    say("the YAML is broken at line {0}", e.getProblemMark().getLine() + 1));
        } catch (YAMLException | NumberFormatException e) {
            throw new Uneditable(say("the file holds a character that YAML does not allow"));
        }
    }

    private WrittenValue document() {
        parser.getEvent();
        if (parser.checkEvent(Event.ID.StreamEnd)) {
            return new WrittenValue(WrittenValue.Form.MAPPING);
        }
        parser.getEvent();
        WrittenValue root = value(0);
        parser.getEvent();
        if (!parser.checkEvent(Event.ID.StreamEnd)) {
            throw unusual(root.end);
        }
        return root.start == root.end ? new WrittenValue(WrittenValue.Form.MAPPING) : root;
    }

    private WrittenValue value(int depth) {
        NodeEvent event = (NodeEvent) parser.getEvent();
        WrittenValue value = new WrittenValue(
                switch (event.getEventId()) {
                    case Alias -> WrittenValue.Form.ALIAS;
                    case MappingStart -> WrittenValue.Form.MAPPING;
                    case SequenceStart -> WrittenValue.Form.SEQUENCE;
                    default -> WrittenValue.Form.SCALAR;
                });
        value.start = offset(event.getStartMark());
        value.end = offset(event.getEndMark());
        value.entry = value.start;
        value.lead = value.start;
        if (event instanceof AliasEvent) {
            value.text = event.getAnchor();
            return value;
        }
        value.anchor = event.getAnchor();
        if (event instanceof ScalarEvent scalar) {
            value.text = Accents.composed(scalar.getValue());
            value.style = scalar.isPlain() ? ' ' : scalar.getScalarStyle().getChar();
            // Blank lines after a block of text separate entries, unless the text keeps them.
            if (value.isBlockText()) {
                int last = value.end;
                while (Character.isWhitespace(text.charAt(last - 1))) {
                    last--;
                }
                value.end = value.text.endsWith("\n\n") ? lines.previousEnd(value.end) : lines.end(last);
            }
        } else {
            fill(value, ((CollectionStartEvent) event).isFlow(), depth);
        }
        return value;
    }

    private void fill(WrittenValue collection, boolean flow, int depth) {
        boolean mapping = collection.form == WrittenValue.Form.MAPPING;
        if (flow) {
            collection.style = mapping ? '{' : '[';
        }
        collection.bare = flow && !lines.is(collection.end - 1, collection.style);
        if (depth > Limits.NESTING || (collection.bare && collection.start != collection.end)) {
            throw unusual(collection.start);
        }
        int after = collection.start;
        while (!flow && (lines.is(after, '&') || lines.is(after, '!'))) {
            while (!Character.isWhitespace(text.charAt(after))) {
                after++;
            }
            after = lines.token(after);
        }
        while (!parser.checkEvent(mapping ? Event.ID.MappingEnd : Event.ID.SequenceEnd)) {
            WrittenValue child = mapping ? entry(flow ? -1 : after, depth) : value(depth + 1);
            if (!mapping && !flow) {
                child.entry = lines.token(after);
                child.lead = child.entry + 1;
            }
            collection.children().add(child);
            after = child.end;
        }
        Event end = parser.getEvent();
        collection.end = flow && !collection.bare ? offset(end.getEndMark()) : after;
    }

    private WrittenValue entry(int after, int depth) {
        WrittenValue key = value(depth + 1);
        int entry = after < 0 ? key.start : lines.token(after);
        // Programs write a long key after a question mark, and its value on the next line.
        boolean asked = entry != key.start && lines.is(entry, '?') && lines.token(entry + 1) == key.start;
        if (key.form != WrittenValue.Form.SCALAR || key.anchor != null || (entry != key.start && !asked)) {
            throw unusual(key.start);
        }
        WrittenValue value = value(depth + 1);
        int colon = lines.token(key.end);
        if (asked && (value.form != WrittenValue.Form.SCALAR || !lines.is(colon, ':'))) {
            throw unusual(key.start);
        }
        value.key = key.text;
        value.entry = entry;
        value.lead = lines.is(colon, ':') ? colon + 1 : key.end;
        if (value.start == value.end) {
            value.start = value.lead;
            value.end = value.lead;
        }
        return value;
    }

    private int offset(Mark mark) {
        chars = text.offsetByCodePoints(chars, mark.getIndex() - points);
        points = mark.getIndex();
        return chars;
    }

    private Uneditable unusual(int at) {
        return new Uneditable(say("line {0} uses a form of YAML that can only be edited as text", lines.number(at)));
    }
}
