package liege.engine;

import static liege.text.ProblemWords.say;

import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
import liege.rules.run.TextTemplates;
import liege.rules.type.Builtin;
import liege.rules.type.RuleFault;
import liege.text.Markup;

/** The builtins that take texts apart and put them together. They go by a text's letters, as a spectator would read it. */
final class TextBuiltins {
    private static final int MOST_DIGITS = 10;

    private TextBuiltins() {}

    static String string(int[] text, State state) {
        state.spend(text.length / 4);
        return text.length == 0
                ? ""
                : text[0] < 0
                        ? new String(text, 1, text.length - 1)
                        : new ViewerNames(state, Sight.SPECTATOR, new ViewerMemory(), List.of(), "").text(text);
    }

    static int[] text(String string, State state) {
        state.allocate(string.length());
        return TextTemplates.of(string);
    }

    static boolean isNumber(String text) {
        int from = text.startsWith("-") || text.startsWith("+") ? 1 : 0;
        boolean digits = text.length() > from && text.length() - from <= MOST_DIGITS;
        for (int i = from; digits && i < text.length(); i++) {
            digits = text.charAt(i) >= '0' && text.charAt(i) <= '9';
        }
        return digits && Math.abs(Long.parseLong(text)) <= Integer.MAX_VALUE;
    }

    static int number(String text) {
        return isNumber(text) ? Integer.parseInt(text) : 0;
    }

    @Builtin("as_number(text) -> int")
    static int asNumber(int[] text, State state) {
        return number(string(text, state));
    }

    @Builtin("is_number(text) -> bool")
    static boolean readsAsNumber(int[] text, State state) {
        return isNumber(string(text, state));
    }

    @Builtin("digits(int) -> text")
    static int[] digits(int number) {
        return TextTemplates.of(String.valueOf(number));
    }

    @Builtin("as_text(text) -> text")
    static int[] letters(int[] text, State state) {
        return text.length == 0 || text[0] < 0 ? text : text(string(text, state), state);
    }

    @Builtin("#joined(text, text) -> text")
    static int[] joined(int[] first, int[] second, State state) {
        return text(string(first, state) + string(second, state), state);
    }

    @Builtin("text_length(text) -> int")
    static int length(int[] text, State state) {
        return string(text, state).length();
    }

    @Builtin("text_find(text, text) -> int")
    static int find(int[] text, int[] part, State state) {
        state.spend((int) Math.min(State.STEPS, (long) text.length * part.length / 64));
        return string(text, state).indexOf(string(part, state));
    }

    @Builtin("text_part(text, int, int) -> text")
    static int[] part(int[] text, int from, int to, State state) {
        String whole = string(text, state);
        int start = Math.max(0, Math.min(from, whole.length()));
        return text(whole.substring(start, Math.max(start, Math.min(to, whole.length()))), state);
    }

    @Builtin("text_replace(text, text, text) -> text")
    static int[] replace(int[] text, int[] old, int[] fresh, State state) {
        state.spend((int) Math.min(State.STEPS, (long) text.length * (old.length + fresh.length) / 8));
        return text(string(text, state).replace(string(old, state), string(fresh, state)), state);
    }

    @Builtin("text_upper(text) -> text")
    static int[] upper(int[] text, State state) {
        return text(string(text, state).toUpperCase(Locale.ROOT), state);
    }

    @Builtin("text_lower(text) -> text")
    static int[] lower(int[] text, State state) {
        return text(string(text, state).toLowerCase(Locale.ROOT), state);
    }

    @Builtin("text_trim(text) -> text")
    static int[] trim(int[] text, State state) {
        return text(string(text, state).strip(), state);
    }

    @Builtin("text_order(text, text) -> int")
    static int order(int[] first, int[] second, State state) {
        String one = string(first, state);
        String other = string(second, state);
        return isNumber(one) && isNumber(other)
                ? Integer.compare(number(one), number(other))
                : Integer.signum(one.compareTo(other));
    }

    @Builtin("without_markup(text) -> text")
    static int[] withoutMarkup(int[] text, State state) {
        return text(Markup.line(string(text, state)), state);
    }

    /** Each letter that the pattern looks at is paid for, since some patterns would take years. */
    @Builtin("text_matches(text, text) -> bool")
    static boolean matches(int[] text, int[] pattern, State state) {
        return matcher(text, pattern, state).matches();
    }

    /** What takes each match's place is taken by the letter. */
    @Builtin("text_rewrite(text, text, text) -> text")
    static int[] rewrite(int[] text, int[] pattern, int[] fresh, State state) {
        String instead = Matcher.quoteReplacement(string(fresh, state));
        return text(
                matcher(text, pattern, state).replaceAll(found -> {
                    state.spend(instead.length());
                    return instead;
                }),
                state);
    }

    private static Matcher matcher(int[] text, int[] pattern, State state) {
        String written = string(pattern, state);
        state.spend(100 + 20 * written.length());
        try {
            return Pattern.compile(written).matcher(new Metered(string(text, state), state));
        } catch (PatternSyntaxException wrong) {
            throw new RuleFault(say("\"{0}\" is not a pattern", written));
        }
    }

    private record Metered(String text, State state) implements CharSequence {
        @Override
        public int length() {
            state.spend(1);
            return text.length();
        }

        @Override
        public char charAt(int index) {
            state.spend(2);
            return text.charAt(index);
        }

        @Override
        public CharSequence subSequence(int start, int end) {
            return new Metered(text.substring(start, end), state);
        }

        @Override
        public String toString() {
            return text;
        }
    }
}
