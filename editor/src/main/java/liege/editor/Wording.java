package liege.editor;

import liege.text.Words;

/** The editor's text in the user's language. */
final class Wording {
    private static final Words WORDS = Words.of(Wording.class);

    private Wording() {}

    static String say(String english, Object... values) {
        return WORDS.say(english, values);
    }
}
