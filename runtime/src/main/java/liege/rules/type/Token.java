package liege.rules.type;

import static liege.text.ProblemWords.say;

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
            case LINE_END -> say("the end of the line");
            case INDENT -> say("an indented line");
            case DEDENT, END -> say("the end of the block");
            case TEXT -> say("a text");
            case KEYWORD -> say("the reserved word \"{0}\"", text);
            default -> "\"" + text + "\"";
        };
    }
}
