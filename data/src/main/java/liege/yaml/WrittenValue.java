package liege.yaml;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * A value as it stands in the text. Unlike a {@link Node}, it leaves aliases and merges unresolved, and its positions
 * follow the text as that is edited.
 */
final class WrittenValue {
    enum Form {
        SCALAR,
        ALIAS,
        MAPPING,
        SEQUENCE
    }

    static final String MERGE = "<<";

    final Form form;
    private final List<WrittenValue> children = new ArrayList<>();

    /** How far the children have yet to move. Most are never looked at between two edits. */
    private int owed;

    /** A scalar's text, or the name that an alias refers to. */
    String text = "";

    /** A scalar's quote or block indicator, a flow collection's bracket, or a space where there is none. */
    char style = ' ';

    @Nullable
    String anchor;

    /** Whether it is a single pair in a flow list, as in {@code [score: 2]}, and so has no braces. */
    boolean bare;

    /** Its key, where the parent is a mapping. */
    String key = "";

    /** Where its entry begins: at the key or the dash. */
    int entry;

    /** Just after the key's colon or the dash. */
    int lead;

    /** Where the value begins, with its anchor. */
    int start;

    int end;

    WrittenValue(Form form) {
        this.form = form;
    }

    boolean isCollection() {
        return form == Form.MAPPING || form == Form.SEQUENCE;
    }

    boolean isBlock() {
        return isCollection() && style == ' ';
    }

    boolean isBlockText() {
        return style == '|' || style == '>';
    }

    /** Nothing was written, or a word for nothing. */
    boolean isNull() {
        return form == Form.SCALAR && style == ' ' && (text.isEmpty() || text.equals("~") || text.equals("null"));
    }

    WrittenValue last() {
        return children().get(children.size() - 1);
    }

    /** The entry written here under a key or at an index. */
    @Nullable
    WrittenValue child(Object step) {
        if (form == Form.SEQUENCE) {
            return step instanceof Integer index && index >= 0 && index < children.size()
                    ? children().get(index)
                    : null;
        }
        for (WrittenValue child : children()) {
            if (child.key.equals(step)) {
                return child;
            }
        }
        return null;
    }

    /** Visits this and all inside it, in the order of the text. */
    void visit(Consumer<WrittenValue> visitor) {
        visitor.accept(this);
        for (WrittenValue child : children()) {
            child.visit(visitor);
        }
    }

    List<WrittenValue> children() {
        if (owed != 0) {
            children.forEach(child -> child.shift(owed));
            owed = 0;
        }
        return children;
    }

    void shift(int by) {
        entry += by;
        lead += by;
        start += by;
        end += by;
        owed += by;
    }
}
