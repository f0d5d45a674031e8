package liege.rules.type;

import liege.model.Source;

/** One word, number, text or sign of a rules file, or a change in its indentation. */
public record Token(Sort sort, String text, Source at) {
    public enum Sort {
        NAME,
        KEYWORD,
        NUMBER,
        TEXT,
        SIGN,
        LINE_END,
        INDENT,
        DEDENT,
        END
    }

    public boolean is(String word) {
        return (sort == Sort.NAME || sort == Sort.KEYWORD || sort == Sort.SIGN) && text.equals(word);
    }

    public String describe() {
        return switch (sort) {
            case LINE_END -> "the end of the line";
            case INDENT -> "an indented line";
            case DEDENT, END -> "the end of the block";
            case TEXT -> "a text";
            case KEYWORD -> "the reserved word \"" + text + "\"";
            default -> "\"" + text + "\"";
        };
    }
}
