package liege.check;

import java.util.Optional;
import liege.model.IdPattern;
import liege.yaml.Node;

/** Sentences that the schemas' check and the attributes' check share, with hints for the usual slips in YAML. */
final class CheckSentences {
    private CheckSentences() {}

    static String wrong(String subject, String wanted, Node found) {
        if (found instanceof Node.Scalar scalar) {
            if (scalar.isAbsent()) {
                return subject + " is empty; it must be " + wanted
                        + (wanted.contains("colour") ? ", in quotation marks, since # starts a comment" : "");
            }
            return subject + " must be " + wanted + ", not " + ProblemList.quote(scalar.text())
                    + hint(scalar.text(), wanted);
        }
        boolean text = wanted.equals("a text") || wanted.contains("{attribute}");
        if (found instanceof Node.Sequence list) {
            return subject + " must be " + wanted + ", not "
                    + (list.items().isEmpty()
                            ? "an empty list"
                            : "a list of " + list.items().size())
                    + (text && list.flow() ? "; put quotation marks around a text that starts with [" : "");
        }
        return subject + " must be " + wanted + ", not keys with values"
                + (text ? "; put quotation marks around a text that starts with { or holds a colon" : "")
                + (wanted.equals("a list") ? "; start each item with a dash" : "");
    }

    private static String hint(String text, String wanted) {
        if (text.matches("(?s)[“”‘’«].*")) {
            return "; use straight quotation marks";
        }
        if (text.matches("-?\\d+,\\d+") && wanted.startsWith("a number")) {
            return "; write decimals with a point";
        }
        return text.matches("(?s)[\\w-]+:[^\\s/\\\\].*") ? "; put a space after the colon" : "";
    }

    /** Why a key that nobody meant to write may have come about. */
    static Optional<String> slip(Node.Entry entry) {
        String key = entry.key().text();
        if (key.chars()
                .anyMatch(c -> c != ' ' && (Character.isSpaceChar(c) || Character.getType(c) == Character.FORMAT))) {
            return Optional.of("; it holds a no-break space or an invisible character, so type the line anew");
        }
        if (!(entry.value() instanceof Node.Scalar scalar && scalar.isAbsent())) {
            return Optional.empty();
        }
        if (key.contains(":")) {
            return Optional.of("; put a space after the colon");
        }
        return scalar.start() <= entry.key().end()
                ? Optional.of(
                        "; give it a value, or if it is part of a text with a comma, put that text in quotation marks")
                : Optional.empty();
    }

    static String badId(String id) {
        String mended = IdPattern.hyphenate(id).replaceAll("^-|-$", "");
        return ProblemList.quote(id) + " cannot be an id, which is up to 80 letters, digits, - and _"
                + (id.contains("..")
                        ? "; ranges are for regions, omit and setup"
                        : mended.isEmpty() || mended.length() > 80 ? "" : "; try \"" + mended + "\"");
    }
}
