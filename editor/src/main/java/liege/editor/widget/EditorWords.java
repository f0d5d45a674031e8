package liege.editor.widget;

import liege.text.Words;

/** The editor's text in the user's language. */
public final class EditorWords {
    private static final Words WORDS = Words.of(EditorWords.class);

    private EditorWords() {}

    public static String say(String english, Object... values) {
        return WORDS.say(english, values);
    }
}
