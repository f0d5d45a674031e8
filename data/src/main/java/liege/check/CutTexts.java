package liege.check;

import static liege.text.ProblemWords.say;

import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import liege.yaml.Node;
import liege.yaml.YamlFile;

/** Warns where a comment seems to cut a text short, as in {@code name: Map #2}. People set a real comment off with spaces. */
record CutTexts(YamlFile file, ProblemList report) {
    private static final Set<String> TEXT_KEYS =
            Set.of("name", "title", "description", "credits", "text", "label", "labels");
    private static final Pattern COMMENT =
            Pattern.compile(" (#(?:[^\\s#]| ?\\d+[ \\t]*$)[^\\r\\n]*)", Pattern.MULTILINE);
    private static final Pattern NUMBERED = Pattern.compile("(?s)# ?\\d.*");

    void check() {
        if (file.text().contains(" #")) {
            visit(file.root(), "");
        }
    }

    private void visit(Node node, String key) {
        if (node.span().alias()) {
            return;
        }
        if (node instanceof Node.Mapping mapping) {
            mapping.written().forEach(entry -> visit(entry.value(), entry.key().text()));
        } else if (node instanceof Node.Sequence list) {
            list.items().forEach(item -> visit(item, key));
        } else if (node instanceof Node.Scalar scalar
                && scalar.style() == Node.Style.PLAIN
                && file.text().startsWith(" #", scalar.end())) {
            Matcher comment = COMMENT.matcher(file.text())
                    .region(scalar.end(), file.text().length());
            if (comment.lookingAt() && isText(key, scalar.text(), comment.group(1))) {
                String whole = (scalar.text() + " " + comment.group(1)).strip();
                report.warning(
                        scalar.source(),
                        say(
                                "# starts a comment, so this is read as {0}; for {1}, put it in quotation marks, and for a comment, put two spaces before the #",
                                ProblemList.quote(scalar.text()), ProblemList.quote(whole)));
            }
        }
    }

    private static boolean isText(String key, String value, String comment) {
        boolean words =
                value.chars().anyMatch(Character::isLetter) && !value.startsWith("=") && !value.matches("true|false");
        return TEXT_KEYS.contains(key)
                || (words && (value.contains(" ") || NUMBERED.matcher(comment).matches()));
    }
}
