package liege.text;

import org.jspecify.annotations.Nullable;

/** Words what is wrong with a module in the user's language. The Spanish is in the resource {@code problems-es.txt}. */
public final class ProblemWords {
    public static final Words WORDS = Words.in("/liege/text/problems-es.txt");

    private ProblemWords() {}

    /** A message, or a part of one. */
    public static String say(String english, @Nullable Object... values) {
        return WORDS.say(english, values);
    }

    /** A sort of thing, such as "space". One that a module has named stays as it is. */
    public static String noun(String english) {
        return WORDS.say(english);
    }

    /** Likewise with its article: "a space". */
    public static String one(String noun) {
        return WORDS.translates("a " + noun) ? WORDS.say("a " + noun) : say("a {0}", noun);
    }
}
