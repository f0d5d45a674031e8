package liege.check;

import static liege.text.ProblemWords.say;

import java.util.Optional;
import liege.model.IdPattern;
import liege.yaml.Node;

/** Sentences that the schemas' check and the attributes' check share, with hints for the usual slips in YAML. */
final class CheckSentences {
    private CheckSentences() {}

    static String wrong(String subject, String wanted, Node found) {
        if (found instanceof Node.Scalar scalar) {
            if (scalar.isAbsent()) {
                return say("{0} is empty; it must be {1}", subject, wanted)
                        + (wanted.contains("colour") ? say(", in quotation marks, since # starts a comment") : "");
            }
            return say("{0} must be {1}, not {2}", subject, wanted, ProblemList.quote(scalar.text()))
                    + hint(scalar.text(), wanted);
        }
        boolean text = wanted.equals(say("a text")) || wanted.contains("{attribute}");
        if (found instanceof Node.Sequence list) {
            return say(
                            "{0} must be {1}, not {2}",
                            subject,
                            wanted,
                            list.items().isEmpty()
                                    ? say("an empty list")
                                    : say("a list of {0}", list.items().size()))
                    + (text && list.flow() ? say("; put quotation marks around a text that starts with [") : "");
        }
        return say("{0} must be {1}, not keys with values", subject, wanted)
                + (text ? say("; put quotation marks around a text that starts with { or holds a colon") : "")
                + (wanted.equals(say("a list")) ? say("; start each item with a dash") : "");
    }

    private static String hint(String text, String wanted) {
        if (text.matches("(?s)[“”‘’«].*")) {
            return say("; use straight quotation marks");
        }
        if (text.matches("-?\\d+,\\d+") && wanted.startsWith(say("a number"))) {
            return say("; write decimals with a point");
        }
        return text.matches("(?s)[\\w-]+:[^\\s/\\\\].*") ? say("; put a space after the colon") : "";
    }

    /** Why a key that nobody meant to write may have come about. */
    static Optional<String> slip(Node.Entry entry) {
        String key = entry.key().text();
        if (key.chars()
                .anyMatch(c -> c != ' ' && (Character.isSpaceChar(c) || Character.getType(c) == Character.FORMAT))) {
            return Optional.of(say("; it holds a no-break space or an invisible character, so type the line anew"));
        }
        if (!(entry.value() instanceof Node.Scalar scalar && scalar.isAbsent())) {
            return Optional.empty();
        }
        if (key.contains(":")) {
            return Optional.of(say("; put a space after the colon"));
        }
        return scalar.start() <= entry.key().end()
                ? Optional.of(say(
                        "; give it a value, or if it is part of a text with a comma, put that text in quotation marks"))
                : Optional.empty();
    }

    static String badId(String id) {
        String mended = IdPattern.hyphenate(id).replaceAll("^-|-$", "");
        return say("{0} cannot be an id, which is up to 80 letters, digits, - and _", ProblemList.quote(id))
                + (id.contains("..")
                        ? say("; ranges are for regions, omit and setup")
                        : mended.isEmpty() || mended.length() > 80 ? "" : say("; try \"{0}\"", mended));
    }
}
