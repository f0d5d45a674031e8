package liege.check;

import static liege.text.ProblemWords.say;

import com.networknt.schema.Error;
import com.networknt.schema.path.NodePath;
import java.util.List;
import java.util.stream.Stream;
import liege.model.Source;
import liege.text.Spelling;
import liege.yaml.Node;

/** One complaint of the validator, traced back to its node and put into a designer's words. */
final class SchemaMismatch {
    private final Error error;
    private final ProblemList report;
    private SchemaForm form;
    private Node node;
    private List<Node> beneath;
    private String subject = say("this file");
    private Source keySource;

    SchemaMismatch(SchemaForm rootForm, Node root, List<Node> rootsBeneath, Error error, ProblemList report) {
        this.error = error;
        this.report = report;
        form = rootForm;
        node = root;
        beneath = rootsBeneath;
        keySource = root.source();
        NodePath path = error.getInstanceLocation();
        for (int i = 0; i < path.getNameCount(); i++) {
            descend(path.getElement(i));
        }
    }

    private void descend(Object step) {
        if (step instanceof Integer index && node instanceof Node.Sequence sequence) {
            node = sequence.items().get(index);
            form = form.item(index);
            beneath = List.of();
            keySource = node.source();
            subject = subject.startsWith(say("an item")) ? subject : say("an item of {0}", subject);
        } else if (node instanceof Node.Mapping mapping) {
            String key = step.toString();
            Node.Entry entry = mapping.entry(key).orElseThrow();
            node = entry.value();
            form = form.property(key);
            beneath = under(key);
            keySource = entry.key().source();
            subject = ProblemList.quote(key);
        }
    }

    private List<Node> under(String key) {
        return beneath.stream()
                .flatMap(each -> each instanceof Node.Mapping mapping ? mapping.get(key).stream() : Stream.empty())
                .toList();
    }

    void report() {
        if (report.isRejected(node)) {
            return;
        }
        switch (error.getKeyword()) {
            case "additionalProperties" -> unknownKey((Node.Mapping) node);
            case "propertyNames" ->
                badId(((Node.Mapping) node).entry(error.getProperty()).orElseThrow());
            case "required" -> missingKey((Node.Mapping) node, error.getProperty());
            default -> {
                report.error(node.source(), wrongValue());
                report.reject(node);
            }
        }
    }

    private void unknownKey(Node.Mapping mapping) {
        Node.Entry entry = mapping.entry(error.getProperty()).orElseThrow();
        String key = entry.key().text();
        String hint = CheckSentences.slip(entry).orElseGet(() -> report.nearest(key, form.keys()));
        report.error(
                entry.key().source(),
                say("unknown key {0}", ProblemList.quote(key))
                        + (hint.isEmpty() ? say("; use {0}", ProblemList.either(form.keys())) : hint));
        report.reject(entry.key());
    }

    private void badId(Node.Entry entry) {
        String id = entry.key().text();
        report.error(entry.key().source(), CheckSentences.badId(id));
        report.reject(entry.key());
    }

    /** A misspelling of the key has its own error, as an unknown key. */
    private void missingKey(Node.Mapping mapping, String key) {
        boolean misspelt = mapping.entries().stream()
                .map(entry -> entry.key().text())
                .anyMatch(other -> !form.defines(other)
                        && (other.startsWith(key + ":")
                                || Spelling.closest(other, List.of(key)).isPresent()));

        if (under(key).isEmpty() && !misspelt) {
            report.error(
                    keySource,
                    say(
                            "{0} needs \"{1}\": {2}",
                            subject, key, form.property(key).wanted()));
        }
    }

    private String wrongValue() {
        String keyword = error.getKeyword();
        String limit = form.schema().path(keyword).asText();
        String text = node instanceof Node.Scalar scalar ? scalar.text() : "";
        if (keyword.equals("minimum") || keyword.equals("maximum")) {
            return keyword.equals("minimum")
                    ? say("{0} must be at least {1}, not {2}", subject, limit, text)
                    : say("{0} must be at most {1}, not {2}", subject, limit, text);
        }
        if (keyword.startsWith("max") && !form.schema().has("minItems")) {
            return say("{0} has more than the limit of {1} entries", subject, limit);
        }
        if (keyword.equals("pattern") && form.wanted().equals(say("an id")) && !text.isEmpty()) {
            return CheckSentences.badId(text);
        }
        boolean wholeFile = error.getInstanceLocation().getNameCount() == 0;
        String wanted = wholeFile
                ? say("keys with values")
                        + form.keys().stream()
                                .findFirst()
                                .map(key -> say(", such as \"{0}:\"", key))
                                .orElse("")
                : form.wanted();
        return CheckSentences.wrong(subject, wanted, node) + report.nearest(text, form.words());
    }
}
