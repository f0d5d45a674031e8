package liege.yaml;

import static liege.text.ProblemWords.say;

import java.util.Locale;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import liege.model.Problem;
import org.jspecify.annotations.Nullable;
import org.yaml.snakeyaml.error.Mark;
import org.yaml.snakeyaml.error.MarkedYAMLException;
import org.yaml.snakeyaml.error.YAMLException;
import org.yaml.snakeyaml.reader.ReaderException;

/** Puts the YAML parser's complaints into a designer's words, at the place that needs mending. */
final class SyntaxWording {

    private static final Pattern NO_BREAK = Pattern.compile("(?m)(^[ -]*|:)[\\u00A0\\u202F\\u3000]");

    private final String text;

    static String backslash() {
        return say(
                "a backslash has a special meaning inside double quotes; use / in paths, or single quotes around the text");
    }

    private final TextPositions positions;

    SyntaxWording(String text, TextPositions positions) {
        this.text = text;
        this.positions = positions;
    }

    Problem explain(YAMLException failure) {
        if (failure instanceof ReaderException bad) {
            return Problem.error(
                    positions.source(Math.max(0, text.indexOf(bad.getCodePoint()))),
                    String.format(
                            Locale.ROOT,
                            say(
                                    "an invisible character (U+%04X) is not allowed here; delete it, and save as plain text"),
                            bad.getCodePoint()));
        }
        if (failure instanceof MarkedYAMLException marked) {
            return explain(marked);
        }
        return Problem.error(positions.source(0), say("this is not readable as YAML: {0}", failure.getMessage()));
    }

    private Problem explain(MarkedYAMLException failure) {
        String problem = Objects.toString(failure.getProblem(), "");
        String context = Objects.toString(failure.getContext(), "");
        int at = offset(failure.getProblemMark(), 0);
        int opened = offset(failure.getContextMark(), at);
        String line = positions.lineAt(at);
        if (problem.contains("(TAB)")) {
            return error(at, say("YAML does not allow a tab here; use spaces"));
        }
        if (line.startsWith("```")) {
            return error(at, say("this ``` came along from a web page; delete its line"));
        }
        int odd = unbreakable(opened, at);
        if (odd >= 0) {
            return error(odd, say("this is a no-break space, as web pages have; type an ordinary space in its place"));
        }
        if (line.startsWith("<<<<<<<") || positions.lineAt(opened).startsWith("<<<<<<<")) {
            return error(opened, say("an unfinished merge is marked here; keep one version and delete the marks"));
        }
        if (context.contains("double-quoted scalar") && problem.contains("escape")) {
            return error(at, backslash());
        }
        if (context.contains("quoted scalar")) {
            return error(opened, say("this quotation mark is never closed"));
        }
        if (context.contains("flow mapping") || context.contains("flow sequence")) {
            return unclosed(context.contains("mapping") ? "{}" : "[]", opened, at);
        }
        if (context.contains("flow node")) {
            return error(at, say("a value is missing here, or a bracket before it is never closed"));
        }
        if (problem.contains("could not find expected ':'")) {
            return error(opened, say("a colon is missing; write a key, a colon and a space, then the value"));
        }
        if (problem.contains("mapping values are not allowed")) {
            return error(
                    at,
                    line.indexOf(':') < positions.source(at).column() - 1
                            ? say("a text that holds a colon needs quotation marks around it")
                            : say("this line is indented too far, or the line before it lacks a colon and a space"));
        }
        if (problem.contains("cannot start any token") || context.contains("scanning a")) {
            return error(opened, say("a text that starts with this character needs quotation marks around it"));
        }
        if (line.substring(0, Math.min(line.length(), positions.source(at).column() - 1))
                .isBlank()) {
            return error(
                    at, say("this line does not line up with those before it; check its indentation and its dash"));
        }
        return error(
                at, say("this does not belong here; check the brackets, or put the whole text in quotation marks"));
    }

    /** A no-break space where YAML needs a plain one, in the lines of the trouble or the one before them. */
    private int unbreakable(int opened, int at) {
        int lineStart = text.lastIndexOf('\n', Math.min(opened, at) - 1);
        int from = text.lastIndexOf('\n', lineStart - 1) + 1;
        int lineEnd = text.indexOf('\n', at);
        Matcher found = NO_BREAK.matcher(text).region(from, Math.max(from, lineEnd < 0 ? text.length() : lineEnd));
        return found.find() ? found.end() - 1 : -1;
    }

    private Problem unclosed(String pair, int opened, int at) {
        if (at < text.length()
                && positions.source(at).line() == positions.source(opened).line()) {
            return error(
                    at,
                    say(
                            "a comma or {0} is missing before this, or a text that holds punctuation needs quotation marks",
                            pair.charAt(1)));
        }
        return error(
                opened,
                say(
                        "this {0} is not closed; add {1} or a comma by line {2}",
                        pair.charAt(0), pair.charAt(1), positions.source(at).line()));
    }

    private int offset(@Nullable Mark mark, int otherwise) {
        return mark == null ? otherwise : positions.offset(mark.getIndex());
    }

    private Problem error(int offset, String message) {
        return Problem.error(positions.source(offset), message);
    }
}
