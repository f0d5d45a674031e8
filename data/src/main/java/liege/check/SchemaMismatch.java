package liege.check;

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
    private String subject = "this file";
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
            subject = subject.startsWith("an item") ? subject : "an item of " + subject;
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
                "unknown key " + ProblemList.quote(key)
                        + (hint.isEmpty() ? "; use " + ProblemList.either(form.keys()) : hint));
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
                    subject + " needs \"" + key + "\": " + form.property(key).wanted());
        }
    }

    private String wrongValue() {
        String keyword = error.getKeyword();
        String limit = form.schema().path(keyword).asText();
        String text = node instanceof Node.Scalar scalar ? scalar.text() : "";
        if (keyword.equals("minimum") || keyword.equals("maximum")) {
            return subject + " must be at " + (keyword.equals("minimum") ? "least " : "most ") + limit + ", not "
                    + text;
        }
        if (keyword.startsWith("max") && !form.schema().has("minItems")) {
            return subject + " has more than the limit of " + limit + " entries";
        }
        if (keyword.equals("pattern") && form.wanted().equals("an id") && !text.isEmpty()) {
            return CheckSentences.badId(text);
        }
        boolean wholeFile = error.getInstanceLocation().getNameCount() == 0;
        String wanted = wholeFile
                ? "keys with values"
                        + form.keys().stream()
                                .findFirst()
                                .map(key -> ", such as \"" + key + ":\"")
                                .orElse("")
                : form.wanted();
        return CheckSentences.wrong(subject, wanted, node) + report.nearest(text, form.words());
    }
}
